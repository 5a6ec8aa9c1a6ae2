#!/usr/bin/env python
"""Boonkeeper's command line; installed, it is the `boonkeeper` command."""

import os
import sys
from pathlib import Path


def main() -> None:
    # The wheel nests this checkout in one private folder, so imports are the same in both.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    os.environ["DJANGO_SETTINGS_MODULE"] = "campaigns.site.settings"

    from django.core.management import execute_from_command_line

    from campaigns.site.environment import SetupError

    try:
        execute_from_command_line()
    except SetupError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
