"""Lines in reading order as a document: sections, then entries, then fields."""

from collections import Counter
from dataclasses import replace
from typing import cast

from resumes.document import Document, Entry, Section, SectionKind
from resumes.document.errors import Refused
from resumes.document.languages import language_for
from resumes.importers.dates import read_dates
from resumes.importers.imported import Imported
from resumes.importers.limits import check_lines, check_size
from resumes.importers.lines import Line, Source
from resumes.importers.prose import in_ordinary_case, is_sentence, items_of
from resumes.importers.structure.bodies import entries_from
from resumes.importers.structure.contacts import has_contact
from resumes.importers.structure.entries import Chunk, chunks_of
from resumes.importers.structure.heads import heads_of
from resumes.importers.structure.lists import categories_of, languages_of
from resumes.importers.structure.naming import name_fields
from resumes.importers.structure.pieces import EMAIL, look, own_period
from resumes.importers.structure.profile import read_profile
from resumes.importers.structure.sections import Block, blocks_of
from resumes.importers.vocabulary import fold, mentions

_ONE_TO_A_BULLET = (
    "certifications",
    "awards",
    "publications",
    "projects",
    "education",
    "references",
)


def structure(source: Source, name: str) -> Imported:
    check_lines(len(source.lines))
    check_size(characters=sum(len(line.text) for line in source.lines))
    if not source.lines:
        raise Refused(
            f"{name} has no text. If it is a picture, save it as PDF and import that with Claude."
        )
    body = _body_text(source.lines)
    blocks = blocks_of(source.lines, body)
    _find_unheaded_jobs(blocks)
    check_size(sections=sum(block.kind != "contact" for block in blocks))
    language = _language(blocks)
    contacts = [line for line in source.margins if has_contact(line.text)]
    profile, unplaced = read_profile(
        _profile_lines(blocks, contacts),
        [*block.lines for block in blocks if block.kind == "summary"],
    )
    sections = []
    for block in sorted(blocks, key=lambda block: block.aside):
        if block.kind not in ("contact", "summary"):
            entries = _entries(block, body, unplaced) if block.lines else []
            kind = cast(SectionKind, block.kind)
            usual = fold(block.title) == fold(language_for(language).headings[kind])
            if entries:
                sections.append(
                    Section(
                        kind=kind,
                        title="" if usual else in_ordinary_case(block.title),
                        entries=entries,
                    )
                )
            else:
                unplaced.append(block.title)
    if not (sections or profile.name or profile.email):
        raise Refused(
            f"{name} does not read as a resume: it has no name, contact details or headings. "
            "Choose another file."
        )
    read_dates([*section.entries for section in sections])
    unplaced += [line.shown() for line in source.margins if line not in contacts] + source.unread
    document = Document(language=language, profile=profile, sections=sections)
    if any(block.kind == "summary" for block in blocks):
        document.layout.structure.summary_heading = True
    return Imported(
        document, None, unplaced, [line.shown() for line in source.lines + source.margins]
    )


def _body_text(lines: list[Line]) -> Line:
    """A line in the style of ordinary text."""
    sizes: Counter[tuple[object, ...]] = Counter()
    for line in lines:
        sizes[look(line)] += len(line.runs[0].text) * (3 if line.bullet else 1)
    usual = sizes.most_common(1)[0][0]
    return next(line for line in lines if look(line) == usual)


def _language(blocks: list[Block]) -> str:
    votes = Counter(*sorted(block.known.languages) for block in blocks if block.known)
    return max(votes, key=lambda code: (votes[code], code == "en"), default="en")


def _find_unheaded_jobs(blocks: list[Block]) -> None:
    """Jobs under a heading such as "Where I've been", or under none, are still jobs."""
    if any(block.kind == "experience" for block in blocks):
        return
    for at, block in enumerate(blocks):
        dated = [
            n for n, line in enumerate(block.lines) if (period := own_period(line)) and period.end
        ]
        text = " ".join(line.text for line in block.lines if not line.bullet)
        if dated and block.kind in ("custom", "contact", "summary") and mentions("roles", text):
            if block.kind == "custom":
                block.kind = "experience"
                return
            start = dated[0]
            while (
                start > max(dated[0] - 2, 1)
                and block.lines[start].gap <= 0
                and not has_contact(block.lines[start - 1].text)
                and not is_sentence(block.lines[start - 1].text)
            ):
                start -= 1
            blocks.insert(at + 1, Block("experience", "", block.lines[start:]))
            del block.lines[start:]
            return


def _profile_lines(blocks: list[Block], contacts: list[Line]) -> list[Line]:
    lines = [*block.lines for block in blocks if block.kind == "contact"] + contacts
    if not any(EMAIL.search(line.text) for line in lines):
        # Contact details with no heading may have fallen in with the section before them.
        for block in (block for block in blocks if block.kind not in ("contact", "references")):
            at = next(
                (
                    n
                    for n, line in enumerate(block.lines)
                    if EMAIL.search(line.text) and not is_sentence(line.text)
                ),
                None,
            )
            if at is not None:
                near = [
                    line for line in block.lines[max(at - 2, 0) : at + 3] if has_contact(line.text)
                ]
                block.lines = [line for line in block.lines if line not in near]
                return lines + near
    return lines


def _entries(block: Block, body: Line, unplaced: list[str]) -> list[Entry]:
    kind, lines = block.kind, block.lines
    if kind == "languages" and not any(mentions("programming", line.text) for line in lines):
        return languages_of(lines)
    if kind == "interests" and all(
        len(items_of(line.text)) == 1
        and len(line.text) < 40
        and ":" not in line.text
        and look(line) == look(lines[0])
        for line in lines
    ):
        return [Entry(title=line.text) for line in lines]
    if kind in ("skills", "interests", "languages"):
        block.kind = "skills" if kind == "languages" else kind
        return categories_of(lines)
    chunks = chunks_of(lines, kind, look(body))
    if (
        kind in _ONE_TO_A_BULLET
        and len(chunks) == 1
        and not chunks[0].head
        and all(len(line.text) < 130 for line in lines)
        and len({(line.bullet, round(line.indent)) for line in lines}) == 1
    ):
        chunks = [Chunk([replace(line, bullet=False)]) for line in lines]
    heads = name_fields(heads_of(chunks, kind), kind)
    entries = [*entries_from(head, kind) for head in heads]
    unplaced += [*head.unplaced for head in heads]
    return entries
