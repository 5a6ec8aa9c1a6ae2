"""A local stand-in for Scryfall's /cards/collection, after that service's documentation."""

import json
import threading
import unicodedata
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest


def face(name, mana_cost, type_line, colors=None):
    found = {"name": name, "mana_cost": mana_cost, "type_line": type_line}
    return found if colors is None else found | {"colors": list(colors)}


def two_faced(layout, front, back, **shared):
    joined = {key: f"{front[key]} // {back[key]}" for key in ("name", "type_line")}
    return joined | {"layout": layout, "card_faces": [front, back], **shared}


CARDS = [
    face("Lightning Bolt", "{R}", "Instant", "R"),
    face("Lifelink", "{W}", "Enchantment — Aura", "W"),
    face("Forest", "", "Basic Land — Forest", ""),
    face("Ancestral Vision", "", "Sorcery", "U"),
    face("Baleful Strix", "{U}{B}", "Artifact Creature — Bird", "UB"),
    face("Lim-Dûl's Vault", "{U}{B}", "Instant", "UB"),
    face("Summon: Choco/Mog", "{2}{W}", "Enchantment Creature — Saga Bird Moogle", "W"),
    two_faced(
        "split",
        face("Fire", "{1}{R}", "Instant"),
        face("Ice", "{1}{U}", "Instant"),
        colors=["R", "U"],
    ),
    two_faced(
        "modal_dfc",
        face("Bala Ged Recovery", "{2}{G}", "Sorcery", "G"),
        face("Bala Ged Sanctuary", "", "Land", ""),
    ),
]


def plain(name):
    return [letter for letter in unicodedata.normalize("NFKD", name.lower()) if letter.isalnum()]


def find(name):
    """Like the service, it knows a card of two faces by either, but not by both together."""
    for card in CARDS:
        if any(plain(one["name"]) == plain(name) for one in card.get("card_faces", [card])):
            return card
    return None


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        identifiers = json.loads(self.rfile.read(int(self.headers["Content-Length"])))[
            "identifiers"
        ]
        self.server.requests.append([one["name"] for one in identifiers])
        status, headers, body = self.server.mishaps.pop(0) if self.server.mishaps else self.answer()
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body.encode())

    def answer(self):
        names = self.server.requests[-1]
        anonymous = self.headers.get("User-Agent", "python").startswith("python")
        if self.path != "/cards/collection":
            return 404, {}, '{"object": "error", "code": "not_found"}'
        if anonymous or "Accept" not in self.headers or not 1 <= len(names) <= 75:
            return 400, {}, '{"object": "error", "code": "bad_request"}'
        body = {
            "object": "list",
            "not_found": [{"name": name} for name in names if not find(name)],
            "data": [{"object": "card", **card} for name in names if (card := find(name))],
        }
        return 200, {"Content-Type": "application/json"}, json.dumps(body)

    def log_message(self, *_):
        """Keeps test output quiet."""


@pytest.fixture
def scryfall_mock(settings):
    """Yields a server with its `url`, the names in its `requests`, and `mishaps` to answer first.

    A mishap is a status, headers and a body.
    """
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = settings.SCRYFALL_URL = f"http://127.0.0.1:{server.server_port}"
        server.requests, server.mishaps = [], []
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
