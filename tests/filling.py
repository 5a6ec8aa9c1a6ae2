"""A page's form, filled in and sent as a browser without JavaScript would."""

from tests.markup import parse


class Filling:
    """The first form on `response` that posts to `url`."""

    def __init__(self, client, url, response=None):
        self.client, self.url = client, url
        self.response = response or client.get(url)
        forms = parse(self.response.text).iter("form")
        self.form = next(form for form in forms if form.get("action", url) == url)
        self.values = {}
        for control in self.controls:
            self.values.setdefault(control.get("name"), []).extend(_sent_by(control))

    @property
    def controls(self):
        tags = ("input", "select", "textarea")
        return [
            each
            for each in self.form.iter()
            if each.tag in tags and each.get("name") and each.get("type") != "submit"
            if "disabled" not in each.attrib
        ]

    @property
    def in_sight(self):
        return {each.get("name") for each in self.controls if each.get("type") != "hidden"}

    @property
    def answers(self):
        buttons = (each for each in self.form.iter("button") if each.get("name") == "confirm")
        return {each.text: each.get("value") for each in buttons}

    @property
    def question(self):
        (alert,) = (each for each in self.form.iter() if each.get("role") == "alert")
        return " ".join(" ".join(alert.itertext()).split())

    def __getitem__(self, name):
        return "".join(self.values[name])

    def post(self, **typed):
        sent = self.values | {name: _listed(value) for name, value in typed.items()}
        for name, values in sent.items():
            sent[name] = [value.replace("\n", "\r\n") for value in values]
        return self.client.post(self.url, sent)

    def save(self, **typed):
        response = self.post(**typed)
        assert response.status_code == 302, Filling(self.client, self.url, response).words

    def sent_back(self, **typed):
        """The form as it returns, unsaved."""
        response = self.post(**typed)
        assert response.status_code != 302, "It was saved."
        return Filling(self.client, self.url, response)

    def answer(self, label, **typed):
        self.save(confirm=[*self.values.get("confirm", []), self.answers[label]], **typed)

    @property
    def words(self):
        return " ".join(" ".join(self.form.itertext()).split())


def _listed(value):
    values = value if isinstance(value, list) else [value]
    return [str(getattr(each, "pk", each)) for each in values]


def _sent_by(control):
    if control.tag == "textarea":
        return [(control.text or "").removeprefix("\n")]
    if control.tag == "select":
        options = list(control.iter("option"))
        chosen = [each for each in options if "selected" in each.attrib] or options[:1]
        return [each.get("value") for each in chosen]
    if control.get("type") in ("checkbox", "radio"):
        return [control.get("value", "on")] if "checked" in control.attrib else []
    return [control.get("value", "")]
