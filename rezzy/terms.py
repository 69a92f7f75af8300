"""`rezzy terms`: what each posting asks for, with no database, server or key."""

import json

from jobs.reading import MAX_BYTES, Unreadable, read_posting
from jobs.terms import posting_terms
from rezzy.console import Failed, Parser, print_lines, read_file


def main(argv: list[str]) -> int:
    """`argv` is what follows the word "terms"."""
    parser = Parser(
        prog="rezzy terms",
        description="Print a JSON list of the skills, tools and credentials in each posting.",
    )
    parser.add_argument(
        "postings", nargs="+", metavar="POSTING", help="text or HTML; - reads standard input"
    )
    try:
        texts = [posting_text(source) for source in parser.parse_args(argv).postings]
        print_lines([json.dumps(_spellings(text), ensure_ascii=False) for text in texts])
    except (Failed, Unreadable) as error:
        return parser.fail(error)
    return 0


def posting_text(source: str) -> str:
    return read_posting(*read_file(source, MAX_BYTES)).text


def _spellings(text: str) -> list[str]:
    return list(dict.fromkeys(*term.spellings for term in posting_terms(text)))
