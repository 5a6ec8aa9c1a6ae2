from campaigns.models import cards, imports, tokens
from campaigns.models.base import Record
from campaigns.models.campaign import Campaign
from campaigns.models.characters import Character, Holder, Trait, player_of
from campaigns.models.currencies import AwardReason, Currency, SpendOption
from campaigns.models.ledger import Account, Batch, Entry, Event, Note, Owner
from campaigns.models.people import Install, Link, Person, Player
from campaigns.models.proposals import Pledge, Proposal
from campaigns.models.sessions import Attendance, Session
from campaigns.models.stories import Chapter, Part, Story

__all__ = [
    "Account",
    "Attendance",
    "AwardReason",
    "Batch",
    "Campaign",
    "Chapter",
    "Character",
    "Currency",
    "Entry",
    "Event",
    "Holder",
    "Install",
    "Link",
    "Note",
    "Owner",
    "Part",
    "Person",
    "Player",
    "Pledge",
    "Proposal",
    "Record",
    "Session",
    "SpendOption",
    "Story",
    "Trait",
    "cards",
    "imports",
    "player_of",
    "tokens",
]
