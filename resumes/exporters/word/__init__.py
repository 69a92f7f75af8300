"""DOCX with the theme's look, made of what Word and hiring systems know: styles, lists and tabs.

Which field goes on which line, and in what size and colour, is decided by the typesetter's own
functions, so the file follows the PDF. The XML is written directly, in one pass.
"""

from html import escape

from resumes.document import Document
from resumes.exporters.word import fonts, page, styles, top
from resumes.exporters.word.column import Column
from resumes.exporters.word.drawings import Drawings
from resumes.exporters.word.look import Look
from resumes.exporters.word.ooxml import DECLARATION, SCHEMAS, rgb, root, w
from resumes.exporters.word.package import DOCUMENT, Package
from resumes.exporters.word.text import Text
from resumes.exporters.word.theme import theme

_LONGEST_PROPERTY = 255


def write(document: Document, photo: bytes | None) -> bytes:
    look, package = Look(document), Package()
    text = Text(look, package)
    drawings = Drawings(look, package, photo if look.printed.photo else None)
    body = _body(look, text, drawings) + page.section_properties(look, package, drawings)
    background = w("background", color=rgb(look.layout.background.page)) * look.has_page_color
    package.add("fontTable", "fontTable.xml", fonts.font_table(look, package, set(body)))
    package.add("numbering", "numbering.xml", styles.numbering(look))
    package.add("styles", "styles.xml", styles.stylesheet(look))
    package.add("theme", "theme/theme1.xml", theme(look))
    package.add("settings", "settings.xml", _settings(look))
    package.add("core-properties", "docProps/core.xml", _properties(look), owner="")
    package.add("officeDocument", DOCUMENT, root("document", background, w("body", body)), owner="")
    return package.zipped()


def _body(look: Look, text: Text, drawings: Drawings) -> str:
    opening = top.opening(look, text, drawings)
    main = Column(look, text, look.zones.main).paragraphs()
    if not look.two_columns:
        return "".join(paragraph.xml() for paragraph in opening + main)
    side = top.in_side_column(look, text, drawings)
    side += Column(look, text, look.zones.side).paragraphs()
    return "".join(paragraph.xml() for paragraph in opening) + page.columns(look, main, side)


def _settings(look: Look) -> str:
    word = "http://schemas.microsoft.com/office/word"
    return root(
        "settings",
        w("displayBackgroundShape") * look.has_page_color,
        w("embedTrueTypeFonts"),
        w("autoHyphenation") * look.layout.typography.hyphenate,
        w("compat", w("compatSetting", name="compatibilityMode", uri=word, val=15)),
    )


def _properties(look: Look) -> str:
    printed = look.printed
    values = {
        "title": " – ".join(filter(None, (printed.name, printed.headline))),
        "creator": printed.name,
        "language": look.language,
    }
    elements = "".join(
        f"<dc:{name}>{escape(value[:_LONGEST_PROPERTY])}</dc:{name}>"
        for name, value in values.items()
    )
    return (
        f"{DECLARATION}<cp:coreProperties"
        f' xmlns:cp="{SCHEMAS}/package/2006/metadata/core-properties"'
        f' xmlns:dc="http://purl.org/dc/elements/1.1/">{elements}</cp:coreProperties>'
    )
