"""The routers that this machine's default routes go through, read without sending anything."""

import re
import subprocess
import sys
from ipaddress import IPv4Address
from pathlib import Path

_LINUX_TABLE = Path("/proc/net/route")
# A default route as macOS writes it, or as Windows does.
_NETSTAT_DEFAULT = re.compile(r"^\s*(?:default|0\.0\.0\.0\s+0\.0\.0\.0)\s+((?:\d+\.){3}\d+)", re.M)


def of_default_routes() -> list[IPv4Address]:
    """The preferred one first. There is none on a Wi-Fi that leads nowhere."""
    try:
        if sys.platform == "linux":
            return in_linux_table(_LINUX_TABLE.read_text(encoding="utf-8"))
        listing = subprocess.run(["netstat", "-rn"], capture_output=True, timeout=5)
        return in_netstat(listing.stdout.decode(errors="replace"))
    except (OSError, subprocess.TimeoutExpired):
        return []


def in_linux_table(table: str) -> list[IPv4Address]:
    routes = [line.split() for line in table.splitlines()[1:]]
    defaults = sorted(
        (int(metric), int(router, 16))
        for _, _, router, _, _, _, metric, mask, *_ in routes
        if int(router, 16) and not int(mask, 16)
    )
    return [IPv4Address(router.to_bytes(4, sys.byteorder)) for _, router in defaults]


def in_netstat(listing: str) -> list[IPv4Address]:
    return [IPv4Address(router) for router in _NETSTAT_DEFAULT.findall(listing)]
