import pytest
from django.http.request import validate_host
from ifaddr import IP, Adapter

from campaigns.site import addresses


@pytest.fixture(autouse=True)
def _a_laptop_with_docker_and_a_vpn(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "docker0": "192.168.200.1",
        "eth0": "169.254.3.4",
        "tun0": "10.8.0.2",
        "wlan0": "10.0.0.7",
    }
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in cards.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)


def test_the_wifi_address_comes_first():
    assert addresses.on_the_network()[0] == "10.0.0.7"


def test_only_this_machines_names_are_answered():
    allowed = addresses.allowed_hosts("https://games.example.org:8443")
    for own in ("games.example.org", "localhost", "10.0.0.7", "pi.local"):
        assert validate_host(own, allowed)
    assert not validate_host("example.org", allowed)
