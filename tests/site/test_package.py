"""CI also runs this against the installed wheel."""

import json
import re
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.installs import ROOT


@pytest.mark.exhaustive
def test_the_images_command_serves_pages_files_and_the_admin_site(install):
    """The Dockerfile's own command, on loopback, from outside the checkout."""
    command = json.loads(re.search(r"^CMD (.*)", (ROOT / "Dockerfile").read_text(), re.M)[1])
    assert command[:2] == ["boonkeeper", "serve"]
    with install.serving(*command[2:], "--host", "127.0.0.1") as server, server.client() as client:
        for address in ("/", "/admin/"):
            page = client.get(address, follow_redirects=True).raise_for_status()
            files = re.findall(r'(?:href|src)="(/static/[^"]+)"', page.text)
            assert files
            assert [file for file in files if client.get(file).status_code != 200] == []
    install.output_of("new_campaign", "Faerûn 龍")


@pytest.mark.exhaustive
def test_an_https_address_passes_the_deployment_checks(install):
    install.environment["BOONKEEPER_URL"] = "https://games.example.org"
    assert "no issues" in install.output_of("check", "--deploy", "--fail-level", "WARNING")


def test_the_pins_lie_within_the_declared_ranges():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    pins = dict(re.findall(r"^(\S+)==(\S+)", (ROOT / "requirements.txt").read_text(), re.M))
    for declared in map(Requirement, project["dependencies"]):
        assert pins[declared.name] in declared.specifier
