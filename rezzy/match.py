"""`rezzy match`: how much of a posting a resume covers, with no database, server or key."""

import argparse
import json
from collections.abc import Iterator

from jobs.matching import Match, Row, Status
from jobs.reading import Unreadable
from resumes.document.errors import Refused
from resumes.importers import MAX_BYTES, read_resume
from resumes.matching import match_resume
from rezzy.terms import STANDARD_INPUT, Parser, file_name, posting_text, read_file, show

_HEADINGS: dict[Status, str] = {"matched": "Matched", "listed": "Only listed", "missing": "Missing"}


def main(argv: list[str]) -> int:
    """`argv` is what follows the word "match"."""
    parser = Parser(prog="rezzy match", description="Show how much of a posting a resume covers.")
    parser.add_argument("resume", metavar="RESUME", help="any file that Rezzy imports")
    parser.add_argument("posting", metavar="POSTING", help="text or HTML; - reads standard input")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a report")
    try:
        options = parser.parse_args(argv)
        if options.resume == options.posting == STANDARD_INPUT:
            parser.error("only one of RESUME and POSTING can be standard input")
        resume = read_resume(read_file(options.resume, MAX_BYTES), file_name(options.resume))
        found = match_resume(resume.document, posting_text(options.posting))
    except (argparse.ArgumentError, Unreadable, Refused) as error:
        return parser.fail(error)
    show([json.dumps(as_json(found), ensure_ascii=False)] if options.json else [*_report(found)])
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
