from ipaddress import IPv4Address

import pytest
from django.http.request import validate_host
from ifaddr import IP, Adapter

from campaigns.site import addresses, routers


@pytest.fixture(autouse=True)
def _a_laptop_with_docker_and_a_vpn(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "docker0": "192.168.200.1",
        "eth0": "169.254.3.4",
        "Ethernet 2": "192.168.56.1",
        "tun0": "10.8.0.2",
        "wlan0": "10.0.0.7",
    }
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in cards.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("ways_out", "first"),
    [
        (["10.0.0.1"], "10.0.0.7"),
        (["10.8.0.1", "10.0.0.1"], "10.0.0.7"),
        (["192.168.56.254", "10.0.0.1"], "192.168.56.1"),
    ],
)
def test_the_default_route_comes_first_unless_it_is_a_vpns(monkeypatch, ways_out, first):
    monkeypatch.setattr(routers, "of_default_routes", lambda: list(map(IPv4Address, ways_out)))
    assert addresses.on_the_network()[0] == first


def test_with_no_default_route_real_adapters_come_first(monkeypatch):
    monkeypatch.setattr(routers, "of_default_routes", list)
    real = ["192.168.56.1", "10.0.0.7", "169.254.3.4"]
    assert addresses.on_the_network() == [*real, "192.168.200.1", "10.8.0.2"]


def test_only_this_machines_names_are_answered():
    allowed = addresses.allowed_hosts("https://games.example.org:8443")
    for own in ("games.example.org", "localhost", "10.0.0.7", "pi.local"):
        assert validate_host(own, allowed)
    assert not validate_host("example.org", allowed)
