"""A paragraph's or a run's formatting, with what it inherits from styles."""

import re

from resumes.importers.lines import Style
from resumes.importers.word.package import Element, W

Properties = dict[str, str]

_OFF = ("0", "false", "off", "none")
_LONGEST_CHAIN = 20


class Formats:
    def __init__(self, styles: Element, numbering: Element) -> None:
        self._styles = {style.get(f"{W}styleId"): style for style in styles.iter(f"{W}style")}
        self._resolved: dict[str | None, Properties] = {}
        self._defaults = _own(styles.find(f".//{W}rPrDefault/{W}rPr"))
        self._defaults |= _own(styles.find(f".//{W}pPrDefault/{W}pPr"))
        self._usual = next(
            (
                key
                for key, s in self._styles.items()
                if s.get(f"{W}default") == "1" and s.get(f"{W}type") == "paragraph"
            ),
            None,
        )
        lists = {a.get(f"{W}abstractNumId"): a for a in numbering.iter(f"{W}abstractNum")}
        self._levels = {
            (number.get(f"{W}numId"), level.get(f"{W}ilvl")): _own(level.find(f"{W}pPr"))
            for number in numbering.iter(f"{W}num")
            if (shared := lists.get(_own(number).get("abstractNumId"))) is not None
            for level in shared.iter(f"{W}lvl")
        }

    def of_paragraph(self, paragraph: Element) -> Properties:
        own = _own(paragraph.find(f"{W}pPr"))
        found = self._defaults | self._named(own.get("pStyle", self._usual)) | own
        return found | self._levels.get((found.get("numId"), found.get("ilvl", "0")), {}) | own

    def of_run(self, run: Element, paragraph: Properties) -> Properties:
        own = _own(run.find(f"{W}rPr"))
        return paragraph | self._named(own.get("rStyle")) | own

    def _named(self, name: str | None) -> Properties:
        if name not in self._resolved:
            found: Properties = {}
            key = name
            for _ in range(_LONGEST_CHAIN):
                if key is None or (style := self._styles.get(key)) is None:
                    break
                about = _own(style)
                heading = re.fullmatch(r"heading (\d)", about.get("name", ""), re.IGNORECASE)
                level = {"outlineLvl": str(int(heading[1]) - 1)} if heading else {}
                found = level | _own(style.find(f"{W}pPr")) | _own(style.find(f"{W}rPr")) | found
                key = about.get("basedOn")
            self._resolved[name] = found
        return self._resolved[name]


def _own(properties: Element | None) -> Properties:
    """Flat: `<w:b/>` is "b", and `<w:ind w:left="9"/>` is "ind.left"."""
    found: Properties = {}
    for child in () if properties is None else properties:
        name = str(child.tag).removeprefix(W)
        found[name] = child.get(f"{W}val", "1")
        if name == "numPr":
            found |= _own(child)
        elif name in ("ind", "spacing", "rFonts", "shd"):
            found |= {
                f"{name}.{str(key).removeprefix(W)}": str(value) for key, value in child.items()
            }
    return found


def is_on(properties: Properties, name: str) -> bool:
    return properties.get(name, "0") not in _OFF


def number(properties: Properties, name: str, default: float = 0) -> float:
    digits = re.match(r"-?\d{1,9}", properties.get(name, ""))
    return int(digits[0]) if digits else default


def style_of(properties: Properties) -> Style:
    color = properties.get("color", "").lower()
    # Capitals and underlining set text apart as another font would.
    effects = [name for name in ("caps", "smallCaps", "u") if is_on(properties, name)]
    return Style(
        size=number(properties, "sz", 20) / 2,
        bold=is_on(properties, "b"),
        italic=is_on(properties, "i"),
        color="" if color in ("auto", "000000") else color,
        font=" ".join([properties.get("rFonts.ascii", ""), *effects]),
    )
