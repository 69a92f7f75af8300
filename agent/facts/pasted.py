"""Telling the owner's own words from a job posting pasted among them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from agent.facts.words import sentences_of

FIRST_PERSON = re.compile(r"\b(?:I|[Ii]['’](?:ve|m|d)|[Mm]y|[Ii]ch|[Jj]['’]ai)\b|(?:^| )i ")

_SHINGLE = 4
_COPIED_SHARE = 0.8
_TOKEN = re.compile(r"\w+")
# Any one of these settles it.
_SURE_SIGN = re.compile(
    r"\b(?:we(?:['’]re| are) (?:looking|seeking|hiring)|is (?:looking for|seeking|hiring) an?\b"
    r"|(?:ideal|successful|right) (?:candidate|applicant)|equal opportunity|apply (?:now|today)"
    r"|about (?:the (?:role|job|position)|you\b|us\b)|what you(?:['’]ll| will) (?:do|bring|need)"
    r"|(?:requirements|qualifications|must[- ]haves?|nice[- ]to[- ]haves?|required|preferred)\s*:"
    r"|(?:here(?:['’]s| is)|this is|below is|pasting|found|saw) (?:the|a|this|their) (?:\w+ )?"
    r"(?:job|posting|jd|ad|advert|listing|role|vacancy|description)\b"
    r"|(?:job|posting|jd|ad|advert|listing|role|position|description|vacancy)\s*:"
    r"|(?:posting|jd|ad|advert|listing|description|vacancy)(?: is)? (?:below|above|follows|pasted)"
    r"|(?:tailor|adapt|match|target)\w*\b[^.\n:]{0,40}\b(?:this|following|below)\b"
    r"|wir suchen|ihr profil|dein profil|nous recherchons|profil recherché|buscamos|requisitos)"
)
_SIGN = re.compile(
    r"\b(?:responsibilities|requirements|qualifications|benefits|salary|full[- ]time|we offer"
    r"|you will|you['’]ll|you have|you are|join (?:our|us)|our team|must|required|preferred"
    r"|a plus|ability to|years of|candidates?|applicants?|competitive|familiarity with"
    r"|\d\+ years|remote|hybrid|experience (?:with|in)|or equivalent|knowledge of|proficiency"
    r"|(?:strong|excellent)(?= \w+ (?:skills|experience)))\b"
)
_OWN_JOB = re.compile(r"\b(?:add|my)(?: \w+){0,2} (?:job|role|position)\b(?! (?:ad|post|desc))")


class Postings:
    def __init__(self, texts: Iterable[str]) -> None:
        self._shingles = {*_shingles(text) for text in texts}

    def own_sentences(self, message: str) -> list[str]:
        sentences = sentences_of(message)
        own = [sentence for sentence in sentences if not self._is_copied(sentence)]
        if len(own) == len(sentences) and not _reads_as_posting(message):
            return sentences
        # Where a pasted text begins and ends is unknown, but no posting speaks as the owner.
        return [sentence for sentence in own if FIRST_PERSON.search(sentence)]

    def _is_copied(self, sentence: str) -> bool:
        shingles = _shingles(sentence) if self._shingles else []
        least = 1 if FIRST_PERSON.search(sentence) else _COPIED_SHARE
        return bool(shingles) and sum(s in self._shingles for s in shingles) >= least * len(
            shingles
        )


postings_of = lru_cache(maxsize=16)(Postings)


def _reads_as_posting(message: str) -> bool:
    text = _OWN_JOB.sub("", message.lower())
    is_personal = FIRST_PERSON.search(message) or text != message.lower()
    return bool(_SURE_SIGN.search(text)) or len(set(_SIGN.findall(text))) >= (
        3 if is_personal else 2
    )


def _shingles(text: str) -> list[tuple[str, ...]]:
    tokens = _TOKEN.findall(text.casefold())
    return [tuple(tokens[at : at + _SHINGLE]) for at in range(len(tokens) - _SHINGLE + 1)]
