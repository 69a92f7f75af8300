"""The parts of a cover letter that claim nothing about its writer."""

import re
from collections.abc import Iterable

from agent.facts.evidence import Evidence
from agent.facts.passage import passage_of
from agent.facts.words import words_of

_FORMALITY = re.compile(
    r"^(?:(?:dear|hello|hi|to whom|sehr geehrte\w*|madame|monsieur|estimad\w+)\b[^,:\n.]{0,50}"
    r"(?:(?<=\b[MD][rs])\.[^,:\n.]{0,30})?|(?:\w+ )?(?:regards|sincerely|faithfully),?$"
    r"|(?:\w+ \d\d?,|\d\d?\.? \w+) \d{4}$|(?:re|subject):|application(?= for))"
    r"|\b(?:hiring|recruiting) (?:manager|team|committee)\b"
    r"|\b(?:(?:can|could|able to|available to) (?:start|begin)|available) (?:with)?in \w+ \w+"
    r"|\b24/7\b|\b(?:gives?|giving) 1[01]0 ?%|\bfirst [369]0 days(?=,? (?:I would|I will|I['’]))"
    r"|(?<=your )(?:award-winning|top-\w+|accredited)"
    r"|\b\w+ (?:minutes of your time|weeks['’]? notice)"
    r"|(?<=posting on )\w+|(?<=opening on )\w+|(?<=posted on )\w+|(?<=advertised on )\w+",
    re.IGNORECASE | re.MULTILINE,
)
_ALREADY_HOLDS = re.compile(
    r"(?:(?:^|[.!?\n] *)As|\bI(?: am| was|['’]m| have been|(?: have)? (?:work|serv)\w* as)) an? $"
    r"|\b(?:I worked|my (?:time|years|work)|[Ww]hile) at $"
)
_REST_OF_CLAUSE = r"(?:(?!\b(?:I|my|me|but|which|while|as)\b)(?:[^,.;:!?\n]|[.,](?=\w))){0,120}"
_THE_EMPLOYERS = re.compile(rf"\b[Yy]our {_REST_OF_CLAUSE}")
# "Your posting asks for Go. That is my daily work" claims it.
_ASKS = re.compile(r"posting|\bad\b|advert|listing|descri|requir|need|ask|seek|search|call|look")
_NOT_YET = re.compile(
    r"\b(?:(?:eager|keen|excited|ready|hope|happy|chance|opportunity|like|love) to "
    r"(?:learn|pick up|earn)|forward to learning|(?:am|['’]m) new to"
    r"|have(?: not|n['’]t| never| yet to)(?: yet)? (?:used?|work|run|held))" + _REST_OF_CLAUSE
)
_NEXT_SENTENCE = 90  # Characters.


def own_claims(text: str, evidence: Evidence) -> str:
    """Blanks take the place of the rest, so that positions stay as they are."""

    def unless_quoted(word: re.Match[str]) -> str:
        bases = passage_of(word[0]).bases
        is_quoted = any(bases <= passage_of(posting).bases for posting in evidence.postings)
        return _blank(word) if is_quoted else word[0]

    def without_quotes(phrase: re.Match[str]) -> str:
        disclaimed = _NOT_YET.search(text, phrase.end(), phrase.end() + _NEXT_SENTENCE)
        if _ASKS.search(phrase[0]) and not disclaimed:
            return phrase[0]
        return re.sub(r"\w(?:[\w.,]*\w)?", unless_quoted, phrase[0])

    kept = _THE_EMPLOYERS.sub(without_quotes, _without_formalities(text, evidence.exempt))
    return _NOT_YET.sub(_blank, kept)


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _without_formalities(text: str, exempt: Iterable[str]) -> str:
    """ "As a <target title>, I…" is a claim, and stays."""

    def blank(found: re.Match[str]) -> str:
        holds = _ALREADY_HOLDS.search(text[max(found.start() - 30, 0) : found.start()])
        if holds:
            return found[0]
        # "Acme's new clinic" is "your new clinic".
        is_theirs = found[0].endswith(("'s", "’s")) and len(found[0]) > 4
        return ("your" * is_theirs).rjust(len(found[0]))

    for phrase in exempt:
        # An employer goes by its first word too, and a title without what follows a comma.
        words = [re.escape(word.text) for word in words_of(phrase)]
        if words:
            nested = "".join(rf"(?:\W{{1,3}}{word}" for word in words[1:]) + ")?" * len(words[1:])
            whole = r"\W{1,3}".join(words)
            text = re.sub(rf"\b(?:(?i:{whole})|{words[0]}{nested})(?:['’]s)?(?!\w)", blank, text)
    return _FORMALITY.sub(_blank, text)
