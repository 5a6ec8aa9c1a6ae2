"""Every old import path, for programs written against an earlier release. Ours use the new ones.

A key is a module that has moved, or `module:name` for a name that has left its module.
"""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType

MOVED = {
    "campaigns.actions.assistance": "campaigns.systems.fortune.actions.assistance",
    "campaigns.actions.blows": "campaigns.systems.combat.actions.blows",
    "campaigns.actions.chapters": "campaigns.systems.stories.actions.chapters",
    "campaigns.actions.chapters:CLOSE": "campaigns.systems.stories.events:CHAPTER_CLOSE",
    "campaigns.actions.checks": "campaigns.systems.checks.actions",
    "campaigns.actions.confidence": "campaigns.systems.confidence.actions",
    "campaigns.actions.decks": "campaigns.systems.fate_deck.actions.decks",
    "campaigns.actions.encounters": "campaigns.systems.combat.actions.encounters",
    "campaigns.actions.fate_deck": "campaigns.systems.fate_deck.actions.draws",
    "campaigns.actions.fortune_effects": "campaigns.systems.fortune.actions.effects",
    "campaigns.actions.fortune_effects:EFFECTS": "campaigns.obsolete.play:FORTUNE_EFFECTS",
    "campaigns.actions.hero_saves": "campaigns.systems.combat.actions.hero_saves",
    "campaigns.actions.hoarding": "campaigns.systems.pool.actions.hoarding",
    "campaigns.actions.initiative": "campaigns.systems.combat.actions.initiative",
    "campaigns.actions.offers": "campaigns.systems.fortune.actions.offers",
    "campaigns.actions.pledges": "campaigns.systems.fortune.actions.pledges",
    "campaigns.actions.pool": "campaigns.systems.pool.actions.tokens",
    "campaigns.actions.settings:sign_notches": "campaigns.systems.experience.actions:sign_notches",
    "campaigns.actions.special": "campaigns.systems.special.actions",
    "campaigns.actions.special_effects": "campaigns.systems.special.effects",
    "campaigns.actions.special_effects:EFFECTS": "campaigns.obsolete.play:SPECIAL_EFFECTS",
    "campaigns.actions.stories": "campaigns.systems.stories.actions.stories",
    "campaigns.actions.unused_cards": "campaigns.systems.fate_deck.actions.unused_cards",
    "campaigns.admin.asking:Asking": "campaigns.obsolete.forms:Asking",
    "campaigns.admin.cards": "campaigns.systems.fate_deck.admin",
    "campaigns.admin.cards:SpecialAdmin": "campaigns.systems.special.admin:SpecialAdmin",
    "campaigns.admin.cards:SpecialCardAdmin": "campaigns.systems.special.admin:SpecialCardAdmin",
    "campaigns.admin.history:Standing": "campaigns.admin.history:StandingFilter",
    "campaigns.admin.play:ChapterAdmin": "campaigns.systems.stories.admin:ChapterAdmin",
    "campaigns.admin.play:PartAdmin": "campaigns.systems.stories.admin:PartAdmin",
    "campaigns.admin.play:PledgeAdmin": "campaigns.systems.fortune.admin:PledgeAdmin",
    "campaigns.admin.play:StoryAdmin": "campaigns.systems.stories.admin:StoryAdmin",
    "campaigns.api.blows": "campaigns.systems.combat.api.blows",
    "campaigns.api.characters:BonusIn": "campaigns.systems.checks.api:BonusIn",
    "campaigns.api.characters:CheckIn": "campaigns.systems.checks.api:CheckIn",
    "campaigns.api.characters:choose_bonus": "campaigns.systems.checks.api:choose_bonus",
    "campaigns.api.characters:record_check": "campaigns.systems.checks.api:record_check",
    "campaigns.api.combat": "campaigns.systems.combat.api.rounds",
    "campaigns.api.fate_deck": "campaigns.systems.fate_deck.api",
    "campaigns.api.pool": "campaigns.systems.pool.api",
    "campaigns.api.proposals:AcceptIn": "campaigns.systems.fortune.api:AcceptIn",
    "campaigns.api.proposals:HelpIn": "campaigns.systems.fortune.api:HelpIn",
    "campaigns.api.proposals:OfferIn": "campaigns.systems.fortune.api:OfferIn",
    "campaigns.api.proposals:PledgeIn": "campaigns.systems.fortune.api:PledgeIn",
    "campaigns.api.proposals:accept": "campaigns.systems.fortune.api:accept",
    "campaigns.api.proposals:ask_for_help": "campaigns.systems.fortune.api:ask_for_help",
    "campaigns.api.proposals:offer": "campaigns.systems.fortune.api:offer",
    "campaigns.api.proposals:pledge": "campaigns.systems.fortune.api:pledge",
    "campaigns.api.sheets:CellOut": "campaigns.api.sheet_schemas:CellOut",
    "campaigns.api.sheets:ChapterSheetIn": "campaigns.systems.stories.api:ChapterSheetIn",
    "campaigns.api.sheets:SheetOut": "campaigns.api.sheets:SessionSheetOut",
    "campaigns.api.sheets:get_chapter_sheet": "campaigns.systems.stories.api:get_chapter_sheet",
    "campaigns.api.sheets:post_chapter_sheet": "campaigns.systems.stories.api:post_chapter_sheet",
    "campaigns.api.stories": "campaigns.systems.stories.api",
    "campaigns.api.stories:Cast": "campaigns.systems.confidence.api:Cast",
    "campaigns.api.stories:ConfidenceIn": "campaigns.systems.confidence.api:ConfidenceIn",
    "campaigns.api.stories:PartOut": "campaigns.systems.confidence.api:PartOut",
    "campaigns.api.stories:RestIn": "campaigns.systems.confidence.api:RestIn",
    "campaigns.api.stories:list_parts": "campaigns.systems.confidence.api:list_parts",
    "campaigns.api.stories:rest": "campaigns.systems.confidence.api:rest",
    "campaigns.api.stories:spend_confidence": "campaigns.systems.confidence.api:spend_confidence",
    "campaigns.api.table:CardOut": "campaigns.systems.fate_deck.api:CardOut",
    "campaigns.api.table:ClockOut": "campaigns.systems.pool.api:ClockOut",
    "campaigns.api.table:NpcCountOut": "campaigns.systems.pool.api:NpcCountOut",
    "campaigns.api.table:RoundOut": "campaigns.systems.combat.api.rounds:RoundOut",
    "campaigns.api.table:TurnOut": "campaigns.systems.combat.api.rounds:TurnOut",
    "campaigns.demo.characters:EXP_FROM_PAPER": "campaigns.systems.experience.demo:EXP_FROM_PAPER",
    "campaigns.demo.characters:FROM_PAPER": "campaigns.systems.checks.demo:FROM_PAPER",
    "campaigns.demo.characters:MARKS": "campaigns.systems.experience.demo:MARKS",
    "campaigns.demo.characters:TWENTIES": "campaigns.systems.checks.demo:TWENTIES",
    "campaigns.demo.combat": "campaigns.systems.combat.demo",
    "campaigns.demo.fate_deck": "campaigns.systems.fate_deck.demo",
    "campaigns.demo.fate_deck:MEANINGS": "campaigns.systems.special.demo:MEANINGS",
    "campaigns.demo.fate_deck:SPECIAL_NIGHT": "campaigns.systems.special.demo:SPECIAL_NIGHT",
    "campaigns.demo.pool": "campaigns.systems.pool.demo",
    "campaigns.demo.season:NAME": "campaigns.demo.scene:NAME",
    "campaigns.demo.season:SYSTEMS": "campaigns.obsolete.play:DEMO_SYSTEMS",
    "campaigns.demo.stories": "campaigns.systems.stories.demo",
    "campaigns.files.decks": "campaigns.systems.fate_deck.files",
    "campaigns.files.decks.cards": "campaigns.systems.fate_deck.files.cards",
    "campaigns.files.decks.exports": "campaigns.systems.fate_deck.files.exports",
    "campaigns.files.decks.looking_up": "campaigns.systems.fate_deck.files.looking_up",
    "campaigns.files.decks.scryfall": "campaigns.systems.fate_deck.files.scryfall",
    "campaigns.files.decks.typed": "campaigns.systems.fate_deck.files.typed",
    "campaigns.files.decks.typed:HEADING": "campaigns.systems.fate_deck.files.sections:HEADING",
    "campaigns.files.decks.typed:NOT_IN_THE_DECK": (
        "campaigns.systems.fate_deck.files.sections:NOT_IN_THE_DECK"
    ),
    "campaigns.files.decks.typed:REMARK": "campaigns.obsolete.files:REMARK",
    "campaigns.files.encodings:CONTROLS": "campaigns.obsolete.files:CONTROLS",
    "campaigns.files.encodings:MARKS": "campaigns.obsolete.files:BYTE_ORDER_MARKS",
    "campaigns.files.ledgers.columns:SAMPLE": "campaigns.files.ledgers.contents:SAMPLE",
    "campaigns.forms.admin:ReasonForm": "campaigns.forms.admin:HostReasonForm",
    "campaigns.forms.assistance": "campaigns.systems.fortune.forms.assistance",
    "campaigns.forms.assistance:GiftForm": "campaigns.forms.gifts:GiftForm",
    "campaigns.forms.chapters": "campaigns.systems.stories.forms.chapters",
    "campaigns.forms.chapters:ChapterSheetForm": "campaigns.obsolete.forms:ChapterSheetForm",
    "campaigns.forms.checks": "campaigns.systems.checks.forms",
    "campaigns.forms.combat": "campaigns.systems.combat.forms.blows",
    "campaigns.forms.combat:D20Form": "campaigns.systems.combat.forms.initiative:D20Form",
    "campaigns.forms.combat:DropForm": "campaigns.systems.combat.forms.initiative:DropForm",
    "campaigns.forms.combat:InitiativeForm": (
        "campaigns.systems.combat.forms.initiative:InitiativeForm"
    ),
    "campaigns.forms.combat:NpcForm": "campaigns.systems.combat.forms.initiative:NpcForm",
    "campaigns.forms.combat:RoundForm": "campaigns.systems.combat.forms.initiative:RoundForm",
    "campaigns.forms.confidence": "campaigns.systems.confidence.forms",
    "campaigns.forms.decks": "campaigns.systems.fate_deck.forms.decks",
    "campaigns.forms.experience": "campaigns.systems.experience.forms",
    "campaigns.forms.experience:MarkForm": "campaigns.systems.experience.forms:ExpMarkForm",
    "campaigns.forms.fate_deck": "campaigns.systems.fate_deck.forms.draws",
    "campaigns.forms.fortune_effects": "campaigns.systems.fortune.forms.effects",
    "campaigns.forms.imports:EXAMPLES": "campaigns.obsolete.forms:IMPORT_EXAMPLES",
    "campaigns.forms.imports:ORDERS": "campaigns.forms.import_questions:ORDERS",
    "campaigns.forms.imports:ROLES": "campaigns.forms.import_grid:ROLES",
    "campaigns.forms.imports:TRUSTS": "campaigns.forms.import_questions:TRUSTS",
    "campaigns.forms.initiative": "campaigns.systems.combat.forms.initiative",
    "campaigns.forms.initiative:Line": "campaigns.systems.combat.forms.initiative:ThrowLine",
    "campaigns.forms.pool": "campaigns.systems.pool.forms",
    "campaigns.forms.pool:OpeningForm": "campaigns.systems.pool.forms:OpeningRollForm",
    "campaigns.forms.settings:NotchesForm": "campaigns.systems.experience.forms:NotchesForm",
    "campaigns.forms.settings:RulesFileForm": "campaigns.obsolete.forms:RulesFileForm",
    "campaigns.forms.sheets:SessionSheetForm": "campaigns.obsolete.forms:SessionSheetForm",
    "campaigns.forms.special": "campaigns.systems.special.forms",
    "campaigns.forms.special:NoteForm": "campaigns.systems.special.forms:CardNoteForm",
    "campaigns.forms.stories": "campaigns.systems.stories.forms.stories",
    "campaigns.ledger.audit:POOL_KINDS": "campaigns.systems.pool.audit:POOL_KINDS",
    "campaigns.ledger.audit:POOL_OPENING": "campaigns.systems.pool.events:POOL_OPENING",
    "campaigns.ledger.changes:REDACTION": "campaigns.ledger.events:NOTES_REDACT",
    "campaigns.models.sharing": "campaigns.obsolete.sharing",
    "campaigns.queries.assistance": "campaigns.systems.fortune.queries.assistance",
    "campaigns.queries.assistance:held_by": "campaigns.queries.balances:held_by",
    "campaigns.queries.blows": "campaigns.systems.combat.queries.blows",
    "campaigns.queries.blows:CRITICAL": "campaigns.systems.combat.events:BLOW_CRITICAL",
    "campaigns.queries.blows:DAMAGE": "campaigns.systems.combat.events:BLOW_DAMAGE",
    "campaigns.queries.blows:WELL_PLACED": "campaigns.systems.combat.events:BLOW_WELL_PLACED",
    "campaigns.queries.characters:records_for": "campaigns.systems.checks.queries:records_for",
    "campaigns.queries.confidence": "campaigns.systems.confidence.queries",
    "campaigns.queries.decks": "campaigns.systems.fate_deck.queries.decks",
    "campaigns.queries.encounters": "campaigns.systems.combat.queries.encounters",
    "campaigns.queries.experience": "campaigns.systems.experience.queries",
    "campaigns.queries.fate_deck": "campaigns.systems.fate_deck.queries.piles",
    "campaigns.queries.fate_deck:DRAW": "campaigns.systems.fate_deck.events:FATE_DRAW",
    "campaigns.queries.fate_deck:PLAY": "campaigns.systems.fate_deck.events:FATE_PLAY",
    "campaigns.queries.fortune": "campaigns.systems.fortune.queries.spends",
    "campaigns.queries.fortune:FORUM_LINE": "campaigns.systems.stories.queries.forum:FORUM_LINE",
    "campaigns.queries.fortune:FRESH_EVENTS": (
        "campaigns.systems.stories.queries.forum:FRESH_EVENTS"
    ),
    "campaigns.queries.fortune:FRESH_FOR": "campaigns.systems.stories.queries.forum:FRESH_FOR",
    "campaigns.queries.fortune:fresh_spend": "campaigns.systems.stories.queries.forum:fresh_spend",
    "campaigns.queries.fortune:is_limited": "campaigns.queries.prices:is_limited",
    "campaigns.queries.fortune:most_payable": "campaigns.queries.prices:most_payable",
    "campaigns.queries.fortune:preview": "campaigns.queries.prices:preview",
    "campaigns.queries.fortune:score_change": "campaigns.queries.prices:score_change",
    "campaigns.queries.hero_saves": "campaigns.systems.combat.queries.hero_saves",
    "campaigns.queries.hero_saves:RESTORE": "campaigns.systems.combat.events:HERO_SAVE_RESTORE",
    "campaigns.queries.hero_saves:SAVE": "campaigns.systems.combat.events:HERO_SAVE",
    "campaigns.queries.hoarding": "campaigns.systems.pool.queries.hoarding",
    "campaigns.queries.house_rules:notches": "campaigns.systems.experience.queries:notches",
    "campaigns.queries.house_rules:notches_add": "campaigns.systems.experience.queries:notches_add",
    "campaigns.queries.imports:HEADING": "campaigns.ledger.events:IMPORT",
    "campaigns.queries.imports:LINE": "campaigns.ledger.events:IMPORT_LINE",
    "campaigns.queries.imports:LINES": "campaigns.obsolete.play:IMPORT_LINES",
    "campaigns.queries.imports:UNDONE_LINE": "campaigns.ledger.events:IMPORT_UNDO",
    "campaigns.queries.initiative": "campaigns.systems.combat.queries.initiative",
    "campaigns.queries.initiative:DROP": "campaigns.systems.combat.events:INITIATIVE_DROP",
    "campaigns.queries.initiative:NEXT_ROUND": "campaigns.systems.combat.events:INITIATIVE_ROUND",
    "campaigns.queries.initiative:ROLL": "campaigns.systems.combat.events:INITIATIVE_ROLL",
    "campaigns.queries.pool": "campaigns.systems.pool.queries.moves",
    "campaigns.queries.pool:BREAK": "campaigns.systems.pool.events:POOL_BREAK",
    "campaigns.queries.pool:NPC_ROLL": "campaigns.systems.pool.events:POOL_NPC_ROLL",
    "campaigns.queries.pool:PASS": "campaigns.systems.pool.events:POOL_PASS",
    "campaigns.queries.pool:RESUME": "campaigns.systems.pool.events:POOL_RESUME",
    "campaigns.queries.pool:present": "campaigns.queries.seating:present",
    "campaigns.queries.sessions:usual_characters": "campaigns.queries.seating:usual_characters",
    "campaigns.queries.sessions:who_came": "campaigns.queries.seating:who_came",
    "campaigns.queries.sheets:SHEET_EXTRA": "campaigns.ledger.events:SHEET_EXTRA",
    "campaigns.queries.special": "campaigns.systems.special.queries",
    "campaigns.queries.stories": "campaigns.systems.stories.queries.stories",
    "campaigns.queries.stories:Involvement": "campaigns.systems.confidence.queries:Involvement",
    "campaigns.queries.stories:involvements": "campaigns.systems.confidence.queries:involvements",
    "campaigns.queries.table": "campaigns.obsolete.table",
    "campaigns.queries.table:Offer": "campaigns.systems.pool.queries.table:Offer",
    "campaigns.queries.table:TablePool": "campaigns.systems.pool.queries.table:TablePool",
    "campaigns.queries.table:table_pool": "campaigns.systems.pool.queries.table:table_pool",
    "campaigns.site.live.watcher:Viewer": "campaigns.site.live.watcher:Follower",
    "campaigns.templatetags.characters:boxes": "campaigns.systems.checks.tags:boxes",
    "campaigns.templatetags.characters:played": "campaigns.obsolete.play:played",
    "campaigns.templatetags.combat": "campaigns.systems.combat.tags",
    "campaigns.templatetags.fate_deck": "campaigns.systems.fate_deck.tags",
    "campaigns.templatetags.fate_deck:payout": "campaigns.obsolete.play:payout",
    "campaigns.templatetags.fortune": "campaigns.systems.fortune.tags",
    "campaigns.templatetags.pool": "campaigns.systems.pool.tags",
    "campaigns.templatetags.special": "campaigns.systems.special.tags",
    "campaigns.templatetags.stories": "campaigns.systems.stories.tags",
    "campaigns.templatetags.stories:MOST_BOXES": "campaigns.systems.confidence.tags:MOST_BOXES",
    "campaigns.templatetags.stories:boxes_held": "campaigns.systems.confidence.tags:boxes_held",
    "campaigns.templatetags.stories:has_spent_confidence": (
        "campaigns.obsolete.play:has_spent_confidence"
    ),
    "campaigns.templatetags.stories:standings": "campaigns.systems.confidence.tags:standings",
    "campaigns.views.assistance": "campaigns.systems.fortune.views",
    "campaigns.views.assistance:give": "campaigns.views.gifts:give",
    "campaigns.views.catching_up:ROUTINE": "campaigns.obsolete.play:ROUTINE",
    "campaigns.views.chapters": "campaigns.systems.stories.views.chapters",
    "campaigns.views.checks": "campaigns.systems.checks.views",
    "campaigns.views.combat": "campaigns.systems.combat.views.blows",
    "campaigns.views.combat:drop_npc": "campaigns.systems.combat.views.initiative:drop_npc",
    "campaigns.views.combat:hero_save": "campaigns.systems.combat.views.hero_saves:hero_save",
    "campaigns.views.combat:next_round": "campaigns.systems.combat.views.initiative:next_round",
    "campaigns.views.combat:restore_hero_save": (
        "campaigns.systems.combat.views.hero_saves:restore_hero_save"
    ),
    "campaigns.views.combat:roll_for_npc": "campaigns.systems.combat.views.initiative:roll_for_npc",
    "campaigns.views.combat:roll_for_npcs": (
        "campaigns.systems.combat.views.initiative:roll_for_npcs"
    ),
    "campaigns.views.combat:roll_for_several": (
        "campaigns.systems.combat.views.initiative:roll_for_several"
    ),
    "campaigns.views.combat:roll_initiative": (
        "campaigns.systems.combat.views.initiative:roll_initiative"
    ),
    "campaigns.views.confidence": "campaigns.systems.confidence.views",
    "campaigns.views.decks": "campaigns.systems.fate_deck.views.decks",
    "campaigns.views.encounters": "campaigns.systems.combat.views.encounters",
    "campaigns.views.experience": "campaigns.systems.experience.views",
    "campaigns.views.fate_deck": "campaigns.systems.fate_deck.views.draws",
    "campaigns.views.hoarding": "campaigns.systems.pool.views.hoarding",
    "campaigns.views.page:R": "campaigns.views.seated_request:R",
    "campaigns.views.pool": "campaigns.systems.pool.views.tokens",
    "campaigns.views.refreshes": "campaigns.obsolete.play",
    "campaigns.views.rulebook:LEVELS_SHOWN": "campaigns.systems.experience.panels:LEVELS_SHOWN",
    "campaigns.views.rulebook:SCORES_SHOWN": "campaigns.systems.fortune.panels:SCORES_SHOWN",
    "campaigns.views.settings:notches": "campaigns.systems.experience.views:notches",
    "campaigns.views.special": "campaigns.systems.special.views",
    "campaigns.views.stories": "campaigns.systems.stories.views.stories",
    "campaigns.views.submission:is_htmx": "campaigns.obsolete.play:is_htmx",
    "campaigns.views.urls.combat": "campaigns.systems.combat.urls",
    "campaigns.views.urls.combat:in_campaign": "campaigns.systems.combat.urls:routes",
    "campaigns.views.urls.fate_deck": "campaigns.systems.fate_deck.urls",
    "campaigns.views.urls.fate_deck:in_campaign": "campaigns.systems.fate_deck.urls:routes",
    "campaigns.views.urls.stories": "campaigns.systems.stories.urls",
    "campaigns.views.urls.stories:in_campaign": "campaigns.systems.stories.urls:routes",
}
_LOST_NAMES = {old.partition(":")[0] for old in MOVED if ":" in old}


def install() -> None:
    """It imports nothing, so it can be called before Django is set up."""
    sys.meta_path.insert(0, _OldPaths())


class _OldPaths(MetaPathFinder, Loader):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if fullname in MOVED:
            return ModuleSpec(fullname, self, is_package=True)
        spec = PathFinder.find_spec(fullname, path) if fullname in _LOST_NAMES else None
        if spec and spec.origin:
            spec.loader = _WithOldNames(fullname, spec.origin)
        return spec

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__
        if old in _LOST_NAMES:
            # It was split up, so an empty stand-in looks for each name where it is now.
            vars(module)["__getattr__"] = partial(_find, old)
        else:
            # It moved whole, so it can be the very same module, and patching either patches both.
            sys.modules[old] = import_module(MOVED[old])


class _WithOldNames(SourceFileLoader):
    """For a module that is still here."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_find, module.__name__)


def _find(module: str, name: str) -> object:
    if f"{module}:{name}" in MOVED:
        return resolve_name(MOVED[f"{module}:{name}"])
    if module in MOVED:
        return getattr(import_module(MOVED[module]), name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")
