"""Finds this computer's address on the local network by reading its interfaces. Nothing is sent."""

import ipaddress
import re
import socket

import psutil  # type: ignore[import-untyped]

# Containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach.
_VIRTUAL = re.compile(r"docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt", re.I)
_HOME = ipaddress.ip_network("192.168.0.0/16")


def local_addresses() -> list[str]:
    """The likeliest first."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name, ipaddress.IPv4Address(address.address))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in working and address.family == socket.AF_INET
    ]
    found.sort(key=lambda pair: (bool(_VIRTUAL.match(pair[0])), not pair[1].is_private, pair[1] not in _HOME))
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]
