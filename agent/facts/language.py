"""Which language a text is in, as far as a few frequent words can tell."""

import re
import unicodedata
from collections import Counter

from agent.facts.folding import fold
from agent.facts.lexicon import table
from agent.facts.memo import memoised
from agent.facts.words import word_texts

_FREQUENT = {code: frozenset(words) for code, words in table("languages").items()}
_NOT_LATIN = re.compile("[\u0370-\u1dff\u3040-\ud7af]")


@memoised
def language_of(text: str, least: int = 2) -> str:
    """A language code, the name of a script other than Latin, or "" if there is no telling."""
    foreign = _NOT_LATIN.findall(text)
    if len(foreign) > len(text) / 5:
        return unicodedata.name(foreign[0], "OTHER").split()[0]
    # Capitals are left out, or "Los Angeles, LA" would be Spanish.
    words = set(filter(str.islower, word_texts(text)))
    seen = set(map(fold, words))
    scores = Counter({code: len(seen & frequent) for code, frequent in _FREQUENT.items()})
    code, score = scores.most_common(1)[0]
    # An accent is a second witness, though alone it proves nothing: "café".
    score += bool(score) and not all(map(str.isascii, words))
    return code if score >= (1 if code == "en" else least) else ""
