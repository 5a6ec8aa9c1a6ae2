"""The real settings, with one more route."""

from campaigns.site.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.floor"
