"""Finds this computer's address on the local network by reading its interfaces. Nothing is sent."""

import re
import socket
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


def local_addresses() -> list[str]:
    """The likeliest first."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = []
    for name, addresses in psutil.net_if_addrs().items():
        hardware = next((a.address.lower().replace("-", ":") for a in addresses if a.family == psutil.AF_LINK), "")
        for ip in (IPv4Address(a.address) for a in addresses if a.family == socket.AF_INET):
            if name in working and not (ip.is_loopback or ip.is_link_local):
                found.append((name, hardware, ip))
    return [str(ip) for _, _, ip in sorted(found, key=lambda adapter: _doubts(*adapter))]


def _doubts(name: str, hardware: str, ip: IPv4Address) -> tuple[bool, ...]:
    """The signs that a phone cannot reach an adapter, the strongest first."""
    return (
        bool(_VIRTUAL_NAME.search(name)),
        not _WIRELESS_NAME.match(name),
        not hardware or hardware.startswith(_VIRTUAL_HARDWARE),  # A tunnel has none.
        not ip.is_private,
        ip.packed[-1] == 1,  # The router's address, which a computer takes on a network of its own making.
        ip not in _HOME,
    )
