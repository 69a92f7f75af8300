"""What the owner has affirmed or denied in chat."""

import re

from agent.facts.memo import memoised
from agent.facts.passage import Passage
from agent.facts.pasted import FIRST_PERSON, postings_of
from agent.facts.stance import pattern, statements
from agent.facts.words import sentences_of

_INVENTING = pattern(
    r"\b(?:(?:make|making|made)(?: (?:it|them|one|some\w*|any\w*|stuff|things|that|a \w+"
    r"|the \w+))? up"
    r"|made-up|invent|fabricate|pretend|fake (?:it|an?|some|the)|lie|exaggerate|inflate|embellish"
    r"|fudge|pad|bump (?:it|that|the)|plausible|believable|realistic[- ]sounding|just (?:say|claim)"
    r"|claim (?:that )?i|(?:sound|look|seem) (?:like|as if|as though) i|even if"
    r"|(?<=\w )anyway|whatever"
    r"|sounds? (?:better|good|bigger|more impressive)|erfinde\w*|invent[ae]\w?)\b"
)
_FORBIDDING = pattern(r"\b(?:don't|not|never|without|no)\b[\w ]{0,12}$")
_ADMITTING = pattern(
    r"(?:n't|\bnot) (?:\w+ly |quite )?(?:true|real)\b|\b(?:nobody|no one|they)(?:'ll| will| won't"
    r"| is going to) (?:ever |never )?(?:check|know|notice|verify)|\b(?:just kidding|a lie)\b"
)
_YES = pattern(
    r"^\W*(?:oh,? )?(?:yes|yeah?|yah?|yep|yup|y|mhm|every ?day|daily|all the time|a lot|sure"
    r"|correct|right|exactly|indeed|absolutely|definitely|of course"
    r"|that's (?:right|correct|true)|both|all (?:of them|three)|ja|oui|sí|si|sim|да|i (?:did"
    r"|do|have"
    r"|am|was)(?=\s*(?:[,.!]|$)))\b|^\W*(?:是|对|はい)"
)
_NO = pattern(r"^\W*(?:no|nope|nah|never|not really|not yet|nein|non|não|нет)\s*(?:[,.!—–-]|$)")
_NARROWING = pattern(r"\b(?:only|just|but|except|yes (?:to|for|on))\b")
_ALL = pattern(r"\b(?:both|all)\b")
_OPEN_QUESTION = pattern(r"\b(?:how|what|which|when|where|who|wie|combien|cuánt\w+)\b")
_HOW_MANY = pattern(r"\bhow (?:many|much|large|big|long)\b|\bwhat size\b")
_EXAMPLE = pattern(r"\(.*?\)|(?:[,:—]|\b(?:e\.g\.|for example|for instance|such as|like)).*")
_PRONOUN = pattern(r"\b(?:it|them|that|this|these|those|either|one)\b")
_OR = pattern(r"\bor\b(?! (?:not|more|so|similar)\b)")
_NUMBER = re.compile(r"(?<![\w-])[$€£]?\d[\d.,]*\w*%?")
_LAYOUT_VALUE = pattern(
    r"\b(?:\d[\d.]*|one|two|three|four|five|six)[ -]?(?:more |new |short )?"
    r"(?:pages?|bullets?|bullet points?|lines?|sentences?|words|paragraphs?|columns?|pt|px)\b"
    r"(?! (?:of code|cook|view|load))|\d+ ?% (?:shorter|longer|smaller|bigger)|\b(?:bullet|page"
    r"|line) #?\d+|^\W*\d[.)] "
)


@memoised
def heard(text: str, asked: str, postings: tuple[str, ...]) -> list[Passage]:
    """In order, so that a later denial takes back what came before it."""
    if _ADMITTING.search(text):
        return []
    sentences = [_LAYOUT_VALUE.sub(" ", s) for s in postings_of(postings).own_sentences(text)]
    if any(map(_asks_to_invent, sentences)):
        honest = (s for s in sentences if FIRST_PERSON.match(s) and not _asks_to_invent(s))
        return statements(list(honest))
    answer = " ".join(sentences)
    if _NO.match(answer):
        sentences[0] = _NO.sub("", sentences[0])
    said = statements(sentences)
    return _answered(asked, answer, said) + said if answer else []


def _asks_to_invent(sentence: str) -> bool:
    cues = _INVENTING.finditer(sentence)
    return any(
        not _FORBIDDING.search(sentence[max(cue.start() - 24, 0) : cue.start()]) for cue in cues
    )


def _answered(asked: str, answer: str, said: list[Passage]) -> list[Passage]:
    """The part of Claude's question that the answer makes the owner's own word."""
    questions = _questions(asked)
    closed = [text for question, text in questions if not _is_open(question)]
    if _NO.match(answer):
        return [Passage(closed[0], denied=True)] if len(closed) == 1 else []
    if not (_YES.match(answer) or _HOW_MANY.search(asked)):
        return []
    numbers = [q for passage in said if not passage.denied for q in passage.quantities if q.stated]
    affirmed = []
    if _YES.match(answer) and not (_NARROWING.search(answer) and not numbers):
        # A bare yes settles neither "this or that?" nor a second question.
        affirmed = closed if _ALL.search(answer) else [q for q in closed[:1] if not _OR.search(q)]
    if numbers:
        # "How many did you lead?" "12" affirms the leading, but no figure that Claude offered.
        counting = (q[found.start() :] for q, _ in questions if (found := _HOW_MANY.search(q)))
        affirmed += [_EXAMPLE.sub("", question) for question in counting]
        affirmed = [_NUMBER.sub("", question) for question in affirmed]
    return [Passage(question) for question in affirmed if not _asks_to_invent(question)]


def _questions(asked: str) -> list[tuple[str, str]]:
    """Each question alone, and with the sentence before it if "it" or "that" points there."""
    sentences = sentences_of(asked)
    found = []
    for previous, sentence in zip(["", *sentences], sentences, strict=False):
        if sentence.rstrip('"”)* ').endswith(("?", "？")):
            points_back = _PRONOUN.search(sentence) and not previous.endswith("?")
            found.append((sentence, f"{previous} {sentence}" if points_back else sentence))
    return found


def _is_open(question: str) -> bool:
    return bool(_OPEN_QUESTION.search(" ".join(question.split(",")[0].split()[:3])))
