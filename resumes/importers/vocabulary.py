"""What the words of a resume mean: headings, job titles, employers, schools, degrees and places."""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from resumes.document.languages import LANGUAGES

_MARKS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_UNSPACED = re.compile("[\u3040-\u9fff\uac00-\ud7af]")
_LONGEST_HEADING = 6  # Words.


def fold(text: str) -> str:
    """Without case or accents."""
    if text.isascii():
        return text.lower()
    bare = _MARKS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return unicodedata.normalize("NFC", bare).replace("ı", "i")


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def _listed(text: str) -> list[str]:
    return [item.strip() for item in text.replace("\n", ",").split(",") if item.strip()]


_FILE = tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text("utf-8"))
WORDS = {name: {fold(item) for item in _listed(text)} for name, text in _FILE["words"].items()}
WORDS["present"] |= set(_listed(_FILE["words"]["present"]))


@cache
def _stems(name: str) -> re.Pattern[str]:
    """In the file, a star stands for the rest of a word."""
    endings = [item[1:] for item in WORDS[name] if item[0] == "*" and item[-1] != "*"]
    starts = [item[:-1] for item in WORDS[name] if item[0] != "*" and item[-1] == "*"]
    within = [i.strip("*") for i in WORDS[name] if i[0] == i[-1] == "*" or _UNSPACED.match(i)]
    phrases = [item for item in WORDS[name] if " " in item]
    shapes = (
        (r"(?:{})\b", endings),
        (r"\b(?:{})", starts),
        ("{}", within),
        (r"\b(?:{})\b", phrases),
    )
    either = (shape.format("|".join(map(re.escape, items))) for shape, items in shapes if items)
    return re.compile("|".join(either) or "(?!)")


@lru_cache(maxsize=8192)
def mentions(name: str, text: str) -> bool:
    """Whether the text has a word from the named list."""
    words = words_of(text.replace(".", "")) + words_of(text)
    return not WORDS[name].isdisjoint(words) or bool(_stems(name).search(" ".join(words)))


class Heading(NamedTuple):
    kind: str  # A kind of section, or "summary" or "contact".
    languages: frozenset[str]
    exact: bool


@cache
def _headings() -> dict[str, Heading]:
    found: dict[str, Heading] = {}
    usual = {code: language.headings for code, language in LANGUAGES.items()}
    for table in (usual, _FILE["headings"]):
        for code, kinds in table.items():
            for kind, phrases in kinds.items():
                for phrase in _listed(phrases):
                    key = "".join(words_of(phrase))
                    known = found.get(key, Heading(kind, frozenset(), True))
                    found[key] = known._replace(languages=known.languages | {code})
    return found


@lru_cache(maxsize=4096)
def heading_of(text: str) -> Heading | None:
    """What the text would head: a known phrase, or a few words that have one in them."""
    if len(text) > 70:
        return None
    words = words_of(re.sub(r"^(?:\d\d?|[IVX]+)[.)]? |\((?:cont|suite).*\)$", "", text))
    if exact := _headings().get("".join(words)):
        return exact
    if len(words) > _LONGEST_HEADING or re.search(r"[\d@]|[.,]$|:.", text):
        return None
    parts = [" ".join(words[at : at + n]) for n in (3, 2, 1) for at in range(len(words) - n + 1)]
    if _UNSPACED.search(text):
        parts += [word[at : at + n] for word in words for n in (4, 2) for at in range(len(word))]
    keys = (part.replace(" ", "") for part in parts if part not in WORDS["vague"])
    found = list(filter(None, map(_headings().get, keys)))
    # The first that names a kind decides: "Volunteer and Work Experience" is volunteering.
    best = min(found, key=lambda heading: heading.kind in ("custom", "contact"), default=None)
    return best and best._replace(exact=False)


def is_heading(text: str) -> bool:
    """Whether the whole text is a known heading."""
    return bool((heading := heading_of(text)) and heading.exact)
