"""The place that each noun phrase has in its sentence, told from the words around its list."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from jobs.terms.grammar import Role, role
from jobs.terms.phrases import Phrase
from jobs.terms.sections import Sentence
from jobs.terms.spotting import LIST_GAP
from jobs.terms.words import any_of


class Slot(Enum):
    KNOWN = auto()  # "experience with X", "X experience"
    TOPIC = auto()  # "with a focus on X"
    EXAMPLE = auto()  # "such as X", "tools (X)"
    ITEM = auto()  # It opens its sentence.
    OTHER = auto()


_KNOWING = (
    r"experience[ds]?|proficien\w+|familiar\w*|fluen\w+|expert(?:ise)?|background|skill(?:s|ed)"
    r"|years|knowledge(?:able)?|versed|competen\w+|certifi\w+|record|degree|diploma|ph\.?d"
    r"|[bm]\.?sc?|master.?s|bachelor.?s|comfortable|understanding|education|qualifications?"
)
_WORKING = r"(?:\w+ly )?(?:(?:of |in )?work(?:ing)? )?"
_CUES = {
    Slot.KNOWN: any_of(
        rf"""(?:{_KNOWING})\.? {_WORKING}(?:with|in|using|within|on|from)\b(?: reading| operating)?,
        (?:knowledge|understanding|command|mastery|grasp|experience|use|user) (?:of|about)\b,
        (?:basics|fundamentals) of\b,
        (?:exposure to|insight in(?:to)?|acquainted with|worked with|trained in)\b,
        (?:must|you|to) know\b, (?:fields?|areas?) of\b, of the following(?: \w+:)?"""
    ),
    Slot.EXAMPLE: any_of(
        r"""such as\b, like\b, e\.?g\b, i\.e\b, includ(?:ing|es?)\b, using\b,
        for (?:example|instance)"""
    ),
    Slot.TOPIC: any_of(
        r"""within\b, (?:focus\w*|emphasis|based) on\b, relat\w+ to\b, around\b, regarding\b,
        (?:interest\w*|speciali[sz]\w+) in\b, (?:passion|flair|sense) for\b, about\b"""
    ),
}
_KNOWN_AFTER = re.compile(r" (?:experience|knowledge|expertise|background)\b", re.IGNORECASE)
_STAYS_IN_LIST = any_of(
    r"""(?:and|or|as well as)(?: (?:of|in|with))?\b,
    (?:at least )?(?:one|some|any|all)(?: or (?:more|all))?(?: of)?\b,
    (?:an?|the|our|other|both|either|also|various|several|multiple|etc)\b"""
)
_WORD = re.compile(r"[^\W\d_][\w'’-]*")
_LEAVES_LIST = (Role.GRAMMAR, Role.VERB, Role.GERUND)


def slots(sentence: Sentence, found: list[Phrase]) -> list[Slot]:
    text = sentence.text
    placed = list(_from_before(text, found, Slot.KNOWN if sentence.introduced else Slot.ITEM))
    known = False
    for at in reversed(range(len(found))):
        end = found[at].whole.end
        goes_on = known and LIST_GAP.fullmatch(text, end, found[at + 1].whole.start)
        if known := bool(goes_on or _KNOWN_AFTER.match(text, end)):
            placed[at] = Slot.KNOWN
    return placed


def _from_before(text: str, found: list[Phrase], slot: Slot) -> Iterator[Slot]:
    outside_brackets = slot
    previous: Phrase | None = None
    for phrase in found:
        lead = text[previous.whole.end if previous else 0 : phrase.whole.start]
        if ")" in lead:
            slot, lead = outside_brackets, lead.rpartition(")")[2]
        elif previous and previous.whole.kind in ("degree", "credential"):
            lead = "degree" + lead  # The cue itself is a term in "MSc in".
        elif previous and previous.is_generic:  # "experience in the design of X"
            lead = lead.removeprefix(" of")
        if "(" in lead:
            outside_brackets, slot, lead = slot, Slot.EXAMPLE, lead.rpartition("(")[2]
        following = _after(lead, slot)
        # Examples of what one must know are to be known too.
        of_things = previous and previous.pieces[-1].role is not Role.PEOPLE
        if not (slot is Slot.KNOWN and following is Slot.EXAMPLE and of_things):
            slot = following
        previous = phrase
        yield slot


def _after(lead: str, slot: Slot) -> Slot:
    """The slot of what follows these words, which is the same if they only continue a list."""
    if len(lead) <= len(", "):
        return slot
    cues = [(cue.end(), cued) for cued, pattern in _CUES.items() for cue in pattern.finditer(lead)]
    at, slot = max(cues, key=lambda cue: cue[0], default=(0, slot))
    between = _WORD.findall(_STAYS_IN_LIST.sub("", lead[at:]))
    return Slot.OTHER if any(role(word) in _LEAVES_LIST for word in between) else slot
