"""The manual's own nginx settings, with HTTPS, in front of a real server."""

import os
import re
import shutil
import socket
import ssl
import subprocess

import httpx
import pytest
from django.urls import reverse

from tests import installs
from tests.site.live.following import change, following
from tests.table import claim

NGINX = shutil.which("nginx", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
SCRATCH_FOLDERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")

pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")),
    reason="The proxy test needs nginx and openssl: `sudo apt install nginx-light openssl`.",
)


def write_certificate(folder):
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)


def write_settings(folder, port, server):
    manual = (installs.ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    site = (
        re.search(r"```nginx\n(.*?)```", manual, re.S)[1]
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("/etc/letsencrypt/live/games.example.org", str(folder))
        .replace("http://127.0.0.1:8000", server.url)
    )
    scratch = "".join(f"{name}_temp_path {folder}/{name};" for name in SCRATCH_FOLDERS)
    process = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{process} http {{ {scratch} {site} }}")


@pytest.fixture
def browser(committed_db, tmp_path):
    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    port = installs.free_port()
    url = f"https://127.0.0.1:{port}"
    with installs.sharing_this_database(BOONKEEPER_URL=url).serving() as server:
        write_certificate(tmp_path)
        write_settings(tmp_path, port, server)
        trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        with subprocess.Popen([NGINX, "-e", "stderr", "-c", tmp_path / "nginx.conf"]) as nginx:
            try:
                installs.wait_until(is_listening)
                with httpx.Client(
                    base_url=url, verify=trust, trust_env=False, timeout=20
                ) as client:
                    yield client
            finally:
                nginx.terminate()


def test_signing_in_and_live_pages_work_through_nginx(browser, table, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    person = claim(table.mara)
    person.username = "mira"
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
