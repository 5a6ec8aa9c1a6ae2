"""The core's kinds of event."""

from typing import NotRequired, TypedDict

from campaigns.ledger.kinds import EventKind, Id, ListedIn, NoDetails, SeenBy, Undone


class Bought(TypedDict, total=False):
    """`what` is the buyer's pick. `forum` is a line to paste, and `injury` one that was eased."""

    what: str
    faces: list[int]
    forum: str
    injury: str


class Checked(TypedDict, total=False):
    """Any event that earns a check names the trait."""

    trait: Id
    is_attack: bool


class SheetLine(TypedDict):
    value: int
    amount: int
    routine: NotRequired[bool]


class SheetExtra(TypedDict):
    cards: int
    amount: NotRequired[int]


class OfTrait(TypedDict, total=False):
    trait: Id


class OfRulesLine(TypedDict, total=False):
    line: Id


class Quoted(TypedDict):
    request: Id
    amount: int


class Voted(TypedDict):
    """`line` is the award, and `choice` the player who got the vote."""

    line: Id
    choice: Id


class Refilled(TypedDict, total=False):
    """`latecomer` is the player whose arrival added to an amount for each player."""

    latecomer: Id


class Imported(TypedDict):
    seated: list[Id]
    as_written: NotRequired[str]


class RedactedRow(TypedDict):
    row: Id


AWARD = EventKind[NoDetails]("award", seen_by=SeenBy.AS_ITS_CURRENCY, is_routine=True)
SHEET_LINE = EventKind[SheetLine]("award.line", SheetLine, seen_by=SeenBy.AS_ITS_CURRENCY)
SHEET_EXTRA = EventKind[SheetExtra]("award.extra", SheetExtra, seen_by=SeenBy.AS_ITS_CURRENCY)
PAID_BY_A_SHEET = (SHEET_LINE, SHEET_EXTRA)
OPENING = EventKind[NoDetails]("opening")
CORRECTION = EventKind[NoDetails]("correction")
GIFT = EventKind[NoDetails]("gift")
DIVISION = EventKind[NoDetails]("division")
STARTING = EventKind[NoDetails]("starting")
MOMENT_MARK = EventKind[NoDetails]("moment.mark")
OWN_AMOUNT = EventKind[NoDetails]("own-amount")
REFILL = EventKind[Refilled]("refill", Refilled)
LAPSE = EventKind[NoDetails]("lapse")
SPEND = EventKind[Bought]("spend", Bought, is_routine=True)
PLAIN_SPEND = EventKind[NoDetails]("spend.plain", is_routine=True)
REDEEM = EventKind[Checked]("redeem", Checked, is_routine=True)
UNDO = EventKind[NoDetails]("undo", seen_by=SeenBy.AS_WHAT_IT_UNDOES)

PROPOSAL_MAKE = EventKind[NoDetails]("proposal.make")
PROPOSAL_DECLINED = EventKind[NoDetails]("proposal.declined", undone=Undone.BY_ITS_OPPOSITE)
PROPOSAL_WITHDRAWN = EventKind[NoDetails]("proposal.withdrawn", undone=Undone.BY_ITS_OPPOSITE)
PROPOSAL_CANCELLED = EventKind[NoDetails]("proposal.cancelled", undone=Undone.BY_ITS_OPPOSITE)
PLEDGE = EventKind[NoDetails]("pledge", undone=Undone.EITHER_WAY)
PROPOSAL_QUOTE = EventKind[Quoted]("proposal.quote", Quoted)
BARGAIN_REFUSED = EventKind[NoDetails]("bargain.refused", seen_by=SeenBy.AS_ITS_CURRENCY)
VOTE = EventKind[Voted]("vote", Voted, seen_by=SeenBy.ITS_PLAYER_AND_GMS)

SESSION_START = EventKind[NoDetails]("session.start", undone=Undone.BY_ITS_OPPOSITE)
SESSION_RECORD = EventKind[NoDetails]("session.record", undone=Undone.BY_ITS_OPPOSITE)
SESSION_CLOSE = EventKind[NoDetails]("session.close", undone=Undone.BY_ITS_OPPOSITE)
SESSION_REOPEN = EventKind[NoDetails]("session.reopen", undone=Undone.BY_ITS_OPPOSITE)
SESSION_CANCEL = EventKind[NoDetails]("session.cancel", undone=Undone.BY_ITS_OPPOSITE)
SESSION_EDIT = EventKind[NoDetails]("session.edit", undone=Undone.EITHER_WAY)
ATTENDANCE = EventKind[NoDetails]("attendance")

SCHEDULE_SET = EventKind[NoDetails]("schedule.set")
SCHEDULE_CLEAR = EventKind[NoDetails]("schedule.clear")
REPLY = EventKind[NoDetails]("schedule.reply", listed=ListedIn.UNDER_ITS_PURSE)
GOAL = EventKind[NoDetails](
    "goal", seen_by=SeenBy.ITS_PLAYER_AND_GMS, listed=ListedIn.UNDER_ITS_PURSE
)

CHARACTER_CREATE = EventKind[NoDetails]("character.create")
CHARACTER_CHOOSE = EventKind[NoDetails]("character.choose")
CHARACTER_RENAME = EventKind[NoDetails]("character.rename")
CHARACTER_RETIRE = EventKind[NoDetails]("character.retire")
CHARACTER_REINSTATE = EventKind[NoDetails]("character.reinstate")
CHARACTER_DIE = EventKind[NoDetails]("character.die")
CHARACTER_REVIVE = EventKind[NoDetails]("character.revive")
CHARACTER_HAND_OVER = EventKind[NoDetails]("character.hand-over", undone=Undone.EITHER_WAY)
TRAIT_ADD = EventKind[OfTrait]("trait.add", OfTrait)
TRAIT_EDIT = EventKind[OfTrait]("trait.edit", OfTrait)
TRAIT_REMOVE = EventKind[OfTrait]("trait.remove", OfTrait)

SEAT_ADD = EventKind[NoDetails]("seat.add", undone=Undone.BY_ITS_OPPOSITE)
SEAT_CLAIM = EventKind[NoDetails]("seat.claim", undone=Undone.BY_ITS_OPPOSITE)
SEAT_INVITE = EventKind[NoDetails]("seat.invite", undone=Undone.BY_ITS_OPPOSITE)
SEAT_REISSUE = EventKind[NoDetails]("seat.reissue", undone=Undone.BY_ITS_OPPOSITE)
SEAT_RETIRE = EventKind[NoDetails]("seat.retire", undone=Undone.BY_ITS_OPPOSITE)
SEAT_REINSTATE = EventKind[NoDetails]("seat.reinstate", undone=Undone.BY_ITS_OPPOSITE)
ROLE_APPOINT = EventKind[NoDetails]("role.appoint", undone=Undone.BY_ITS_OPPOSITE)
ROLE_STEP_DOWN = EventKind[NoDetails]("role.step_down", undone=Undone.BY_ITS_OPPOSITE)
ROLE_HAND_OVER = EventKind[NoDetails]("role.hand_over", undone=Undone.BY_ITS_OPPOSITE)
SEAT_RENAME = EventKind[NoDetails]("seat.rename")
SEAT_MERGE = EventKind[NoDetails]("seat.merge")

CAMPAIGN_START = EventKind[NoDetails]("campaign.start", undone=Undone.BY_ITS_OPPOSITE)
CAMPAIGN_ARCHIVE = EventKind[NoDetails]("campaign.archive", undone=Undone.BY_ITS_OPPOSITE)
CAMPAIGN_UNARCHIVE = EventKind[NoDetails]("campaign.unarchive", undone=Undone.BY_ITS_OPPOSITE)
DISPLAY_SHARE = EventKind[NoDetails]("display.share", undone=Undone.BY_ITS_OPPOSITE)
DISPLAY_REVOKE = EventKind[NoDetails]("display.revoke", undone=Undone.BY_ITS_OPPOSITE)
DISPLAY_CHOOSE = EventKind[NoDetails]("display.choose")
FEED_CONNECT = EventKind[NoDetails]("feed.connect", undone=Undone.BY_ITS_OPPOSITE)
FEED_EDIT = EventKind[NoDetails]("feed.edit", undone=Undone.BY_ITS_OPPOSITE)
FEED_DISCONNECT = EventKind[NoDetails]("feed.disconnect", undone=Undone.BY_ITS_OPPOSITE)
SETTINGS_NAME = EventKind[NoDetails]("settings.name")
SETTINGS_ZONE = EventKind[NoDetails]("settings.zone")
SETTINGS_SYSTEMS = EventKind[NoDetails]("settings.systems")
SETTINGS_RULINGS = EventKind[NoDetails]("settings.rulings")
RULES_ADD = EventKind[NoDetails]("rules.add")
RULES_MOVE = EventKind[NoDetails]("rules.move")
RULES_RETIRE = EventKind[NoDetails]("rules.retire")
RULES_RETURN = EventKind[NoDetails]("rules.return")
RULES_EDIT = EventKind[OfRulesLine]("rules.edit", OfRulesLine, undone=Undone.EITHER_WAY)

IMPORT = EventKind[Imported]("import", Imported, seen_by=SeenBy.ITS_PLAYER_AND_GMS)
IMPORT_LINE = EventKind[NoDetails](
    "import.line", seen_by=SeenBy.ITS_PLAYER_AND_GMS, listed=ListedIn.UNDER_ITS_PURSE
)
# Points that were brought along and not earned here, so the level that they give is no news.
CARRIED_OVER = (IMPORT_LINE, OPENING, STARTING)
IMPORT_UNDO = EventKind[NoDetails](
    "import.undo", seen_by=SeenBy.ITS_PLAYER_AND_GMS, listed=ListedIn.UNDER_ITS_PURSE
)
NOTE_CORRECT = EventKind[NoDetails]("note.correct")
NOTE_REDACT = EventKind[NoDetails]("note.redact", undone=Undone.BY_ITS_OPPOSITE)
NOTES_REDACT = EventKind[RedactedRow]("notes.redact", RedactedRow, undone=Undone.BY_ITS_OPPOSITE)
