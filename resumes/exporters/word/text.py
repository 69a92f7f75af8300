"""Lines of text as Word's runs, with their links and their direction."""

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby

from resumes.exporters.addresses import uri
from resumes.exporters.word.look import Look
from resumes.exporters.word.ooxml import w
from resumes.exporters.word.package import Package
from resumes.exporters.word.styles import CHARACTER_STYLES, TAG_STYLE, style_id
from resumes.typesetting.direction import LEFT_TO_RIGHT_MARK, RTL_RANGES
from resumes.typesetting.frame import Zone
from resumes.typesetting.runs import Line, Role, Run

TAB = w("r", w("tab"))

_LTR_LETTER = rf"[^\W\d_{RTL_RANGES}]"
_RTL_STRETCH = re.compile(rf"([{RTL_RANGES}](?:(?:(?!{_LTR_LETTER}).)*[{RTL_RANGES}])?)")
_LTR_STRETCH = re.compile(rf"({_LTR_LETTER}(?:[^{RTL_RANGES}]*[^\W{RTL_RANGES}])?[#+]*)")
_LONGEST_ADDRESS = 2_000  # Word calls a file with a much longer one corrupt.


class Text:
    def __init__(self, look: Look, package: Package) -> None:
        self._look, self._package = look, package

    def runs(self, line: Line, zone: Zone, within: Role, size: float | None = None) -> str:
        """`within` is the role that the paragraph's style already gives its text."""
        found = []
        for url, group in groupby(line, lambda run: run.url):
            runs = "".join(self._run(run, zone, within, size) for run in group)
            address = uri(url) if url else ""
            if 0 < len(address) <= _LONGEST_ADDRESS:
                runs = f'<w:hyperlink r:id="{self._package.link(address)}">{runs}</w:hyperlink>'
            found.append(runs)
        return "".join(found)

    def tags(self, keywords: list[Line], zone: Zone) -> str:
        """Commas stay between them, since a hiring system sees no boxes."""
        comma = self._run(Run(self._look.words.comma, "text"), zone, "text", None)
        return comma.join(
            self._run(run, zone, "text", None, TAG_STYLE) for line in keywords for run in line
        )

    def _run(self, run: Run, zone: Zone, within: Role, size: float | None, style: str = "") -> str:
        look = self._look
        role: Role = "link" if run.url and run.role == "prose" else run.role
        if role != within:
            style = CHARACTER_STYLES.get(role, "")
        properties = [w("rStyle", val=style_id(style, zone))] if style else []
        # In a character style, bold and italic would toggle the paragraph's rather than set them.
        for name, wanted, given in (
            ("b", run.bold or look.is_bold(role), look.is_bold(within)),
            ("i", look.roles[role].italic, look.roles[within].italic),
        ):
            if wanted != given:
                properties += [w(name, val=int(wanted)), w(f"{name}Cs", val=int(wanted))]
        if size:
            properties += [w("sz", val=round(size * 2)), w("szCs", val=round(size * 2))]
        return "".join(
            w(
                "r",
                w("rPr", *properties, w("rtl") * rtl) if properties or rtl else "",
                f'<w:t xml:space="preserve">{escape(text, quote=False)}</w:t>',
            )
            for text, rtl in self._directed(run)
            if text
        )

    def _directed(self, run: Run) -> Iterator[tuple[str, bool]]:
        """Word takes direction from each run's flag, and other programs from its characters."""
        text = run.text
        if not self._look.right_to_left:
            pieces = [text] if text.isascii() else _RTL_STRETCH.split(text)
            yield from ((piece, at % 2 == 1) for at, piece in enumerate(pieces))
        elif not _RTL_STRETCH.search(text) and (
            run.target == "profile.phone" or _LTR_STRETCH.search(text)
        ):
            yield _pinned(text), False
        else:
            for at, piece in enumerate(_LTR_STRETCH.split(text)):
                yield (_pinned(piece), False) if at % 2 else (piece, True)


def _pinned(text: str) -> str:
    """On a page that runs from right to left, "C#" would show as "#C" without a mark."""
    opening = "" if text.lstrip()[0].isalpha() else LEFT_TO_RIGHT_MARK
    return opening + text + ("" if text.rstrip()[-1].isalnum() else LEFT_TO_RIGHT_MARK)
