from django.urls import path

from campaigns.systems.fate_deck.views import decks, draws

routes = [
    path("natural-1/<uuid:player>", draws.natural_1, name="natural-1"),
    path("natural-1/<uuid:player>/real", draws.real_cards, name="real-cards"),
    path("drawn/<uuid:batch>", draws.drawn, name="drawn"),
    path("hand/<uuid:draw>/play", draws.play, name="play-card"),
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
]
