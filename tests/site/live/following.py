from contextlib import contextmanager

from django.db.models import F

from campaigns.models import Campaign


@contextmanager
def following(client, path):
    """The revisions that a stream tells, as they come."""
    with client.stream("GET", path) as response:
        assert response.status_code == 200
        assert response.headers["content-type"] == "text/event-stream"
        lines = response.iter_lines()
        yield (int(line.removeprefix("data: ")) for line in lines if line.startswith("data: "))


def change(campaign, **fields):
    """A write as another process would make it: nothing in this one is told."""
    Campaign.objects.filter(pk=campaign.pk).update(revision=F("revision") + 1, **fields)
    campaign.refresh_from_db()
    return campaign.revision
