from campaigns.actions import access, house_rules
from campaigns.actions.settings import _their_sign
from campaigns.ledger.books import Books
from campaigns.ledger.recording import action
from campaigns.queries.house_rules import notches


@action(access.gm, edits=_their_sign)
def sign_notches(books: Books, *, sign: int) -> None:
    """With +1 a notch adds EXP, and with −1 it is a penalty. Marks already given stay."""
    for reason in notches(books.campaign):
        if reason.low * sign < 0:
            house_rules.revise(books, reason, {"low": -reason.high, "high": -reason.low})
