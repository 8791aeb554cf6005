// Flet's packets. One on a data channel is the byte 1, the channel as four little-endian bytes, then the payload.
// All the others are Flutter's: the byte 0, then a MessagePack list that begins with the action.

const HEAD_BYTES = 5;
const REGISTER = 1;

export function packetFor(channel, text = "") {
  const payload = new TextEncoder().encode(text);
  const packet = new Uint8Array(HEAD_BYTES + payload.length);
  packet[0] = 1;
  new DataView(packet.buffer).setUint32(1, channel, true);
  packet.set(payload, HEAD_BYTES);
  return packet;
}

export function channelOf(packet) {
  return packet[0] === 1 ? new DataView(packet.buffer, packet.byteOffset).getUint32(1, true) : null;
}

export const textOf = (packet) => new TextDecoder().decode(packet.subarray(HEAD_BYTES));
export const isRegistration = (packet) => packet[0] === 0 && packet[2] === REGISTER;
