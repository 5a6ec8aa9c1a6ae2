"""The `--encoding` flag of the commands that read a table's files."""

from django.core.management.base import CommandParser

from campaigns.files import encodings

REMEDY = "Add --encoding, such as cp1250 for Polish or cp1251 for Russian; --help lists more."


def add_encoding(parser: CommandParser) -> None:
    known = "; ".join(f"{name}: {language}" for name, language in encodings.LANGUAGES.items())
    parser.add_argument(
        "--encoding", default="", metavar="NAME", help=f"of a file that is not Unicode. {known}"
    )


def assumption(encoding: str) -> str:
    return f"{encodings.assumption(encoding)} Do names look wrong? {REMEDY}"
