"""What a sentence says that its writer did, and how great a part that was."""

import re
from enum import IntEnum
from itertools import pairwise, takewhile
from typing import NamedTuple

from agent.facts.blanking import unmarked
from agent.facts.lexicon import word_set
from agent.facts.memo import memoised
from agent.facts.words import FUNCTION_WORDS, Word, words_of


class Part(IntEnum):
    HELPING = 0
    DOING = 1
    INITIATING = 2
    OWNING = 3
    COMMANDING = 4


class Deed(NamedTuple):
    """A verb that the owner is the subject of, and the words up to the next."""

    verb: Word
    part: Part
    rest: list[Word]

    @property
    def object(self) -> list[Word]:
        """Up to the first preposition: in "managed rotas for 12 staff", no staff are managed."""
        return list(takewhile(lambda word: word.base not in _PREPOSITIONS, self.rest[:7]))

    @property
    def names_staff(self) -> bool:
        """Also in "run the line, 6 cooks", where they are no object."""
        rest = takewhile(lambda word: word.base != "for", self.rest)
        counted = any(a.base.isdigit() and b.base in _STAFF for a, b in pairwise(rest))
        return self.over_people or (counted and self.verb.base in ("run", "ran", "runs"))

    @property
    def over_people(self) -> bool:
        bases = [word.base for word in self.object]
        followers = zip(bases, [*bases[1:], "of"], strict=False)
        if any(a in ("new", "junior") and _A_TRADE.search(b) for a, b in pairwise(bases)):
            return True
        # "Team meetings" and "staff schedules" are not people.
        return any(
            base in _STAFF
            and (
                after in FUNCTION_WORDS
                or after in _STAFF
                or after.endswith("ing")
                or base.endswith("s")
            )
            for base, after in followers
        )


_PARTS = {word: part for part in Part if part != Part.DOING for word in word_set(part.name.lower())}
_STAFF = (word_set("staff") | word_set("people")) - {"report", "reports", "strong", "tech"}
_A_TRADE = re.compile(r"\w{3}(?:ists|icians)$")
_PUBLIC = word_set("public")
SHARING = word_set("sharing")
_PREPOSITIONS = FUNCTION_WORDS - {"a", "an", "the", "of", "and", "my", "our", "up", "all", "over"}
_PREPOSITIONS -= {"about", "more", "than"}
_BEFORE_A_VERB, _BEFORE_A_GERUND = word_set("before_a_verb"), word_set("before_a_gerund")
_VERBS = {*_PARTS, *word_set("irregular_past"), *word_set("teaching")}
_OTHER_SENSE = re.compile(
    r"(?:led|leads?|leading) to\b|\w+ by\b|leads? (?:gen|time|scor|qual|nurtur|conver|source)"
    r"|(?:head|(?<=.)(?:leads|heads|direct|(?<!and )own))\b(?! (?:of|an?|the|up|all|\d+)\b)"
    r"|le(?:d|ads?) (?:the|my|our|all) (?:\w+ )?(?:company|district|region|office|store|branch) in "
    r"|(?:support|help) (?:tickets?|calls|requests|volume|costs|desk|articles)\b"
    r"|direct (?:patient|client|customer|care|support|mail|sales|service|contact|experience)"
    r"|direct\w* (?:calls|customers|visitors|guests|traffic|patients|inquiries|enquiries)"
    r"|(?:ran|runs?|running) (?:\w+ )?(?:tests|reports|queries|errands|cables?|conduit|wire)"
    r"|(?<=by )running(?! (?:an?|the)\b)"
    r"|dr[io]ves? (?:an? |\d|growth|revenue|sales|traffic|adoption|engagement)"
    r"|managed (?:to|services?|care)\b|leading \w+ (?:provider|brand|firm|company)"
    r"|coordinat\w+ with|(?:responsible|accountable)(?! for)",
    re.IGNORECASE,
)
_ON_THE_TEAM = re.compile(
    r"work(?:ed|s|ing)? +(?:on|in|under|alongside|as part|with(?=.{0,50}\b(?:on|to|team)\b))\b"
    r"|t(?:ook|akes?) part\b"
    r"|(?:was )?one of\b|(?:served?|serves|was) (?:on|as a member)\b|(?:was )?an? (?:\w+ )?member\b"
    r"|on (?:the|an?) (?:\w+ ){0,2}(?:team|committee|crew)\b"
    r"|(?:provided?|gave) (?:\w+ )?(?:support|assistance|input)\b",
    re.IGNORECASE,
)
_TAKING_OVER = re.compile(
    r"t(?:ook|akes?) (?:the lead|charge|(?:full )?ownership)|(?:was )?in charge of"
    r"|(?:served|acted) as (?:the |an? )?(?:\w+ )?lead(?:er)?\b",
    re.IGNORECASE,
)


@memoised
def deeds_in(text: str, *, anywhere: bool = False) -> list[Deed]:
    """`anywhere` is for chat, where a verb may follow anything: "say that I led it"."""
    text = unmarked(text)
    deeds: list[Deed] = []
    previous: Word | None = None
    for word in words_of(text):
        gap = text[previous.end : word.start] if previous else "."
        opens = bool(re.search(r"[.;:\n]", gap))
        is_verb = word.base in _VERBS or word.base.endswith("ed")
        follows = previous is not None and (
            "," in gap
            or previous.base in _BEFORE_A_VERB
            or (previous.base.endswith("ly") and "-" not in gap)
            or (word.base.endswith("ing") and previous.base in _BEFORE_A_GERUND)
            or (anywhere and previous.base not in _PARTS and previous.base != "to")
        )
        if (
            opens
            or (is_verb and follows)
            or ("," in gap and word.base.endswith("ing") and deeds[-1].rest[1:])
        ):
            # In "was on a team that built it", it is the team that built it.
            # Nor does "support the manager in running it" say who runs it.
            theirs = previous and previous.base in ("that", "in") and deeds[-1].part == Part.HELPING
            deeds.append(Deed(word, Part.HELPING if theirs else _part(word, text), []))
        else:
            deeds[-1].rest.append(word)
        previous = word
    return [_as_served(deed) for deed in deeds]


def _part(verb: Word, text: str) -> Part:
    if _TAKING_OVER.match(text, verb.start):
        return Part.COMMANDING
    if _ON_THE_TEAM.match(text, verb.start) or verb.base in SHARING:
        return Part.HELPING
    if _OTHER_SENSE.match(text, verb.start):
        return Part.DOING
    return _PARTS.get(verb.base, Part.DOING)


def _as_served(deed: Deed) -> Deed:
    """To help customers is the job itself, not a lesser part in it."""
    words = deed.rest[1:3] if deed.verb.base.startswith("work") else deed.object[:3]
    serves = deed.verb.base.startswith(("help", "assist", "support", "work")) and any(
        word.base in _PUBLIC for word in words
    )
    return deed._replace(part=Part.DOING) if serves else deed
