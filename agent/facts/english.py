"""Whether a word is ordinary English, for where its capital tells nothing."""

import re
from functools import cache
from importlib.resources import files

from agent.facts.lexicon import word_set
from agent.facts.words import stem

_PREFIX = re.compile(r"^(?:multi|inter|cross|over|self|non|pre|pro|bi|tri|co|re|un|up|on)")
_ENDING = re.compile(
    r"\w{3}(?:ed|ing|owner|maker|holder|worker|giver|ly|ize|ive|ful|ous|able|ic|ical|ist|ity|tion|ness|ship)s?$"
)


def is_ordinary(base: str) -> bool:
    forms = (base, _PREFIX.sub("", base))
    return bool(_ENDING.search(base)) or any(stem(form) in _stems() for form in forms)


@cache
def _stems() -> frozenset[str]:
    text = files(__package__).joinpath("english.txt").read_text("utf-8")
    words = re.sub(r"#.*", "", text).split()
    return frozenset(map(stem, [*words, *word_set("jargon"), *word_set("everyday")]))
