from functools import cached_property

from django.db import models
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone

from accounts.ids import PubliclyNamed
from accounts.models import Membership, User
from accounts.prepared import prepared_first
from jobs.models import Posting
from resumes.document import Document
from resumes.typesetting import Extent, measure

MAX_TITLE = 200
UNTITLED = "Untitled resume"


class HoldsDocument(models.Model):
    content = models.JSONField()

    class Meta:
        abstract = True

    @property
    def document(self) -> Document:
        return Document.model_validate(self.content)


class Resume(PubliclyNamed, HoldsDocument):
    """Its `content` is a copy of the newest revision's. Only `editing` writes either."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="resumes")
    # The team that counts it, pays for it and sets its rules. None is personal.
    membership = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="resumes")
    title = models.CharField(max_length=MAX_TITLE)
    is_letter = models.BooleanField(default=False)  # As `content` says, which is slow to query.
    revision = models.PositiveIntegerField(default=0)
    # Unlike `revision`, this also counts each save within a burst of typing.
    version = models.PositiveIntegerField(default=0)
    # The number of the last save from each recent tab, so that a repeated or late one is ignored.
    last_saves = models.JSONField(default=list)
    postings = models.ManyToManyField(Posting, related_name="resumes")
    target = models.ForeignKey(Posting, models.SET_NULL, null=True, related_name="+")
    confirmed_facts = models.JSONField(default=list)  # The keys of claims marked "This is true".
    # For a tailored copy or a letter: the resume it came from, as it was when last compared,
    # and the `corrections.Ties` between them.
    source = models.ForeignKey("self", models.SET_NULL, null=True, related_name="copies")
    source_version = models.PositiveIntegerField(default=0)
    source_content = models.JSONField(default=dict)
    source_ties = models.JSONField(default=dict)
    created_at = models.DateTimeField(auto_now_add=True)
    edited_at = models.DateTimeField(default=timezone.now)
    archived_at = models.DateTimeField(null=True)
    binned_at = models.DateTimeField(null=True)

    def get_absolute_url(self) -> str:
        return reverse("workspace", args=[self.public_id])

    def head(self) -> Revision:
        return self.revisions.get(number=self.revision)

    def photo_of(self, document: Document) -> bytes | None:
        digest = document.profile.photo
        if digest and digest not in self._jpegs:
            found = self.photos.filter(digest=digest).values_list("digest", "jpeg")
            self._jpegs.update((name, bytes(jpeg)) for name, jpeg in found)
        return self._jpegs.get(digest)

    def extent_of(self, document: Document) -> Extent:
        return measure(document, self.photo_of(document))

    @cached_property
    def _jpegs(self) -> dict[str, bytes]:
        return {}


class Actor(models.TextChoices):
    """Who or what made a change."""

    OWNER = "owner", "You"
    CLAUDE = "claude", "Claude"
    COMMAND = "command", "Plain command"
    FIT = "fit", "Fit to pages"
    IMPORT = "import", "Import"
    ADVISER = "adviser", "Adviser"
    CHECK = "check", "Fix from Checks"
    CORRECTION = "correction", "Changed in the source resume"
    TOKEN = "token", "API token"


class Revision(HoldsDocument):
    """A whole snapshot. Undo, redo, restore and revert each append one."""

    resume = models.ForeignKey(Resume, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    actor = models.CharField(max_length=16, choices=Actor)
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    summary = models.CharField(max_length=300)
    request = models.TextField(blank=True)  # What the owner had asked for.
    name = models.CharField(max_length=100, blank=True)
    # The field being typed in. While it is set, more typing there amends this revision.
    burst = models.CharField(max_length=100, blank=True)
    # Revision numbers: where undo and redo lead from here, and whose change undo takes back.
    undo_to = models.PositiveIntegerField(null=True)
    redo_to = models.PositiveIntegerField(null=True)
    stands_for = models.PositiveIntegerField()
    # The revision whose change this one reverted. A restore stands for the revision that it
    # restored, and reverts the one before itself.
    reverts = models.PositiveIntegerField(null=True)
    undone = models.BooleanField(default=False)  # Its change is not in the head.
    saved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["resume", "number"], name="revision_order")]


class Photo(models.Model):
    resume = models.ForeignKey(Resume, models.CASCADE, related_name="photos")
    digest = models.CharField(max_length=32)
    jpeg = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["resume", "digest"], name="photo_once")]


class ShareLink(PubliclyNamed):
    resume = models.ForeignKey(Resume, models.CASCADE, related_name="links")
    label = models.CharField(max_length=100, blank=True)
    pinned = models.ForeignKey(Revision, models.CASCADE, null=True, related_name="+")
    password_hash = models.CharField(max_length=200, blank=True)
    expires_at = models.DateTimeField(null=True)
    views = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)

    def get_absolute_url(self) -> str:
        return reverse("shared", args=[self.public_id])

    @property
    def expired(self) -> bool:
        return self.expires_at is not None and self.expires_at <= timezone.now()


class Sent(models.Model):
    """The exact revision of a resume or letter that went with an application."""

    posting = models.ForeignKey(Posting, models.CASCADE, related_name="sent")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    sent_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]


class Upload(PubliclyNamed):
    """A file that has been read, and awaits its owner's review before it becomes a resume."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="uploads")
    membership = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    filename = models.CharField(max_length=MAX_TITLE, blank=True)
    data = models.BinaryField()
    content = models.JSONField(null=True)  # None for a scan, until Claude has read it.
    photo = models.BinaryField(null=True)
    source = models.JSONField(default=list)
    unplaced = models.JSONField(default=list)
    unverified = models.BooleanField(default=False)
    by_claude = models.BooleanField(default=False)
    # Set, and renewed, while Claude is structuring it.
    lease_until = models.DateTimeField(null=True)
    percent = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def get_absolute_url(self) -> str:
        return reverse("upload", args=[self.public_id])

    @property
    def working(self) -> bool:
        return self.lease_until is not None and self.lease_until > timezone.now()


def owned_upload(user: User, public_id: str) -> Upload:
    return get_object_or_404(Upload, owner=user, public_id=public_id)


def owned_resume(user: User, public_id: str, *, binned: bool = False) -> Resume:
    """The one way in to a resume. To anyone else it does not exist."""
    if resume := _owned(user.pk, public_id, binned=binned):
        return resume
    raise Http404


@prepared_first
def _owned(owner: int, public_id: str, *, binned: bool) -> QuerySet[Resume]:
    found = Resume.objects.filter(owner=owner, public_id=public_id, binned_at__isnull=not binned)
    return found.select_related("target")
