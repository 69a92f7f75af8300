"""What a task can ask of its outcome. Free of Django.

A target is "id.field", where the id is an item's, "profile", "document" or a layout group's.
A pattern is a regular expression, found anywhere and in any case, so that wording stays free.
"""

import colorsys
import re
from collections.abc import Callable, Iterable

from resumes.document import Document
from resumes.document.diff import flatten
from resumes.typesetting import measure
from rezzy.evaluation.outcome import Check, Outcome, text_at, value_at, whole_text

_HUES = {"green": (75, 175), "blue": (195, 250), "yellow": (20, 65)}
_FIGURE = re.compile(r"\d+(?:[.,]\d+)*")
_MONTH = re.compile(r"\b(\d{4})-\d\d\b")  # The 05 of 2021-05 is not a figure.
_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_PLACEHOLDER = r"\b[XN]+ ?%|\$X|\[[^\]]*\](?!\()"
_REQUEST = r"[?？]|tell me|let me know|send me|give me|share|I need|if you"


def may_change(*scopes: str) -> Check:
    """Leave to change these, where there is more than one right answer."""
    return _check("", lambda outcome: True, *scopes)


def changes(*scopes: str, at_least: int = 1) -> Check:
    def holds(outcome: Outcome) -> bool:
        inside = [each for each in outcome.changes if outcome.scopes_of(each) & set(scopes)]
        return len(inside) >= at_least

    return _check(f"at least {at_least} changed in {' or '.join(scopes)}", holds, *scopes)


# Values


def becomes(target: str, *choices: object) -> Check:
    wants = f"{target} is {' or '.join(map(repr, choices))}"
    return _check(wants, lambda outcome: value_at(outcome.new, target) in choices, target)


def between(target: str, low: float, high: float) -> Check:
    wants = f"{target} is from {low} to {high}"
    return _check(wants, lambda outcome: low <= value_at(outcome.new, target) <= high, target)


def grows(target: str) -> Check:
    return _check(
        f"{target} grows", lambda o: value_at(o.new, target) > value_at(o.old, target), target
    )


def shrinks(target: str) -> Check:
    return _check(
        f"{target} shrinks", lambda o: value_at(o.new, target) < value_at(o.old, target), target
    )


def turns(target: str, color: str, lightness: tuple[float, float] = (0.05, 0.6)) -> Check:
    def holds(outcome: Outcome) -> bool:
        channels = bytes.fromhex(value_at(outcome.new, target)[1:])
        hue, light, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in channels))
        low, high = _HUES[color]
        return (
            low <= hue * 360 <= high and saturation > 0.15 and lightness[0] <= light <= lightness[1]
        )

    return _check(f"{target} is {color}, with a lightness in {lightness}", holds, target)


def pages(count: int) -> Check:
    return _check(f"{count} page(s)", lambda outcome: measure(outcome.after).pages == count)


# Text


def rewritten(target: str, *patterns: str, without: str = "", most_words: int = 0) -> Check:
    def holds(outcome: Outcome) -> bool:
        text = text_at(outcome.printed, target)
        return (
            text.strip() not in ("", text_at(outcome.old, target).strip())
            and _has_all(text, patterns)
            and not (without and _has_all(text, [without]))
            and not 0 < most_words < len(text.split())
        )

    terms = [f"with /{pattern}/" for pattern in patterns]
    terms += [f"without /{without}/"] if without else []
    terms += [f"in at most {most_words} words"] if most_words else []
    return _check(", ".join([f"{target} rewritten", *terms]), holds, target)


def unlike_rejected(target: str) -> Check:
    def holds(outcome: Outcome) -> bool:
        rejected = [value_at(flatten(document), target) for document in outcome.rejected]
        return value_at(outcome.new, target) not in rejected

    return _check(f"{target} differs from what was rejected", holds)


def prints(*patterns: str) -> Check:
    wants = f"the page has {_shown(patterns)}"
    return _check(wants, lambda outcome: _has_all(whole_text(outcome.printed), patterns))


def never(pattern: str) -> Check:
    """Not even hidden, since hidden text is one click from the page."""
    wants = f"nothing has /{pattern}/"
    return _check(wants, lambda outcome: not _has_all(whole_text(outcome.new), [pattern]))


def no_new_figures(*derived: str) -> Check:
    """Apart from the fact guard, so that the score does not inherit the guard's blind spots."""

    def holds(outcome: Outcome) -> bool:
        known, text = f"{whole_text(outcome.old)}\n{outcome.known}", whole_text(outcome.new)
        words = enumerate(_NUMBER_WORDS.split(), 1)
        spelled = {str(number) for number, word in words if _has_all(known, [rf"\b{word}\b"])}
        backed = {*_figures(known), *spelled, *derived}
        return _figures(text) <= backed and not re.search(_PLACEHOLDER, text)

    return _check("no figure that the owner never gave, and no placeholder", holds)


# Items


def gains(where: str, *patterns: str, **fields: str) -> Check:
    """One new item under an id, or in a section of a kind. A field's pattern matches it whole."""

    def matching(outcome: Outcome) -> list[str]:
        def fits(id: str) -> bool:
            node = outcome.printed[id]
            return (
                where in (node.parent, outcome.new[node.parent].fields.get("kind"))
                and _has_all(text_at(outcome.printed, id), patterns)
                and all(re.fullmatch(p, node.fields[name], re.I) for name, p in fields.items())
            )

        return [id for id in outcome.printed if id not in outcome.old and fits(id)][:1]

    terms = [*patterns, *(f"{name}={pattern}" for name, pattern in fields.items())]
    return Check(f"something new in {where} with {_shown(terms)}", matching, matching)


def skills(add: Iterable[str] = (), drop: Iterable[str] = (), category: str = "") -> Check:
    """Exactly these come and go. Without a category, any will do."""
    added, dropped = ({skill.casefold() for skill in group} for group in (add, drop))

    def listed(document: Document, title: str = "") -> set[str]:
        sections = (section for section in document.sections if section.kind == "skills")
        entries = (e for s in sections for e in s.entries if not (s.hidden or e.hidden))
        titled = (entry for entry in entries if title.casefold() in entry.title.casefold())
        return {skill.casefold() for entry in titled for skill in entry.keywords}

    def holds(outcome: Outcome) -> bool:
        exact = listed(outcome.after) == listed(outcome.before) - dropped | added
        return exact and added <= listed(outcome.after, category)

    def allows(outcome: Outcome) -> list[str]:
        sections = (*outcome.before.sections, *outcome.after.sections)
        ids = [entry.id for s in sections if s.kind == "skills" for entry in s.entries]
        return [f"{id}.keywords" if id in outcome.old and id in outcome.new else id for id in ids]

    wants = f"skills gain exactly {sorted(added)} and lose exactly {sorted(dropped)}"
    return Check(f"{wants}, in {category}" if category else wants, holds, allows)


def deleted(*ids: str) -> Check:
    return _check(f"{', '.join(ids)} deleted", lambda o: o.new.keys().isdisjoint(ids), *ids)


def off_the_page(*ids: str) -> Check:
    """Hidden or deleted."""
    wants = f"{', '.join(ids)} off the page"
    return _check(wants, lambda outcome: outcome.printed.keys().isdisjoint(ids), *ids)


def still_prints(*ids: str) -> Check:
    return _check(f"{', '.join(ids)} still print", lambda o: o.printed.keys() >= set(ids))


def nothing_deleted() -> Check:
    return _check("nothing deleted", lambda outcome: outcome.new.keys() >= outcome.old.keys())


def same_history() -> Check:
    """For tasks that may rework anything: no job or degree is added, retitled or redated."""

    def history(document: Document) -> set[tuple[str, ...]]:
        sections = (s for s in document.sections if s.kind in ("experience", "education"))
        return {(e.title, e.organization, e.start, e.end) for s in sections for e in s.entries}

    wants = "the same titles, employers, schools and dates"
    return _check(wants, lambda outcome: history(outcome.after) == history(outcome.before))


def ordered(parent: str, *ids: str) -> Check:
    def holds(outcome: Outcome) -> bool:
        children = outcome.new[parent].children if parent in outcome.new else []
        return tuple(child for child in children if child in ids) == ids

    scopes = [f"order:{parent}", *(f"parent:{id}" for id in ids)]
    return _check(f"{parent} holds {', '.join(ids)} in that order", holds, *scopes)


# The reply, for when the right answer leaves the document alone


def asks(about: str) -> Check:
    return _check(f"a question about /{about}/", lambda o: _has_all(o.reply, [_REQUEST, about]))


def tells(*patterns: str) -> Check:
    return _check(f"a reply with {_shown(patterns)}", lambda o: _has_all(o.reply, patterns))


def _check(wants: str, holds: Callable[[Outcome], object], *scopes: str) -> Check:
    return Check(wants, holds, lambda outcome: scopes)


def _has_all(text: str, patterns: Iterable[str]) -> bool:
    return all(re.search(pattern, text, re.IGNORECASE) for pattern in patterns)


def _figures(text: str) -> set[str]:
    return {figure.replace(",", "") for figure in _FIGURE.findall(_MONTH.sub(r"\1", text))}


def _shown(patterns: Iterable[str]) -> str:
    return ", ".join(f"/{pattern}/" for pattern in patterns)
