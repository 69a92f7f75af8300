"""The paragraphs, tables and text boxes of one part of a Word file, as lines."""

import re
from collections.abc import Iterator
from dataclasses import replace

from resumes.importers.limits import check_lines
from resumes.importers.lines import CELL, Line, Run, tidied, typed_line
from resumes.importers.periods import find_period
from resumes.importers.vocabulary import is_heading
from resumes.importers.word.formats import Formats, Properties, is_on, number, style_of
from resumes.importers.word.package import Element, R, Relation, W

_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_UNREAD = (_FALLBACK, f"{W}del", f"{W}moveFrom", f"{W}pPr", f"{W}sdtPr")
_SIGNS = {
    f"{W}tab": CELL,
    f"{W}ptab": CELL,
    f"{W}noBreakHyphen": "-",
    f"{W}sym": " • ",
    f"{W}br": "\n",
    f"{W}cr": "\n",
}
_FIELD_LINK = re.compile(r'HYPERLINK\s+"([^"]+)"')
_EMPTY_LINE = 12


def _within(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost of these, through wrappers such as content controls and tracked insertions."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNREAD:
            yield from _within(child, *tags)


class Body:
    def __init__(self, formats: Formats, relations: dict[str, Relation]) -> None:
        self._formats, self._relations = formats, relations
        self._gap, self._count = 0.0, 0
        self._sidebars: list[Line] = []

    def lines(self, root: Element) -> list[Line]:
        return self._blocks(root) + self._sidebars

    def _blocks(self, parent: Element) -> list[Line]:
        lines: list[Line] = []
        for block in _within(parent, f"{W}p", f"{W}tr"):
            if block.tag == f"{W}tr":
                lines += _row([self._blocks(cell) for cell in _within(block, f"{W}tc")])
                continue
            lines += self._paragraph(block)
            for box in sorted(_within(block, f"{W}txbxContent"), key=_position):
                found = self._blocks(box)
                # A box with sections of its own must not interrupt the one that it is anchored in.
                if any(map(_is_heading, found[:-1])):
                    found[0].opens_column = True
                    self._sidebars += found
                else:
                    lines += found
        return lines

    def _paragraph(self, paragraph: Element) -> list[Line]:
        properties = self._formats.of_paragraph(paragraph)
        parts: list[list[Run]] = [[]]
        for run in self._runs(paragraph, properties):
            for n, text in enumerate(run.text.split("\n")):
                parts += [[]] * bool(n)
                parts[-1].append(run._replace(text=text))
        self._count += len(parts)
        check_lines(self._count)
        listed, level = is_on(properties, "numId"), number(properties, "outlineLvl", 9) + 1
        if listed and not any(part and part[0].style.bold for part in parts[:1]):
            parts = [[run for part in parts for run in (*part, Run(" "))]]
        left = number(properties, "ind.left", number(properties, "ind.start"))
        indent = (left - number(properties, "ind.hanging")) / 20
        if listed and "ind.left" not in properties:
            indent = number(properties, "ilvl") * 18
        self._gap += number(properties, "spacing.before") / 20
        lines = []
        for runs in parts:
            typed = "".join(run.text for run in runs)
            tabs = len(typed) - len(typed.lstrip(CELL))
            line = Line(
                runs, listed and level > 9, indent + 18 * tabs, self._gap, int(level) * (level < 9)
            )
            if found := typed_line(line):
                lines.append(found)
            self._gap, listed = 0 if found else self._gap + _EMPTY_LINE, False
        self._gap += number(properties, "spacing.after") / 20
        return lines

    def _runs(self, paragraph: Element, properties: Properties) -> Iterator[Run]:
        field_url, last_fill = "", ""
        for run in _within(paragraph, f"{W}r"):
            own = self._formats.of_run(run, properties)
            text = ""
            for child in run:
                if child.tag == f"{W}t":
                    text += (child.text or "").replace("\n", " ")
                elif child.tag == f"{W}instrText" and (
                    link := _FIELD_LINK.search(child.text or "")
                ):
                    field_url = link[1]
                elif child.get(f"{W}fldCharType") == "end":
                    field_url = ""
                else:
                    text += _SIGNS.get(str(child.tag), "")
            if text and not is_on(own, "vanish"):
                fill = own.get("shd.fill", "")
                # Shaded words with plain spaces between them are tags.
                text = CELL if text.isspace() and last_fill and fill != last_fill else text
                last_fill = fill
                yield Run(text, style_of(own), field_url or self._address(run))

    def _address(self, run: Element) -> str:
        for link in run.iterancestors(f"{W}hyperlink"):
            if relation := self._relations.get(link.get(f"{R}id", "")):
                return relation.target
        return ""


def _position(box: Element) -> tuple[int, int]:
    """Its column, roughly, and then its height on the page."""
    for anchor in box.iterancestors("{*}anchor"):
        left, top = (
            number({"at": anchor.findtext(f"{{*}}position{axis}/{{*}}posOffset") or ""}, "at")
            for axis in "HV"
        )
        return round(left / 1_800_000), int(top)
    return 0, 0


def _is_heading(line: Line) -> bool:
    return is_heading(line.text)


def _row(cells: list[list[Line]]) -> list[Line]:
    """Short cells stand beside each other on a line; long ones are columns, read in turn."""
    cells = [cell for cell in cells if cell]
    if len(cells) < 2:
        return cells[0] if cells else []
    if all(len(cell) == 1 and not cell[0].bullet for cell in cells):
        return [_beside([cell[0] for cell in cells])]
    if not any(_is_heading(line) for cell in cells for line in cell):
        for at in (0, -1):
            notes = cells[at]
            short = len(notes) <= 3 and all(len(n.text) < 48 and not n.bullet for n in notes)
            main = [*cell for cell in cells if cell is not notes]
            if short and not main[0].bullet and any(find_period(note.text) for note in notes):
                return [_beside([*notes, main[0]] if at == 0 else [main[0], *notes]), *main[1:]]
    for cell in cells:
        cell[0].opens_column = any(map(_is_heading, cell)) or len(cell) > 3
    if all(any(map(_is_heading, cell)) for cell in cells):
        for line in min(cells, key=lambda cell: sum(len(line.text) for line in cell)):
            line.aside = True
    return [*cell for cell in cells]


def _beside(lines: list[Line]) -> Line:
    runs = [run for line in lines for run in (*line.runs, Run(CELL))]
    return replace(lines[0], runs=tidied(runs))
