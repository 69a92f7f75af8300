"""What a number counts, so that "12 stores" does not back "a team of 12"."""

import re
from itertools import dropwhile, takewhile

from agent.facts.lexicon import word_set
from agent.facts.quantity import YEARS, Group, Quantity
from agent.facts.words import FUNCTION_WORDS, Word, stem, words_of

_GROUPS: dict[Group, frozenset[str]] = {
    "staff": word_set("staff"),
    "public": word_set("public"),
    "people": word_set("people"),
    "thing": word_set("measures"),
}
_ADVERBS = word_set("adverbs")
_MAYBE_PEOPLE = re.compile(r"(?:[eo]r|ist|ian|[ae]nt|ee|ive|m[ae]n)s?$|^[A-Z]+s$")
_AGED = re.compile(r" [\w -]{1,20}[ -]year[ -](olds)\b")
_A_SUM = re.compile("figure|dollar|multi", re.IGNORECASE)
_OF_BEFORE = re.compile(r"(\w+) +of +(?:about |over |up to |more than |around )?$")


def with_nouns(text: str, quantity: Quantity) -> Quantity:
    """Its span grows to take in a noun right beside it: "2M users", "team of 12"."""
    start, end = quantity.start, quantity.end
    if text[start:end].isdecimal() and int(quantity.value) in YEARS:
        return quantity
    if quantity.bound == "order" and _A_SUM.search(text, start, end):
        return quantity
    if age := _AGED.match(text, end):
        return quantity._replace(nouns=frozenset({stem(age[1])}), group="public")
    nouns = _nouns_after(text[end : end + 60], skips_of=quantity.bound == "order")
    whole = _OF_BEFORE.search(text[max(start - 30, 0) : start])
    if whole and not _group_of(nouns) and _group_of(words_of(whole[1])) not in ("", "thing"):
        nouns, start = words_of(whole[1]), start - len(whole[0])
    elif len(nouns) == 1:
        end += nouns[0].end
    stems = frozenset(stem(noun.base) for noun in nouns)
    return quantity._replace(start=start, end=end, nouns=stems, group=_group_of(nouns))


def _nouns_after(text: str, *, skips_of: bool) -> list[Word]:
    phrase = re.split(r"[^\w -]", text, maxsplit=1)[0]
    following = words_of(phrase.replace(" of ", "    ", 1) if skips_of else phrase)[:4]
    words = list(takewhile(_may_be_noun, dropwhile(lambda w: w.base in _ADVERBS, following)))
    for at, word in enumerate(words):
        # A plural ends the phrase unless another follows, and "24-bed unit" counts beds.
        goes_on = any(_is_plural(w) or w.base == "staff" for w in words[at + 1 : at + 2])
        is_last_plural = _is_plural(word) and not goes_on
        if is_last_plural or phrase.startswith("-") or word.base in _GROUPS["thing"]:
            return words[: at + 1]
    return words


def _may_be_noun(word: Word) -> bool:
    return not (word.base in FUNCTION_WORDS or word.base in _ADVERBS or word.text[0].isdigit())


def _is_plural(word: Word) -> bool:
    return word.base.endswith("s")


def _group_of(nouns: list[Word]) -> Group:
    plural = nouns[-1] if nouns and _is_plural(nouns[-1]) else None
    if plural and plural.base == "reports" and nouns[0].base not in ("direct", "reports"):
        return "thing"
    heads = [plural] if plural and plural.base != "members" else nouns
    for group, words in _GROUPS.items():
        if any(noun.base in words for noun in heads):
            return group
    return "thing" if plural and not _MAYBE_PEOPLE.search(plural.text) else ""
