"""Which address the QR code gives out, on made-up computers."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from companion.platforms.server.network import local_addresses

CARD = "A4-C3-F0-12-34-56"
VIRTUAL_ON_WINDOWS = [
    ("vEthernet (Default Switch)", "00-15-5D-01-02-03", "192.168.208.1"),
    ("vEthernet (WSL (Hyper-V firewall))", "00-15-5D-01-02-04", "172.28.16.1"),
    ("VirtualBox Host-Only Network", "0A-00-27-00-00-0C", "192.168.56.1"),
    ("Ethernet 2", "0A-00-27-00-00-0C", "192.168.56.1"),
    ("VMware Network Adapter VMnet8", "00-50-56-C0-00-08", "192.168.79.1"),
    ("Local Area Connection* 10", "A6-C3-F0-12-34-56", "192.168.137.1"),
    ("Local Area Connection", "00-FF-12-34-56-78", "192.168.255.6"),
    ("Ethernet 3", "00-05-9A-3C-7A-00", "192.168.40.17"),
    ("Ethernet 4", "00-09-0F-AA-00-01", "10.212.134.200"),
    ("Ethernet 5", "02-50-41-00-00-01", "10.20.30.40"),
    ("OpenVPN Data Channel Offload", None, "10.8.0.6"),
    ("NordLynx", None, "10.5.0.2"),
    ("ProtonVPN", None, "10.2.0.2"),
    ("CloudflareWARP", None, "172.16.0.2"),
    ("Tailscale", None, "100.101.102.103"),
    ("ZeroTier One [0123456789abcdef]", "BE-11-22-33-44-55", "192.168.192.5"),
    ("office", None, "192.168.77.2"),  # WireGuard names an adapter after its tunnel.
]


@pytest.fixture
def addresses_with(monkeypatch):
    def addresses_with(*adapters):
        listed = {}
        for name, hardware, ip in adapters:
            listed[name] = [SimpleNamespace(family=socket.AF_INET, address=ip)]
            if hardware:
                listed[name].append(SimpleNamespace(family=psutil.AF_LINK, address=hardware))
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(listed, SimpleNamespace(isup=True)))
        return local_addresses()

    return addresses_with


@pytest.mark.parametrize("real", ["Wi-Fi", "WLAN", "Ethernet", "Беспроводная сеть"])
@pytest.mark.parametrize("virtual", VIRTUAL_ON_WINDOWS, ids=lambda adapter: adapter[0])
def test_a_virtual_adapter_comes_after_the_real_one(addresses_with, virtual, real):
    for ip in ("192.168.1.23", "10.0.0.23"):
        assert addresses_with(virtual, (real, CARD, ip)) == [ip, virtual[2]]


@pytest.mark.parametrize("name", ["Wi-Fi", "WiFi 2", "WLAN", "Wireless Network Connection", "wlp3s0"])
def test_the_wi_fi_comes_before_an_adapter_that_nothing_gives_away(addresses_with, name):
    unknown = ("Ethernet 2", "02-11-22-33-44-55", "192.168.9.9")
    assert addresses_with(unknown, (name, CARD, "100.70.0.23"))[0] == "100.70.0.23"


def test_hyper_vs_external_switch_holds_the_real_address(addresses_with):
    assert addresses_with(*VIRTUAL_ON_WINDOWS[:2], ("vEthernet (External)", CARD, "10.0.0.23"))[0] == "10.0.0.23"


def test_inside_a_virtual_machine_its_own_card_comes_first(addresses_with):
    docker, card = ("docker0", "02:42:ac:11:00:01", "172.17.0.1"), ("ens33", "00:50:56:aa:bb:cc", "10.0.0.23")
    assert addresses_with(docker, card)[0] == "10.0.0.23"
