"""Choosing among the interfaces that Linux, macOS and Windows report."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from blackjack.web.lan import lan_address


def having(monkeypatch, interfaces):
    """Each interface is given as its address, then any flags, its MAC address, and `alone` for a /32."""
    entries, states = {}, {}
    for name, words in interfaces.items():
        address, *more = words.split()
        netmask = "255.255.255.255" if "alone" in more else "255.255.255.0"
        entries[name] = [SimpleNamespace(family=socket.AF_INET, address=address, netmask=netmask)]
        entries[name] += [SimpleNamespace(family=psutil.AF_LINK, address=word) for word in more if "-" in word]
        states[name] = SimpleNamespace(isup="down" not in more, flags=",".join(more))
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


UNREACHABLE = {
    "lo": "10.255.255.254 loopback",
    "Loopback Pseudo-Interface 1": "127.0.0.1",
    "eth1": "192.168.0.9 down",
    "docker0": "172.17.0.1",
    "br-0123456789ab": "192.168.16.1",
    "vEthernet (WSL)": "172.20.0.1",
    "Ethernet 2": "192.168.56.1 0A-00-27-00-00-0B",
}


def test_an_address_that_no_other_device_can_reach_is_never_chosen(monkeypatch):
    having(monkeypatch, UNREACHABLE)
    assert lan_address() is None


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("wg0", "192.168.9.2"),
        ("office", "192.168.9.2 pointopoint"),
        ("office", "192.168.9.2 alone"),
        ("OpenVPN Wintun", "10.8.0.2"),
        ("tailscale0", "100.64.0.2"),
        ("bridge100", "192.168.64.1"),
        ("mybridge", "192.168.100.1"),
        ("Ethernet", "169.254.3.4"),
    ],
)
def test_a_doubtful_address_is_chosen_only_without_a_real_network(monkeypatch, name, address):
    having(monkeypatch, UNREACHABLE | {name: address, "Wi-Fi": "172.30.1.7"})
    assert lan_address() == "172.30.1.7"
    having(monkeypatch, UNREACHABLE | {name: address})
    assert lan_address() == address.split()[0]
