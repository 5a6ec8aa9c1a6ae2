"""The kinds of event that moments write."""

from campaigns.ledger.kinds import EventKind, NoDetails

STARTING = EventKind[NoDetails]("starting")
MOMENT_MARK = EventKind[NoDetails]("moment.mark")
OWN_AMOUNT = EventKind[NoDetails]("own-amount")
