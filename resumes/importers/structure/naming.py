"""Decide which name is the title and which the organization.

Words give a hint for some entries. A section sets all its entries alike, so the hints are pooled
by style or position, and settle those whose words say nothing.
"""

import re
from collections import defaultdict
from collections.abc import Callable
from itertools import combinations
from statistics import fmean

from resumes.importers.prose import items_of
from resumes.importers.structure.heads import Head, Name
from resumes.importers.structure.parts import CAREER
from resumes.importers.structure.pieces import look, without
from resumes.importers.vocabulary import WORDS, fold, mentions, words_of

# How much a text reads as a title (above zero) or as an organization (below).
Lean = Callable[[str], float]

_AT = re.compile(r" (?:at|@|bei|chez|presso|bij) |@ ")
_JOINS = (
    _AT,
    re.compile(r" [-–—/]+ |—|; "),
    re.compile(r"[,，] ?(?!\d)"),
    re.compile(r": | (?=\([^()]*\)$)| (?:from|en|na) (?=[A-Z])"),
    re.compile(r"(?<=[\u3400-\u9fff]) +"),
)
_SUBJECT = re.compile(r", |: | [-–—] ")
_OTHER_FIELDS = {
    "projects": ("title", "subject", "organization"),
    "publications": ("title", "organization"),
    "references": ("title", "subject", "organization"),
    "custom": ("title", "subject", "organization"),
}


def name_fields(heads: list[Head], kind: str) -> list[Head]:
    """Fill in each head's fields. One that only names the employer of those after it is dropped."""
    if kind not in CAREER:
        for head in heads:
            _name_in_order(head, kind)
        return heads
    lean = _toward_degree if kind == "education" else _toward_role
    _part_joined_names(heads, lean)
    pooled: dict[object, list[float]] = defaultdict(list)
    for head in heads:
        for name in head.names:
            pooled[_slot(head, name)].append(lean(name.text))
    means = {slot: fmean(scores) for slot, scores in pooled.items()}
    kept: list[Head] = []
    employer: dict[str, str] = {}
    for head, following in zip(heads, [*heads[1:], None], strict=True):
        scores = {
            n: lean(name.text) + 1.5 * means[_slot(head, name)] - 0.1 * n
            for n, name in enumerate(head.names)
        }
        if following and _only_introduces(head, following, lean):
            employer = _employer(head, head.names[0])
            following.body[:0] = head.body
            following.unplaced += (
                head.unplaced + head.details + [name.text for name in head.names[1:]]
            )
            following.fields = {
                field: head.fields[field]
                for field in ("start", "end", "url")
                if field in head.fields
            } | following.fields
            continue
        title, organization = _choose(head, scores, lean)
        if organization:
            over = title and organization.row < title.row
            head.fields["organization"] = organization.text
            employer = _employer(head, organization) if over else {}
        elif title and "organization" not in head.fields:
            head.fields = employer | head.fields
        if title:
            head.fields["title"] = title.text
        _place_the_rest(
            head, [name for name in head.names if name not in (title, organization)], kind
        )
        kept.append(head)
    return kept


def _employer(head: Head, name: Name) -> dict[str, str]:
    """What the roles listed under it share."""
    return {"organization": name.text, "location": head.fields.get("location", "")}


def _toward_role(text: str) -> float:
    last = " ".join(words_of(text)[-1:])
    firm = mentions("employers", text) or mentions("schools", text)
    role = mentions("roles", text)
    ending = mentions("roles", last) - (mentions("employers", last) or mentions("schools", last))
    return 2 * role - firm * (0.5 if role else 1.5) + ending - 3 * _is_incorporated(text)


def _is_incorporated(text: str) -> bool:
    return fold(text.split()[-1]).replace(".", "") in WORDS["legal_forms"] and " " in text


def _toward_degree(text: str) -> float:
    school = mentions("schools", text)
    return 3.5 * mentions("degrees", text) - 3 * school


def _slot(head: Head, name: Name) -> object:
    styled = len({look(other.piece) for other in head.names}) > 1
    return look(name.piece) if styled else (head.names.index(name), min(len(head.names), 2))


def _part_joined_names(heads: list[Head], lean: Lean) -> None:
    """ "Engineer, Acme" is two names, unless it is a second role under an employer named above."""
    under: tuple[object, ...] | None = None
    for head, following in zip(heads, [*heads[1:], None], strict=True):
        names = head.names
        if len(names) == 1 and not head.fields.keys() & {"title", "organization"}:
            in_group = under == look(names[0].piece) or (under == () and lean(names[0].text) > 0)
            if following and _only_introduces(head, following, lean):
                under = ()
                continue
            if in_group and not (_AT.search(names[0].text) or mentions("schools", names[0].text)):
                under = look(names[0].piece)
                continue
            head.names = _parted(names[0], lean)
        elif lean is _toward_role and names and (both := _role_and_firm(names[0])):
            head.names = [*both, *names[1:]]
        elif len(names) > 1 and not any(lean(name.text) < 0 for name in names):
            # Neither is evidently the organization, so one may hold both.
            for n, name in enumerate(names):
                parts = _parted(name, lean)
                if len(parts) == 2 and (
                    _AT.search(name.text)
                    or (lean is _toward_degree and min(lean(p.text) for p in parts) < 0)
                ):
                    head.names = [*names[:n], *parts, *names[n + 1 :]]
                    break
        over = (
            len(names) > 1
            and names[0].row < names[1].row
            and lean(names[0].text) <= lean(names[1].text)
        )
        under = look(names[1].piece) if over else None


def _role_and_firm(name: Name) -> list[Name]:
    """Its halves, if it is surely both, as "Analyst, Acme Inc." is whatever stands beside it."""
    parts = _parted(name, _toward_role) if _is_incorporated(name.text) else []
    return parts if len(parts) == 2 and _toward_role(parts[0].text) > 0 else []


def _parted(name: Name, lean: Lean) -> list[Name]:
    """In two, at the strongest joint that best tells a title from an organization."""
    options = []
    for strength, join in enumerate(_JOINS):
        for gap in list(join.finditer(name.text))[:6]:
            halves = without(name.piece, *gap.span())
            suffix = (
                len(halves) == 2
                and words_of(halves[1].text.replace(".", ""))[0] in WORDS["legal_forms"]
            )
            if (
                len(halves) == 2
                and not suffix
                and halves[0].text.count("(") == halves[0].text.count(")")
            ):
                first, second = (lean(half.text) for half in halves)
                if lean is _toward_degree and not (
                    min(first, second) < 0 <= max(first, second)
                    and (max(first, second) > 0 or second < 0)
                ):
                    continue
                # A title keeps its qualifier, as in "Nurse, ICU, Mercy Hospital".
                later = gap.start() * (1 if first > second else -1)
                options.append(
                    (
                        (
                            strength == 0,
                            min(first, second) <= 0,
                            -strength,
                            abs(first - second),
                            later,
                        ),
                        halves,
                    )
                )
    return (
        [Name(half, name.row) for half in max(options, key=lambda o: o[0])[1]]
        if options
        else [name]
    )


def _only_introduces(head: Head, following: Head, lean: Lean) -> bool:
    """Whether it is an employer's name over the roles held there."""
    if not (head.names and len(following.names) == 1) or any(line.bullet for line in head.body):
        return False
    role = following.names[0].text
    if lean is _toward_degree and head.fields.get("end") and following.fields.get("end"):
        return False
    differs = lean(role) > 0 or look(head.names[0].piece) != look(following.names[0].piece)
    return len(head.names) == 1 and lean(head.names[0].text) <= 0 <= lean(role) and differs


def _choose(head: Head, scores: dict[int, float], lean: Lean) -> tuple[Name | None, Name | None]:
    names = head.names
    if not names:
        return None, None
    best, worst = (
        names[max(scores, key=scores.__getitem__)],
        names[min(scores, key=scores.__getitem__)],
    )
    if "title" in head.fields:
        return None, None if "organization" in head.fields else worst
    if "organization" in head.fields:
        return best, None
    if len(names) == 1:
        return (None, best) if lean(best.text) < 0 else (best, None)
    # Of three names that words do not tell apart, the first two are the title and the organization.
    a, b = max(
        combinations(range(min(len(names), 5)), 2),
        key=lambda pair: abs(scores[pair[0]] - scores[pair[1]]) - 0.6 * sum(pair),
    )
    return (names[a], names[b]) if scores[a] >= scores[b] else (names[b], names[a])


def _part_off_subject(fields: dict[str, str]) -> None:
    """It follows the degree, as in "BA, History", or goes before the school."""
    degree, *studied = _SUBJECT.split(fields.get("title", ""), maxsplit=1)
    subject, _, school = fields.get("organization", "").partition(", ")
    if studied and (mentions("degrees", degree) or ", " in fields["title"]):
        fields["title"], fields["subject"] = degree, studied[0]
    elif mentions("schools", school) and not mentions("schools", subject):
        fields["subject"], fields["organization"] = subject, school


def _place_the_rest(head: Head, rest: list[Name], kind: str) -> None:
    fields = head.fields
    if kind == "education":
        _part_off_subject(fields)
    for name in rest:
        if kind == "education" and "subject" not in fields and not mentions("schools", name.text):
            fields["subject"] = name.text
        elif (
            not fields.get("location")
            and re.fullmatch(r"(?:[^\W\d_a-z][^\s\d]*,? ?){1,3}", name.text)
            and not _toward_role(name.text)
        ):
            fields["location"] = name.text
        else:
            head.details.append(name.text)


def _name_in_order(head: Head, kind: str) -> None:
    names = [name.text for name in head.names]
    if len(names) == 1 and kind != "publications" and (joint := re.search(r" [–—] | - ", names[0])):
        names = [names[0][: joint.start()], names[0][joint.end() :]]
    if kind == "publications" and (
        len(names) > 2 or (names[1:] and re.search(r"^\D*, \D*$", names[1]))
    ):
        head.details.append(names.pop(1))
    order = _OTHER_FIELDS.get(kind, ("title", "organization"))
    for field in order:
        if names and field not in head.fields:
            if (
                field != "title"
                and kind == "projects"
                and len(items_of(names[0])) > 1
                and not mentions("roles", names[0])
            ):
                head.keywords += items_of(names.pop(0))
            elif kind == "references" and field != "title" and re.search(r"@|\d{3}", names[0]):
                break
            else:
                head.fields[field] = names.pop(0)
    head.details += names
