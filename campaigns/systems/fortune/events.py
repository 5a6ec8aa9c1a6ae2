from campaigns.ledger.kinds import EventKind, NoDetails, Undone

PLEDGE = EventKind[NoDetails]("pledge", undone=Undone.EITHER_WAY)
