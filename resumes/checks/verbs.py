"""The English verbs that open bullets, and their tenses."""

from typing import Literal

Tense = Literal["past", "present", ""]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_IRREGULAR_PAST = _words(
    """began bought brought built chose did drew drove found gave grew held kept led made met
    oversaw ran rebuilt rewrote sold spoke taught took undertook was went won wrote"""
)
# Verbs that seldom open a bullet as a noun, unlike "design", "support" or "research".
_VERBS = _words(
    """achieve adapt administer advise analyse analyze answer apply arrange assemble assess assign
    assist attend automate build calculate collaborate collect communicate compile conduct configure
    consult contribute coordinate create define deliver demonstrate deploy develop diagnose edit
    educate enforce ensure establish evaluate examine execute expand facilitate generate give greet
    grow handle help hire identify implement improve inspect install integrate introduce investigate
    liaise maintain make manage migrate monitor negotiate operate optimise optimize organise
    organize oversee participate perform prepare produce promote provide publish recommend
    reconcile recruit reduce represent resolve respond sell serve streamline supervise teach
    translate troubleshoot verify write"""
)
# These are verbs only when an object plainly follows: "Lead a team", but "Lead developer".
_VERBS_OR_NOUNS = _words(
    """audit coach design direct draft drive lead mentor own plan present process repair report
    review run schedule support test track train update"""
)
_OBJECT_STARTS = _words(
    "a an the all and our new junior two three four five six seven eight nine ten"
)


def tense_of(sentence: str) -> Tense:
    """The tense of its first word, or "" if that is no verb or could be either."""
    first, second, *_ = [*sentence.lower().replace(",", " and ").split(), "", ""]
    if first in _IRREGULAR_PAST or (first.endswith("ed") and not first.endswith("eed")):
        return "past"
    forms = {first, first.removesuffix("s"), first.removesuffix("es"), first.replace("ies", "y")}
    has_object = second in _OBJECT_STARTS or second[:1].isdigit()
    return "present" if forms & _VERBS or (has_object and forms & _VERBS_OR_NOUNS) else ""


def opens_with_ing(sentence: str) -> bool:
    first = sentence.lower().replace(",", " ").partition(" ")[0]
    stem = first.removesuffix("ing")
    return stem != first and not _VERBS.isdisjoint({stem, f"{stem}e"})
