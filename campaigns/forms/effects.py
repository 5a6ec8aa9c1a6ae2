"""Which form asks for each effect's choices."""

from campaigns import registry
from campaigns.forms import character_effects as characters
from campaigns.forms.spending import NamedForm, SpendForm
from campaigns.models import SpendOption
from campaigns.queries.characters import RAISES
from rules.currency import Effect

_FORMS: dict[Effect, type[SpendForm]] = {
    Effect.NAMED: NamedForm,
    **dict.fromkeys(RAISES, characters.RaiseForm),
    Effect.ITEM: characters.ItemForm,
    Effect.KILL: characters.TargetForm,
    Effect.RESURRECT: characters.ResurrectForm,
}


def form_for(option: SpendOption) -> type[SpendForm]:
    if added := registry.spend_effect(option.effect):
        return added.form or SpendForm
    return _FORMS.get(Effect(option.effect), SpendForm)
