"""The parts of a cover letter that claim nothing about its writer."""

import re
from collections.abc import Iterable

from agent.facts.words import words_of

_FORMALITY = re.compile(
    r"^(?:(?:dear|hello|hi|to whom|sehr geehrte\w*|madame|monsieur|estimad\w+)\b[^,:\n.]{0,50}"
    r"(?:(?<=\b[MD][rs])\.[^,:\n.]{0,30})?|(?:\w+ )?(?:regards|sincerely|faithfully),?$"
    r"|(?:\w+ \d\d?,|\d\d?\.? \w+) \d{4}$|(?:re|subject):|application(?= for))"
    r"|\b(?:hiring|recruiting) (?:manager|team|committee)\b",
    re.IGNORECASE | re.MULTILINE,
)
_ALREADY_HOLDS = re.compile(
    r"(?:(?:^|[.!?\n] *)As|\bI(?: am| was|['’]m| have been|(?: have)? (?:work|serv)\w* as)) an? $"
    r"|\b(?:I worked|my (?:time|years|work)|[Ww]hile) at $"
)


def without_formalities(text: str, exempt: Iterable[str]) -> str:
    """Blanks keep positions as they are. "As a <target title>, I…" is a claim, and stays."""

    def blank(found: re.Match[str]) -> str:
        holds = _ALREADY_HOLDS.search(text[max(found.start() - 30, 0) : found.start()])
        return found[0] if holds else " " * len(found[0])

    for phrase in exempt:
        # An employer goes by its first word too, and a title without what follows a comma.
        words = [re.escape(word.text) for word in words_of(phrase)]
        if words:
            nested = "".join(rf"(?:\W{{1,3}}{word}" for word in words[1:]) + ")?" * len(words[1:])
            whole = r"\W{1,3}".join(words)
            text = re.sub(rf"\b(?:(?i:{whole})|{words[0]}{nested})(?:['’]s)?(?!\w)", blank, text)
    return _FORMALITY.sub(lambda found: " " * len(found[0]), text)
