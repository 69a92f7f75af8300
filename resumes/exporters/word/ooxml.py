"""WordprocessingML as strings. Its schema fixes the order of elements, and Word enforces it."""

import re
from html import escape

SCHEMAS = "http://schemas.openxmlformats.org"
RELATIONSHIPS = f"{SCHEMAS}/officeDocument/2006/relationships"
DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
PICTURE = f"{SCHEMAS}/drawingml/2006/picture"
SHAPE = "http://schemas.microsoft.com/office/word/2010/wordprocessingShape"

_NAMESPACES = {
    "w": f"{SCHEMAS}/wordprocessingml/2006/main",
    "r": RELATIONSHIPS,
    "wp": f"{SCHEMAS}/drawingml/2006/wordprocessingDrawing",
    "a": f"{SCHEMAS}/drawingml/2006/main",
    "pic": PICTURE,
    "mc": f"{SCHEMAS}/markup-compatibility/2006",
    "wps": SHAPE,
}
_PARAGRAPH_ORDER = (
    *("pStyle", "keepNext", "keepLines", "framePr", "widowControl", "numPr", "pBdr", "shd"),
    *("tabs", "suppressAutoHyphens", "bidi", "spacing", "ind", "jc", "outlineLvl"),
)
_NAME_END = re.compile(r"[ />]")


def w(element: str, /, *children: str, **attributes: str | int) -> str:
    pairs = "".join(f' w:{key}="{escape(str(value))}"' for key, value in attributes.items())
    content = "".join(children)
    return f"<w:{element}{pairs}>{content}</w:{element}>" if content else f"<w:{element}{pairs}/>"


def root(element: str, *children: str) -> str:
    namespaces = "".join(f' xmlns:{prefix}="{name}"' for prefix, name in _NAMESPACES.items())
    return f"{DECLARATION}<w:{element}{namespaces}>{''.join(children)}</w:{element}>"


def paragraph_properties(*properties: str) -> str:
    def place(element: str) -> int:
        return _PARAGRAPH_ORDER.index(_NAME_END.split(element, maxsplit=1)[0].removeprefix("<w:"))

    return w("pPr", *sorted(filter(None, properties), key=place))


def twips(points: float) -> int:
    return round(points * 20)


def rgb(color: str) -> str:
    return color.removeprefix("#").upper()


def shading(color: str) -> str:
    return w("shd", val="clear", color="auto", fill=rgb(color))
