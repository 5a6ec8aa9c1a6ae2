#!/usr/bin/env python
"""Boonkeeper's command line; installed, it is the `boonkeeper` command."""

import argparse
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

    early = _early_options(sys.argv[2:] if sys.argv[1:2] == ["serve"] else [])
    try:
        if early.url is not None:
            os.environ["BOONKEEPER_URL"] = environment.as_origin(early.url.strip(), "--url")
        with environment.throwaway_install() if early.demo else nullcontext():
            execute_from_command_line()
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # A reader such as `head` has had enough. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except Exception as error:
        if line := faults.for_the_host(error):
            sys.exit(line)
        raise


def _early_options(arguments: list[str]) -> argparse.Namespace:
    """The options of `serve` that change the settings, which load before any command runs."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--demo", action="store_true")
    parser.add_argument("--url", nargs="?")
    return parser.parse_known_args(arguments)[0]


if __name__ == "__main__":
    main()
