from campaigns.ledger.kinds import EventKind, NoDetails

SPECIAL_LEVEL = EventKind[NoDetails]("special.level")
SPECIAL_ADJUST = EventKind[NoDetails]("special.adjust")
SPECIAL_NOTE = EventKind[NoDetails]("special.note")
SPECIAL_FINISH = EventKind[NoDetails]("special.finish")
SPECIAL_CARDS = EventKind[NoDetails]("special.cards", chance="drawn")
