"""The layout tools. Each takes the fields of one group of the layout."""

from typing import get_args

from resumes.document import Document, SectionKind
from resumes.document.layout import Background, Colors, Margins, Spacing, Structure, Typography
from resumes.document.themes import THEMES, with_theme
from resumes.operations.base import Mint, Update, assign
from resumes.operations.lookup import find_section


class SetLayout(Update):
    def target(self) -> str:
        return self.tool_name().removeprefix("set_")

    def change(self, draft: Document, mint: Mint) -> None:
        assign(getattr(draft.layout, self.target()), self.values())


class SetTypography(SetLayout, Typography):
    """Change fonts, sizes or weights, by role. Give only the values that change. Sizes are
    absolute: for "bigger", add 1 to 2 pt to the present value (0.5 for body text)."""

    verb = "Change type"


class SetColors(SetLayout, Colors):
    """Change the colours of text and rules, as #rrggbb. Give only those that change, and keep
    text dark enough to read in print. Fills behind the text are in set_background."""

    verb = "Change colours"


class SetBackground(SetLayout, Background):
    """Change the fills behind the text, as #rrggbb. Give only those that change."""

    verb = "Change background"


class SetSpacing(SetLayout, Spacing):
    """Change the line height and the gaps between things, to tighten or loosen the page. Give
    only the values that change."""

    verb = "Change spacing"


class SetMargins(SetLayout, Margins):
    """Change the page margins, in millimetres (1 inch is 25.4), or the paper size. Give only the
    values that change."""

    verb = "Change margins"


class SetStructure(SetLayout, Structure):
    """Change the theme, the number of columns, which sections go in the side column, or how
    dates and other parts are arranged. Give only the values that change. A theme resets all
    fonts, colours, spacing and margins, so choose it before adjusting those."""

    verb = "Change structure"

    def card_title(self) -> str:
        if "theme" in self.model_fields_set:
            return f"Use the {THEMES[self.theme].title} theme"
        return self.verb

    def change(self, draft: Document, mint: Mint) -> None:
        known = {*get_args(SectionKind), *draft.layout.structure.side_sections}
        for name in set(self.values().get("side_sections", [])) - known:
            find_section(draft, name)
        if "theme" in self.model_fields_set:
            draft.layout = with_theme(draft.layout, self.theme)
        super().change(draft, mint)
