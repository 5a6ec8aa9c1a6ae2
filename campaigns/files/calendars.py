"""The next game as an iCalendar file."""

from datetime import datetime, timedelta

from campaigns.queries.next_game import NextGame

USUAL_LENGTH = timedelta(hours=4)
# How far ahead the file spells out its time zone's changes of the clocks.
_ZONE_SPAN = timedelta(days=3653)


def calendar_of(game: NextGame, now: datetime, url: str) -> bytes:
    """It names the campaign's time zone, so any calendar follows that zone's summer time."""
    import icalendar  # Most servers are seldom asked, and need not hold it.

    campaign = game.schedule.campaign
    event = icalendar.Event()
    # With the same id and a higher sequence, a later file replaces this one.
    event.add("uid", str(game.schedule.pk))
    event.add("sequence", campaign.last_event)
    event.add("dtstamp", now)
    event.add("summary", campaign.name)
    event.add("dtstart", game.starts_at)
    event.add("duration", USUAL_LENGTH)
    event.add("url", url)
    if game.place:
        event.add("location", game.place)
    if weeks := game.repeats.weeks:
        event.add("rrule", {"freq": "weekly", "interval": weeks})
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Boonkeeper//Next game//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    calendar.add_missing_timezones(game.day - timedelta(days=1), game.day + _ZONE_SPAN)
    file: bytes = calendar.to_ical()
    return file
