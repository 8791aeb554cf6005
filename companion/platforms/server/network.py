"""Finds this computer's address on the local network by reading its interfaces. Nothing is sent."""

import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import psutil  # type: ignore[import-untyped]

# Containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach.
_VIRTUAL_NAME = re.compile(
    r"^(br-|bridge|veth|virbr|vbox|u?tun|tap|wg|zt)"
    r"|docker|vmnet|vmware|virtualbox|vpn|wireguard|tailscale|zerotier|hamachi|nordlynx|mullvad|cloudflare",
    re.IGNORECASE,
)
# Windows calls many of them just "Ethernet 2", so only the maker's part of the hardware address tells.
_VIRTUAL_HARDWARE = (
    "00:15:5d",  # Hyper-V and WSL
    "0a:00:27",  # VirtualBox
    "00:50:56",  # VMware
    "00:ff:",  # OpenVPN's TAP driver
    "00:05:9a",  # Cisco AnyConnect
    "00:09:0f",  # FortiClient
    "02:50:41",  # GlobalProtect
)
_WIRELESS_NAME = re.compile(r"wi-?fi|wl|wireless", re.IGNORECASE)
_HOME = IPv4Network("192.168.0.0/16")


@dataclass(frozen=True)
class _Adapter:
    name: str
    hardware: str  # A tunnel has none.
    ip: IPv4Address

    @property
    def doubts(self) -> tuple[bool, ...]:
        """The signs that a phone cannot reach it, the strongest first."""
        return (
            bool(_VIRTUAL_NAME.search(self.name)),
            not _WIRELESS_NAME.match(self.name),
            not self.hardware or self.hardware.startswith(_VIRTUAL_HARDWARE),
            not self.ip.is_private,
            self.ip.packed[-1] == 1,  # The router's place, which a computer takes on a network of its own making.
            self.ip not in _HOME,
        )


def local_addresses() -> list[str]:
    """The likeliest first."""
    adapters = sorted(_working_adapters(), key=lambda adapter: adapter.doubts)
    return [str(adapter.ip) for adapter in adapters if not (adapter.ip.is_loopback or adapter.ip.is_link_local)]


def _working_adapters() -> list[_Adapter]:
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    adapters = []
    for name, addresses in psutil.net_if_addrs().items():
        if name in working:
            hardware = next((found.address for found in addresses if found.family == psutil.AF_LINK), "")
            adapters += [
                _Adapter(name, hardware.lower().replace("-", ":"), IPv4Address(found.address))
                for found in addresses
                if found.family == socket.AF_INET
            ]
    return adapters
