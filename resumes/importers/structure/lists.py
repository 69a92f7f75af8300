"""Sections that are lists: skills, interests and languages."""

import re

from resumes.document import Entry
from resumes.importers.draft import EntryDraft
from resumes.importers.limits import check_size
from resumes.importers.lines import CELL, Line
from resumes.importers.prose import is_sentence, items_of
from resumes.importers.structure.pieces import LABEL, emphasis, look, pieces_of
from resumes.importers.vocabulary import WORDS, mentions, words_of

_LEVEL = re.compile(r"\s*(?:[:：]|\s[-–—]\s|—|[(（])\s*")


def categories_of(lines: list[Line]) -> list[Entry]:
    drafts: list[EntryDraft] = []
    open_ended = False  # Whether the next line's items belong to the last category.
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        label, values = _label_and_values(line, following)
        if label:
            title, _, level = label.partition(" · ")
            drafts.append(EntryDraft({"title": title, "detail": level}))
            open_ended = not (values and line.bullet)
        elif not open_ended:
            drafts.append(EntryDraft())
            open_ended = True
        draft = drafts[-1]
        if _is_level(values) and draft.fields and not draft.keywords:
            draft.fields["detail"] = values
        elif any(len(item.split()) > 7 for item in items_of(values)) and is_sentence(values):
            draft.bullets.append(values if label else line.marked())
        else:
            draft.keywords += items_of(values.removesuffix("."))
    return [*draft.entries() for draft in drafts]


def _label_and_values(line: Line, following: Line | None) -> tuple[str, str]:
    text = line.text
    if (label := LABEL.match(text)) and "(" not in label[1]:
        return label[1], text[label.end() :]
    first, tab, rest = text.partition(CELL)
    if tab and (
        look(line) != look(line.part(len(first)))
        or ("," in rest and "," not in first and CELL not in rest)
        or _is_level(rest)
    ):
        return first, rest
    pieces = pieces_of(line)
    if not pieces:
        return "", text
    if (
        len(pieces) > 1
        and line.style.bold
        and not pieces[1].style.bold
        and not (len(pieces) == 2 and " · " in text)
    ):
        return pieces[0].text, text[text.index(pieces[1].text, len(pieces[0].text)) :]
    if following and not tab and len(text) < 60:
        stronger = (line.level, line.style.bold, line.style.size) > (
            following.level,
            following.style.bold,
            following.style.size,
        )
        weighted = emphasis(line.style)[3] and not emphasis(following.style)[3]
        over_list = "," not in text and (
            following.bullet > line.bullet
            or (following.indent > line.indent + 5 and following.bullet)
        )
        if stronger or weighted or over_list or (_is_level(following.text) and "," not in text):
            return text, ""
    return "", text


def _is_level(text: str) -> bool:
    return 0 < len(words := words_of(text)) <= 2 and set(words) <= WORDS["levels"]


def languages_of(lines: list[Line]) -> list[Entry]:
    drafts: list[EntryDraft] = []
    for line in lines:
        check_size(items=len(drafts) + len(items_of(line.text)))
        cells = line.text.split(CELL)
        one = (
            len(_LEVEL.findall(line.text)) == 1
            and not line.text.endswith(")")
            and LABEL.match(line.text)
        )
        paired = len(cells) == 2 and look(line) != look(line.part(len(cells[0])))
        for item in (
            [": ".join(cells)] if paired or (one and len(cells) == 1) else items_of(line.text)
        ):
            name, *level = _LEVEL.split(item, maxsplit=1)
            if (
                drafts
                and mentions("levels", name.split()[0] if name else item)
                and not drafts[-1].fields["detail"]
            ):
                drafts[-1].fields["detail"] = item.strip("()") if item[0] == "(" else item
            else:
                drafts.append(EntryDraft({"title": name, "detail": _unbracketed("".join(level))}))
    return [*draft.entries() for draft in drafts]


def _unbracketed(level: str) -> str:
    """Its opening bracket went when it was parted from its language."""
    unopened = level.count(")") + level.count("）") > level.count("(")
    bare = level.rstrip(".")
    return bare[:-1] if unopened and bare[-1] in ")）" else level
