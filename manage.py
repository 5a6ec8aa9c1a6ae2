#!/usr/bin/env python
"""Boonkeeper's command line; installed, it is the `boonkeeper` command."""

import io
import os
import sys
from contextlib import nullcontext
from pathlib import Path


def main() -> None:
    # The wheel nests this checkout in one private folder, so imports are the same in both.
    sys.path.insert(0, str(Path(__file__).resolve().parent))
    os.environ["DJANGO_SETTINGS_MODULE"] = "campaigns.site.settings"
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows would write a redirected name such as 龍 in a code page that lacks it.
        sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)

    from django.core.management import execute_from_command_line

    from campaigns.site import environment, faults

    # Settings load before any command runs, so the demo's data must be swapped in here.
    is_demo = sys.argv[1:2] == ["serve"] and "--demo" in sys.argv
    try:
        with environment.throwaway_install() if is_demo else nullcontext():
            execute_from_command_line()
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        if line := faults.for_the_host(error):
            sys.exit(line)
        raise


if __name__ == "__main__":
    main()
