"""A review from request to verdict, with its comments and its record of who looked."""

from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts import audit, live, tallies
from accounts.models import Membership, User
from agent.models import Note, Review, Verdict
from agent.reviews import access
from resumes import editing
from resumes.document import Document
from resumes.document.diff import flatten
from resumes.document.errors import Refused
from resumes.document.hiding import without_hidden
from resumes.document.inline import plain
from resumes.document.values import clean_prose
from resumes.models import Resume

MAX_NOTE_CHARACTERS = 4_000
MAX_NOTES = 500
_ONE_VISIT = timedelta(minutes=30)


def review_of(resume: Resume) -> Review | None:
    return Review.objects.filter(resume=resume).first() if resume.membership_id else None


def ask(resume: Resume, text: str = "", manager_ids: Collection[str] = ()) -> Review:
    """Share the resume with the member's advisers, or ask them to look again."""
    with editing.locked(resume) as resume:
        member = resume.membership
        if member is None:
            raise Refused("Only a resume that belongs to a team can be shared for review.")
        picked = access.managers_of(member).filter(public_id__in=manager_ids)
        if not (picked or access.advisers_of(member)):
            raise Refused("You have no adviser yet. Pick an admin, or ask for one to be assigned.")
        revision = editing.seal(resume).number
        review, new = Review.objects.get_or_create(
            {"membership": member, "revision": revision}, resume=resume
        )
        if new or review.verdict != Verdict.WAITING:
            tallies.count(member, "reviews_asked")
            review.asked_at, review.answered_at = timezone.now(), None
        review.verdict, review.revision = Verdict.WAITING, revision
        review.save()
        review.also_with.set(picked)
        audit.record(member.team, resume.owner, "sharing", "shared a resume for review")
        tallies.mark_active(member.pk)
        _note(review, resume.owner, text, verdict=Verdict.WAITING)
        return review


@transaction.atomic
def pick_managers(resume: Resume, manager_ids: Collection[str]) -> None:
    """Change which owners and admins see a shared resume, and leave its review as it is."""
    if review := review_of(resume):
        member = review.membership
        review.also_with.set(access.managers_of(member).filter(public_id__in=manager_ids))
        audit.record(member.team, resume.owner, "sharing", "changed who may see a shared resume")
        live.announce(resume)


@transaction.atomic
def withdraw(resume: Resume) -> None:
    if review := review_of(resume):
        audit.record(
            review.membership.team, resume.owner, "sharing", "withdrew a resume from review"
        )
        review.delete()
        live.announce(resume)


def set_scope(resume: Resume, membership: Membership | None) -> None:
    """Moving a resume ends its review: the old team has no further claim on it."""
    with editing.locked(resume) as resume:
        if membership != resume.membership:
            withdraw(resume)
            resume.membership = membership
            resume.save(update_fields=["membership"])
            live.announce(resume)


def answer(review: Review, adviser: User, verdict: Verdict, version: int, text: str = "") -> None:
    """`version` is that of the resume which the adviser had before them."""
    with editing.locked(review.resume) as resume:
        review.refresh_from_db()
        if version != resume.version:
            raise Refused("The resume has just been edited. Look at the change, then answer.")
        now = timezone.now()
        if review.verdict == Verdict.WAITING:
            waited = int((now - review.asked_at).total_seconds())
            tallies.count(review.membership, "reviews_answered")
            tallies.count(review.membership, "review_wait_seconds", amount=waited)
        review.verdict, review.answered_at = verdict, now
        review.revision = editing.seal(resume).number
        review.save()
        _note(review, adviser, text, verdict=verdict)


def comment(review: Review, author: User, text: str, target: str = "") -> None:
    if not text.strip():
        raise Refused("Type a comment first.")
    quote = quotable(review.resume.document, target)
    _note(review, author, text, target=target if quote else "", quote=quote)


def quotable(document: Document, target: str) -> str:
    """The opening of the text at a place on the page, or "" if nothing shows there."""
    item_id, _, field = target.partition(".")
    node = flatten(without_hidden(document, document)).get(item_id)
    value = node.fields.get(field) if node else None
    if isinstance(value, list):
        value = ", ".join(item["url"] if isinstance(item, dict) else item for item in value)
    if node and field == "title" and "kind" in node.fields:
        value = value or node.fields["kind"].capitalize()
    return plain(value)[:200] if isinstance(value, str) else ""


def resolve(note: Note) -> None:
    note.resolved = True
    note.save(update_fields=["resolved"])
    live.announce(note.resume)


def record_opening(review: Review, reader: User) -> None:
    recent = review.resume.openings.filter(reader=reader, opened_at__gt=timezone.now() - _ONE_VISIT)
    if not recent.exists():
        review.resume.openings.create(reader=reader)
        membership = reader.memberships.get(team=review.membership.team_id)
        tallies.mark_active(membership.pk)


def _note(review: Review, author: User, text: str, **fields: str) -> None:
    text, resume = clean_prose(text), review.resume
    if len(text) > MAX_NOTE_CHARACTERS:
        raise Refused(f"A note can have at most {MAX_NOTE_CHARACTERS:,} characters.")
    if review.notes.count() >= MAX_NOTES:
        raise Refused(f"A review holds {MAX_NOTES} notes. Withdraw it and share it again.")
    review.notes.create(resume=resume, author=author, text=text, revision=resume.revision, **fields)
    live.announce(resume)
