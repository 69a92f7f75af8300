"""Word's theme part, which puts the resume's colours and fonts at the top of its pickers."""

from resumes.exporters.word.look import Look
from resumes.exporters.word.ooxml import DECLARATION, SCHEMAS, rgb

_PLAIN_FILL = '<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>'
# The schema demands three of each.
_FORMATS = {
    "fillStyleLst": _PLAIN_FILL,
    "lnStyleLst": f"<a:ln>{_PLAIN_FILL}</a:ln>",
    "effectStyleLst": "<a:effectStyle><a:effectLst/></a:effectStyle>",
    "bgFillStyleLst": _PLAIN_FILL,
}


def theme(look: Look) -> str:
    ink, typography = look.zones.main.colors, look.layout.typography
    accents = (
        ink.accent,
        ink.heading,
        ink.muted,
        ink.rule,
        ink.name,
        look.zones.side.colors.ground,
    )
    slots = {"dk1": ink.text, "lt1": ink.ground, "dk2": ink.name, "lt2": ink.tint}
    slots |= {f"accent{number}": color for number, color in enumerate(accents, 1)}
    slots |= {"hlink": ink.accent, "folHlink": ink.accent}
    colors = "".join(
        f'<a:{slot}><a:srgbClr val="{rgb(color)}"/></a:{slot}>' for slot, color in slots.items()
    )
    fonts = "".join(
        f'<a:{slot}><a:latin typeface="{font}"/><a:ea typeface=""/><a:cs typeface=""/></a:{slot}>'
        for slot, font in (
            ("majorFont", typography.heading_font),
            ("minorFont", typography.body_font),
        )
    )
    formats = "".join(f"<a:{name}>{style * 3}</a:{name}>" for name, style in _FORMATS.items())
    return (
        f'{DECLARATION}<a:theme xmlns:a="{SCHEMAS}/drawingml/2006/main" name="Resume">'
        f'<a:themeElements><a:clrScheme name="Resume">{colors}</a:clrScheme>'
        f'<a:fontScheme name="Resume">{fonts}</a:fontScheme>'
        f'<a:fmtScheme name="Resume">{formats}</a:fmtScheme></a:themeElements></a:theme>'
    )
