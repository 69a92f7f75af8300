"""Text of any length, fitted into the document's fields by moving or splitting, never cutting."""

from dataclasses import dataclass, field
from typing import Any, get_args

from resumes.document import Bullet, Entry, Link, Profile, Section
from resumes.document.dates import Date
from resumes.document.values import Line, Prose, Sentence
from resumes.importers.limits import check_size


def _limit(info: Any) -> int:
    return next(int(rule.max_length) for rule in info.metadata if hasattr(rule, "max_length"))


_LINE, _SENTENCE, _PROSE, _DATE = (_limit(get_args(t)[1]) for t in (Line, Sentence, Prose, Date))
_KEYWORDS, _BULLETS = (_limit(Entry.model_fields[name]) for name in ("keywords", "bullets"))
_LINKS = _limit(Profile.model_fields["links"])
LONGEST_HEADING = _limit(Section.model_fields["title"])


@dataclass
class EntryDraft:
    fields: dict[str, str] = field(default_factory=dict)
    paragraphs: list[str] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)
    bullets: list[str] = field(default_factory=list)

    def entries(self) -> list[Entry]:
        """None if there is no text; more than one if a list runs on past what an entry holds."""
        fields, moved = _fitting(self.fields)
        summary, *rest = split("\n".join(filter(None, moved + self.paragraphs)), _PROSE) or [""]
        keywords = [*split(keyword, _LINE) for keyword in self.keywords]
        bullets = [*split(text, _SENTENCE) for text in rest + self.bullets]
        check_size(items=len(bullets))
        head, entries = fields | ({"summary": summary} if summary else {}), []
        while head or keywords or bullets:
            lists = {
                "keywords": keywords[:_KEYWORDS],
                "bullets": [Bullet(text=text) for text in bullets[:_BULLETS]],
            }
            entries.append(Entry.model_validate(head | lists))
            head, keywords, bullets = {}, keywords[_KEYWORDS:], bullets[_BULLETS:]
        return entries


@dataclass
class ProfileDraft:
    fields: dict[str, str] = field(default_factory=dict)
    paragraphs: list[str] = field(default_factory=list)
    links: list[dict[str, Any]] = field(default_factory=list)

    def note_photo(self, address: str) -> None:
        """It is never fetched and does not print, but the owner may want it again."""
        if address:
            self.links.append({"url": address, "label": "Photo", "hidden": True})

    def profile(self) -> tuple[Profile, list[str]]:
        """The profile, and the text that it has no room for."""
        fields, left = _fitting(self.fields)
        summary, *rest = split("\n".join(filter(None, self.paragraphs)), _PROSE) or [""]
        links: list[Link] = []
        for link in self.links:
            texts = [link.get("label", ""), link.get("url", "")]
            if len(links) < _LINKS and max(map(len, texts)) <= _LINE:
                links.append(Link.model_validate(link))
            else:
                left.append(" ".join(texts).strip())
        return Profile.model_validate(fields | {"summary": summary, "links": links}), rest + left


def _fitting(fields: dict[str, str]) -> tuple[dict[str, str], list[str]]:
    kept, moved = {}, []
    for name, text in fields.items():
        if len(text) > (_DATE if name in ("start", "end") else _LINE):
            moved.append(text)
        elif text:
            kept[name] = text
    return kept, moved


def split(text: str, limit: int) -> list[str]:
    """Pieces within the limit, parted at a line, a sentence or a word where there is one."""
    pieces, start = [], 0
    while len(text) - start > limit:
        ends = (text.rfind(gap, start + limit // 2, start + limit) for gap in ("\n", ". ", " "))
        end = next((at + 1 for at in ends if at >= 0), start + limit)
        pieces.append(text[start:end])
        start = end
    return [piece.strip() for piece in [*pieces, text[start:]] if piece.strip()]
