from campaigns.ledger.kinds import EventKind, NoDetails

DECK_USE = EventKind[NoDetails]("deck.use")
DECK_PUT_AWAY = EventKind[NoDetails]("deck.put-away")
DECK_COLOUR = EventKind[NoDetails]("deck.colour")
FATE_PLAY = EventKind[NoDetails]("fate.play")
FATE_DRAW = EventKind[NoDetails]("fate.draw", chance="drawn")
