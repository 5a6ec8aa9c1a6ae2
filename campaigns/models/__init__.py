from campaigns.models.base import Record
from campaigns.models.campaign import Campaign
from campaigns.models.cards import Card, Deck, Draw, KnownCard, Special, SpecialCard
from campaigns.models.characters import Character, Holder, Trait, player_of
from campaigns.models.currencies import AwardReason, Currency, SpendOption
from campaigns.models.discord_bot import DiscordAccount, DiscordChannel, DiscordCode, DiscordPrompt
from campaigns.models.discord_feed import Post, Webhook
from campaigns.models.holders import AnyHolder, SharedHolder
from campaigns.models.imports import Upload
from campaigns.models.ledger import Account, Batch, Entry, Event, Note, Owner, Rewrite
from campaigns.models.moments import Moment, OwnAmount
from campaigns.models.people import Install, Link, Person, Player
from campaigns.models.plans import Goal, Reply, Schedule
from campaigns.models.proposals import Pledge, Proposal
from campaigns.models.sessions import Attendance, Session
from campaigns.models.stories import Chapter, Part, Story
from campaigns.models.tokens import Token

__all__ = [
    "Account",
    "AnyHolder",
    "Attendance",
    "AwardReason",
    "Batch",
    "Campaign",
    "Card",
    "Chapter",
    "Character",
    "Currency",
    "Deck",
    "DiscordAccount",
    "DiscordChannel",
    "DiscordCode",
    "DiscordPrompt",
    "Draw",
    "Entry",
    "Event",
    "Goal",
    "Holder",
    "Install",
    "KnownCard",
    "Link",
    "Moment",
    "Note",
    "OwnAmount",
    "Owner",
    "Part",
    "Person",
    "Player",
    "Pledge",
    "Post",
    "Proposal",
    "Record",
    "Reply",
    "Rewrite",
    "Schedule",
    "Session",
    "SharedHolder",
    "Special",
    "SpecialCard",
    "SpendOption",
    "Story",
    "Token",
    "Trait",
    "Upload",
    "Webhook",
    "player_of",
]
