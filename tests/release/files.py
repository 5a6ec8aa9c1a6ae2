"""Reads what is kept in `frozen/`."""

import gzip
import json
from pathlib import Path

FROZEN = Path(__file__).with_name("frozen")
CAMPAIGN = "The Salt Road, frozen"


def lines(name):
    found = (FROZEN / name).read_text(encoding="utf-8").splitlines()
    assert found
    return found


def requests(name):
    return [json.loads(line) for line in lines(name)]


def unpack(name, path):
    path.write_bytes(gzip.decompress((FROZEN / name).read_bytes()))
    return path
