from typing import Any

from campaigns.actions import links
from campaigns.management import base
from campaigns.models import Person


class Command(base.Command):
    help = "Prints a one-time link that creates the host's account, or signs a locked-out host in."

    def handle(self, *args: Any, **options: Any) -> None:
        if link := links.host_link():
            self.stdout.write(f"Open this to become the host:\n{base.address_of(link.path)}")
        for host in Person.objects.hosts():
            link = links.device_link(host)
            self.stdout.write(f"Open this to sign in as {host}:\n{base.address_of(link.path)}")
