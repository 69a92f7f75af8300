"""The sections of one column, as paragraphs."""

from collections.abc import Iterator

from resumes.document.outline import Group, PrintedEntry, PrintedSection
from resumes.exporters.word.look import Look
from resumes.exporters.word.ooxml import rgb, twips, w
from resumes.exporters.word.paragraph import Paragraph, Spacer
from resumes.exporters.word.styles import (
    bullet_indent,
    is_centred,
    list_membership,
    section_gap,
    style_id,
)
from resumes.exporters.word.text import TAB, Text
from resumes.typesetting.entries import (
    GUTTER,
    Fields,
    Row,
    arrangement,
    employer_row,
    fields_of,
    head_rows,
    is_list_item,
    list_label,
    margin_width,
)
from resumes.typesetting.frame import Zone
from resumes.typesetting.marks import Pair
from resumes.typesetting.runs import Line, Role, Run, field, joined, paragraphs, recast

# By the role that a row starts with: its style, and the role which that style stands for.
_ROW_STYLES: dict[Role, tuple[str, Role]] = {
    "title": ("heading 2", "title"),
    "employer": ("heading 2", "title"),
    "position": ("heading 3", "position"),
}


class Column:
    def __init__(self, look: Look, text: Text, zone: Zone) -> None:
        self._look, self._text, self._zone = look, text, zone
        self._sections = [s for s in look.printed.sections if s.side == zone.is_side]
        structure = look.structure
        self._how = arrangement(structure, zone)
        # A heading in the margin is a frame, which can be neither in a table nor over a date.
        self._headings_in_margin = (
            structure.heading_style == "margin"
            and not look.two_columns
            and self._how.dates != "margin"
        )
        self._margin = self._margin_width()
        self._indent = 0.0  # That of the section being written.

    def paragraphs(self) -> list[Paragraph]:
        printed, found = self._look.printed, []
        if printed.summary and not self._zone.is_side:
            self._indent = self._margin * self._headings_in_margin
            summary = list(self._prose(field(printed.summary, printed.summary, "prose", "")))
            found += self.section(printed.summary_heading, summary)
        for section in self._sections:
            dated = self._how.dates == "margin" and any(entry.dates for entry in section.entries)
            self._indent = self._margin * (dated or self._headings_in_margin)
            found += self.section(section.heading, list(self._entries(section)))
        return found

    def section(self, heading: str, body: list[Paragraph]) -> list[Paragraph]:
        gap = section_gap(self._look)
        if not body:
            return []
        body[0].before = 0 if heading else gap
        if not heading:
            return body
        line = [Run(heading, "heading")]
        if self._look.structure.heading_style == "line":
            return [self._ruled(heading), *body]
        title = self._paragraph("heading 1", line, "heading", indented=False)
        longest = max(self._look.width([Run(word, "heading")]) for word in heading.split() or [""])
        room = self._margin - GUTTER / 2
        if not self._headings_in_margin or longest > room or self._look.width(line) > 2 * room:
            return [title, *body]
        side = "right" if self._look.right_to_left else "left"
        frame = w(
            "framePr",
            w=twips(room),
            wrap="around",
            vAnchor="text",
            hAnchor="margin",
            xAlign=side,
            y=1,
        )
        title.before, title.properties = 0, [frame]
        return [Spacer(gap), title, *body]

    def _ruled(self, heading: str) -> Paragraph:
        """A struck-through tab is a line that runs on from the words, however they are edited."""
        struck = w("rPr", w("b", val=0), w("strike"), w("color", val=rgb(self._zone.colors.rule)))
        rule, centred = w("r", struck, w("tab")), is_centred(self._look, self._zone)
        line = [Run(f"{'  ' * centred}{heading}  ", "heading")]
        title = self._paragraph("heading 1", line, "heading", indented=False)
        title.content = rule * centred + title.content + rule
        return title

    def _margin_width(self) -> float:
        dates = (entry.dates for section in self._sections for entry in section.entries)
        widest = max((self._look.width([Run(text, "date")]) for text in dates), default=0)
        return margin_width(self._zone, self._how, widest + GUTTER)

    def _entries(self, section: PrintedSection) -> Iterator[Paragraph]:
        fields = {entry.id: fields_of(Pair(entry, entry)) for entry in section.entries}
        labels = [list_label(f) for f in fields.values() if is_list_item(section.kind, f)]
        label_width = self._label_width(labels)
        for group in section.groups:
            if group.organization:
                yield self._employer(group)
            for entry in group.entries:
                parts = fields[entry.id]
                if group.organization:
                    parts = parts._replace(
                        title=recast(parts.title, "position"),
                        organization=[],
                        location=[] if group.location else parts.location,
                    )
                found = self._entry(section, entry, parts, label_width)
                if group.organization and entry is group.entries[0]:
                    found[0].before = self._look.layout.spacing.bullet_gap
                yield from found

    def _employer(self, group: Group) -> Paragraph:
        place = [Run(group.location, "aside")] if group.location else []
        row = self._row(employer_row([Run(group.organization, "title")], place, self._how))
        row.keep_with_next = True
        return row

    def _entry(
        self, section: PrintedSection, entry: PrintedEntry, parts: Fields, label_width: float
    ) -> list[Paragraph]:
        body = [*self._prose(parts.summary), *(self._bullet(b.text) for b in entry.bullets)]
        if is_list_item(section.kind, parts):
            return self._list_item(parts, label_width, section.kind == "skills") + body
        if keywords := recast(joined(parts.keywords, self._look.words.comma), "aside"):
            body.append(self._paragraph("Skill Line", keywords, "text"))
        head = self._head(head_rows(section.kind, parts, self._how, self._look.words), parts.dates)
        found = head + body
        for paragraph in found[: min(len(head), len(found) - 1)]:
            paragraph.keep_with_next = True
        if not found[0].style.startswith("Heading"):
            found[0].before = self._look.layout.spacing.entry_gap
        return found

    def _head(self, rows: list[Row], dates: Line) -> list[Paragraph]:
        if self._how.dates != "margin" or not dates:
            return [self._row(row) for row in rows]
        if not rows:
            return [self._paragraph("Entry Details", dates, "text", indented=False)]
        return [self._row(rows[0], in_margin=dates), *map(self._row, rows[1:])]

    def _row(self, row: Row, in_margin: Line | None = None) -> Paragraph:
        style, role = _ROW_STYLES.get(row.text[0].role, ("Entry Details", "text"))
        paragraph = self._paragraph(style, row.text, role)
        if row.aside:
            paragraph.content += TAB + self._text.runs(row.aside, self._zone, role)
        if in_margin:
            self._hang(paragraph, self._text.runs(in_margin, self._zone, role), 0, self._margin)
        return paragraph

    def _hang(self, paragraph: Paragraph, label: str, start: float, width: float) -> None:
        paragraph.content = label + TAB + paragraph.content
        stop = twips(start + width)
        # A label too long for its place pushes the text a little along, not to the far edge.
        stops = (w("tab", val="left", pos=stop + twips(GUTTER) * step) for step in range(8))
        paragraph.properties = [w("tabs", *stops), w("ind", left=stop, hanging=twips(width))]

    def _label_width(self, labels: list[Line]) -> float:
        """The width of a table's first column, or 0 if categories run on into their skills."""
        if self._how.narrow or self._look.structure.skills_style == "lines" or not any(labels):
            return 0
        if self._how.dates == "margin" and not self._indent:
            return self._margin
        room = self._zone.width - self._indent
        return min(max(map(self._look.width, labels)) + GUTTER, room * 0.3)

    def _list_item(self, parts: Fields, label_width: float, is_skills: bool) -> list[Paragraph]:
        words, label = self._look.words, list_label(parts)
        values = joined(parts.keywords, words.comma) or parts.detail
        if not (label or values):
            return []
        item = self._paragraph("Skill Line", values, "text")
        if is_skills and parts.keywords and self._look.structure.skills_style == "tags":
            item.content = self._text.tags(parts.keywords, self._zone)
        if label and parts.keywords and self._how.narrow:
            above = self._paragraph("Skill Line", label, "text")
            above.before, above.keep_with_next = self._look.layout.spacing.entry_gap * 0.75, True
            item.before = 0
            return [above, item]
        if label and values and self._look.width(label) <= label_width:
            self._hang(item, self._text.runs(label, self._zone, "text"), self._indent, label_width)
        else:
            colon = [Run(words.colon, "label")] if label and values else []
            item.content = self._text.runs(label + colon, self._zone, "text") + item.content
        return [item]

    def _prose(self, text: Line) -> Iterator[Paragraph]:
        before = None
        for line in paragraphs(text):
            if line:
                paragraph = self._paragraph("Body Text", line, "prose")
                paragraph.before = before
                yield paragraph
            before = None if line else self._look.roles["prose"].size * 0.7

    def _bullet(self, text: str) -> Paragraph:
        line = field(text, text, "prose", "")
        bullet = self._paragraph("List Bullet", line, "prose", indented=False)
        # The style says so too, but many readers look no further than the paragraph.
        bullet.properties.append(list_membership(self._zone))
        if self._indent:
            mark = bullet_indent(self._look)
            bullet.properties.append(w("ind", left=twips(self._indent + mark), hanging=twips(mark)))
        return bullet

    def _paragraph(self, style: str, line: Line, role: Role, *, indented: bool = True) -> Paragraph:
        indent = [w("ind", left=twips(self._indent))] if indented and self._indent else []
        runs = self._text.runs(line, self._zone, role)
        return Paragraph(style_id(style, self._zone), runs, properties=indent)
