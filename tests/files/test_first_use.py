import subprocess
import sys

ON_FIRST_USE = {
    "babel",
    "chardet",
    "icalendar",
    "lxml",
    "markdown_it",
    "odfdo",
    "olefile",
    "openpyxl",
    "xlrd",
}
PROGRAM = """
import os, sys, django
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()
import campaigns.management.commands.serve
from django.urls import get_resolver
get_resolver().url_patterns
print(*sys.modules)
from campaigns.files.dates import read_dates
from campaigns.files.tables import read_rows
read_dates({row.number: row.cell(0) for row in read_rows(b"3 March 2026,5", max_rows=9)})
print(*sys.modules)
"""


def test_a_server_loads_a_formats_library_only_when_a_file_needs_it():
    run = subprocess.run(
        [sys.executable, "-c", PROGRAM], capture_output=True, text=True, check=True
    )
    idle, after_a_csv = (set(line.split()) for line in run.stdout.splitlines())
    assert {"campaigns.files.workbooks.ods", "campaigns.discord.feed.client"} <= idle
    assert "httpx" not in idle
    assert (idle & ON_FIRST_USE, after_a_csv & ON_FIRST_USE) == (set(), {"chardet"})
