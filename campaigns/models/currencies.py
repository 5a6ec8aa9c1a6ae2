"""A campaign's own copy of its award and spend tables. Each mirrors a rule in `rules.currency`."""

import re
from dataclasses import fields
from typing import Any

from django.db import models
from django.db.models import Q

from campaigns import registry
from campaigns.models.base import Record, choices
from campaigns.models.campaign import Campaign
from campaigns.models.holders import AnyHolder, SharedHolder
from campaigns.registry.game_system import WhileOff
from rules import currency as rules
from rules import keys, looks
from rules.house_rules import BUILT_IN
from rules.moments import SESSION_START, Step
from rules.names import MAX_NAME
from rules.systems import System


def effects() -> list[tuple[str, str]]:
    """A function, so that a system's new effect needs no migration."""
    return [(effect.value, effect.label) for effect in rules.Effect.known()]


class TableLine(Record):
    slug = models.SlugField(max_length=80, db_index=False, editable=False)
    name = models.CharField(max_length=MAX_NAME)
    position = models.PositiveIntegerField(default=0)
    retired = models.BooleanField(default=False)

    class Meta:
        abstract = True
        ordering = ["position", "slug"]

    def __str__(self) -> str:
        return self.name

    def _as_fields_of(self, rule: type) -> dict[str, Any]:
        own = vars(self)
        return {field.name: own[field.name] for field in fields(rule) if field.name in own}


class Offering(TableLine):
    """What an award and an option share: their rules text, and how often they may happen."""

    description = models.TextField(blank=True)
    limit = models.PositiveIntegerField(default=0, help_text="0 for none.")
    limit_per = models.CharField(max_length=80, default=SESSION_START)
    limit_for = models.CharField(max_length=8, choices=choices(rules.LimitFor), default="each")
    limit_group = models.CharField(max_length=MAX_NAME, blank=True)

    class Meta(TableLine.Meta):
        abstract = True


class CurrencyQuerySet(models.QuerySet["Currency"]):
    def in_use(self, campaign: Campaign) -> "CurrencyQuerySet":
        return self.filter(campaign=campaign, retired=False, system__in=["", *campaign.systems])


class Currency(TableLine):
    system = models.CharField(max_length=20, blank=True, help_text="Blank for a table's own.")
    held_by = models.CharField(max_length=12, choices=choices(rules.HeldBy))
    awarded_at = models.CharField(max_length=12, choices=choices(rules.AwardedAt))
    cap = models.PositiveIntegerField(null=True, blank=True)
    cap_at = models.CharField(max_length=12, choices=choices(rules.CapAt))
    refill = models.CharField(max_length=12, choices=choices(rules.Refill))
    refill_amount = models.PositiveIntegerField(default=0)
    lapses = models.BooleanField(default=False)
    pyramid = models.BooleanField(default=False)
    assistance = models.BooleanField(default=False)
    gifts = models.BooleanField(default=False)
    description = models.TextField(blank=True)
    secret = models.BooleanField(default=False)
    start = models.PositiveIntegerField(default=0)
    start_per_player = models.BooleanField(default=False)
    steps = models.JSONField(default=list, blank=True)
    own_name = models.CharField(max_length=MAX_NAME, blank=True)
    divides_into = models.CharField(max_length=80, blank=True)
    colour = models.CharField(max_length=12, choices=choices(looks.Tint), default="gold")
    icon = models.CharField(max_length=20, choices=choices(looks.Icon), default="star")
    drawn = models.CharField(max_length=12, choices=choices(looks.Drawn), default="number")
    levels = models.JSONField(default=list, blank=True)
    level_step = models.PositiveIntegerField(default=0)
    usual_award = models.CharField(max_length=80, blank=True)
    usual_spend = models.CharField(max_length=80, blank=True)

    objects = CurrencyQuerySet.as_manager()

    class Meta(TableLine.Meta):
        default_related_name = "currencies"
        verbose_name_plural = "currencies"
        constraints = [models.UniqueConstraint(fields=["campaign", "slug"], name="currency_slug")]

    def __str__(self) -> str:
        """The table pool has a Fortune too, so beside it the stories' gives its full name."""
        is_ambiguous = self.slug == rules.FORTUNE and self.name == "Fortune"
        if is_ambiguous and self.campaign.uses(System.POOL):
            return System.FORTUNE.label
        return self.name

    @property
    def rule(self) -> rules.CurrencyRule:
        """Without its reasons and options."""
        steps = tuple(keys.read(Step, each) for each in self.steps)
        lists = {"steps": steps, "levels": tuple(self.levels)}
        return rules.CurrencyRule(**self._as_fields_of(rules.CurrencyRule) | lists)

    @property
    def siblings(self) -> models.QuerySet["Currency"]:
        return self.campaign.currencies.all()

    @property
    def is_built_in(self) -> bool:
        return self.slug in BUILT_IN

    @property
    def is_held_by_characters(self) -> bool:
        return self.held_by == rules.HeldBy.CHARACTER

    @property
    def cap_on_earning(self) -> int | None:
        return self.cap if self.cap_at == rules.CapAt.EARNING else None

    @property
    def whose(self) -> str:
        return {"party": "the party", "gm": "the GM"}.get(self.held_by, f"a {self.held_by}")

    @property
    def names_its_holder(self) -> bool:
        """As “Party gold” does, so that a page need not say it again."""
        return self.is_shared and self.held_by in re.findall(r"\w+", self.name.lower())

    def is_held_by(self, holder: AnyHolder) -> bool:
        kind = holder.kind if isinstance(holder, SharedHolder) else holder._meta.model_name
        return kind == self.held_by

    @property
    def is_shared(self) -> bool:
        """Held by the party or the GM."""
        return self.held_by in (rules.HeldBy.PARTY, rules.HeldBy.GM)

    def is_used_in(self, campaign: Campaign) -> bool:
        return not self.retired and (not self.system or campaign.uses(self.system))


class AwardReason(Offering):
    currency = models.ForeignKey(Currency, models.PROTECT)
    heading = models.CharField(max_length=MAX_NAME, blank=True)
    low = models.IntegerField()
    high = models.IntegerField()
    routine = models.BooleanField(default=False)
    repeatable = models.BooleanField(default=False)
    rarity = models.CharField(max_length=12, choices=choices(rules.Rarity))
    started_by = models.CharField(max_length=8, choices=choices(rules.StartedBy), default="gm")
    refusal_price = models.PositiveIntegerField(default=0)

    class Meta(TableLine.Meta):
        default_related_name = "reasons"
        constraints = [
            models.UniqueConstraint(fields=["currency", "slug"], name="reason_slug"),
            models.CheckConstraint(condition=Q(low__lte=models.F("high")), name="reason_range"),
        ]

    @property
    def rule(self) -> rules.ReasonRule:
        return rules.ReasonRule(**self._as_fields_of(rules.ReasonRule))

    @property
    def siblings(self) -> models.QuerySet["AwardReason"]:
        return self.currency.reasons.all()

    @property
    def is_ranged(self) -> bool:
        return self.low != self.high


class SpendOption(Offering):
    currency = models.ForeignKey(Currency, models.PROTECT)
    pricing = models.CharField(max_length=12, choices=choices(rules.Pricing))
    price = models.PositiveIntegerField()
    max_price = models.PositiveIntegerField(null=True, blank=True)
    effect = models.CharField(max_length=20, choices=effects)
    gain = models.CharField(max_length=20, blank=True)
    approval = models.BooleanField(default=False)
    quoted = models.BooleanField(default=False)
    payouts = models.JSONField(default=list, blank=True)

    class Meta(TableLine.Meta):
        default_related_name = "options"
        constraints = [models.UniqueConstraint(fields=["currency", "slug"], name="option_slug")]

    @property
    def rule(self) -> rules.OptionRule:
        payouts = tuple(keys.read(rules.Payout, each) for each in self.payouts)
        return rules.OptionRule(**self._as_fields_of(rules.OptionRule) | {"payouts": payouts})

    @property
    def siblings(self) -> models.QuerySet["SpendOption"]:
        return self.currency.options.all()

    @property
    def is_transfer(self) -> bool:
        """It only moves any amount to another purse, as paying in to the party's does."""
        paid = [payout.get("amount", 0) for payout in self.payouts]
        return self.pricing == rules.Pricing.RANGE and paid == [0]

    def is_used_in(self, campaign: Campaign) -> bool:
        """The one rule for whether pages show it. What was bought outlasts its being retired."""
        needed = registry.switch_needed(self.effect, WhileOff.HIDDEN)
        return self.currency.is_used_in(campaign) and (needed is None or campaign.uses(needed))


Line = Currency | AwardReason | SpendOption
