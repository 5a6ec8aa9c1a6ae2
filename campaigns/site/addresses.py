"""The names and addresses under which this machine can be reached."""

import socket
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr

_HOME_NETWORK_NAMES = [".localhost", ".local", ".lan", ".home.arpa"]
_VIRTUAL_ADAPTERS = (
    *("docker", "br-", "bridge", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg"),
    *("hyper-v", "virtualbox", "vmware"),
)


def allowed_hosts(public_url: str) -> list[str]:
    own = ["127.0.0.1", "[::1]", socket.gethostname(), *_HOME_NETWORK_NAMES, *on_the_network()]
    if public := urlsplit(public_url).hostname:
        own.append(in_url(public))
    return own


def on_the_network() -> list[str]:
    """This machine's addresses, read from its adapters, the likeliest to be the Wi-Fi's first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4
    ]
    ranked = sorted(
        (is_virtual, address.is_link_local, not address.is_private, -int(address), str(address))
        for is_virtual, address in found
        if not address.is_loopback
    )
    return [each[-1] for each in ranked]


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
