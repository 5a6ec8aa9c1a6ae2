"""The names and addresses under which this machine can be reached."""

import re
import socket
from ipaddress import IPv4Address, IPv4Interface
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

from campaigns.site import routers

_HOME_NETWORK_NAMES = [".localhost", ".local", ".lan", ".home.arpa"]
_THIS_COMPUTER = {"localhost", "127.0.0.1", "::1"}
_VPN = re.compile(r"^(u?tun|tap|wg|zt)|vpn|tunnel|wintun|tailscale|zerotier|nordlynx", re.I)
_VIRTUAL = re.compile(r"^(docker|br-|bridge|veth|virbr|vbox|vmnet|hyper-v|virtualbox|vmware)", re.I)


def allowed_hosts(public_url: str) -> list[str]:
    own = ["127.0.0.1", "[::1]", socket.gethostname(), *_HOME_NETWORK_NAMES]
    own += [str(address.ip) for _, address in _adapters()]
    if public := urlsplit(public_url).hostname:
        own.append(in_url(public))
    return own


def on_the_network() -> list[str]:
    """This machine's addresses, the likeliest to be the Wi-Fi's first."""
    ways_out = routers.of_default_routes()
    ranked = sorted(_adapters(), key=lambda adapter: _unlikeliness(*adapter, ways_out=ways_out))
    return [str(address.ip) for _, address in ranked]


def for_players(request: HttpRequest) -> str:
    """The origin that links are given, which the host's own browser may not be using."""
    public: str = settings.PUBLIC_URL
    return public or request.build_absolute_uri("/").rstrip("/")


def reaches_other_devices(url: str) -> bool:
    return urlsplit(url).hostname not in _THIS_COMPUTER


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _adapters() -> list[tuple[str, IPv4Interface]]:
    found = [
        (adapter.nice_name, IPv4Interface((each.ip, each.network_prefix)))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4
    ]
    return [(name, address) for name, address in found if not address.ip.is_loopback]


def _unlikeliness(
    name: str, address: IPv4Interface, *, ways_out: list[IPv4Address]
) -> tuple[int, ...]:
    routes = (place for place, router in enumerate(ways_out) if router in address.network)
    return (
        # A VPN may hold the default route, but no phone at the table is on it.
        bool(_VPN.search(name)),
        next(routes, len(ways_out)),
        bool(_VIRTUAL.search(name)),
        address.ip.is_link_local,
        not address.ip.is_private,
        -int(address.ip),
    )
