from django import template

from campaigns.models import Character, Player, Special, SpecialCard
from campaigns.models.prepared import prepared
from campaigns.queries.viewer import Viewer
from campaigns.systems.experience.queries import experience_of
from campaigns.systems.special import queries
from rules import special
from rules.fate_deck import Colour

register = template.Library()
_unfinished = prepared(queries.unfinished)


@register.simple_tag
def unfinished_specials(viewer: Viewer, player: Player) -> list[Special]:
    """The player's own. On a GM's home they are everyone's, since the GM has a say."""
    waiting = _unfinished(viewer.campaign)
    sees_all = player == viewer.player and viewer.runs_tonight
    return [each for each in waiting if sees_all or each.player_id == player.pk]


@register.filter
def special_cards(character: Character) -> list[SpecialCard]:
    return queries.cards(character.special) if hasattr(character, "special") else []


@register.filter
def shaping(cards: list[SpecialCard]) -> list[SpecialCard]:
    return [card for card in cards if not special.is_fate(Colour(card.colour))]


@register.filter
def fateful(cards: list[SpecialCard]) -> list[SpecialCard]:
    return [card for card in cards if special.is_fate(Colour(card.colour))]


@register.simple_tag
def shadow_levels(viewer: Viewer, character: Character) -> int:
    exp = experience_of(viewer, character)
    return special.shadow_levels(character.starting_level, exp.total) if exp else 0
