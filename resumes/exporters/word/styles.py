"""The named styles and the bullet lists. A side column has its own, based on the main column's."""

from collections.abc import Iterator

from babel.core import get_global

from resumes.exporters.word.look import Look
from resumes.exporters.word.ooxml import paragraph_properties, rgb, root, shading, twips, w
from resumes.typesetting.frame import Zone
from resumes.typesetting.runs import Role

CHARACTER_STYLES: dict[Role, str] = {
    "title": "Entry Title",
    "employer": "Employer",
    "label": "Entry Text",
    "text": "Entry Text",
    "subtitle": "Organization",
    "date": "Dates",
    "aside": "Secondary Text",
    "link": "Hyperlink",
}
TAG_STYLE = "Skill"

_BULLETS = {"dot": "•", "dash": "–", "square": "▪"}
# Word's own fonts for the scripts that the themes' fonts lack.
_EAST_ASIAN_FONTS = {
    "ja": "Yu Gothic",
    "ko": "Malgun Gothic",
    "zh": "Microsoft YaHei",
    "zh-TW": "Microsoft JhengHei",
    "zh-HK": "Microsoft JhengHei",
}
_COMPLEX_FONTS = {"hi": "Nirmala UI", "mr": "Nirmala UI", "ne": "Nirmala UI", "th": "Leelawadee UI"}


def style_id(name: str, zone: Zone) -> str:
    return name.title().replace(" ", "") + "Side" * zone.is_side


def bullet_indent(look: Look) -> float:
    return look.roles["prose"].size * 1.05


def stylesheet(look: Look) -> str:
    return root(
        "styles",
        _defaults(look),
        w(
            "style",
            w("name", val="Normal"),
            w("qFormat"),
            type="paragraph",
            default=1,
            styleId="Normal",
        ),
        _style(
            "paragraph", "Spacer", "Spacer", "Normal", w("rPr", w("sz", val=2), w("szCs", val=2))
        ),
        *_header_styles(look),
        *(*_column_styles(look, zone) for zone in look.columns),
    )


def numbering(look: Look) -> str:
    indent = twips(bullet_indent(look))
    definitions = (
        w(
            "abstractNum",
            w("multiLevelType", val="singleLevel"),
            w(
                "lvl",
                w("start", val=1),
                w("numFmt", val="bullet"),
                w("pStyle", val=style_id("List Bullet", zone)),
                w("lvlText", val=_BULLETS[look.structure.bullet_style]),
                w("lvlJc", val="left"),
                w("pPr", w("ind", left=indent, hanging=indent)),
                w(
                    "rPr",
                    w("rFonts", ascii="Arial", hAnsi="Arial", eastAsia="Arial", cs="Arial"),
                    w("color", val=rgb(zone.colors.accent)),
                ),
                ilvl=0,
            ),
            abstractNumId=number,
        )
        for number, zone in enumerate(look.columns, 1)
    )
    lists = (w("num", w("abstractNumId", val=n), numId=n) for n, _ in enumerate(look.columns, 1))
    return root("numbering", *definitions, *lists)


def list_membership(zone: Zone) -> str:
    return w("numPr", w("ilvl", val=0), w("numId", val=1 + zone.is_side))


def _defaults(look: Look) -> str:
    tag = _word_language(look.language)
    language, font = tag.partition("-")[0], look.layout.typography.body_font
    east_asian = _EAST_ASIAN_FONTS.get(tag) or _EAST_ASIAN_FONTS.get(language)
    languages = {"val": tag}
    if east_asian:
        languages = {"val": "en-US", "eastAsia": tag}
    elif look.right_to_left or language in _COMPLEX_FONTS:
        languages = {"val": "en-US", "bidi": tag}
    fonts = w(
        "rFonts",
        ascii=font,
        hAnsi=font,
        eastAsia=east_asian or _EAST_ASIAN_FONTS["zh"],
        cs=_COMPLEX_FONTS.get(language, "Arial"),
    )
    size = _size(look, "text")
    color = w("color", val=rgb(look.zones.main.colors.text))
    paragraph = paragraph_properties(
        w("widowControl"),
        w("bidi") * look.right_to_left,
        _spacing(look, "text"),
    )
    return w(
        "docDefaults",
        w("rPrDefault", w("rPr", fonts, color, w("kern", val=16), size, w("lang", **languages))),
        w("pPrDefault", paragraph),
    )


def _word_language(code: str) -> str:
    """Word checks spelling only for a language with a region: pt is pt-BR, zh-Hant is zh-TW."""
    language, *rest = code.split("-")
    likely = get_global("likely_subtags").get(code.replace("-", "_"), "")
    region = next((part for part in rest + likely.split("_") if part.isupper()), "")
    return f"{language}-{region}" if region else language


def _header_styles(look: Look) -> Iterator[str]:
    as_tall_as_it_is = w("spacing", before=twips(section_gap(look)), line=240, lineRule="auto")
    yield _style("paragraph", "Photo", "Photo", "Normal", w("pPr", as_tall_as_it_is))
    centred = look.structure.header_style == "center"
    styles: dict[str, tuple[Role, Zone, float]] = {
        "Title": ("name", look.name_zone, 0),
        "Subtitle": ("headline", look.name_zone, 0),
        "Contact": ("contact", look.contact_zone, look.layout.spacing.bullet_gap),
    }
    for name, (role, zone, before) in styles.items():
        properties = paragraph_properties(
            # Light text stays legible in a program that drops the shape behind it.
            shading(zone.colors.ground) * (zone is look.zones.header and look.has_band),
            w("suppressAutoHyphens"),
            _spacing(look, role, before),
            w("jc", val="center") * (centred and zone is look.zones.header),
        )
        yield _style("paragraph", name, name, "Normal", properties, _font(look, role, zone))


def _column_styles(look: Look, zone: Zone) -> Iterator[str]:
    spacing, keep = look.layout.spacing, [w("keepNext"), w("keepLines")]
    row = [w("tabs", w("tab", val="right", pos=twips(zone.width))), w("suppressAutoHyphens")]
    justified = w("jc", val="both") * look.layout.typography.justify
    styles: dict[str, tuple[Role, float, list[str]]] = {
        "heading 1": ("heading", 0, [*keep, *_heading_ornament(look, zone), _level(0)]),
        "heading 2": ("title", spacing.entry_gap, [*row, w("keepLines"), _level(1)]),
        "heading 3": ("position", spacing.entry_gap * 0.7, [*row, w("keepLines"), _level(2)]),
        "Entry Details": ("text", 0, row),
        "Skill Line": ("text", max(spacing.bullet_gap, spacing.entry_gap * 0.3), row[1:]),
        "Body Text": ("prose", spacing.bullet_gap, [justified]),
        "List Bullet": ("prose", spacing.bullet_gap, [list_membership(zone), justified]),
    }
    for name, (role, before, others) in styles.items():
        after = 0.0
        if role == "heading":
            before, after = section_gap(look), max(0, spacing.heading_gap - look.leading / 2)
        properties = paragraph_properties(*others, _spacing(look, role, before, after))
        yield _style(
            "paragraph",
            style_id(name, zone),
            f"{name.title()} Side" if zone.is_side else name,
            style_id(name, look.zones.main) if zone.is_side else "Normal",
            properties,
            _font(look, role, zone),
        )
    for name, role in {name: role for role, name in CHARACTER_STYLES.items()}.items():
        yield _character_style(name, zone, _color(look, role, zone), _size(look, role))
    padding = w("bdr", val="single", sz=8, space=0, color=rgb(zone.colors.tint))
    yield _character_style(TAG_STYLE, zone, padding, shading(zone.colors.tint))


def _character_style(name: str, zone: Zone, *properties: str) -> str:
    full_name = name + " Side" * zone.is_side
    return _style("character", style_id(name, zone), full_name, "", w("rPr", *properties))


def section_gap(look: Look) -> float:
    """A little less than the PDF's, so that a full page does not spill over in Word."""
    return max(0, look.layout.spacing.section_gap - look.leading / 2)


def is_centred(look: Look, zone: Zone) -> bool:
    return look.structure.center_headings and not zone.is_side


def _heading_ornament(look: Look, zone: Zone) -> list[str]:
    colors, centred = zone.colors, is_centred(look, zone)
    aligned = w("jc", val="center" if centred else "left")

    def border(side: str, color: str, eighths: int, space: int) -> str:
        return w("pBdr", w(side, val="single", sz=eighths, space=space, color=rgb(color)))

    match look.structure.heading_style:
        case "underline":
            return [aligned, border("bottom", colors.rule, 4, 1)]
        case "overline":
            return [aligned, border("top", colors.rule, 4, 4)]
        case "bar":
            side = "right" if look.right_to_left else "left"
            return [aligned, border(side, colors.accent, 24, 6), w("ind", left=twips(9))]
        case "filled":
            edges = (
                w(side, val="single", sz=4, space=space, color=rgb(colors.tint))
                for side, space in (("top", 1), ("left", 3), ("bottom", 1), ("right", 3))
            )
            return [aligned, w("pBdr", *edges), shading(colors.tint)]
        case "line":  # The column draws it, as a struck-through tab.
            middle = w("tab", val="center", pos=twips(look.zones.main.width / 2))
            cleared = [twips(look.zones.main.width / 2), twips(look.zones.main.width)]
            inherited = [w("tab", val="clear", pos=at) for at in cleared if zone.is_side]
            end = w("tab", val="right", pos=twips(zone.width))
            return [w("tabs", middle * centred, end, *inherited)]
    return [aligned]


def _level(level: int) -> str:
    return w("outlineLvl", val=level)


def _spacing(look: Look, role: Role, before: float = 0, after: float = 0) -> str:
    line = twips(look.line(role))
    return w(
        "spacing", before=twips(before), after=twips(after), line=line, lineRule=look.line_rule
    )


def _style(kind: str, id: str, name: str, based_on: str, *properties: str) -> str:
    parent = w("basedOn", val=based_on) if based_on else ""
    return w("style", w("name", val=name), parent, w("qFormat"), *properties, type=kind, styleId=id)


def _font(look: Look, role: Role, zone: Zone) -> str:
    style, typography = look.roles[role], look.layout.typography
    capitals = {"name": typography.name_capitals, "heading": typography.heading_capitals}
    # Letter-spacing pulls apart the scripts that join or stack their letters.
    tracking = twips(max(style.tracking, 0) * style.size) * (look.line_rule == "exact")
    return w(
        "rPr",
        w("rFonts", ascii=style.font, hAnsi=style.font) if style.font else "",
        (w("b") + w("bCs")) * look.is_bold(role),
        (w("i") + w("iCs")) * style.italic,
        w("caps") * capitals.get(role, False),
        _color(look, role, zone),
        w("spacing", val=tracking) if tracking else "",
        _size(look, role),
    )


def _color(look: Look, role: Role, zone: Zone) -> str:
    return w("color", val=rgb(getattr(zone.colors, look.roles[role].ink)))


def _size(look: Look, role: Role) -> str:
    half_points = round(look.roles[role].size * 2)
    return w("sz", val=half_points) + w("szCs", val=half_points)
