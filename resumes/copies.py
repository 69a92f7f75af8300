"""New resumes made from an old one: a duplicate, a tailored copy, a cover letter."""

from babel.dates import format_date
from django.db import transaction
from django.utils import timezone

from jobs.models import Posting
from resumes import editing
from resumes.document import Document, Entry, Section
from resumes.document.errors import Refused
from resumes.document.kinds import LETTER_PARTS
from resumes.models import MAX_TITLE, Actor, Resume


@transaction.atomic
def duplicate(resume: Resume) -> Resume:
    copy = _made_from(resume, f"{resume.title[: MAX_TITLE - 7]} (copy)", resume.document)
    copy.postings.set(resume.postings.all())
    for field in ("target", "source", "source_version", "source_content", "source_ties"):
        setattr(copy, field, getattr(resume, field))
    copy.save()
    return copy


@transaction.atomic
def tailored_copy(resume: Resume, posting: Posting) -> Resume:
    title = f"{resume.title[:120]} for {posting.company or posting.title}"
    return _linked(_made_from(resume, title, resume.document), resume, posting)


@transaction.atomic
def letter(resume: Resume, posting: Posting) -> Resume:
    """The resume's own letterhead and design, around paragraphs that are yet to be written."""
    document = resume.document
    if document.kind == "letter":
        raise Refused("A letter is written from a resume, not from another letter.")
    profile = document.profile.model_copy(update={"summary": ""})
    today = timezone.localdate()
    is_english = document.language.startswith("en")
    parts = {
        "date": format_date(today, "long", "en") if is_english else today.isoformat(),
        "greeting": "Dear hiring team," if is_english else "",
        "signature": f"Sincerely,\n{profile.name}" if is_english else profile.name,
    }
    entries = [Entry(id=id, summary=parts.get(id, "")) for id in LETTER_PARTS]
    sections = [Section(id="letter", kind="custom", entries=entries)]
    written = document.model_copy(
        update={"kind": "letter", "profile": profile, "sections": sections}
    )
    # A resume is packed tight; a letter wants air.
    spacing = written.layout.spacing
    spacing.section_gap, spacing.entry_gap, spacing.line_height = 28, 12, 1.45
    title = f"Cover letter for {posting.company or posting.title}"
    return _linked(_made_from(resume, title, written), resume, posting)


def _made_from(resume: Resume, title: str, document: Document) -> Resume:
    origin = editing.Origin(Actor.OWNER, resume.owner, f"Made from “{resume.title}”")
    photo = resume.photo_of(document)
    made = editing.create(
        resume.owner, title[:MAX_TITLE], document, origin, photo, resume.membership
    )
    made.confirmed_facts = resume.confirmed_facts
    return made


def _linked(made: Resume, source: Resume, posting: Posting) -> Resume:
    made.source, made.source_version, made.source_content = source, source.version, source.content
    made.target = posting
    made.save()
    made.postings.add(posting)
    return made
