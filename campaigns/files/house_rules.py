from typing import IO

from campaigns.files.encodings import decode
from campaigns.files.errors import Unreadable
from rules import house_rules
from rules.errors import BadInput

# No encoding takes more than four bytes a character.
MAX_BYTES = 4 * house_rules.MAX_CHARACTERS


def read(file: IO[bytes]) -> house_rules.HouseRules:
    """A rules file, in whichever encoding an editor saved it."""
    if len(data := file.read(MAX_BYTES + 1)) > MAX_BYTES:
        raise BadInput(f"A rules file can have at most {house_rules.MAX_CHARACTERS:,} characters.")
    try:
        return house_rules.load(decode(data))
    except Unreadable:
        raise BadInput("That is not a rules file, which is text and ends in .toml.") from None
