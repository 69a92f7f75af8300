"""Tells what part of a posting each of its sentences belongs to."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from jobs.terms.cutting import BULLET, lines_of, sentences_of
from jobs.terms.spotting import mentions
from jobs.terms.words import any_of


class Part(IntEnum):
    """From least to most telling about what the job needs."""

    BOILERPLATE = 0
    COMPANY = 1
    OPENING = 2
    DUTIES = 3
    PREFERRED = 4
    REQUIRED = 5


class Sentence(NamedTuple):
    text: str
    part: Part
    label: str = ""  # What stands before its colon, if that is a heading.
    introduced: bool = False  # Whether it is an item under a line such as "Experience with:".

    @property
    def qualifies(self) -> bool:
        """Whether it states a qualification, required or preferred."""
        return self.part >= Part.PREFERRED

    @property
    def lists_industries(self) -> bool:
        return self.label.casefold() in ("industry", "industries")

    @property
    def is_prose(self) -> bool:
        """A long sentence names much in passing."""
        return len(self.text.split()) > 18


# The first that fits decides.
_HEADINGS = {
    Part.PREFERRED: any_of(
        r"""(?<!and )(?<!/)preferred, desir(?:ed|able), (?:nice|good|great).to.have,
        bonus (?:point|skill|if|q), ^bonus\W*$, plus(?:es)?\W*$, extra (?:point|credit), stand out,
        an advantage, even better, (?:would|will|d) be (?:nice|great), optional, ^industr(?:y|ies)$,
        assets\W*$, sets? you apart"""
    ),
    Part.BOILERPLATE: any_of(
        r"""benefits\b(?! admin), perks, compensation, salary, pay\b, we (?:can |will )?offer,
        (?:our|the) offer, on offer, in it for you, you(?:.?ll| will)? (?:get|receive|enjoy)\W*$,
        in return, rewards, why (?:join|work|us|choose|you.?ll love), we provide, can expect,
        equal (?:employment|opp), eeo, diversity, accommodation, privacy (?:notice|policy),
        to apply, ^apply, application (?:process|proc|deadline), ^applications?\W*$, interested,
        (?:interview|hiring|recruitment|selection) process, physical (?:demands|requirements),
        work(?:ing)? (?:conditions|environment), (?:further|more|additional) information,
        ^contact\b, disclaimer, itar req, (?:terms|conditions) of (?:employment|appointment),
        await(?:s|ing) you, ^conditions\W*$, ^deadline, place of (?:work|employment)"""
    ),
    Part.REQUIRED: any_of(
        r"""requirements, required, qualifications?, must.have, skills, experience\W*$, profile,
        about you\b, who you are, you(?:.?ll| will| should)? (?:bring|have|need|are)\W*$,
        you(?:.?ll| will)? (?:bring|need), looking for, we (?:expect|need|ask|require),
        expectations, (?<!^)(?<!project )background, ideal candidate, competenc, ^education,
        ^licens, ^certifications?, essential\W*$, person specification, apply if, criteria,
        what it takes, (?:good|great) fit, expertise\W*$, ^knowledge\W*$, who are you,
        technologies\W*$, stack\W*$, ^tools\W*$"""
    ),
    Part.DUTIES: any_of(
        r"""responsib, duties, tasks, you(?:.?ll| will)? (?:be )?(?:do|doing|work on|working on)\b,
        (?:the|your|this) (?:role|job|position|opportunity|work)\b, your (?:mission|impact|day),
        (?:job|role|position) (?:description|summary|overview|purpose), day.to.day, day in the life,
        essential (?:job )?functions, assignments, accountabilit, you(?:.?ll| will)\W*$"""
    ),
    Part.COMPANY: any_of(
        r"""^about\b, who we are, company (?:description|overview|profile), ^why\b, life at,
        our (?:company|story|mission|values|culture|team), ^the (?:company|team)\W*$, what we do"""
    ),
}
_BOILERPLATE = any_of(
    r"""equal (?:employment )?opportunit, regard(?:less of| to) (?:race|age|gender|personal),
    sexual orientation, reasonable accommodation, e-verify, 401 ?\(?k, paid time off, pto\b,
    parental leave, (?:health|dental|vision|life) (?:insurance|coverage|benefits), we offer,
    (?:salary|pay) range, competitive (?:salary|pay|comp), tuition (?:reimb|assist), stipend,
    (?:submit|send|upload)\w* (?:us )?(?:your|an?) (?:application|cv|resume),
    apply (?:online|now|via), applications? (?:must|should|will|deadline),
    privacy (?:notice|policy), your personal data, follow us, please (?:contact|visit|attach|apply),
    background check, drug (?:screen|test), export (?:control )?regulations,
    (?:citizenship|eligibility) requirements, contingent (?:up)?on,
    (?:starting|annual|base) salary, terms of (?:employment|appointment),
    (?:further|more) information, deadline for, assessment committee, attached (?:file|document)"""
)
_ASKS = any_of(
    r"""(?:experienced?|proficien\w+|expertise|background|skilled)
    (?:with|in|using|within|from|on)\b,
    familiar\w* with, fluen\w+ in\b, (?:knowledge|understanding|command) of, degree in,
    years.? (?:of )?(?:\S+ )?(?:\S+ )?(?:\S+ )?experience,
    (?:must|should|you|(?:required|expected) to) (?:\w+ly |also )?(?:have|hold|possess),
    ^(?:an? )?(?:passion for|passionate about|comfortable with|exposure to),
    (?:experience|knowledge) (?:is|would|required|preferred),
    (?:ph\.?d|[bm]\.?sc)\.? in\b, (?:skills|competenc\w+) (?:in|within)\b"""
)
_LEADS_IN = re.compile(
    r"\b(?:experience|knowledge|proficien|familiar|comfortable|expertise|understanding)"
    r"[^.:]{0,60}\b(?:with|in|of|on|following(?: \w+)?) ?:$",
    re.IGNORECASE,
)
_ASSIGNS = any_of(r"you(?:.ll| will)\b, responsib, duties, your (?:job|role|tasks)")
_OF_THE_EMPLOYER = re.compile(
    r"(?:(?:at|in|with|as|today|founded|since),? .{0,60}?\b)?we\b|(?:our|its)\b"
    r"|(?:the|this) (?:\S+ ){0,5}?(?:company|department|faculty|university|institute|cent(?:er|re)"
    r"|group|section|team|lab|organi[sz]ation|firm)\b"
    r"|(?-i:(?:[A-Z…]\S* ){1,4})(?:was |has |offers |provides "
    r"|is (?:an? |the |one of )(?!(?:\w+ ){0,2}(?:plus|must|bonus|asset|adv|req|prereq|merit)))",
    re.IGNORECASE,
)
_OF_THE_CANDIDATE = any_of(
    r"""you, candidate, applicant, looking, seek, someone, expect, require, need, prefer, want,
    would, ask, hope, value, invites?\b"""
)
_OF_A_QUALIFICATION = any_of(
    r"""plus\b, advantag, essential, must\b, desir, asset, experience, skill, knowledge, abilit,
    benefici, necess, bonus, degree, licen, certif, helpful, mandatory"""
)
_STATES = re.compile(r"\b(?<!that )(?<!which )(?<!who )(?:is|are|was|were|has)\b")
_LEAST_STATEMENT_WORDS = 15
_MOST_ITEM_WORDS = 8
_MOST_HEADING_WORDS = 10
_MOST_BARE_HEADING_WORDS = 5


def sentences(posting: str) -> Iterator[Sentence]:
    part = Part.OPENING
    lead_in: Part | None = None
    for line in lines_of(posting):
        bullet = BULLET.match(line)
        line = line[bullet.end() :] if bullet else line
        line = line.replace("**", "").strip("#_ ")
        label, colon, rest = line.partition(":")
        named = _heading(label, announced=bool(colon))
        here = part
        if named is not None and rest.strip():
            # "Salary: ..." and "Preferred: ..." speak of their own line only.
            here, line = named, rest
            if part < Part.DUTIES and named in (Part.DUTIES, Part.REQUIRED) and not bullet:
                part = named
        elif named is not None and (colon or not bullet):
            part = here = named
        if named is not None or len(line.split()) > _MOST_ITEM_WORDS:
            lead_in = None
        here = lead_in or here
        for at, text in enumerate(sentences_of(line)):
            heading = label if named is not None else ""
            sentence = Sentence(text, _part_of(text, here), heading, introduced=bool(lead_in))
            if _LEADS_IN.search(text) and here is not Part.BOILERPLATE:
                lead_in = Part.PREFERRED if here is Part.PREFERRED else Part.REQUIRED
            if at == 0 and sentence.part is Part.BOILERPLATE:
                here = Part.BOILERPLATE  # And so is the rest of its paragraph.
            if part <= Part.COMPANY and sentence.part is Part.REQUIRED and "?" not in text:
                part = here = Part.DUTIES  # A heading went unrecognised.
            yield sentence


def _heading(label: str, announced: bool) -> Part | None:
    label = label.strip()
    most = (
        _MOST_HEADING_WORDS
        if announced or label.startswith(("Wh", "You may", "You might"))
        else _MOST_BARE_HEADING_WORDS
    )
    if len(label.split()) > most or label.endswith("."):
        return None
    part = next((part for part, pattern in _HEADINGS.items() if pattern.search(label)), None)
    return part if announced or _has_only_heading_words(label) else None


def _has_only_heading_words(label: str) -> bool:
    """A list may lack its bullets, and "MBA preferred" is then an item, not a heading."""
    if label.casefold().startswith(("about", "wh", "our", "your", "you", "we ", "how", "the ")):
        return True
    if label.endswith("Benefits"):  # Though "Compensation and Benefits" is a skill too.
        return True
    return not mentions(label) and not _ASKS.search(label)


def _is_statement(sentence: str) -> bool:
    """Text about the employer often follows the qualifications with no heading of its own."""
    if len(sentence.split()) < _LEAST_STATEMENT_WORDS or not _STATES.search(sentence):
        return False
    return not (_OF_THE_CANDIDATE.search(sentence) or _OF_A_QUALIFICATION.search(sentence))


def _part_of(sentence: str, section: Part) -> Part:
    describes = _OF_THE_EMPLOYER.match(sentence) and not _OF_THE_CANDIDATE.search(sentence)
    asks = _ASKS.search(sentence) and not describes
    if asks and section is not Part.BOILERPLATE:
        return section if section is Part.PREFERRED else Part.REQUIRED
    if _BOILERPLATE.search(sentence):
        return Part.BOILERPLATE
    if asks:
        return Part.REQUIRED
    if describes or (section >= Part.PREFERRED and _is_statement(sentence)):
        return min(section, Part.COMPANY)
    if section in (Part.OPENING, Part.COMPANY) and _ASSIGNS.search(sentence):
        return Part.DUTIES
    return section
