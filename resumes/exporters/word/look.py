"""What the layout comes to for one document. Lengths are in points."""

import re

from resumes.document import Document
from resumes.document.languages import is_right_to_left, language_for
from resumes.document.layout import NO_FILL
from resumes.document.outline import outline
from resumes.typesetting.frame import MM, PAPERS, Zone, line_height, split, zones
from resumes.typesetting.metrics import WIDE
from resumes.typesetting.runs import Role, Run
from resumes.typesetting.styles import role_styles

# Arabic to Thai. A line of exact height would clip their stacked marks.
_STACKED = re.compile("[\u0600-\u0e7f]")
_WITHOUT_ITALICS = ("ja", "ko", "zh", "hi", "th")
_EMPHATIC: tuple[Role, ...] = ("heading", "title", "employer", "position", "label")


class Look:
    def __init__(self, document: Document) -> None:
        self.printed = printed = outline(document)
        self.layout = layout = document.layout
        self.structure = structure = layout.structure
        self.language = document.language
        words = language_for(document.language)
        # LibreOffice finds no place to break "Go、SQL", and would split a word.
        self.words = words._replace(comma=words.comma.rstrip() + " ")
        self.right_to_left = is_right_to_left(document.language)
        self.roles = role_styles(layout)
        if self.right_to_left or document.language.startswith(_WITHOUT_ITALICS):  # Word fakes them.
            self.roles = {role: style._replace(italic=False) for role, style in self.roles.items()}
        self.leading = (line_height(document) - 1) * layout.typography.body_size
        self.line_rule = "atLeast" if _STACKED.search(repr(printed)) else "exact"
        self.paper_width, self.paper_height = PAPERS[layout.margins.paper]
        margins = layout.margins
        self.top, self.bottom = margins.top * MM, margins.bottom * MM
        self.left, self.right = margins.left * MM, margins.right * MM
        if self.right_to_left:
            self.left, self.right = self.right, self.left

        self.two_columns, side_header = split(document, printed)
        self.contacts_in_side, self.name_in_side = side_header != "none", side_header == "all"
        self.zones = zones(layout, two_columns=self.two_columns)
        self.side_at_left = (structure.side_position == "left") != self.right_to_left
        self.has_page_color = layout.background.page != NO_FILL
        self.has_band = layout.background.header != NO_FILL
        self.has_sidebar = self.two_columns and layout.background.sidebar != NO_FILL

    @property
    def columns(self) -> list[Zone]:
        return [self.zones.main, self.zones.side] if self.two_columns else [self.zones.main]

    @property
    def name_zone(self) -> Zone:
        return self.zones.side if self.name_in_side else self.zones.header

    @property
    def contact_zone(self) -> Zone:
        return self.zones.side if self.contacts_in_side else self.zones.header

    def is_bold(self, role: Role) -> bool:
        """Word has two weights, so a medium one counts as bold where it must stand out."""
        return self.roles[role].weight >= (500 if role in _EMPHATIC else 600)

    def line(self, role: Role) -> float:
        size = self.roles[role].size
        return size * 1.2 if role == "name" else size + self.leading

    def width(self, line: list[Run]) -> float:
        """A generous guess, since only Word will know which font it has."""
        return sum(
            (len(run.text) * 0.58 + len(WIDE.findall(run.text)) * 0.42) * self.roles[run.role].size
            for run in line
        )
