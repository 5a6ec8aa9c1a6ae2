"""`/spend`. It fills in the form that the page has for the option, so both ask the same things."""

from collections.abc import Iterator

from django import forms
from django.http import QueryDict

from campaigns.actions import access, spending
from campaigns.discord.bot import menus, orders
from campaigns.discord.bot.caller import Caller
from campaigns.discord.bot.menus import Item, Menu
from campaigns.discord.bot.replies import ChatReply
from campaigns.discord.text import bold, escape
from campaigns.forms.effects import form_for
from campaigns.forms.spending import SpendForm
from campaigns.ledger.ask import Ask
from campaigns.models import Holder, SpendOption
from campaigns.queries import payouts, prices
from campaigns.queries.balances import held_by
from campaigns.queries.holders import keeper
from rules.errors import BadInput
from rules.words import amount_of


def spend(
    caller: Caller,
    *,
    option: str,
    points: int | None = None,
    choice: str = "",
    name: str = "",
    note: str = "",
    who: str = "",
) -> ChatReply:
    blank = _blank_form(caller, option, who)
    form = _filled(blank, points=points, choice=choice, name=name, note=note)
    buyer, wanted, values = form.holder, form.option, form.arguments()
    payer = keeper(wanted.currency, buyer)
    price = prices.asking_price(payer, wanted)
    pays = payouts.in_words(wanted, caller.viewer.currencies, price or 0)
    shown = {"price": price, "pays": pays}
    order = orders.Order(caller.key, spending.spend, [buyer, wanted], values, shown)
    due = values.get("points") if price is None else price
    lines = [_price_tag(buyer, wanted, due), *_choices_made(form), escape(pays)]
    button = f"Spend {due:,}" if due else "Take it"
    if spending.needs_approval(Ask.by(caller.player), wanted):
        until = "you agree to the GM's price" if wanted.quoted else "the GM approves"
        lines.append(f"Nothing is paid until {until}.")
        button = "Ask the GM"
    return orders.show_first(caller, order, list(filter(None, lines)), button)


def choices(caller: Caller, option: str = "", who: str = "") -> Menu[tuple[str, str]]:
    return _menu_of(_blank_form(caller, option, who))


def _blank_form(caller: Caller, option: str, who: str) -> SpendForm:
    wanted = menus.options(caller).pick(option)
    buyer = caller.holder(menus.named_or_caller(caller, who), wanted.currency)
    access.acts_for(Ask.by(caller.player), buyer)
    return form_for(wanted)(None, caller.viewer, buyer, wanted)


def _menu_of(form: SpendForm) -> Menu[tuple[str, str]]:
    """Every answer to each of the form's lists, as its field's name and its value."""
    return Menu(
        "choice",
        [
            Item((field.name, str(value)), f"{field.name} {value}", str(label), str(field.label))
            for field in form
            if isinstance(field.field, forms.ChoiceField)
            for value, label in field.field.widget.choices
            if value
        ],
    )


def _filled(
    blank: SpendForm, *, points: int | None, choice: str, name: str, note: str
) -> SpendForm:
    """What the command leaves out keeps the value that the page would open with."""
    data = QueryDict(mutable=True)
    for field in blank:
        opening = field.value() if isinstance(field.value(), list) else [field.value()]
        data.setlist(field.name, [str(each) for each in opening if each is not None])
    typed = {"points": "" if points is None else str(points), "name": name, "note": note}
    for argument, value in typed.items():
        field_name = "words" if argument == "name" and "words" in blank.fields else argument
        if value and field_name not in blank.fields:
            raise BadInput(f"“{blank.option}” takes no {argument}. Leave that out.")
        if value:
            data[field_name] = value
    if choice:
        field_name, value = _menu_of(blank).pick(choice)
        data[field_name] = value
    form = type(blank)(data, blank.viewer, blank.holder, blank.option)
    if not form.is_valid():
        raise BadInput(f"{form.problems()} Use choice, name or points, or buy it in Boonkeeper.")
    return form


def _price_tag(buyer: Holder, option: SpendOption, due: int | None) -> str:
    currency = option.currency
    if due is None:
        return f"{bold(option)} is priced by the GM, in {escape(currency)}."
    payer = keeper(currency, buyer)
    after = prices.preview(currency, held_by(payer, currency), due)
    return f"{bold(option)} costs {amount_of(due, escape(currency))}.\n{escape(payer)}: {after}"


def _choices_made(form: SpendForm) -> Iterator[str]:
    labels = {item.thing: item.name for item in _menu_of(form).items}
    for field in form:
        values = [labels.get((field.name, each), each) for each in form.data.getlist(field.name)]  # type: ignore[attr-defined]
        if any(values) and field.name != "points":
            yield escape(f"{field.label} · {', '.join(values)}")
