"""A stand-in for Discord's gateway and API, on loopback, and people who use it."""

import asyncio
import itertools
import json
import threading
import time
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass

from aiohttp import web

from tests.discord import description
from tests.discord.description import USER
from tests.installs import wait_until

TOKEN = "a-token-for-the-mock"
APPLICATION_ID = "800"
CHANNEL = "500"
EPHEMERAL = 64
COMMAND, PRESS, COMPLETION = 2, 3, 4
IDENTIFY, RESUME = 2, 6
PATIENCE = 60
APPLICATION = {
    "id": APPLICATION_ID,
    "name": "Boonkeeper",
    "description": "",
    "owner": USER,
    "verify_key": "00",
    "flags_new": "0",
    **dict.fromkeys(("bot_public", "bot_require_code_grant"), False),
    **dict.fromkeys(("icon", "type", "team", "interactions_endpoint_url"), None),
    "role_connections_verification_url": None,
    **dict.fromkeys(("flags", "explicit_content_filter", "approximate_guild_count"), 0),
    **dict.fromkeys(("approximate_user_install_count", "approximate_user_authorization_count"), 0),
    "redirect_uris": [],
    "eligible_oauth2_scopes": [],
}


@dataclass
class Post:
    """A message that the bot sent or changed."""

    body: dict
    is_private: bool

    @property
    def text(self):
        return self.body["content"]

    @property
    def buttons(self):
        rows = self.body.get("components") or []
        return {each["label"]: each["custom_id"] for row in rows for each in row["components"]}


class Discord:
    def __init__(self):
        self.faults, self.commands, self.openings = [], {}, []
        self.posts, self.callbacks = defaultdict(list), defaultdict(list)
        self.refuse_next, self.close_with, self.is_token_good = [], None, True
        self._sockets, self._sent = [], {}
        self._ids, self._sequence = itertools.count(10**18), itertools.count(1)
        self._loop = asyncio.new_event_loop()

    @contextmanager
    def serving(self):
        app = web.Application()
        app.router.add_get("/", self._gateway)
        app.router.add_route("*", "/api/v10/{rest:.*}", self._api)
        runner = web.AppRunner(app, shutdown_timeout=0.1)
        thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        thread.start()
        self._run(runner.setup())
        self._run(web.TCPSite(runner, "127.0.0.1", 0).start())
        self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        try:
            yield self
        finally:
            self._run(runner.cleanup())
            self._loop.call_soon_threadsafe(self._loop.stop)
            thread.join()
            self._loop.close()
        assert self.faults == []

    @property
    def variables(self):
        return {"BOONKEEPER_DISCORD_TOKEN": TOKEN, "BOONKEEPER_DISCORD_URL": self.url}

    def opened(self, op):
        return [opening["d"] for opening in self.openings if opening["op"] == op]

    def wait_for(self, op, count=1):
        wait_until(lambda: len(self.opened(op)) >= count and self._sockets, PATIENCE)

    def drop(self, code=4000):
        self._run(self._sockets.pop().close(code=code))

    def interaction(self, kind, user, data, channel=CHANNEL, **more):
        member = {"user": USER | {"id": user.id, "username": user.name}, "roles": [], "flags": 0}
        number = str(next(self._ids))
        return {
            "id": number,
            "token": number,
            "type": kind,
            "version": 1,
            "application_id": APPLICATION_ID,
            "attachment_size_limit": 0,
            "guild_id": "400",
            "channel": {"id": channel, "type": 0, "name": "table", "position": 0},
            "member": member,
            "data": data,
            **more,
        }

    def send(self, interaction):
        self._sent[interaction["id"]] = interaction
        self._run(self._dispatch(self._sockets[-1], "INTERACTION_CREATE", interaction))

    def answers_to(self, interaction, count=1):
        wait_until(lambda: len(self.posts[interaction["id"]]) >= count, PATIENCE)
        return self.posts[interaction["id"]]

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    async def _dispatch(self, socket, event, data):
        await socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        try:
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                sent = frame.json()
                if sent["op"] in (IDENTIFY, RESUME):
                    await self._open(socket, sent)
                else:
                    await socket.send_json({"op": 11})
        finally:
            self._sockets = [each for each in self._sockets if each is not socket]
        return socket

    async def _open(self, socket, sent):
        self.openings.append(sent | {"at": time.monotonic()})
        if self.close_with:
            await socket.close(code=self.close_with)
            return
        gateway = self.url.replace("http", "ws")
        ready = {"user": USER, "guilds": [], "session_id": "one", "resume_gateway_url": gateway}
        await self._dispatch(socket, "READY" if sent["op"] == IDENTIFY else "RESUMED", ready)
        self._sockets.append(socket)

    async def _api(self, request):
        body = await request.json() if request.can_read_body else None
        status, answer = self._answer(request.method, request.match_info["rest"].split("/"), body)
        self.faults += description.faults(request.method, request.path, body, status, answer)
        # The library takes any other content type for text, and a 429 with no Via for a ban.
        headers = {"Content-Type": "application/json", "Via": "1.1 mock"}
        return web.Response(body=json.dumps(answer).encode(), status=status, headers=headers)

    def _answer(self, method, path, body):
        if self.refuse_next:
            return self.refuse_next.pop()
        match path:
            case ["users", "@me"] if not self.is_token_good:
                return 401, {"code": 0, "message": "401: Unauthorized"}
            case ["users", "@me"]:
                return 200, USER | {"mfa_enabled": False, "locale": "en-US"}
            case ["oauth2", "applications", "@me"]:
                return 200, APPLICATION
            case ["applications", _, "commands"]:
                self.commands = {command["name"]: command for command in body}
                own = {"id": "1", "application_id": APPLICATION_ID, "version": "1", "type": 1}
                own["default_member_permissions"] = None
                return 200, [own | {"name": name, "description": name} for name in self.commands]
            case ["interactions", number, _, "callback"]:
                return self._callback(number, body)
            case ["webhooks", _, number, *_]:
                self._record(number, body, is_edit=method == "PATCH")
                return 200, description.message(body["content"])
        return 404, {"code": 0, "message": "404: Not Found"}

    def _callback(self, number, body):
        self.callbacks[number].append(body)
        if len(self.callbacks[number]) > 1:
            return 400, {"code": 40060, "message": "Interaction has already been acknowledged."}
        if body["type"] in (4, 7):
            self._record(number, body["data"], is_edit=body["type"] == 7)
        return 200, {"interaction": {"id": number, "type": self._sent[number]["type"]}}

    def _record(self, number, body, is_edit):
        """An edit is as private as the message that was pressed, or as the deferral."""
        if body.get("allowed_mentions") != {"parse": []}:
            self.faults.append(f"This could ping someone: {body}")
        edited = self._sent[number].get("message") or self.callbacks[number][0].get("data", {})
        flags = (edited if is_edit else body).get("flags", 0)
        self.posts[number].append(Post(body, bool(flags & EPHEMERAL)))


@dataclass
class User:
    discord: Discord
    id: str
    name: str

    def typing(self, command, kind=COMMAND, focused=None, **arguments):
        """The interaction, not yet sent. It can use only what the bot has registered."""
        declared = {each["name"]: each for each in self.discord.commands[command]["options"]}
        options = [
            {"name": key, "type": declared[key]["type"], "value": value, "focused": key == focused}
            for key, value in arguments.items()
        ]
        data = {"id": "1", "type": 1, "name": command, "options": options}
        return self.discord.interaction(kind, self, data)

    def pressing(self, post, label):
        pressed = description.message(post.text, flags=EPHEMERAL * post.is_private)
        data = {"component_type": 2, "custom_id": post.buttons[label]}
        return self.discord.interaction(PRESS, self, data, message=pressed)

    def sends(self, interaction, answers=1):
        self.discord.send(interaction)
        posts = self.discord.answers_to(interaction, answers)
        return posts[0] if answers == 1 else posts

    def types(self, command, answers=1, **arguments):
        return self.sends(self.typing(command, **arguments), answers)

    def presses(self, post, label, answers=1):
        return self.sends(self.pressing(post, label), answers)

    def sees_in_the_channel(self, command, **arguments):
        """A slow answer is deferred, which puts a private word before it."""
        self.discord.send(interaction := self.typing(command, **arguments))
        posts = self.discord.posts[interaction["id"]]
        return wait_until(lambda: [post for post in posts if not post.is_private], PATIENCE)[0]

    def is_offered(self, command, focused, **arguments):
        self.discord.send(interaction := self.typing(command, COMPLETION, focused, **arguments))
        answer = wait_until(lambda: self.discord.callbacks[interaction["id"]], PATIENCE)[0]
        return {choice["name"]: choice["value"] for choice in answer["data"]["choices"]}
