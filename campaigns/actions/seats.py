from campaigns.actions import access, discord_ties, display, guards, starting_amounts
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.edits import attributes
from campaigns.ledger.errors import AlreadyDone, ShownFirst
from campaigns.ledger.events import SEAT_ADD, SEAT_INVITE, SEAT_REISSUE, SEAT_RENAME
from campaigns.ledger.recording import action
from campaigns.models import Link, Player
from rules import names
from rules.errors import BadInput, NotAllowed, Refusal

MAX_SEATS = 500


class NameTaken(Refusal):
    code = "name_taken"

    def __init__(self, name: str) -> None:
        super().__init__(
            f"Someone here is already called {name}. Add an initial to tell them apart."
        )


class EndsAccess(ShownFirst):
    code = "ends_access"
    answer = "Make a new link"


def manages(ask: Ask, seat: Player) -> None:
    """A GM manages players' seats, the owner GMs', and the host the owner's."""
    access.gm(ask)
    if ask.player and not ask.player.outranks(seat):
        above = "this server's host" if seat.is_owner else "the campaign's owner"
        raise NotAllowed(f"Only {above} can do that to {seat}'s seat.")


def _own_or_managed(ask: Ask, seat: Player) -> None:
    if ask.player != seat:
        manages(ask, seat)


@action(access.gm, name="add_players")
def add_players(books: Books, typed: list[str], *, as_guests: bool = False) -> None:
    if not typed:
        raise BadInput("Type at least one name.")
    starting_amounts.welcome(books, seat(books, typed, as_guests=as_guests))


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
        books.record(SEAT_ADD, label, about=player)
        players.append(player)
    return Player.objects.bulk_create(players)


@action(_own_or_managed, name="rename", edits=attributes(name="Name"))
def rename(books: Books, seat: Player, name: str) -> None:
    name = names.name(name)
    if name != seat.name:
        require_free(books, seat, name)
        books.record(SEAT_RENAME, f"Renamed from {seat}", about=seat).change(seat, name=name)


@action(manages, name="invite_guest")
def invite_guest(books: Books, seat: Player) -> None:
    """A guest who keeps coming gets a link, and keeps what they have earned."""
    guards.not_retired(seat)
    if not seat.is_guest:
        raise AlreadyDone(f"{seat} is not a guest.")
    draft = books.record(SEAT_INVITE, "Went from guest to player", about=seat)
    draft.change(seat, is_guest=False)


@action(manages, name="reissue", while_archived=True)
def reissue(books: Books, seat: Player) -> None:
    """Empties the seat for a new link to fill. Whoever held it keeps their own account."""
    guards.not_retired(seat)
    if seat.is_guest:
        raise BadInput(f"{seat} is a guest, and so has no link. Give them one first.")
    if seat.person_id:
        books.confirm(EndsAccess(f"Every device that holds {seat}'s seat now will lose it."))
    books.record(SEAT_REISSUE, "Got a new link", about=seat)
    shut_out(books, seat)
    seat.tokens.all().delete()
    discord_ties.end_for(seat)
    seat.person = None
    seat.save(update_fields=["person"])


def shut_out(books: Books, seat: Player) -> None:
    """Ends every link that the seat's holder has seen. Call it before the seat changes."""
    end_links_seen_from(seat)
    display.end_link_seen_from(books, seat)


def end_links_seen_from(seat: Player) -> None:
    """A GM has seen the links of seats below theirs, which would otherwise be a way back in."""
    seen = [seat]
    if seat.person_id:
        seen += filter(seat.outranks, seat.campaign.players.all())
    Link.objects.filter(player__in=seen).end()


def require_unmerged(seat: Player) -> None:
    if seat.merged_into:
        raise AlreadyDone(
            f"{seat} was merged into {seat.merged_into}. To part them, undo that in History."
        )


def require_free(books: Books, seat: Player, name: str) -> None:
    others = books.campaign.players.seated().exclude(pk=seat.pk)
    if names.namesake(name, others):
        raise NameTaken(name)
