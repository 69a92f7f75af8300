"""What a resume's language decides: headings, dates, punctuation and direction."""

import datetime
import tomllib
import unicodedata
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.dates import format_skeleton

from resumes.document.content import Section
from resumes.document.dates import PRESENT, parse_date
from resumes.document.layout import DateFormat


class Language(NamedTuple):
    name: str  # In the language itself.
    present: str
    headings: dict[str, str]  # For each kind of section, and for "summary" and "contact".
    comma: str = ", "
    colon: str = ": "


_WORDS = tomllib.loads(files(__package__).joinpath("languages.toml").read_text("utf-8"))
LANGUAGES: dict[str, Language] = {code: Language(**words) for code, words in _WORDS.items()}

_ALIASES = {"no": "nb", "zh-TW": "zh-Hant", "zh-HK": "zh-Hant", "zh-MO": "zh-Hant"}
_SKELETONS = {"short": "yMMM", "long": "yMMMM", "numeric": "yMM"}
# Fonts seldom have a narrow space, and direction marks would end up in extracted text.
_PLAIN = str.maketrans({"\u202f": " ", "\u200e": None, "\u200f": None})


def language_for(code: str) -> Language:
    """The closest listed language: "pt-BR" is Portuguese, and an unlisted one is English."""
    listed = (_ALIASES.get(candidate, candidate) for candidate in _ever_broader(code))
    return next(LANGUAGES[candidate] for candidate in listed if candidate in LANGUAGES)


def section_heading(section: Section, language: str) -> str:
    return section.title or language_for(language).headings[section.kind]


def is_right_to_left(language: str) -> bool:
    return _locale(language).text_direction == "rtl"


@lru_cache(maxsize=4096)
def format_date(date: str, language: str, style: DateFormat = "short") -> str:
    """To the month at most, as resumes give them. A label prints as typed."""
    if date == PRESENT:
        return language_for(language).present
    parsed = parse_date(date)
    if parsed is None:
        return date
    if parsed.month is None or style == "year":
        return str(parsed.year)
    day = datetime.date(parsed.year, parsed.month, 1)
    skeleton = _SKELETONS[style]
    if skeleton == "yMM" and skeleton not in _locale(language).datetime_skeletons:
        return f"{day:%m/%Y}"
    return format_skeleton(skeleton, day, locale=_locale(language)).translate(_PLAIN)


def capitals(text: str, language: str) -> str:
    """Turkish keeps the dot on its i, and Greek capitals drop their accents."""
    match language.partition("-")[0]:
        case "tr" | "az":
            text = text.replace("i", "İ")
        case "el":
            text = "".join(map(_without_greek_accent, text))
    return text.upper()


def _without_greek_accent(letter: str) -> str:
    if not "\u0370" <= letter <= "\u03ff":
        return letter
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", letter).replace("\u0301", ""))


def _ever_broader(code: str) -> list[str]:
    parts = code.split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)] + ["en"]


@lru_cache(maxsize=256)
def _locale(code: str) -> Locale:
    for candidate in _ever_broader(code):
        try:
            return Locale.parse(candidate, sep="-")
        except UnknownLocaleError, ValueError:
            continue
    raise LookupError("Babel has no English")
