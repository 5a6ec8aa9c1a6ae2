"""Adding a pack to a running campaign: shown first, and done only after a yes."""

from collections.abc import Collection, Sequence

from campaigns.actions import access, rules_files, settings
from campaigns.ledger.books import Books
from campaigns.ledger.errors import AlreadyDone
from campaigns.ledger.recording import action
from campaigns.models import Campaign
from campaigns.queries.house_rules import rules_of
from rules import agreement, packs, rule_changes
from rules.packs import adding
from rules.rule_changes import RuleChanges


class PackWouldChange(rules_files.RulesWouldChange):
    code = "pack_would_change"
    answer = "Add it"
    lead = "Nothing has changed yet. Check what the pack would do, and then add it."


def preview(campaign: Campaign, slug: str) -> PackWouldChange:
    """The question that adding it will ask, if the campaign keeps all its own currencies."""
    before = rules_of(campaign)
    addition = adding.add(before, packs.pack(slug))
    return _question(rule_changes.between(before, addition.rules), addition.notes)


@action(access.gm, name="add_pack")
def add_pack(books: Books, slug: str, *, replacing: Sequence[str] = ()) -> None:
    """`replacing` has the slugs of the campaign's currencies that take the pack's rules."""
    pack = packs.pack(slug)
    addition = adding.add(rules_of(books.campaign), pack, replacing)
    agreement.check_all(addition.rules)
    changes = rules_files.rehearse(books, addition.rules)
    if not changes.by_heading:
        raise AlreadyDone(f"This campaign already has all that {pack.cover.name} would add.")
    books.confirm(_question(changes, addition.notes))
    settings.play_by(books, addition.rules)


def _question(changes: RuleChanges, notes: Collection[str]) -> PackWouldChange:
    warnings = (each.removesuffix(rule_changes.FILE_ADVICE) for each in changes.warnings)
    changes.warnings = [*notes, *warnings]
    return PackWouldChange(changes)
