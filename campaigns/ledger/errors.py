from collections.abc import Iterable
from hashlib import sha256

from campaigns.models import Account
from rules.errors import Question, Refusal
from rules.words import amount_of, listed


class ShownFirst(Question):
    """A yes holds for exactly the words shown, so a result that has changed is shown again."""

    code = "shown_first"

    @property
    def answers(self) -> dict[str, str]:
        return {self.token(self.code): self.answer}

    @property
    def all_shown(self) -> str:
        """For a question that is drawn with more than its words."""
        return str(self)

    def token(self, code: str) -> str:
        return f"{code}:{sha256(self.all_shown.encode()).hexdigest()[:12]}"


class KeyReused(Refusal):
    code = "key_reused"

    def __init__(self) -> None:
        super().__init__("That request was already saved with other content. Send it afresh.")


class AlreadyDone(Refusal):
    code = "already_done"


class OverCeiling(Refusal):
    code = "over_ceiling"

    def __init__(self, account: Account) -> None:
        super().__init__(f"{account.owner} cannot have more than {account.most} {account.what}.")


class CannotUndo(Refusal):
    code = "cannot_undo"


class WouldOwe(ShownFirst):
    code = "would_owe"
    answer = "Allow the debt"

    def __init__(self, debts: Iterable[tuple[Account, int]]) -> None:
        super().__init__(f"This would leave {self.results(debts)}. A debt blocks spending.")

    @staticmethod
    def results(debts: Iterable[tuple[Account, int]]) -> str:
        owing = (f"{each.owner} with {amount_of(left, each.what)}" for each, left in debts)
        return listed(owing, kind="debts")
