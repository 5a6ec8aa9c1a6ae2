"""An award sheet's page, filled in and sent as a browser would."""

from campaigns.actions import house_rules
from rules.currency import CurrencyRule, ReasonRule
from tests.markup import parse
from tests.table import by

LUCK = CurrencyRule(
    slug="luck",
    name="Luck",
    cap=5,
    reasons=(
        ReasonRule(slug="bold", name="Bold", low=2, high=2),
        ReasonRule(slug="brave", name="Brave", low=3, high=3),
        ReasonRule(slug="rash", name="Rash", low=-1, high=-1),
    ),
)


def add_luck(table):
    """A currency with a cap, two awards and a penalty."""
    house_rules.add_currency(by(table.gm), LUCK)
    return table.currency("luck")


class OpenSheet:
    """Its fields go by their spoken labels, such as `Ride for Mara`."""

    def __init__(self, table, occasion, player=None, route="sheet"):
        self.client, self.url = table.client(player or table.gm), table.url(route, occasion)
        self.read(self.client.get(self.url))

    def read(self, response):
        self.response, self.fields, self.names = response, {}, {"cards": "unused_cards"}
        self.form = parse(response.text).find(".//form[@data-sheet]")
        for field in [*self.form.iter("input"), *self.form.iter("select")]:
            name = self.names[field.get("aria-label")] = field.get("name")
            chosen = field.find("option[@selected]")
            if field.get("type") not in ("checkbox", "radio"):
                self.fields[name] = (field if chosen is None else chosen).get("value", "")
            elif "checked" in field.attrib:
                self.fields[name] = field.get("value", "on")

    def __getitem__(self, label):
        return self.fields.get(self.names[label], "")

    def __setitem__(self, label, value):
        self.fields[self.names[label]] = "on" if value is True else value or ""

    def preview(self):
        sent = self.fields | {"preview": 1}
        return self.client.post(self.url, sent, headers={"Accept": "application/json"}).json()

    def figures(self, holder, currency):
        return self.preview()["rows"][f"row-{holder.pk}-{currency}"]

    def post(self):
        """Returns what it was asked or refused with, or None once it is saved."""
        response = self.client.post(self.url, self.fields)
        if response.status_code == 302:
            return None
        self.read(response)
        return response.context["refusal"]

    def post_and_agree(self):
        """Returns the question's words."""
        question = self.post()
        (self.fields["confirm"],) = question.answers
        assert self.post() is None
        return str(question)
