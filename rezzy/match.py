"""`rezzy match`: how much of a posting a resume covers, with no database, server or key."""

import json
from collections.abc import Iterator

from jobs.matching import Match, Row, Status
from jobs.reading import Unreadable
from resumes.document.errors import Refused
from resumes.matching import match_resume
from rezzy.console import STANDARD_STREAM, Failed, Parser, print_lines
from rezzy.convert import imported_file
from rezzy.terms import posting_text

_HEADINGS: dict[Status, str] = {"matched": "Matched", "listed": "Only listed", "missing": "Missing"}


def main(argv: list[str]) -> int:
    """`argv` is what follows the word "match"."""
    parser = Parser(prog="rezzy match", description="Show how much of a posting a resume covers.")
    parser.add_argument("resume", metavar="RESUME", help="any file that Rezzy imports")
    parser.add_argument("posting", metavar="POSTING", help="text or HTML; - reads standard input")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a report")
    try:
        options = parser.parse_args(argv)
        if options.resume == options.posting == STANDARD_STREAM:
            parser.error("only one of RESUME and POSTING can be standard input")
        found = match_resume(imported_file(options.resume).document, posting_text(options.posting))
        print_lines(
            [json.dumps(as_json(found), ensure_ascii=False)] if options.json else [*_report(found)]
        )
    except (Failed, Unreadable, Refused) as error:
        return parser.fail(error)
    return 0


def as_json(found: Match) -> dict[str, object]:
    return {
        "score": found.score,
        "earned": found.earned,
        "possible": found.possible,
        "matched": _terms(found.matched + found.listed),
        "missing": _terms(found.missing),
    }


def _terms(rows: list[Row]) -> list[dict[str, object]]:
    """Each term once, without the unused alternatives of a requirement that is met."""
    terms: dict[str, dict[str, object]] = {}
    for row in rows:
        for finding in row.findings:
            term, status, line, target = finding
            if term.key not in terms and (status == "missing") == (row.status == "missing"):
                terms[term.key] = {
                    "term": term.text,
                    "kind": term.kind,
                    "required": row.required,
                    "status": status,
                    "alternatives": [f.term.text for f in row.findings if f is not finding],
                } | ({"line": line, "target": target} if line else {})
    return list(terms.values())


def _report(found: Match) -> Iterator[str]:
    if not found.rows:
        yield "No skills, tools or credentials were found in the posting."
        return
    yield f"Coverage {found.score}%: {found.earned:g} of {found.possible} points"
    for status, heading in _HEADINGS.items():
        if rows := [row for row in found.rows if row.status == status]:
            yield f"\n{heading}"
            for row in rows:
                proof = f": {row.best.line}" if status == "matched" else ""
                yield f"  {row.label}{'' if row.required else ' (preferred)'}{proof}"
