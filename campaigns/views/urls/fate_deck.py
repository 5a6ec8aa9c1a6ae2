from django.urls import path

from campaigns.views import decks, fate_deck, special

in_campaign = [
    path("natural-1/<uuid:player>", fate_deck.natural_1, name="natural-1"),
    path("natural-1/<uuid:player>/real", fate_deck.real_cards, name="real-cards"),
    path("drawn/<uuid:batch>", fate_deck.drawn, name="drawn"),
    path("hand/<uuid:draw>/play", fate_deck.play, name="play-card"),
    path("deck", decks.deck, name="deck"),
    path("deck/counts", decks.from_counts, name="deck-counts"),
    path("deck/list", decks.from_list, name="deck-list"),
    path("deck/encoding", decks.in_another_encoding, name="deck-encoding"),
    path("deck/preview", decks.preview, name="deck-preview"),
    path("deck/discard", decks.discard, name="discard-deck"),
    path("deck/put-away", decks.put_away, name="put-deck-away"),
    path("deck/<uuid:deck>/use", decks.use, name="use-deck"),
    path("deck/<uuid:deck>/look-up", decks.look_up, name="look-up"),
    path("deck/cards/<uuid:card>", decks.set_colour, name="card-colour"),
    path("special/<uuid:special>", special.steps, name="special"),
    path("special/<uuid:special>/level", special.roll_level, name="special-level"),
    path("special/<uuid:special>/card", special.add_card, name="special-card"),
    path("special/<uuid:special>/draw", special.draw_cards, name="special-draw"),
    path("special/<uuid:special>/adjust", special.adjust_level, name="special-adjust"),
    path("special/<uuid:special>/finish", special.finish, name="special-finish"),
    path("special/cards/<uuid:card>", special.annotate, name="special-note"),
]
