"""Single plain commands, for when there is no API key. Free of Django.

A command matches as a whole or not at all: anything that takes judgement is left to Claude.
"""

import re
from collections.abc import Callable
from typing import Any, get_args

from resumes.document import Document
from resumes.document.layout import Font, ThemeName
from resumes.operations import OPERATIONS, Operation, parse_operation
from resumes.operations.lookup import name_of
from resumes.operations.skills import skill_categories

Call = tuple[str, dict[str, Any]] | None
Rule = Callable[[re.Match[str], Document], Call]

_RULES: list[tuple[re.Pattern[str], Rule]] = []
_POLITENESS = re.compile(r"^(?:(?:please|can you|could you),? )*|(?:,? please)?[.!?]*$", re.I)
_VAGUE = re.compile(
    r"(?:(?:some|any)(?:thing|where)?|what(?:ever|'s|’s)?|all|more|the|an?|my|those|these|it"
    r"|relevant|missing|be|sound|match|fit|better)(?: |$)",
    re.I,
)
_THE = r"(?:(?:the|my|all|a) )?"
_MORE = "bigger|larger|wider|looser|more|increase|enlarge|widen|loosen"
_LESS = "smaller|narrower|tighter|less|decrease|reduce|shrink|narrow|tighten"
_COLORS = {
    "black": "#111111", "grey": "#59636f", "gray": "#59636f", "navy": "#1b2f5e", "blue": "#1d5fbf",
    "teal": "#0f6e6e", "green": "#1f6b3a", "red": "#b3261e", "burgundy": "#7a1f35",
    "orange": "#b8500f", "purple": "#5b3a9e", "pink": "#b02a6f", "brown": "#6b4423",
}  # fmt: skip
_PAPERS = {
    "white": "#ffffff",
    "cream": "#fbf7ee",
    "ivory": "#fffff0",
    "grey": "#f3f4f6",
    "gray": "#f3f4f6",
}
_FIT = re.compile(
    r"(?:(?:make|fit|get)(?: it| this| my resume)?(?: fit)? )?(?:(?:on|in|to|onto|into) )?"
    r"(a single|a|one|two|three|[1-9])[ -]pages?",
    re.I,
)
_COUNTS = {"a": 1, "a single": 1, "one": 1, "two": 2, "three": 3}
_HEX = "#[0-9a-f]{6}"
# What can grow or shrink: its names, its tool, and the step for each value.
_SCALES: list[tuple[str, str, dict[str, float]]] = [
    (r"(?:section )?(?:headings?|headers)", "set_typography", {"heading_size": 2}),
    ("name", "set_typography", {"name_size": 4}),
    ("(?:job )?titles", "set_typography", {"title_size": 1}),
    ("(?:body )?(?:text|font)", "set_typography", {"body_size": 0.5, "title_size": 0.5}),
    ("margins?", "set_margins", dict.fromkeys(("top", "bottom", "left", "right"), 4)),
    ("line (?:spacing|height)", "set_spacing", {"line_height": 0.1}),
    ("spacing|space", "set_spacing", {"section_gap": 3, "entry_gap": 2, "line_height": 0.05}),
]


def interpret(message: str, document: Document) -> Operation | None:
    text = _bare(message)
    for pattern, rule in _RULES:
        if (match := pattern.fullmatch(text)) and (call := rule(match, document)):
            return parse_operation(*call)
    return None


def pages_to_fit(message: str) -> int | None:
    match = _FIT.fullmatch(_bare(message))
    return (_COUNTS.get(match[1].lower()) or int(match[1])) if match else None


def _bare(message: str) -> str:
    return _POLITENESS.sub("", " ".join(message.split())) if len(message) <= 300 else ""


def _rule(*patterns: str) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        _RULES.extend((re.compile(pattern, re.I), rule) for pattern in patterns)
        return rule

    return register


@_rule(
    rf"(?P<verb>add|remove|delete) (?P<skills>.+?) (?:to|from) {_THE}(?P<where>.+?)",
    r"(?P<verb>add|remove|delete) (?P<skills>.+?) as (?:a )?(?P<where>skills?)",
)
def _skills(match: re.Match[str], document: Document) -> Call:
    skills = [skill.strip('"“”') for skill in re.split(r",? and |, ?", match["skills"])]
    titles = {entry.title.lower(): entry.title for _, entry in skill_categories(document)}
    where = re.sub(r"(?:^| )skills?(?: section| list)?$", "", match["where"].lower())
    if (where and where not in titles) or any(_VAGUE.match(s) or s.count(" ") > 3 for s in skills):
        return None
    if match["verb"].lower() != "add":
        return "remove_skills", {"category": titles[where] if where else "", "skills": skills}
    if listed := [
        e for _, e in skill_categories(document) if skills[0].lower() in map(str.lower, e.keywords)
    ]:
        where = where or listed[0].title.lower()
    general = [
        title for key, title in titles.items() if key in (where, "skills") or len(titles) == 1
    ]
    category = titles[where] if where else next(iter(general), "Other" if titles else "")
    return "add_skills", {"category": category, "skills": skills}


@_rule(
    rf"(?:make )?{_THE}(?P<what>.+?)(?: size)?(?: a (?:bit|little))? (?P<way>{_MORE}|{_LESS})",
    rf"(?:use )?(?P<way>{_MORE}|{_LESS}) {_THE}(?P<what>.+?)(?: font)??(?: size)?",
)
def _scale(match: re.Match[str], document: Document) -> Call:
    sign = 1 if match["way"].lower() in _MORE.split("|") else -1
    for names, tool, steps in _SCALES:
        if re.fullmatch(names, match["what"], re.I):
            group = getattr(document.layout, tool.removeprefix("set_"))
            limits = OPERATIONS[tool].model_json_schema()["properties"]
            moved = {
                name: round(getattr(group, name) + sign * step, 2) for name, step in steps.items()
            }
            return tool, {
                n: min(max(v, limits[n]["minimum"]), limits[n]["maximum"]) for n, v in moved.items()
            }
    return None


@_rule(
    rf"(?:(?:use|make it|switch to|change to) )?{_THE}(one|1|single|two|2)[ -]columns?(?: layout)?"
)
def _columns(match: re.Match[str], document: Document) -> Call:
    return "set_structure", {"columns": 2 if match[1].lower() in ("two", "2") else 1}


@_rule(
    rf"(?:use|try|(?:switch|change|set)(?: {_THE}(?:font|theme|paper))? to) {_THE}"
    r"(?P<name>.+?)(?: (?:font|theme|template|paper))?"
    r"(?: for (?:the )?(?P<role>heading|name|body)s?)?"
)
def _choice(match: re.Match[str], document: Document) -> Call:
    name = match["name"].lower()
    roles = [match["role"].lower()] if match["role"] else ["body", "heading", "name"]
    for font in get_args(Font):
        if name in (font.lower(), font.lower().rstrip(" 34").removeprefix("eb ")):
            return "set_typography", {f"{role}_font": font for role in roles}
    if name in get_args(ThemeName):
        return "set_structure", {"theme": name}
    return ("set_margins", {"paper": name}) if name in ("a4", "letter") else None


@_rule(
    rf"(?:make|set|change|turn) {_THE}(?P<what>heading|accent|name|text|background)s?"
    rf"(?: colou?r)?(?: to)? (?P<color>{'|'.join(_COLORS | _PAPERS)}|{_HEX})"
)
def _color(match: re.Match[str], document: Document) -> Call:
    what, name = match["what"].lower(), match["color"].lower()
    color = (
        name if name.startswith("#") else (_PAPERS if what == "background" else _COLORS).get(name)
    )
    if color is None:
        return None
    return (
        ("set_background", {"page": color})
        if what == "background"
        else ("set_colors", {what: color})
    )


@_rule(
    rf"(?:set|change|update) {_THE}(name|headline|email|phone|location)"
    r"(?: number| address)? to (.+)"
)
def _profile(match: re.Match[str], document: Document) -> Call:
    if _VAGUE.match(match[2]) or re.search(r" and (?:make|add|set|change|use|remove)\b", match[2]):
        return None
    return "update_profile", {match[1].lower(): match[2].strip('"“”')}


@_rule(rf"(hide|show) {_THE}(.+?)(?: section)?")
def _section(match: re.Match[str], document: Document) -> Call:
    for section in document.sections:
        if match[2].lower() in (section.kind, name_of(section).lower()):
            return "update_section", {"id": section.id, "hidden": match[1].lower() == "hide"}
    return None
