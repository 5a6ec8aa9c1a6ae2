from django.db import models

from campaigns.models.base import Record
from campaigns.models.characters import Character, Holder
from campaigns.models.currencies import AwardReason, SpendOption
from campaigns.models.people import Player
from campaigns.models.stories import Chapter


class ProposalQuerySet(models.QuerySet["Proposal"]):
    def waiting(self) -> "ProposalQuerySet":
        return self.filter(status=Proposal.Status.WAITING)


class Proposal(Record):
    """Something that waits for a yes. It holds nothing back, and resolves once."""

    class Kind(models.TextChoices):
        PURCHASE = "purchase"
        OFFER = "offer"
        JOINT = "joint", "Joint benefit"
        AWARDS = "awards", "Story awards"
        CLAIM = "claim"
        BARGAIN = "bargain"
        QUOTE = "quote"

    class Status(models.TextChoices):
        WAITING = "waiting"
        ACCEPTED = "accepted"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"
        CANCELLED = "cancelled"

    kind = models.CharField(max_length=10, choices=Kind)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    label = models.CharField(max_length=300)
    proposer = models.ForeignKey(Player, models.PROTECT, related_name="proposals_made")
    decider = models.ForeignKey(
        Player,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="proposals_to_decide",
        help_text="Blank where a GM decides.",
    )
    character = models.ForeignKey(Character, models.PROTECT, null=True, blank=True)
    chapter = models.ForeignKey(Chapter, models.PROTECT, null=True, blank=True)
    option = models.ForeignKey(SpendOption, models.PROTECT, null=True, blank=True)
    reason = models.ForeignKey(AwardReason, models.PROTECT, null=True, blank=True)
    price = models.PositiveIntegerField(
        default=0, help_text="As quoted. For a claim or a bargain, what it pays."
    )
    refusal_price = models.PositiveIntegerField(default=0, help_text="Of a bargain, as offered.")
    choices = models.JSONField(default=dict, blank=True)
    note = models.TextField(blank=True)
    answer = models.TextField(blank=True)
    made_at = models.DateTimeField()
    resolved_at = models.DateTimeField(null=True, blank=True)

    objects = ProposalQuerySet.as_manager()

    class Meta:
        ordering = ["made_at"]
        default_related_name = "proposals"
        indexes = [models.Index(fields=["campaign", "status"])]

    def __str__(self) -> str:
        return self.label

    @property
    def typed_words(self) -> str:
        """What the buyer typed, which its label repeats."""
        typed = self.choices.get("words") or self.choices.get("name") or ""
        return " ".join(str(typed).split())

    @property
    def is_waiting(self) -> bool:
        return self.status == self.Status.WAITING

    @property
    def needs_a_price(self) -> bool:
        """A request for a quote goes to the GM, and once it has a price, back to the asker."""
        return self.kind == self.Kind.QUOTE and self.decider_id is None

    @property
    def player(self) -> Player:
        """Whom it is about: the one who asked, or the one who is offered a bargain."""
        return self.decider if self.kind == self.Kind.BARGAIN and self.decider else self.proposer

    @property
    def holder(self) -> Holder:
        """Who buys, claims or is bargained with."""
        return self.character or self.player

    @property
    def award(self) -> AwardReason:
        """What a claim or a bargain pays."""
        if self.reason is None:
            raise LookupError(f"“{self}” is for no award.")
        return self.reason

    @property
    def wanted(self) -> SpendOption:
        """The option, which every kind has that buys something."""
        if self.option is None:
            raise LookupError(f"“{self}” buys nothing.")
        return self.option

    @property
    def helped(self) -> Character:
        """The character that an offer or a joint benefit is for."""
        if self.character is None:
            raise LookupError(f"“{self}” helps nobody.")
        return self.character


class Pledge(Record):
    proposal = models.ForeignKey(Proposal, models.PROTECT)
    player = models.ForeignKey(Player, models.PROTECT)
    character = models.ForeignKey(
        Character, models.PROTECT, null=True, blank=True, help_text="If characters hold the points."
    )
    points = models.PositiveIntegerField(help_text="0 once it is paid or taken back.")

    class Meta:
        default_related_name = "pledges"
        constraints = [models.UniqueConstraint(fields=["proposal", "player"], name="one_pledge")]

    def __str__(self) -> str:
        return f"{self.player} pledges {self.points}"

    @property
    def holder(self) -> Holder:
        return self.character or self.player
