"""Who may do what. Each takes the ask and the action's first argument."""

from campaigns.ledger.ask import Ask
from campaigns.models import (
    AnyHolder,
    Character,
    Holder,
    Part,
    Player,
    Session,
    SharedHolder,
    Special,
    Story,
    Trait,
)
from rules.errors import NotAllowed


def member(ask: Ask, subject: object = None) -> None:
    """Anyone seated, which every action checks."""


def gm(ask: Ask, subject: object = None) -> None:
    if not ask.is_gm:
        raise NotAllowed("Only a GM can do that.")


def owner(ask: Ask, subject: object = None) -> None:
    if ask.player and not ask.player.is_owner:
        raise NotAllowed("Only the campaign's owner can do that.")


def acts_for(ask: Ask, holder: AnyHolder) -> None:
    """Anyone seated acts for the party, and whoever runs the night for the GM."""
    if isinstance(holder, SharedHolder):
        if holder.kind == SharedHolder.Kind.GM:
            runs_tonight(ask)
    elif not (ask.is_gm or _is_own(ask, holder)):
        raise NotAllowed(f"You cannot act for {holder}. A GM can.")


def acts_for_tonight(ask: Ask, holder: Holder) -> None:
    """As `acts_for`, but whoever runs tonight's session may too."""
    if not _is_own(ask, holder):
        runs_tonight(ask)


def keeps(ask: Ask, row: Trait | Part) -> None:
    acts_for(ask, row.character)


def runs_session(ask: Ask, session: Session | None) -> None:
    """What lies outside any session is a GM's."""
    if session is None:
        gm(ask)
    elif ask.player and not session.is_run_by(ask.player):
        raise NotAllowed(f"Only the GM of {session} can do that.")


def runs_tonight(ask: Ask, subject: object = None) -> None:
    """A GM, or whoever runs the session that is on now."""
    if not ask.is_gm:
        session = ask.campaign.sessions.on_now()
        if not (session and ask.player and session.is_run_by(ask.player)):
            raise NotAllowed("Only a GM can do that.")


def rules_on(ask: Ask, subject: Character | Special) -> None:
    """As `runs_tonight`, but the GM of one session grants nothing to themselves."""
    runs_tonight(ask)
    if ask.player and not ask.is_gm and ask.player.pk == subject.player_id:
        raise NotAllowed("Another GM must decide that for you.")


def runs_story(ask: Ask, story: Story) -> None:
    if ask.player and not story.is_run_by(ask.player):
        raise NotAllowed(f"Only the Storyguide of {story} or a GM can do that.")


def _is_own(ask: Ask, holder: Holder) -> bool:
    player = holder.pk if isinstance(holder, Player) else holder.player_id
    return ask.player is not None and ask.player.pk == player
