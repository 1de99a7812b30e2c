"""Finds this machine's address on the local network from its interfaces, which sends nothing and needs no route."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network

import psutil

# Networks of containers and virtual machines, which no other device can reach.
_INTERNAL_NAME = re.compile(
    r"docker|br-[\da-f]{12}|virbr|lx[cd]br|incusbr|podman|cni|flannel|vboxnet|vmnet|vnic|VMware|VirtualBox"
    r"|vEthernet \((WSL|Default Switch|nat)"
)
# VirtualBox's and VMware's adapters on the host, which Windows may name just "Ethernet 2".
_INTERNAL_MAC = re.compile(r"0a.00.27|00.50.56.c0", re.IGNORECASE)
# VPNs and other virtual links, which some devices may reach.
_VIRTUAL_NAME = re.compile(
    r"^(u?tun|tap|wg|zt|ppp|ipsec|veth|feth|bridge\d{3})|vpn|tailscale|zerotier|wireguard|nordlynx|warp", re.IGNORECASE
)
_LIKELIEST_FIRST = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0")]


def lan_table(port: int) -> str | None:
    """The URL at which others on the network open the table of a server on this machine."""
    return f"http://{address}:{port}/" if (address := lan_address()) else None


def lan_address() -> str | None:
    """The IPv4 address that nearby devices most likely reach, or None without a network. It is never cached."""
    states = psutil.net_if_stats()
    candidates = []
    for name, entries in psutil.net_if_addrs().items():
        state = states.get(name.partition(":")[0])  # on Linux, eth0:1 is a second address of eth0
        macs = (entry.address for entry in entries if entry.family == psutil.AF_LINK)
        is_internal = _INTERNAL_NAME.match(name) or any(map(_INTERNAL_MAC.match, macs))
        if is_internal or not (state and state.isup) or "loopback" in state.flags:
            continue
        is_virtual = bool(_VIRTUAL_NAME.search(name)) or "pointopoint" in state.flags
        for entry in entries:
            if entry.family == socket.AF_INET and not (address := IPv4Address(entry.address)).is_loopback:
                has_no_neighbours = entry.netmask == "255.255.255.255"  # as in most VPNs, whatever their names
                candidates.append((_rank(address, is_virtual or has_no_neighbours), address))
    return str(min(candidates)[1]) if candidates else None


def _rank(address: IPv4Address, is_virtual: bool) -> tuple[bool, bool, bool, int]:
    """Lower is better. A machine that has a network's first address usually made that network for its own guests."""
    likelihood = next(place for place, network in enumerate(_LIKELIEST_FIRST) if address in network)
    return address.is_link_local, is_virtual, address.packed[-1] == 1, likelihood
