"""Skills in ordinary words, where only their place or origin tells a claim from a description."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import chain, pairwise, takewhile

from agent.facts.claim import Doubt, name_doubt
from agent.facts.deeds import deeds_in
from agent.facts.edits import Edit
from agent.facts.english import is_ordinary
from agent.facts.lexicon import word_set
from agent.facts.numerals import ENGLISH
from agent.facts.passage import Passage, passage_of
from agent.facts.record import Record, Test
from agent.facts.skills import GENERIC, PAPERS, PLAIN, has_root, is_described
from agent.facts.words import FUNCTION_WORDS, Word, singular, stem, stems_of, words_of
from jobs.terms import Mention
from jobs.terms.index import is_broad

_FILLER = FUNCTION_WORDS | word_set("flourish") | word_set("manner") | word_set("irregular_past")
_TO_THE_EMPLOYER = re.compile(r"\b(?:your?|mission|admire|excited|drawn|eager|learn)\b", re.I)
_EXPERTISE = re.compile(
    r"\b(?:(?:skilled|proficient|expert|expertise|experienced|speciali[sz]\w+|versed|background"
    r"|trained|training|experience|familiar|familiarity|proficiency|certified) (?:in|with)"
    r"|knowledge of|(?:serv|act)(?:e|es|ed|ing)? as(?: the| an?)?|as an? (?:certified|licensed))"
    r" ((?:[^.;:\n]|\.\w){3,200})",
    re.IGNORECASE,
)
_ITEM = re.compile(r"(?:^|, (?:and )?| and )((?:(?! and )[^,])+)")
_NOUN = rf"(?!(?:{'|'.join(FUNCTION_WORDS)})\b)[a-z]+\b"
_LISTED = re.compile(
    rf"(?:(?<=[\w,]) (?:and|including|using|plus) (?:an? )?|, (?={_NOUN}(?: {_NOUN})*(?:,| and)))"
    rf"({_NOUN}(?:[ -]{_NOUN}){{0,2}})(?=$|[,.;]| (?:and|for|to|in|at|on|with|from|across|per|each"
    r"|under|by|during|through|a (?:day|week|month|year|shift))\b)"
)
_AN_ADDITION = re.compile(r"(?:,|\b(?:and|including|using|with|through|via|in|appl\w+))(?: \w+)? $")
_A_PRODUCT = re.compile(r"(?<=[a-z] )\w*[A-Z]\w* $")
_NO_NOUN = re.compile(r"\w{3}(?:ly|ive|ous|ful|able|ible|less|est)$|\w{2}ed$")
_AN_ADJECTIVE = re.compile(r"(?:ar|al|ic|ive|ous)$")
_LONGEST = 3  # Words of a skill's name.


def phrase_doubts(text: str, terms: list[Mention], edit: Edit, record: Record) -> Iterator[Doubt]:
    found = [*_after_a_cue(text, record), *_from_a_posting(text, record)]
    if edit.field == "text" and edit.entry:
        found += _added(text, edit, record)
    for words in found:
        start, end = words[0].start, words[-1].end
        if not any(term.start <= start and end <= term.end for term in terms):
            yield name_doubt(start, end, " ".join(singular(word.base) for word in words))


def is_loosely_meant(term: Mention, edit: Edit, record: Record) -> bool:
    """Whether a term in a sentence is only the trade's word for what the owner described.

    It is a claim after all if a posting asks for it or the chat names it without affirming it.
    """
    if term.text.isupper() or not _may_be_a_description(term, edit, record):
        return False
    return not _is_suspect(lambda passage: passage.names(term.key), record)


def _is_suspect(names_it: Test, record: Record) -> bool:
    """What the chat names without affirming it is denied, wished for or pasted from a posting."""
    texts = chain(record.evidence.postings, (said.text for said in record.evidence.messages))
    return any(names_it(passage_of(text)) for text in texts)


def _has_all(stems: set[str], passage: Passage) -> bool:
    return stems <= passage.stems


def _may_be_a_description(term: Mention, edit: Edit, record: Record) -> bool:
    before = edit.text[max(term.start - 30, 0) : term.start]
    if term.text.endswith(("system", "software", "platform")) and _A_PRODUCT.search(before):
        return True  # "The iCIMS applicant tracking system"
    if term.kind != "skill":
        return False
    if is_broad(term.text):
        return True
    if not term.text[1:].islower():
        return False
    words = [word for word in words_of(term.text.lower()) if word.base not in FUNCTION_WORDS]
    if len(words) > 1 and not any(
        _is_used(word, record) for word in words if stem(word.base) not in GENERIC
    ):
        return False
    if len(words) > 1 and record.affirms(partial(_does, words[0].base)):
        return True
    if old := [passage for passage in record.replaced_by(edit) if passage.field == "text"]:
        renames = term.text.islower() and not _AN_ADDITION.search(before)
        if not before or (renames and _loses_a_word(old[0], edit)):  # It may be the bullet's verb.
            return True
    return len(words) > 1 and not any(map(_tells, words))


def _does(craft: str, said: Passage) -> bool:
    """Chat calls a craft by its first word: "I do flow too"."""
    return bool(re.search(rf"\b(?:do|did) {re.escape(craft)}(?: too| as well|$|[,.])", said.folded))


def is_loosely_listed(term: Mention, item: str, record: Record) -> bool:
    """A craft of the vocabulary needs the word that tells, and a soft skill only no suspicion."""
    if term.kind not in ("skill", "soft") or _is_suspect(lambda p: p.names(term.key), record):
        return False
    own = _own(words_of(item))
    new = [word for word in own if not _is_used(word, record)]
    if term.kind == "soft" or (own and not new):
        return True
    # In "financial modeling" neither word tells, and it is the last that names the craft.
    has_its_word = not stems_of(own) <= PLAIN or not (new and new[-1].base.endswith("ing"))
    has_a_new_head = new == own[-1:] and not stems_of(own[:-1]) <= PLAIN  # "Mortgage lending"
    return has_a_new_head or (new != own and stems_of(new) <= PLAIN and has_its_word)


def is_reworded(words: list[Word], record: Record, *, listed: bool) -> bool:
    """Whether a phrase outside the vocabulary names what the owner described: "Wheel alignment"."""
    own = _own(words)
    new = [word for word in own if not _is_used(word, record)]
    names_no_craft = listed and len(words) > 1 and own and stems_of(own) <= PLAIN
    if (new == own and not names_no_craft) or any(word.base in PAPERS for word in words):
        return False
    if new and _is_suspect(partial(_has_all, stems_of(new)), record):
        return False
    telling = [word for word in new if stem(word.base) not in PLAIN]
    if len(telling) != 1:
        return not telling
    # A word in front may narrow the skill to one that the owner lacks: "vestibular therapy".
    [word] = telling
    narrows = word != words[-1] and (not listed or _AN_ADJECTIVE.search(word.base))
    return word.text[1:].islower() and is_ordinary(word.base) and not narrows


def _own(words: list[Word]) -> list[Word]:
    return [w for w in words if w.base not in FUNCTION_WORDS and stem(w.base) not in GENERIC]


def _after_a_cue(text: str, record: Record) -> Iterator[list[Word]]:
    """What follows "skilled in" is a skill."""
    for listing in _EXPERTISE.finditer(text):
        is_loose = listing[0].lower().startswith(("experience ", "background"))
        for item in _ITEM.finditer(listing[1]):
            whole = _words_at(item[1], listing.start(1) + item.start(1))
            words = list(takewhile(lambda word: word.base not in FUNCTION_WORDS, whole))
            if not 0 < len(words) <= _LONGEST or (words != whole and words[0].base.endswith("ing")):
                break
            # After "experience in", a field of work is loosely meant.
            is_field = is_loose and not _is_suspect(partial(_has_all, stems_of(words)), record)
            if not is_field and _is_unknown(words, record):
                yield words
            if words != whole:
                break


def _from_a_posting(text: str, record: Record) -> Iterator[list[Word]]:
    """Two words in a row that a posting has, and of which the owner has used neither."""
    asked = [_phrases(posting) for posting in record.evidence.postings]
    for sentence in re.finditer(r"[^.!?\n]+", text) if asked else ():
        if _TO_THE_EMPLOYER.search(sentence[0]):
            continue
        for phrase, pair in _pairs(sentence[0], sentence.start()):
            if any(phrase in phrases for phrases in asked) and not any(
                is_described(word.text, record, listed=False) for word in pair
            ):
                yield pair


def _added(text: str, edit: Edit, record: Record) -> Iterator[list[Word]]:
    """A new item in a bullet's list. If the bullet lost a word too, that may just be renamed."""
    old = passage_of(" ".join(passage.text for passage in record.replaced_by(edit)))
    # What follows the first word is another verb: "Solicit and compare bids".
    for item in _LISTED.finditer(text, text.find(" ") + 1):
        words = _words_at(item[1], item.start(1))
        is_new = any(_tells(word) and stem(word.base) not in old.stems for word in words)
        is_a_verb = any(deed.verb == words[0] for deed in deeds_in(text))
        if is_new and not is_a_verb and _is_unknown(words, record):
            if _loses_a_word(old if old.text else _likest(edit, record), edit):
                return
            yield words


def _likest(edit: Edit, record: Record) -> Passage:
    """What a new bullet rewords, if anything."""
    stems = passage_of(edit.text).stems
    passages = [p for p in (*record.around(edit), *record.said) if p.field in ("text", "")]
    likest = max(passages, key=lambda passage: len(passage.stems & stems), default=Passage(""))
    return likest if likest.stems & stems - PLAIN else Passage("")


def _loses_a_word(old: Passage, edit: Edit) -> bool:
    new = passage_of(edit.text)
    verbs = {deed.verb for deed in deeds_in(old.text)}
    nouns = (w for w in old.words if w not in verbs and w.base not in FUNCTION_WORDS)
    lost = [w for w in nouns if w.text.isalpha() and not has_root(stem(w.base), new)]
    return len(lost) > 1 or any(map(_tells, lost))


def _is_unknown(words: list[Word], record: Record) -> bool:
    has_a_new_word = any(_tells(word) and not _is_used(word, record) for word in words)
    phrase = " ".join(word.text for word in words)
    return has_a_new_word and not (
        is_described(phrase, record, listed=False) or is_reworded(words, record, listed=False)
    )


def _tells(word: Word) -> bool:
    """Whether it could name a skill. Names in capitals have a rule of their own."""
    is_plain = word.base in _FILLER or word.base in ENGLISH or stem(word.base) in PLAIN
    return (
        word.text.islower() and word.text.isalpha() and not (is_plain or _NO_NOUN.search(word.base))
    )


def _is_used(word: Word, record: Record) -> bool:
    return record.backs(partial(has_root, stem(word.base)))


@lru_cache(maxsize=64)
def _phrases(posting: str) -> frozenset[str]:
    return frozenset(phrase for phrase, _ in _pairs(posting, 0))


def _pairs(text: str, offset: int) -> Iterator[tuple[str, list[Word]]]:
    for first, second in pairwise(_words_at(text, offset)):
        is_joined = text[first.end - offset : second.start - offset] == " "
        if is_joined and _FILLER.isdisjoint((first.base, second.base)):
            yield f"{singular(first.base)} {singular(second.base)}", [first, second]


def _words_at(text: str, offset: int) -> list[Word]:
    return [w._replace(start=w.start + offset, end=w.end + offset) for w in words_of(text)]
