"""A mock of one Discord webhook on loopback, which checks every exchange."""

import json
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from urllib.parse import parse_qsl, urlsplit

from tests.discord import description

TOKEN = "made-up_Token" * 5
ADDRESS = f"https://discord.com/api/webhooks/123456789012345678/{TOKEN}"
THREAD = "223456789012345678"
# It takes the message, and never answers.
SILENCE = object()


def error(status, code, **headers):
    return status, {"code": code, "message": "No"}, headers


def too_fast(seconds, is_global=False):
    body = {"code": 0, "message": "Slow down", "retry_after": seconds, "global": is_global}
    return 429, body, {"Via": "1.1 google"}


class Channel(ThreadingHTTPServer):
    """`answers` are used up in order, and then it says yes. `messages` is what people see."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answers, self.messages, self.requests, self.faults = [], [], [], []
        self.closing = Event()
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        channel, url = self.server, urlsplit(self.path)
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        query = dict(parse_qsl(url.query))
        channel.requests.append((url.path, query))
        if sent["allowed_mentions"] != {"parse": []} or query["wait"] != "true":
            channel.faults.append(f"It could ping, or did not wait: {sent} {query}")
        if not 0 < len(sent["content"].strip().encode("utf-16-le")) <= 2 * 2000:
            channel.faults.append(f"Empty or too long: {sent}")
        yes = (200, description.message(sent["content"]), {})
        answer = channel.answers.pop(0) if channel.answers else yes
        if answer is SILENCE or answer[0] == 200:
            channel.messages.append(sent["content"])
        if answer is SILENCE:
            channel.closing.wait()
            return
        status, body, headers = answer
        is_json = isinstance(body, dict)
        if is_json:
            channel.faults += description.faults("POST", url.path, sent, status, body)
        with suppress(ConnectionError):
            self._answer(status, json.dumps(body) if is_json else body, is_json, headers)

    def _answer(self, status, text, is_json, headers):
        self.send_response(status)
        self.send_header("Content-Type", "application/json" if is_json else "text/html")
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *args):
        pass
