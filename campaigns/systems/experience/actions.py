from campaigns.actions import access, house_rules
from campaigns.ledger.ask import Ask
from campaigns.ledger.books import Books
from campaigns.ledger.edits import Editable
from campaigns.ledger.recording import action
from campaigns.systems.experience.queries import notches, notches_add


def _their_sign(ask: Ask, _: None) -> list[Editable]:
    sign = 1 if notches_add(ask.campaign) else -1
    return [Editable("sign", "Notches", sign, {1: "Add EXP", -1: "Are penalties"}.__getitem__)]


@action(access.gm, name="sign_notches", edits=_their_sign)
def sign_notches(books: Books, *, sign: int) -> None:
    """With +1 a notch adds EXP, and with −1 it is a penalty. Marks already given stay."""
    for reason in notches(books.campaign):
        if reason.low * sign < 0:
            house_rules.revise(books, reason, {"low": -reason.high, "high": -reason.low})
