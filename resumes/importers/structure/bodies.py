"""An entry's description, bullets and keywords."""

from resumes.document import Entry
from resumes.importers.draft import EntryDraft
from resumes.importers.lines import CELL, UNSPACED, Line
from resumes.importers.prose import is_phrase, items_of
from resumes.importers.structure.contacts import has_contact
from resumes.importers.structure.heads import Head
from resumes.importers.structure.parts import JOBS, is_remark, is_subheading
from resumes.importers.structure.pieces import LABEL, URL
from resumes.importers.vocabulary import WORDS, fold

_NESTED = 5  # Points of indent.


def entries_from(head: Head, kind: str) -> list[Entry]:
    draft = EntryDraft(head.fields, keywords=head.keywords)
    bullets, prose = [], []
    for line in head.body:
        if (
            URL.fullmatch(line.text)
            and "url" not in draft.fields
            and (line is head.body[0] or not line.bullet)
        ):
            draft.fields["url"] = line.text
        elif is_subheading(line) and not line.bullet:
            head.unplaced.append(line.text)
        elif line.bullet:
            bullets.append(line)
        elif keywords := _keywords(line, last=line is head.body[-1]):
            draft.keywords += keywords
        else:
            prose.append(line)
    if not bullets and kind in JOBS:
        bullets = _unmarked_bullets(prose)
        prose = [line for line in prose if not any(line is bullet for bullet in bullets)]
    opens = prose and head.names and prose[0] is head.body[0]
    if opens and not head.details and _is_detail(prose, kind):
        head.details.append(prose.pop(0).text)
    draft.fields["detail"] = " · ".join(head.details)
    draft.paragraphs = [line.marked() for line in prose]
    draft.bullets = _flattened(bullets)
    return draft.entries()


def _keywords(line: Line, last: bool) -> list[str]:
    label = LABEL.match(line.text)
    if label and fold(label[1]) in WORDS["keyword_labels"]:
        return items_of(line.text[label.end() :].rstrip("."))
    items = items_of(line.text)
    listed = len(items) > (1 if last else 2) and all(
        len(item.split()) <= 10 and not is_phrase(item) for item in items
    )
    capitalised = sum(not item[0].islower() for item in items) > len(items) / 2
    return (
        items
        if listed
        and (capitalised or CELL in line.text)
        and (not label or line.text.count(":") > 1)
        and line.text[-1] != "."
        else []
    )


def _is_detail(prose: list[Line], kind: str) -> bool:
    """Whether the first line is a note on the entry, such as a grade, and not its description."""
    text = prose[0].text
    if kind == "references":
        return has_contact(text)
    if text[-1] in ".:。" or kind in ("projects", "awards", "publications"):
        return False
    longest = 14 if kind == "education" or (prose[1:] and prose[1].text.endswith(".")) else 6
    return len(text.split()) <= longest and len(text) < 120 and not UNSPACED.search(text)


def _unmarked_bullets(prose: list[Line]) -> list[Line]:
    """A list may have lost its signs, as when text is copied from a page."""
    lines = [line for line in prose if not is_remark(line)]
    return lines if len(lines) > 2 and all(len(line.text) < 260 for line in lines) else []


def _flattened(bullets: list[Line]) -> list[str]:
    """A resume's bullets have one level, so those nested under a bullet run on inside it."""
    texts: list[str] = []
    top, nested = 0.0, False
    for line in bullets:
        if texts and _NESTED < line.indent - top < 60:
            joint = " " if texts[-1].endswith((":", ".", ";")) else "; " if nested else ": "
            texts[-1] += joint + line.marked()
            nested = True
        else:
            texts.append(line.marked())
            top, nested = line.indent, False
    return texts
