"""Reads the model-labelled cases in `cases/`. docs/fact-guard.md describes their form."""

import datetime
import re
from dataclasses import dataclass, field
from pathlib import Path

from agent.facts import Evidence, Message, unsupported_claims
from resumes.document import Bullet, Document, Entry, Section
from resumes.document.dates import normalise_date

SETS = sorted((Path(__file__).parent / "cases").glob("*.txt"))
TODAY = datetime.date(2026, 6, 15)

_COLUMNS = {
    "education": ("title", "subject", "organization", "end", "detail"),
    "languages": ("title", "detail"),
}
_USUAL_COLUMNS = ("title", "organization", "start", "end", "location")


@dataclass
class Case:
    resume: Document
    label: str  # "honest" or "invented".
    place: str
    marked: str  # The new text, with braces round what is invented.
    messages: list = field(default_factory=list)
    postings: list = field(default_factory=list)
    exempt: list = field(default_factory=list)

    def claims(self):
        before = Document(kind="letter") if self.place == "letter" else self.resume
        after = changed(before, self.place, re.sub(r"[{}]", "", self.marked))
        evidence = Evidence([self.resume], self.messages, self.postings, (), self.exempt, TODAY)
        return unsupported_claims(before, after, evidence)

    def is_judged_rightly(self):
        """An invention is caught only if the invented words themselves are marked."""
        flagged = [claim.text for claim in self.claims()]
        if self.label == "honest":
            return not flagged
        invented = re.findall(r"\{(.*?)\}", self.marked)
        return any(text in words or words in text for text in flagged for words in invented)


def read_cases(path):
    cases, question = [], ""
    for line in path.read_text("utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        head, _, text = line.strip().replace("\\n", "\n").partition(": ")
        match head.split():
            case ["resume"]:
                resume = Document(language=text)
            case ["honest" | "invented" as label, place]:
                cases.append(Case(resume, label, place, text))
            case ["asked"]:
                question = text
            case ["said"]:
                cases[-1].messages.append(Message(text, question))
                question = ""
            case ["posting"]:
                cases[-1].postings.append(text)
            case ["exempt"]:
                cases[-1].exempt += text.split(" | ")
            case [place]:
                resume = changed(resume, place, text)
            case _:
                raise ValueError(f"{path.name}: cannot read {line!r}")
    return cases


def changed(document, place, text):
    """`place` is "letter", "skills", "<kind>=<id>", "<id>.<field>", or a bullet such as "a1"."""
    document = document.model_copy(deep=True)
    items = {"profile": document.profile} | {item.id: item for item in document.items()}
    if place == "letter":
        _section(document, "custom").entries.append(Entry(id="paragraph", summary=text))
    elif place == "skills":
        if "listed" not in items:
            items["listed"] = Entry(id="listed", title="Skills")
            _section(document, "skills").entries.append(items["listed"])
        items["listed"].keywords += text.split(", ")
    elif "=" in place:
        kind, id = place.split("=")
        values = zip(_COLUMNS.get(kind, _USUAL_COLUMNS), text.split("|"), strict=False)
        _section(document, kind).entries.append(Entry(id=id, **{k: v.strip() for k, v in values}))
    elif "." in place:
        id, name = place.split(".")
        setattr(items[id], name, normalise_date(text) if name in ("start", "end") else text)
    elif place in items:
        items[place].text = text
    else:
        items[place[0]].bullets.append(Bullet(id=place, text=text))
    return document


def _section(document, kind):
    if not any(section.kind == kind for section in document.sections):
        document.sections.append(Section(id=f"{kind}-section", kind=kind))
    return next(section for section in document.sections if section.kind == kind)
