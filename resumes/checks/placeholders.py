"""A template's own words, left where the owner's should be.

Most of these words are innocent somewhere, so each counts only in the place that gives it away.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from resumes.checks.finding import Finding
from resumes.checks.phrasing import quoted
from resumes.checks.printed import printed_entries, printed_fields
from resumes.document.outline import Outline


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_EMPLOYER = r"(?:company|employer|organi[sz]ation|school|university|college|institution)"
_SLOT = (
    rf"(?:{_EMPLOYER}|name|(?:first|last|full) name|job|title|position|role|hiring|manager"
    r"|recipient|degree|number|amount|percent(?:age)?|metric|skill|date|start|end|month|year|city"
    r"|state|country|location|address|phone|industry|field|x+|n(?=\]%))"
)
# Unlike "[Remote]", "[PDF]", "[in press]" or "List<Number>".
_ASKED_FOR = (
    rf"(?:(?:your|insert|enter|add|describe|number of) [^\[\]<>{{}}\n]{{1,60}}"
    rf"|(?:(?:project|product|team|client|e-?mail) )?{_SLOT}(?:(?: of |, |[ _/]){_SLOT}){{0,3}}"
    r"(?: \d)?|[#%]|\$?x+[%+])"
)
_ANYWHERE = _any_of(
    rf"(?<!\w)\[{_ASKED_FOR}\]",
    # In small letters these are code: <title>, /users/{name}.
    rf"(?<![\w/])(?:<|\{{\{{? ?)(?-i:(?=[A-Z])){_ASKED_FOR}(?:>| ?\}}\}}?)",
    r"\b(?:month )?(?<![RG]TX )(?-i:(?:19|20)XX)\b(?![ -]series)",
    r"(?<![\w.])(?-i:X+%|[$€£]X+(?:,X+)*[KMB]?\b)",
    r"\blorem ipsum(?: dolor\b| is simply\b|(?=\W*$))",
    r"\byour (?:\w+ ){0,2}(?:name|title|tagline|text|summary|headline) (?:goes )?here\b",
    rf"(?:(?<=\bat )|(?<=\bjoin )|(?<=\bjoining ))(?-i:(?=[A-Z])){_EMPLOYER} (?-i:Name)\b",
    r"^(?:describe|summari[sz]e|list) your (?:\w+ )?"
    r"(?:responsibilities|accomplishments|achievements|duties|experience)\b",
    r"^(?:job description|job title|skill|bullet(?: point)?|address line) #?\d$",
)
_DATE = _any_of(
    r"^.*\b(?:(?:19|20)(?:\dx|xx|yy)|xxxx|yyyy|jjjj|aaaa|mm/yy|month,? year)\b.*",
    r"^(?:year|(?:start |end |graduation )?date)$",
)
_NAME_OF_SOMETHING = _any_of(
    rf"^(?:(?:{_EMPLOYER}|project|degree|award|certification) name|name of (?:the )?{_EMPLOYER}"
    rf"|your (?:{_EMPLOYER}|job title|title|position|degree)|(?:job|position) title"
    r"|(?:company|employer|project) [12])(?=$|, | \| )",
    r"\byour (?:discipline|major|field of study)$",
)
_ADDRESS = _any_of(
    r"(?<![^/])your[._-]?(?:name|e-?mail|id|profile|username|website)(?:@\S+|\.com$|/?$)"
)
_IN_FIELD = {
    "name": _any_of(r"^(?:(?:your|full|your full) name|first ?(?:name)? last ?(?:name)?)$"),
    "email": _ADDRESS,
    "links": _ADDRESS,
    "url": _ADDRESS,
    "phone": _any_of(r"^.*xxx.*", r"^[0\W]{7,}$", r"^\(?123\W+456\W7890$", r"^phone(?: number)?$"),
    "location": _any_of(r"(?:(?<!\w )|(?<=street ))\bcity, (?:state|st|country)\b", r"^location$"),
    "start": _DATE,
    "end": _DATE,
    "headline": _NAME_OF_SOMETHING,
    "title": _NAME_OF_SOMETHING,
    "subject": _NAME_OF_SOMETHING,
    "organization": _NAME_OF_SOMETHING,
}


def leftover_placeholders(printed: Outline) -> Iterator[Finding]:
    """One finding for the profile or an entry. Only the owner knows what belongs there."""
    entry_of = {b.id: entry.id for _, entry in printed_entries(printed) for b in entry.bullets}
    found: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for target, text in printed_fields(printed):
        id, _, field = target.rpartition(".")
        for placeholder in _placeholders_in(text, field):
            found[entry_of.get(id, id)].append((target, placeholder))
    for places in found.values():
        words = quoted(placeholder for _, placeholder in places)
        message = f"Replace or remove what looks left over from a template: {words}."
        yield Finding("placeholder", message, places[0][0], "problem")


def _placeholders_in(text: str, field: str) -> list[str]:
    if field in _IN_FIELD and (found := _IN_FIELD[field].search(text)):
        return [found[0]]
    return [found[0] for found in _ANYWHERE.finditer(text)]
