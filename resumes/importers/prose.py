"""Tell sentences from names and lists, by their words alone."""

import re

from resumes.importers.lines import LONGEST_LINE, UNSPACED
from resumes.importers.vocabulary import WORDS, fold


def is_sentence(text: str) -> bool:
    """Whether it reads as prose, and not as a name or a title."""
    if len(text) > LONGEST_LINE:
        return True
    if len(UNSPACED.findall(text)) > len(text) / 3:
        return len(text) > 32 or "。" in text or ("，" in text and len(text) > 16)
    count, lower = _lower_case(text)
    stop = text.endswith((".", "!"))
    return (
        count > 20
        or (lower >= 0.4 and count >= (3 if stop else 7))
        or (stop and lower > 0.15 and count > 6)
    )


def is_phrase(text: str) -> bool:
    """Too short to be surely a sentence, but not capitalised as a name is."""
    count, lower = _lower_case(text)
    return count >= 4 and lower >= 0.5 and not UNSPACED.search(text)


def _lower_case(text: str) -> tuple[int, float]:
    """The number of words, and the share of the weightier ones that start with a small letter."""
    words = [
        word for word in text.split() if word[0].isalpha() and not re.search(r"@|\.\w\w", word)
    ]
    content = [word for word in words if fold(word) not in WORDS["connectors"]]
    lower = sum(not word[0].isupper() for word in content) / max(len(content), 1)
    return len(words), lower


def items_of(text: str) -> list[str]:
    """The items of a list, such as skills. What is in brackets stays with its item."""
    items, depth, start = [], 0, 0
    for sign in re.finditer(r"[()（）]|,(?!\d{3})|[;\t|•·∙●▪，、；]| / ", text):
        depth = max(depth + (sign[0] in "(（") - (sign[0] in ")）"), 0)
        if not depth and sign[0] not in ")）":
            items.append(text[start : sign.start()])
            start = sign.end()
    return [item.strip() for item in [*items, text[start:]] if item.strip()]


def in_ordinary_case(text: str) -> str:
    """Capitals throughout are a template's doing, and a theme can put them back."""
    if not text.isupper():
        return text

    def word(match: re.Match[str]) -> str:
        if match.start() and fold(match[0]) in WORDS["connectors"] and len(match[0]) > 1:
            return match[0].lower()
        if match[0] in ("II", "III", "IV", "IT", "AI", "UX"):
            return match[0]
        return re.sub(r"^Mc(.)", lambda mc: "Mc" + mc[1].upper(), match[0].capitalize())

    return re.sub(r"[^\W\d]+", word, text).replace("i̇", "i")
