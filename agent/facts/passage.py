"""One stretch of text, read only as far as a rule needs it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from agent.facts.blanking import unmarked
from agent.facts.english import is_ordinary
from agent.facts.folding import unaccented
from agent.facts.language import language_of
from agent.facts.memo import memoised
from agent.facts.quantities import quantities_in
from agent.facts.quantity import Quantity
from agent.facts.spellings import beginnings
from agent.facts.words import (
    FUNCTION_WORDS,
    Word,
    bases_of,
    degree_level,
    is_typo_of,
    singular,
    stem,
    words_of,
)
from jobs.terms import implied, mentions
from jobs.terms.index import is_spelling

_FUNCTION_BASES = frozenset(map(singular, FUNCTION_WORDS))
_ACRONYM = re.compile(r"\b[A-Z](?:[&./]?[A-Z]){1,6}(?=s?\b|\d)")


@dataclass(eq=False, frozen=True)
class Passage:
    """Shared between cards, so nothing that it returns may be changed."""

    text: str
    field: str = ""  # Empty for what the owner said in chat.
    target: str = ""
    entry: str = ""
    section: str = ""  # The kind.
    denied: bool = False

    @cached_property
    def words(self) -> list[Word]:
        return words_of(unmarked(self.text))

    @cached_property
    def folded(self) -> str:
        """For ruling a passage out without reading it."""
        return unaccented(self.text)

    @cached_property
    def bases(self) -> set[str]:
        bases = bases_of(unmarked(self.text))
        if self.section == "education" and self.field == "title" and degree_level(self.text):
            bases.add(degree_level(self.text))
        return bases

    @cached_property
    def stems(self) -> set[str]:
        return set(map(stem, self.bases - _FUNCTION_BASES))

    @cached_property
    def acronyms(self) -> set[str]:
        return {re.sub(r"\W", "", found) for found in _ACRONYM.findall(self.text)}

    def misspells(self, base: str) -> bool:
        alike = (known for known in self.bases if known[:1] == base[:1])
        return any(is_typo_of(base, known) for known in alike)

    def clips(self, base: str) -> bool:
        """Whether it has "mech" for mechanical. Only chat does that to names: "insta"."""
        if base[:4] not in self.folded or (self.field and not is_ordinary(base)):
            return False
        starts = (base[:length] for length in range(4, len(base) - 2))
        return any(s in self.bases and not (is_ordinary(s) or is_spelling(s)) for s in starts)

    def splits(self, base: str) -> bool:
        """Whether it has "hair stylist" for hairstylist."""
        pairs = pairwise(self.words) if base[:3] in self.folded else ()
        return any(singular(first.base + second.base) == base for first, second in pairs)

    def names(self, key: str) -> bool:
        """Whether it names or proves the vocabulary's term."""
        return any(map(self.folded.__contains__, beginnings(key))) and key in self.terms

    def abbreviates_to(self, acronym: str, *, named: bool = False) -> bool:
        """Initials match by chance, so they must spell a name or, unless `named`, end a phrase.

        Four letters, or an "of" among three, are beyond chance, and need not end one.
        """
        letters = re.sub(r"[^a-z]", "", acronym.removesuffix("s").lower())
        of_names, of_phrases = self._initials
        if len(letters) < 2 or letters in of_names:
            return len(letters) >= 2 + named
        if named or (len(letters) == 2 and not acronym.endswith("s")):
            return False
        first, inner, last = letters[0], letters[1:-1], letters[-1]
        middle = "".join(f"[A-Z]?[{letter}{letter.upper()}]" for letter in inner)
        end = "" if len(letters) > 3 or inner == "o" else "(?![a-z])"
        return bool(re.search(f"{first}{middle}[A-Z]?{last}{end}", of_phrases))

    @cached_property
    def _initials(self) -> tuple[str, str]:
        """Of its names, and of all its words with those of "of" and "per" in capitals."""
        of_names, of_phrases, reached = "", "", 0
        for word in self.words:
            pause = "" if self.text[reached : word.start] in (" ", "-", " & ") else "|"
            initial, reached = word.base[:1], word.end
            if word.base in FUNCTION_WORDS:
                of_phrases += pause + initial.upper()
            else:
                of_phrases += pause + initial
                of_names += pause + (initial if word.text[0].isupper() else "|")
        return of_names, of_phrases

    @cached_property
    def terms(self) -> dict[str, str]:
        """The kind of each vocabulary term that it names or proves."""
        named = mentions(unmarked(self.text), nested=True)
        return {key: term.kind for term in named for key in implied(term.key)}

    @cached_property
    def quantities(self) -> list[Quantity]:
        return quantities_in(unmarked(self.text), language_of(self.text, least=1))


passage_of: Callable[..., Passage] = memoised(Passage)
