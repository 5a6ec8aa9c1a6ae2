from campaigns.actions import access
from campaigns.ledger.books import Books
from campaigns.ledger.recording import action
from campaigns.models import Player
from rules import names
from rules.errors import BadInput, Refusal

MAX_SEATS = 500


class NameTaken(Refusal):
    def __init__(self, name: str) -> None:
        super().__init__(f"There is already a {name} here. Add an initial to tell them apart.")


@action(access.gm)
def add_players(books: Books, typed: list[str], *, as_guests: bool = False) -> None:
    seat(books, typed, as_guests=as_guests)


def seat(books: Books, typed: list[str], *, as_guests: bool = False) -> list[Player]:
    everyone = list(books.campaign.players.all())
    if len(everyone) + len(typed) > MAX_SEATS:
        raise BadInput(f"A campaign has at most {MAX_SEATS} seats.")
    taken = {names.key(player.name) for player in everyone if not player.retired_at}
    players = []
    for name in map(names.name, typed):
        if names.key(name) in taken:
            raise NameTaken(name)
        taken.add(names.key(name))
        player = Player(campaign=books.campaign, name=name, is_guest=as_guests)
        label = "Joined as a guest" if as_guests else "Took a seat"
        books.event("seat.add", label, about=player, is_final=True)
        players.append(player)
    return Player.objects.bulk_create(players)
