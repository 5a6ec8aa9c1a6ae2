from campaigns.site import routers

LINUX = """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
wlan0 00000000 0101A8C0 0003 0 0 600 00000000 0 0 0
tun0 00000000 0100080A 0003 0 0 0 00000080 0 0 0
wg0 00000000 00000000 0001 0 0 0 00000000 0 0 0
eth0 00000000 0100000A 0003 0 0 100 00000000 0 0 0
docker0 000011AC 00000000 0001 0 0 0 0000FFFF 0 0 0
"""
MACOS = """Destination        Gateway            Flags           Netif Expire
default            link#19            UCSg            utun4
default            192.168.1.1        UGScIg            en0
10.8/16            10.8.0.1           UGSc            utun4
"""
WINDOWS = """Network Destination        Netmask          Gateway       Interface  Metric
          0.0.0.0          0.0.0.0      192.168.1.1     192.168.1.20     35
          0.0.0.0        128.0.0.0         10.8.0.1         10.8.0.2      3
"""


def test_linuxs_default_routes_come_in_order_of_preference():
    assert list(map(str, routers.in_linux_table(LINUX))) == ["10.0.0.1", "192.168.1.1"]


def test_other_systems_default_routes_are_read_from_netstat():
    for listing in (MACOS, WINDOWS):
        assert list(map(str, routers.in_netstat(listing))) == ["192.168.1.1"]
