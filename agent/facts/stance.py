"""Whether a sentence of the owner's affirms what it names, denies it, or does neither."""

import re
from collections.abc import Iterator
from dataclasses import replace

from agent.facts.numerals import ENGLISH
from agent.facts.passage import Passage
from agent.facts.pasted import FIRST_PERSON


def pattern(source: str) -> re.Pattern[str]:
    """Ignores case. Either apostrophe matches both, and a straight one may also be left out."""
    return re.compile(source.replace("'", "’?").replace("’", "['’]"), re.IGNORECASE)


_NOT = (
    r"(?:not|never|cannot|(?:do|does|did|have|has|had|is|was|are|were|ca|would)n't|won’t"
    r"|neither|nor)"
)
_CLAUSE_BREAK = pattern(
    r";|\s[-–—]+\s|—|\b(?:but|(?:al)?though|however|whereas|aber|pero|mais)\b"
    r"|(?=\b(?:except|instead of|rather than|other than)\b)|\band (?=(?:i|i've|i'm|tailor"
    rf"|{_NOT})\b)"
    r"|,\s(?=[\w+#. ]{1,35} (?:no|not really|never|not so much|pending|in progress)\W*$)"
    r"|,\s(?=(?:and |so )?(?:i|i've|i'm|i’ll|we|it|it's|just|only|maybe|about|around|roughly"
    r"|probably|passed"
    rf"|more like|add|put|please|can|could|should|which|no|{_NOT})\b)"
)
_DENIAL = pattern(
    rf"\b(?:{_NOT}|(?<!with )(?<!, )no(?! (?:more|less|fewer) than|\. ?\d)|none|lack|unfamiliar"
    r"|(?:zero|without|little)(?: any)? (?:\w+ )?(?:experience|knowledge|exposure)|new to|except"
    r"|instead of|rather than|other than|failed|dropped out|lapsed"
    r"|expired(?! (?:stock|inventory|products?|food|goods|items|med))"
    r"|non(?= (?:ho|so|sono|uso|conosco|l)\b|\W*$)"
    r"|nicht|kein\w*|nie|nunca|pas|jamais|não|niet|geen|не|нет)\b|[不没沒]|ません"
)
# These deny that the resume says it, and so affirm that it is true, or deny a mishap.
_ONLY_UNSAID = pattern(
    rf"\b{_NOT} (?:yet |even )?(?:forget|only|just|listed|mentioned|shown|there|(?:on|in) (?:my|the"
    r"|there|here)(?: (?:resume|résumé|cv|list|skills))|(?:on|in) t?here)\b"
    r"|\b(?:didn't|haven't|never) (?:mention|list|add|include|put)\w*"
    r"|\b(?:no|never had an?) (?:[\w-]+ ){0,2}(?:accident|injur|violation|incident|error|complaint"
    r"|finding|outage|downtime|contamination|defect|loss)"
)
_DENIES_THE_LAST = pattern(
    rf"\b{_NOT}(?: \w+){{0,3}} (?:it|that|them|one|this|either|those)(?: \w+){{0,2}}\W*$"
    rf"|\b{_NOT} (?:officially|technically|formally|my (?:\w+ )?(?:title|job|role))\b"
    rf"|\bi (?:really |actually )?(?:{_NOT}|(?:have|do|did|am) not)(?: really| yet)?\W*$"
)
_STILL_TO_COME = pattern(
    r"(?:’ll|\bwill|\bcan|\bcould|going to|gonna|plan to) (?:get|learn|take|pick|earn|pass|figure)"
    r" (?:it|that|them)\b"
)
_REMOVAL = pattern(r"^\W*(?:please |can you )?(?:remove|delete|drop|hide|take (?:out|off)|skip)\b")
_REQUEST = pattern(
    r"^\W*(?:please |so |also |and )?(?:can|could|would|will) (?:you|we(?= add| update"
    r"| fix)) (?:please |also )?"
    r"(?:add|put|include|list|mention|note|change|update|set|fix|correct|write|make|work|move)\b"
)
_QUESTION = pattern(
    r"^\W*(?:so |and )?(?:should|shall|do (?:i|you|they)|does|did (?:i|you)|is (?:it|that|there)"
    r"|are|am i|can i|could i|would|will|what(?! i)|how|why)\b"
)
_UNREAL = pattern(
    r"\b(?:if (?:i|we)\b|what if|suppose|imagine|hypothetical\w*|someday|one day|wish|hop(?:e|ing)"
    r"|(?:plan|planning|going|intend|aim|aiming|about|need|trying|willing|happy"
    r"|hoping) to(?! (?:add"
    r"|mention|include|list|put|show|update|change|fix|say))|plan(?:ning)? on|thinking (?:of|about)"
    r"|(?:want|like|love) to (?:learn|be|become|get|move|work|try|take|study|pick|lead|manage)"
    r"|(?:i'm|am|been|currently|still|started|just) (?:\w+ly |still |just )?(?:learning|studying"
    r"|preparing for|working towards?|considering)"
    r"|working on (?:getting )?(?:my|the|an?) (?:(?-i:[A-Z]{3,})(?! ?\w)"
    r"|(?:\w+ ){0,3}(?:cert|licen|degree|designation|master|bachelor))"
    r"|(?:is|’s|still) (?:pending|in progress|in the works|to come)"
    r"|interested in|curious about|heard of|read about"
    r"|i(?: will|’ll| might| may| could| should| would(?! (?:like|say|guess|estimate)))\b"
    r"|(?:would|might|could) (?:be|have|look|help|sound)|next (?:year|month|spring|summer|fall)"
    r"|(?:goal|target|plan) (?:is|was) to|supposed to)"
)
_ABOUT_OTHERS = pattern(
    r"\b(?:(?:posting|job|role|position|ad|listing|jd|description|they|employer|recruiter|company"
    r"|it)s? (?:\w+ly |also |all )?(?:asks?|asking|wants?|needs?|requires?|mentions?|lists?"
    r"|calls? for"
    r"|prefers?|expects?|is looking|are looking)|(?:posting|ad|listing|jd|description) says"
    r"|they're (?:looking|asking)|(?:is|are) (?:required|preferred|a plus|a must)|must have"
    r"|(?:required|preferred)(?=\W*$|[\"”])|they say|must (?:be|hold|know)"
    r"|(?:(?<!s )apply|applying) (?:for|to)|interview(?:ing)? (?:at|with|for)"
    r"|(?:want|fit|suit|for|get|land|towards?) (?:an?|this|that)(?: [\w+#.-]+){1,4} (?:job"
    r"|role|position)"
    r"|(?:the|this|that) (?:new )?(?:job|role|position) (?:uses|involves|is on|has)"
    r"|you(?:’re| are| have| bring| hold| possess) (?:an? )?(?:\w+ly )?(?:fluent|proficient|skilled"
    r"|experienced?|expert\w*|comfortable|familiar|strong|solid|deep|hands-on|certified|\d+)"
    r"|they (?:use|have|run)|tailor\w*|targeting|(?:another|other|different) (?:team"
    r"|department)|someone else)\b"
    r"|^\W*(?:my|a|our) (?:\w+ )?(?:colleague|co-?worker|friend|teammate|boss|manager|brother"
    r"|sister"
    r"|wife|husband|partner|predecessor|supervisor)s? (?!and i\b)(?!.*\b(?:me|i)\b)"
)
_TAKES_IT_UP = pattern(
    r"^\W*(?:which i(?:'ve| have| know| use| did| do| hold)|i(?:'ve| have| know| use| did| do"
    r"| hold)"
    r"\w*(?: \w+){0,2} (?:it|that|them|both|those|one)\b)"
)
# "3 days instead of 8" denies nothing: it gives both ends of a change.
_FIGURE = rf"(?:[$€£]?\d[\d.,]*%?|\b(?:{'|'.join(ENGLISH)})\b)"
_OLD_FIGURE = pattern(
    rf"({_FIGURE}[a-z]?(?: [a-z]+){{0,4}}?),? (?:instead of|rather than|not) "
    rf"(?:the (?:old |usual )?)?(?={_FIGURE})"
)
# "March not April" corrects, with no comma to part the two.
_CONTRAST = pattern(r"not (?:\d+|(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)\w{0,6})\W*$")
_AUXILIARY = pattern(r"\b(?:is|was|it's|did|do|were|am)\W*$")
_MY_SUPERIOR = pattern(r"\b(?:my|our) (?:manager|supervisor|director|lead|boss)\b")


def statements(sentences: list[str]) -> list[Passage]:
    """The clauses that affirm or deny something, in order."""
    found: list[Passage] = []
    reported = ""
    for clause, asks in _clauses(sentences):
        denial = _DENIAL.search(_ONLY_UNSAID.sub(lambda said: " " * len(said[0]), clause))
        takes_back = (denial and _DENIES_THE_LAST.search(clause)) or _STILL_TO_COME.search(clause)
        if found and takes_back:
            found[-1] = replace(found[-1], denied=True)
        if asks or _UNREAL.search(clause):
            continue
        if _ABOUT_OTHERS.search(clause):
            reported = clause
            continue
        if denial:
            found += _denied(clause, denial.start())
        else:
            taken_up = f"{reported} " if reported and _TAKES_IT_UP.match(clause) else ""
            text = _MY_SUPERIOR.sub("", taken_up + clause)
            found.append(Passage(text, denied=bool(_REMOVAL.match(clause))))
        reported = ""
    return found


def _clauses(sentences: list[str]) -> Iterator[tuple[str, bool]]:
    """Each with whether it asks something. "Can you add Python?" is an order, politely put."""
    for sentence in sentences:
        sentence = _OLD_FIGURE.sub(r"\1 in place of ", sentence)
        clauses = [clause for clause in _CLAUSE_BREAK.split(sentence) if clause.strip(" ,.")]
        asks = False
        for clause in clauses:
            ends_in_doubt = clause.rstrip().endswith(("?", "？"))
            states = FIRST_PERSON.match(clause.strip()) or clause.lstrip()[:1].isdigit()
            asks = asks or bool(_QUESTION.match(clause)) or (ends_in_doubt and not states)
            asks = asks and not _REQUEST.match(clause)
            yield clause, asks


def _denied(clause: str, at: int) -> list[Passage]:
    """In "ran 12 sites and had no accidents" only the end is denied."""
    if _CONTRAST.match(clause, at) and not _AUXILIARY.search(clause, 0, at):
        return [Passage(clause[at:], denied=True), Passage(clause[:at])]
    head, joint, _ = clause[:at].rpartition(" and ")
    if not joint:
        head, joint, _ = clause[:at].rpartition(" that ")
    if joint and FIRST_PERSON.search(head):
        return [Passage(head), Passage(clause[len(head) :], denied=True)]
    return [Passage(clause, denied=True)]
