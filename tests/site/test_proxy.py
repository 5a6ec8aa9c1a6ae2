"""The manual's nginx settings and the compose file's Caddyfile, in front of a real server."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress

import httpx
import pytest
from django.urls import reverse

from tests import installs
from tests.site.live.following import change, following
from tests.table import claim

NGINX = shutil.which("nginx", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
SCRATCH_FOLDERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")

pytestmark = [
    pytest.mark.exhaustive,
    pytest.mark.skipif(
        not (NGINX and shutil.which("caddy") and shutil.which("openssl")),
        reason="The proxy tests need `sudo apt install caddy nginx-light openssl`.",
    ),
]


def adapted(settings, replacements):
    """Fails on settings that have moved on, which might otherwise listen beyond loopback."""
    for old, new in replacements.items():
        assert settings.count(old) > 0, old
        settings = settings.replace(old, new)
    return settings


class Proxy:
    """On loopback, with all of its files in one folder."""

    def __init__(self, folder):
        self.folder, self.log = folder, folder / "log"
        self.port, self.plain_port = installs.free_port(), installs.free_port()
        self.url = f"https://127.0.0.1:{self.port}"

    @contextmanager
    def before(self, server_port):
        """Yields a browser."""
        command = self.prepare(f"127.0.0.1:{server_port}")
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        variables = homes | {"PATH": os.environ["PATH"], "BOONKEEPER_URL": self.url}
        with (
            self.log.open("wb") as log,
            subprocess.Popen(command, env=variables, stdout=log, stderr=log) as process,
        ):
            try:
                installs.wait_until(lambda: self._is_ready(process))
                options = {"verify": self._trust(), "trust_env": False, "timeout": 20}
                with httpx.Client(base_url=self.url, **options) as browser:
                    yield browser
            finally:
                process.kill()

    def _trust(self):
        return ssl.create_default_context(cafile=self.folder / self.authority)

    def _is_ready(self, process):
        assert process.poll() is None, self.log.read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)) as probe:
            self._trust().wrap_socket(probe, server_hostname="127.0.0.1").close()
            return True
        return False


class Nginx(Proxy):
    authority = "fullchain.pem"

    def prepare(self, server):
        folder = self.folder
        certify = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj "
            "/CN=test -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        )
        subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
        manual = (installs.ROOT / "docs/hosting.md").read_text(encoding="utf-8")
        here = {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "/etc/letsencrypt/live/games.example.org": str(folder),
            "https://games.example.org": self.url,
            "127.0.0.1:8000": server,
        }
        sites = adapted("".join(re.findall(r"```nginx\n(.*?)```", manual, re.S)), here)
        scratch = "".join(f"{name}_temp_path {folder}/{name};" for name in SCRATCH_FOLDERS)
        process = f"daemon off; master_process off; pid {folder}/pid; error_log stderr;"
        http = f"access_log {self.log}; {scratch} {sites}"
        (folder / "nginx.conf").write_text(f"{process} events {{}} http {{ {http} }}")
        return [NGINX, "-e", "stderr", "-c", folder / "nginx.conf"]


class Caddy(Proxy):
    authority = "caddy/pki/authorities/local/root.crt"

    def prepare(self, server):
        # It signs its own certificate, so it has nobody to call.
        alone = ["admin off", "local_certs", "skip_install_trust", "ocsp_stapling off"]
        alone += ["default_bind 127.0.0.1", f"http_port {self.plain_port}"]
        here = {"admin off": "\n".join(alone), "app:8000": server}
        file = self.folder / "Caddyfile"
        file.write_text(adapted((installs.ROOT / "deploy/Caddyfile").read_text(), here))
        return ["caddy", "run", "--config", file]


@pytest.fixture(params=[Caddy, Nginx])
def proxy(request, tmp_path):
    return request.param(tmp_path)


@pytest.fixture
def browser(committed_db, proxy):
    with (
        installs.sharing_this_database().serving("--url", proxy.url) as server,
        proxy.before(server.port) as browser,
    ):
        yield browser


def test_signing_in_and_live_pages_work_through_the_proxy(browser, table, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    person = claim(table.mara)
    person.username, person.is_host = "mira", True
    person.set_password("correct horse")
    person.save()

    page = browser.get(reverse("sign-in"))
    assert "max-age" in page.headers["Strict-Transport-Security"]
    form = {"username": "mira", "password": "correct horse"}
    form["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
    answer = browser.post(page.url, data=form, headers={"Origin": str(browser.base_url)})
    assert answer.status_code == 302
    assert all("Secure" in cookie for cookie in answer.headers.get_list("Set-Cookie"))

    current = change(table.campaign)
    with following(browser, f"/c/{table.campaign.pk}/live") as revisions:
        assert next(revisions) == current
        assert change(table.campaign) == next(revisions)

    status = browser.get(reverse("server")).text
    assert "This page came by HTTPS" in status
    assert "It passes on the right headers" in status


def test_plain_http_is_sent_on_and_no_link_is_logged_while_the_server_is_down(proxy):
    with proxy.before(installs.free_port()) as browser:
        onward = browser.get(f"http://127.0.0.1:{proxy.plain_port}/join/SECRET").next_request.url
        assert (onward.scheme, onward.path) == ("https", "/join/SECRET")
        assert browser.get("/join/SECRET", headers={"Referer": str(onward)}).status_code == 502
        # By the time of a second answer, the first has been logged if it ever will be.
        browser.get("/")
    assert "SECRET" not in proxy.log.read_text()
