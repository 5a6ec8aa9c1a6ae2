import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "campaigns.site.settings")
django.setup(set_prefix=False)

from campaigns.site.application import Application  # noqa: E402 - it imports models

application = Application()
