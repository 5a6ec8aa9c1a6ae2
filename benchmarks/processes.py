"""What a server's process is using, from Linux's /proc."""

import os
from pathlib import Path


def megabytes(server):
    return _status(server, "VmRSS") / 1024


def threads(server):
    return _status(server, "Threads")


def cpu_seconds(server):
    user, system = _read(server, "stat").rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _status(server, name):
    return int(_read(server, "status").partition(f"\n{name}:")[2].split()[0])


def _read(server, name):
    return Path("/proc", str(server.process.pid), name).read_text()
