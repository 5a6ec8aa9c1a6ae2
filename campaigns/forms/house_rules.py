"""A currency, an award or an option. Only a name is needed, and the rest is folded away."""

from typing import Any

from django import forms

from campaigns import registry
from campaigns.forms.base import AmountField, NameField
from campaigns.forms.line_forms import Layout, LineForm, chips, choices_of, description, switch
from campaigns.forms.sentences import Sentences
from campaigns.models import AwardReason, Campaign, Currency, SpendOption
from campaigns.models.currencies import Line
from campaigns.registry.game_system import WhileOff
from rules import currency as rules
from rules import currency_limits as limits
from rules.currency import Effect
from rules.currency_words import CHOICES
from rules.economy_checks import MAX_PAYOUTS
from rules.economy_words import LIMIT_FOR, PAID_TO
from rules.moments import SESSION_START

# The others need a character sheet, a natural 20 or another part of a game system.
_PLAIN_EFFECTS = (Effect.NONE, Effect.NAMED, Effect.NIGHT, Effect.TABLE_NIGHT, Effect.BANKED)
_LIMIT: Layout = (("limit", "limit_for", "limit_per"), "limit_group")


def _is_listed(effect: Effect, campaign: Campaign) -> bool:
    if not campaign.systems:
        return effect in _PLAIN_EFFECTS
    needed = registry.switch_needed(effect, WhileOff.UNLISTED, WhileOff.HIDDEN)
    return needed is None or campaign.uses(needed)


class LevelsField(forms.CharField):
    """Numbers as a rule book prints them: `0, 300, 900, 2,700`, or one to a line."""

    def prepare_value(self, value: Any) -> Any:
        return " ".join(map(str, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[int]:
        typed = (word.strip(",;") for word in super().clean(value).split())
        levels = [AmountField().clean(word) for word in typed if word]
        return [0, *levels] if levels and levels[0] > 0 else levels


class CurrencyForm(LineForm):
    kind = rules.CurrencyRule
    in_sight = ("name",)
    folded = {
        "Who holds it": ("held_by", "secret", "divides_into", "gifts"),
        "Start and cap": (("start", "start_per_player"), "cap", "cap_at"),
        "Refill each session": ("refill", "refill_amount", "lapses"),
        "Look": ("drawn", "colour", "icon"),
        "Levels": ("level_step", "levels"),
        "Description": ("description",),
        "Usual award and spend": ("usual_award", "usual_spend"),
        "More choices": ("awarded_at", "assistance", "pyramid"),
    }

    name = NameField()
    held_by = chips("held_by")
    secret = switch("Only the GMs see it.")
    divides_into = forms.ChoiceField(required=False, label="Dividing it pays each share in")
    gifts = switch()
    start = AmountField(required=False, min_value=0, label="A new holder starts with")
    start_per_player = switch(label="for each player")
    cap = AmountField(required=False, help_text="Leave it blank for no cap.")
    cap_at = chips("cap_at")
    refill = chips("refill", "For a rest, a scene or a top-up, use “At moments” on its page.")
    refill_amount = AmountField(required=False)
    lapses = switch()
    drawn = chips("drawn")
    colour = chips("colour", template_name="settings/_colour_field.html")
    icon = chips("icon", template_name="settings/_icon_field.html")
    level_step = AmountField(required=False, min_value=0, help_text="So many points.")
    levels = LevelsField(
        required=False,
        max_length=1500,
        label="Or levels begin at",
        help_text="With spaces between them, such as 0 300 900 2,700.",
    )
    description = description()
    usual_award = forms.ChoiceField(required=False, help_text="What a quick + gives it for.")
    usual_spend = forms.ChoiceField(required=False, help_text="What a quick − spends it on.")
    awarded_at = chips("awarded_at")
    assistance = switch("They offer points toward another's spend, who may decline.")
    pyramid = switch("Holding 6 allows a spend of 3, 10 allows 4, 15 allows 5, and so on.")

    def fit(self, campaign: Campaign) -> None:
        self.blank_zeros("refill_amount", "start", "level_step")
        slug = self.line.slug if self.line else None
        shares = self.currencies([self.stored.get("divides_into", "")])
        self._offer("divides_into", [c for c in shares if not c.is_shared and c.slug != slug])
        own = next((each for each in self.rules.currencies if each.slug == slug), None)
        self._offer("usual_award", list(own.reasons) if own else [])
        self._offer("usual_spend", list(own.options) if own else [])

    def values(self) -> dict[str, Any]:
        typed = self.typed
        refills = typed.get("refill", rules.Refill.NONE) != rules.Refill.NONE
        return typed | {
            "refill_amount": (typed["refill_amount"] or 0) if refills else 0,
            "start": typed["start"] or 0,
            "level_step": typed["level_step"] or 0,
        }

    def _offer(self, key: str, lines: list[Any]) -> None:
        kept = self.stored.get(key)
        if choices := [(e.slug, e.name) for e in lines if not e.retired or e.slug == kept]:
            self.set_choices(key, [("", "Nothing"), *choices])
        else:
            del self.fields[key]


class OfferingForm(LineForm):
    name = NameField()
    description = description()
    limit = AmountField(required=False, min_value=0)
    limit_for = forms.ChoiceField(choices=choices_of(LIMIT_FOR), required=False, label="times for")
    limit_per = forms.ChoiceField(required=False, label="until", initial=SESSION_START)
    limit_group = NameField(
        required=False,
        label="Counted together with others under the name",
        help_text="Give several the same name, such as “Spends”, and they share one limit.",
    )

    def fit(self, campaign: Campaign) -> None:
        self.blank_zeros("limit")
        self.set_choices("limit_per", self.moment_choices([self.stored.get("limit_per", "")]))

    def values(self) -> dict[str, Any]:
        return self.typed | {"limit": self.typed["limit"] or 0}


class ReasonForm(OfferingForm):
    kind = rules.ReasonRule
    in_sight: Layout = ("name", "low", "high", "routine")
    folded = {
        "Who starts it": ("started_by", "refusal_price"),
        "Limit": _LIMIT,
        "Description": ("description",),
        "More choices": ("heading", "repeatable", "rarity"),
    }

    heading = NameField(required=False, max_length=limits.MAX_HEADING)
    low = AmountField(initial=1, help_text="With a minus sign it is a penalty.")
    high = AmountField(required=False, help_text="For a range. Leave it blank for a fixed award.")
    routine = switch("On the award sheet, for everyone present.")
    started_by = forms.ChoiceField(
        choices=choices_of(CHOICES["started_by"]),
        initial=rules.StartedBy.GM.value,
        required=False,
        widget=forms.RadioSelect,
    )
    refusal_price = AmountField(required=False, min_value=0)
    repeatable = switch()
    rarity = chips("rarity")

    def fit(self, campaign: Campaign) -> None:
        super().fit(campaign)
        self.blank_zeros("refusal_price")
        if self.initial.get("high") == self.initial.get("low"):
            self.initial.pop("high", None)
        if self.initial.get("heading"):
            # Whoever renames the line should see that the sheet has its own name for it.
            self.in_sight = ("name", "heading", *self.in_sight[1:])
            self.folded = self.folded | {"More choices": ("repeatable", "rarity")}

    def values(self) -> dict[str, Any]:
        typed = self.typed
        ends = [end for key in ("low", "high") if (end := typed[key]) is not None]
        low, high = (min(ends), max(ends)) if max(ends) < 0 else (ends[0], ends[-1])
        is_bargain = typed.get("started_by") == rules.StartedBy.BARGAIN
        refusal = (typed["refusal_price"] or 0) if is_bargain else 0
        return super().values() | {"low": low, "high": high, "refusal_price": refusal}


class OptionForm(OfferingForm):
    kind = rules.OptionRule
    in_sight = ("name", "price", "approval")
    folded = {
        "It also pays": ("payouts",),
        "Limit": _LIMIT,
        "Description": ("description",),
        "More choices": ("pricing", "max_price", "quoted", "effect", "gain"),
    }

    price = AmountField(initial=1)
    approval = switch()
    pricing = chips("pricing", "Unless it is fixed, the price above is the least it costs.")
    max_price = AmountField(required=False, help_text="Leave it blank for no limit.")
    quoted = switch("The player asks, and nothing is charged until they agree to the GM's price.")
    effect = forms.ChoiceField()
    gain = NameField(required=False, max_length=20, help_text="For a raise or ranks: 1, 5 or 1d6.")

    def fit(self, campaign: Campaign) -> None:
        super().fit(campaign)
        effects = [
            effect
            for effect in Effect.known()
            if _is_listed(effect, campaign) or effect == self.initial.get("effect")
        ]
        self.set_choices("effect", [(str(effect), effect.label) for effect in effects])
        if limits.RAISING.isdisjoint(effects):
            del self.fields["gain"]
        stored = self.stored.get("payouts", [])
        self.lists["payouts"] = Sentences(
            self, "payouts", self._payout, stored, noun="Payout", most=MAX_PAYOUTS
        )

    def values(self) -> dict[str, Any]:
        typed = self.typed
        is_ranged = typed.get("pricing") == rules.Pricing.RANGE
        effect = typed.get("effect", self.stored.get("effect"))
        values = super().values() | {
            "max_price": typed["max_price"] if is_ranged else None,
            "quoted": typed["quoted"] and is_ranged,
            "gain": typed.get("gain", "") if effect in limits.RAISING else "",
        }
        if (payouts := self.lists["payouts"]).was_sent:
            values["payouts"] = [each | {"amount": each["amount"] or 0} for each in payouts.typed()]
        return values

    def _payout(self) -> dict[str, forms.Field]:
        named = (each["currency"] for each in self.stored.get("payouts", []))
        paid = [("", "nothing"), *((each.slug, each.name) for each in self.currencies(named))]
        amount = forms.NumberInput({"placeholder": "the price"})
        return {
            "currency": forms.ChoiceField(label="Pay", choices=paid),
            "to": forms.ChoiceField(label="to", choices=choices_of(PAID_TO)),
            "amount": AmountField(label="amount", min_value=0, widget=amount),
        }


FORMS: dict[type[Line], type[LineForm]] = {
    Currency: CurrencyForm,
    AwardReason: ReasonForm,
    SpendOption: OptionForm,
}
