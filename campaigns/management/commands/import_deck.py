from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from campaigns.files.encodings import WrongEncoding
from campaigns.files.tables import content_of
from campaigns.ledger.ask import Ask
from campaigns.management import base, encodings
from campaigns.models import Deck
from campaigns.systems.fate_deck.actions import decks
from campaigns.systems.fate_deck.files import DeckList, looking_up, read_deck
from campaigns.systems.fate_deck.queries.decks import LookUp, Split
from rules.errors import BadInput
from rules.words import counted


class Command(base.Command):
    help = "Sets a campaign's Fate deck from a collection's export or a list of cards."

    def add_arguments(self, parser: CommandParser) -> None:
        base.add_campaign(parser)
        parser.add_argument(
            "file", type=Path, help="a spreadsheet, a deck file, or text with a card on each line"
        )
        encodings.add_encoding(parser)
        parser.add_argument(
            "--look-up", action="store_true", help="ask Scryfall for colours that the list lacks"
        )
        parser.add_argument(
            "--leave-out", action="store_true", help="set the deck without cards of unknown colour"
        )

    def handle(self, *args: Any, campaign: str, file: Path, **options: Any) -> None:
        table = base.find_campaign(campaign)
        listed = looking_up.with_remembered(_read(file, options["encoding"]))
        self._say_how_it_was_read(listed)
        receipt = decks.preview_deck(Ask.by_command(table), cards=listed.cards, lacks=listed.lacks)
        deck = table.decks.get(pk=receipt.made)
        if options["look_up"]:
            self._look_up(deck)
        split = Split.of(deck)
        self.stdout.write(
            f"Read {counted(split.total, 'card')}, {counted(len(listed.cards), 'name')}."
        )
        if split.unknown and not options["leave_out"]:
            raise BadInput(_what_is_missing(deck, split))
        decks.use_deck(Ask.by_command(table).confirming("colours_missing"), deck)
        if split.unknown:
            self.stdout.write(f"Left out until they have a colour: {split.unknown}.")
        self.stdout.write(str(split))

    def _say_how_it_was_read(self, listed: DeckList) -> None:
        """On standard error, since scripts read the lines of standard output."""
        said = [f"Left out. {why}: {'; '.join(lines)}" for why, lines in listed.left_out_lines]
        if listed.assumed_encoding:
            said.append(encodings.assumption(listed.assumed_encoding))
            if listed.names_to_check:
                said.append(f"It gave these names: {'; '.join(listed.names_to_check)}")
        for line in said:
            self.stderr.write(line, style_func=str)

    def _look_up(self, deck: Deck) -> None:
        while (progress := LookUp.of(deck)).to_ask:
            self.stdout.write(
                f"Asking Scryfall: {progress.settled} of {progress.names} names done."
            )
            looking_up.look_up_some(Ask.by_command(deck.campaign), deck)


def _read(file: Path, encoding: str) -> DeckList:
    with base.opened(file) as opened:
        try:
            return read_deck(content_of(opened), encoding)
        except WrongEncoding as refusal:
            raise BadInput(f"{refusal} {encodings.REMEDY}") from refusal


def _what_is_missing(deck: Deck, split: Split) -> str:
    remedy = "--look-up to ask Scryfall" if LookUp.of(deck).to_ask else "--leave-out to skip them"
    return (
        f"The deck is not set: {deck.lacks} are missing for {split.unknown} of the list's "
        f"{split.total} cards. Add {remedy}, or set their colours on the Fate deck page, "
        "where the list waits as a preview."
    )
