"""A paragraph whose spacing can still change, as it does at the top of a section or a column."""

from dataclasses import dataclass, field

from resumes.exporters.word.ooxml import paragraph_properties, twips, w


@dataclass
class Paragraph:
    style: str
    content: str = ""
    before: float | None = None  # None leaves a value to the style.
    keep_with_next: bool | None = None
    properties: list[str] = field(default_factory=list)

    def xml(self) -> str:
        properties = paragraph_properties(
            w("pStyle", val=self.style),
            "" if self.keep_with_next is None else w("keepNext", val=int(self.keep_with_next)),
            "" if self.before is None else w("spacing", before=twips(self.before)),
            *self.properties,
        )
        return w("p", properties, self.content)


class Spacer(Paragraph):
    """An empty line of a set height, for where no paragraph's own spacing can make the room."""

    def __init__(self, height: float = 1, content: str = "") -> None:
        spacing = w("spacing", line=twips(max(height, 1)), lineRule="exact")
        # It also holds the shapes, which LibreOffice mirrors in a right-to-left paragraph.
        super().__init__("Spacer", content, properties=[spacing, w("bidi", val=0)])
