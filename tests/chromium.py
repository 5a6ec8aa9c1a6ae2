import os
import shutil
from pathlib import Path

# The headless shell opens no window for each device, which makes it much the quickest.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
MISSING = (
    "This needs Chromium. Install it (`sudo apt install chromium`, or "
    "`.venv/bin/playwright install chromium`), or set CHROMIUM to a Chrome or Chromium program."
)


def find(playwright):
    places = [os.environ.get("CHROMIUM", ""), *_NAMES, playwright.chromium.executable_path]
    return next(map(Path, filter(None, map(shutil.which, places))), None)
