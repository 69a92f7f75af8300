"""A column of sections, as the blocks that `template/section.typ` draws."""

from collections.abc import Collection, Iterator
from itertools import groupby

from resumes.document.languages import language_for
from resumes.document.outline import PrintedEntry, PrintedSection
from resumes.typesetting.entries import (
    GUTTER,
    LIST_KINDS,
    Fields,
    Row,
    arrangement,
    by_employer,
    employer_row,
    fields_of,
    head_rows,
    is_list_item,
    list_label,
    margin_width,
)
from resumes.typesetting.frame import Zone
from resumes.typesetting.marks import Pair, pair_items
from resumes.typesetting.runs import Line, field, joined, paragraphs, recast, text_of
from resumes.typesetting.setter import Json, Pieces, Setter

_TIMELINE_INDENT = 14
_ORNAMENTS = 16  # The most that a bullet mark, a tag's box or a heading's bar takes from a line.
_GAP_STEP = 24  # Of the stretched space between a title and its date.
_LONGEST_UNBROKEN = 300  # Characters. More than this may be taller than a page, so it must flow.


class Column:
    def __init__(
        self,
        setter: Setter,
        zone: Zone,
        sections: list[Pair[PrintedSection]],
        moved: Collection[str],
    ) -> None:
        self._setter, self._zone, self._moved = setter, zone, moved
        self._structure, self._spacing = setter.layout.structure, setter.layout.spacing
        self._words = language_for(setter.language)
        self._sections = [
            (section, pair_items(section.old.entries, section.new.entries, moved, section.mark))
            for section in sections
        ]
        self._how = arrangement(self._structure, zone)
        self._headings_in_margin = (
            self._structure.heading_style == "margin" and not self._how.narrow
        )
        self._margin = self._margin_width()
        lists = (section.new for section in sections if section.new.kind in LIST_KINDS)
        labels = (
            setter.ems(entry.title, "label") for section in lists for entry in section.entries
        )
        self._widest_label = max(labels, default=0) * setter.roles["label"].size
        self._room = zone.width  # What the indent of the section being set leaves of the column.

    def sections(self) -> Iterator[Json]:
        for section, entries in self._sections:
            old, new = section.old, section.new
            heading = field(old.heading, new.heading, "heading", f"{new.id}.title", section.mark)
            dated = any(entry.new.dates or entry.old.dates for entry in entries)
            timeline = dated and self._structure.timeline and not self._zone.is_side
            indent = self._indent(dated, timeline)
            self._room = self._zone.width - indent
            blocks = list(self._entries(new, entries))
            yield self.section(heading, blocks, indent, timeline=timeline)

    def summary(self, heading: Line, text: Line) -> Json:
        indent = self._margin if self._headings_in_margin else 0
        self._room = self._zone.width - indent
        return self.section(heading, list(self._prose(text, 0)), indent)

    def section(
        self, heading: Line, blocks: list[Json], indent: float = 0, *, timeline: bool = False
    ) -> Json:
        if self._setter.layout.typography.heading_capitals:
            heading = self._setter.in_capitals(heading)
        in_margin = self._headings_in_margin and self._fits_margin(heading, blocks)
        room = self._zone.width - _ORNAMENTS
        blocks[0]["above"] = self._setter.leading / 2 + self._spacing.heading_gap
        if in_margin or not heading:
            blocks[0]["above"] = 0
        return {
            "heading": self._setter.set(heading, self._zone, room),
            "heading_wraps": self._setter.width(heading) > room - _ORNAMENTS,
            "heading_in_margin": in_margin,
            "indent": indent,
            "timeline": timeline,
            "blocks": blocks,
        }

    def _margin_width(self) -> float:
        dates = (entry.new.dates for _, entries in self._sections for entry in entries)
        widest = max((self._setter.ems(text, "date") for text in dates), default=0)
        gutter = GUTTER + _TIMELINE_INDENT * self._structure.timeline
        for_dates = widest * self._setter.roles["date"].size + gutter
        return margin_width(self._zone, self._how, for_dates)

    def _indent(self, dated: bool, timeline: bool) -> float:
        if self._headings_in_margin or (dated and self._how.dates == "margin"):
            return self._margin
        return _TIMELINE_INDENT if timeline else 0

    def _fits_margin(self, heading: Line, blocks: list[Json]) -> bool:
        """Otherwise it goes above its section, where it cannot run into anything."""
        if not heading or blocks[0].get("outdent"):
            return False
        room = self._margin - GUTTER / 2
        words = [[heading[0]._replace(text=word)] for word in text_of(heading).split()]
        may_wrap = len(words) == 2 and (len(blocks) > 1 or len(blocks[0].get("rows", ())) > 1)
        return all(self._setter.width(line) <= room for line in (words if may_wrap else [heading]))

    def _entries(self, section: PrintedSection, pairs: list[Pair[PrintedEntry]]) -> Iterator[Json]:
        entries = {pair.new.id: fields_of(pair) for pair in pairs}
        label_width = self._label_width()
        for group in by_employer(section.kind, pairs):
            gap, one_place = self._spacing.entry_gap, False
            if len(group) > 1:
                # The employer is marked only if every position under it is.
                lead = entries[min(group, key=lambda pair: bool(pair.mark)).new.id]
                one_place = len({(pair.old.location, pair.new.location) for pair in group}) == 1
                yield self._employer(lead.organization, lead.location if one_place else [])
                gap = self._spacing.bullet_gap
            for pair in group:
                entry = entries[pair.new.id]
                if len(group) > 1:
                    title, location = recast(entry.title, "position"), entry.location
                    entry = entry._replace(
                        title=title, organization=[], location=[] if one_place else location
                    )
                yield from self._entry(section, pair, entry, gap, label_width)
                gap = self._spacing.entry_gap * 0.7

    def _entry(
        self,
        section: PrintedSection,
        pair: Pair[PrintedEntry],
        entry: Fields,
        gap: float,
        label_width: float,
    ) -> list[Json]:
        close = self._spacing.bullet_gap
        body = [*self._prose(entry.summary, close), *self._bullets(pair)]
        if is_list_item(section.kind, entry):
            blocks = self._list_item(entry, label_width, section.kind == "skills") + body
            roomy = self._how.narrow and entry.keywords
            gap = max(close, gap * (0.75 if roomy or body else 0.3))
        else:
            rows = head_rows(section.kind, entry, self._how, self._words)
            margin = entry.dates if self._how.dates == "margin" else []
            keywords = recast(joined(entry.keywords, self._words.comma), "aside")
            body += [self._paragraph(keywords, close)] if keywords else []
            head = [self._head(rows, margin, dot=True)] if rows or margin else []
            blocks = head + body
        blocks[0]["above"] = self._setter.leading + gap
        if len(blocks) > 1 and blocks[0]["kind"] == "head":
            blocks[0]["sticky"] = True
        return blocks

    def _employer(self, name: Line, location: Line) -> Json:
        row = employer_row(name, location, self._how)
        above = self._setter.leading + self._spacing.entry_gap
        return self._head([row], []) | {"above": above, "sticky": True}

    def _head(self, rows: list[Row], margin: Line, *, dot: bool = False) -> Json:
        gutter = GUTTER / 2 + _TIMELINE_INDENT * self._structure.timeline
        return {
            "kind": "head",
            "rows": [*self._rows(unset) for unset in rows],
            "label": self._setter.set(margin, self._zone, self._margin - gutter),
            "label_width": self._margin,
            "gutter": gutter,
            "outdent": self._margin if margin else 0,
            "dot": dot,
            "sticky": False,
            "breakable": sum(len(text_of(row.text)) for row in rows) > _LONGEST_UNBROKEN,
            "above": self._setter.leading,
        }

    def _rows(self, row: Row) -> list[tuple[Pieces, Pieces, int]]:
        """Each as its text, its aside, and the gap between them if they make one plain line."""
        taken = self._setter.width(row.aside)
        if taken > self._room * 0.55:
            return [(self._set(row.text), [], 0), (self._set(row.aside), [], 0)]
        if stand_in := self._setter.sketched(row.text + row.aside, self._zone, self._room - GUTTER):
            return [(stand_in, [], 0)]
        room = self._room - taken - GUTTER * bool(taken)
        gap = round(room - self._setter.width(row.text))
        if gap <= 0 or self._setter.is_mixed(row.text + row.aside):
            gap = 0
        # In steps, so that Typst can reuse one stretched space for many rows.
        stepped = gap and gap // _GAP_STEP * _GAP_STEP + _GAP_STEP // 2
        aside = self._setter.untargeted(row.aside) if gap else row.aside
        return [(self._setter.set(row.text, self._zone, room), self._set(aside), stepped)]

    def _label_width(self) -> float:
        """The width of a table's first column, or 0 if categories run on into their skills."""
        if self._how.narrow or self._structure.skills_style == "lines" or not self._widest_label:
            return 0
        if self._how.dates == "margin" and self._room == self._zone.width:
            return self._margin
        return min(self._widest_label + GUTTER, self._room * 0.3)

    def _list_item(self, entry: Fields, label_width: float, is_skills: bool) -> list[Json]:
        label, values = list_label(entry), joined(entry.keywords, self._words.comma) or entry.detail
        room = self._room - label_width
        if is_skills and entry.keywords and self._structure.skills_style == "tags":
            tags = [self._setter.set(tag, self._zone, room - _ORNAMENTS) for tag in entry.keywords]
            content: Json = {"kind": "tags", "tags": tags, "above": self._setter.leading + 1}
        elif label and values and (label_width or (self._how.narrow and entry.keywords)):
            content = self._paragraph(values, 0, room)
        else:
            line = joined([label, values], self._words.colon, "label")
            return [self._paragraph(line, 0)] if line else []
        if not label:
            return [content]
        if not label_width:
            return [self._head([Row(label, [])], []), content]
        cell = self._setter.set(label, self._zone, label_width - GUTTER / 2)
        breakable = len(text_of(label + values)) > _LONGEST_UNBROKEN
        table = {"label": cell, "label_width": label_width, "content": content}
        return [{"kind": "labelled", "breakable": breakable, "above": 0, **table}]

    def _prose(self, text: Line, gap: float) -> Iterator[Json]:
        for paragraph in paragraphs(text):
            if paragraph:
                yield self._paragraph(paragraph, gap) | {"prose": True}
            gap = self._spacing.bullet_gap if paragraph else self._setter.roles["prose"].size * 0.7

    def _bullets(self, entry: Pair[PrintedEntry]) -> Iterator[Json]:
        pairs = pair_items(entry.old.bullets, entry.new.bullets, self._moved, entry.mark)
        lines = [field(b.old.text, b.new.text, "prose", f"{b.new.id}.text", b.mark) for b in pairs]
        room, above = self._room - _ORNAMENTS, self._setter.leading + self._spacing.bullet_gap
        items = [self._setter.paragraph(line, self._zone, room, _ORNAMENTS) for line in lines]
        for is_text, group in groupby(items, lambda item: isinstance(item, tuple)):
            if is_text:
                yield {"kind": "bullets", "items": list(group), "above": above}
            else:
                yield from ({"kind": "stand-in", "height": item, "above": above} for item in group)

    def _paragraph(self, line: Line, gap: float, room: float | None = None) -> Json:
        text = self._setter.paragraph(line, self._zone, room or self._room)
        above = self._setter.leading + gap
        if isinstance(text, tuple):
            return {"kind": "paragraph", "text": text, "prose": False, "above": above}
        return {"kind": "stand-in", "height": text, "above": above}

    def _set(self, line: Line) -> Pieces:
        return self._setter.set(line, self._zone, self._room)
