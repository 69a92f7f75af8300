from django.db import models
from django.utils import timezone

from accounts.ids import PubliclyNamed
from accounts.models import Membership, User
from agent.stacking import Proposal
from resumes.models import Actor, Resume, Revision
from resumes.operations import Operation, parse_operation
from resumes.operations.describe import summary_of


class Conversation(PubliclyNamed):
    resume = models.ForeignKey(Resume, models.CASCADE, related_name="conversations")
    # Its chat also shows the notes, and the cards of others, that have come since then.
    started_at = models.DateTimeField(default=timezone.now)
    opened_at = models.DateTimeField(default=timezone.now)  # The last opened is the current one.
    # The primary key of the oldest turn that Claude is still shown.
    remembered_from = models.PositiveBigIntegerField(default=0)


class Status(models.TextChoices):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


ACTIVE = (Status.QUEUED, Status.RUNNING)


class Turn(PubliclyNamed):
    """One message from the owner, and all that answered it."""

    resume = models.ForeignKey(Resume, models.CASCADE, related_name="turns")
    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="turns")
    author = models.ForeignKey(User, models.CASCADE, related_name="+")
    message = models.TextField()
    # Only what the owner typed is evidence of fact: not a prepared request, nor one sent by token.
    typed = models.BooleanField(default=True)
    via = models.CharField(max_length=100, blank=True)  # The name of the API token, if any.
    # Chosen by the page, so that a message sent again after a lost answer is stored once.
    nonce = models.CharField(max_length=64, blank=True)
    decisions = models.TextField(blank=True)  # What Claude was told of earlier cards.
    status = models.CharField(max_length=16, choices=Status, default=Status.QUEUED)
    lease_until = models.DateTimeField()
    replies = models.JSONField(default=list)  # Of `prompt.Reply`, refused calls included.
    used_model = models.BooleanField(default=True)
    capped = models.BooleanField(default=False)
    error = models.TextField(blank=True)
    key_would_help = models.BooleanField(default=False)
    input_tokens = models.PositiveIntegerField(default=0)
    cache_write_tokens = models.PositiveIntegerField(default=0)
    cache_read_tokens = models.PositiveIntegerField(default=0)
    output_tokens = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["resume"], condition=models.Q(status__in=ACTIVE), name="one_active_turn"
            )
        ]

    @property
    def active(self) -> bool:
        return self.status in ACTIVE

    @property
    def text(self) -> str:
        return "\n\n".join(filter(None, (reply["text"].strip() for reply in self.replies)))

    @property
    def refusals(self) -> list[str]:
        calls = (*reply["calls"] for reply in self.replies)
        return [call["refusal"] for call in calls if call["refusal"]]


class State(models.TextChoices):
    PENDING = "pending"
    PREVIEWING = "previewing"
    ACCEPTED = "accepted"
    REJECTED = "rejected"


OPEN = (State.PENDING, State.PREVIEWING)


class ToolCall(PubliclyNamed):
    """A proposed operation: one card. Its public id seeds the ids of the items that it adds."""

    resume = models.ForeignKey(Resume, models.CASCADE, related_name="tool_calls")
    turn = models.ForeignKey(Turn, models.CASCADE, null=True, related_name="tool_calls")
    source = models.CharField(max_length=16, choices=Actor)
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    via = models.CharField(max_length=100, blank=True)  # The name of the API token, if any.
    name = models.CharField(max_length=40)
    input = models.JSONField()
    expects = models.JSONField()
    needs = models.JSONField(default=list)  # Primary keys of the calls that it builds on.
    title = models.CharField(max_length=100)
    description = models.JSONField()  # A `describe.Description`.
    pages_before = models.PositiveIntegerField()
    pages_after = models.PositiveIntegerField()
    stamp = models.PositiveIntegerField(default=0)  # Rises whenever the open card is changed.
    reworded = models.BooleanField(default=False)
    vouched = models.JSONField(default=list)  # The claims that the owner wrote into it.
    state = models.CharField(max_length=16, choices=State, default=State.PENDING)
    replaced_by = models.ForeignKey("self", models.SET_NULL, null=True, related_name="replaces")
    revision = models.ForeignKey(Revision, models.SET_NULL, null=True, related_name="tool_calls")
    reported = models.CharField(max_length=16, blank=True)  # The outcome that Claude last heard.
    created_at = models.DateTimeField(default=timezone.now)
    decided_at = models.DateTimeField(null=True)  # It stays if the card is offered again.

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["resume", "state"])]

    @property
    def operation(self) -> Operation:
        return parse_operation(self.name, self.input)

    @property
    def proposer(self) -> str:
        return f"{self.source} {self.author_id} {self.via}"

    @property
    def proposal(self) -> Proposal:
        needs = tuple(self.needs)
        return Proposal(self.pk, self.proposer, self.operation, self.public_id, self.expects, needs)

    @property
    def label(self) -> str:
        return summary_of(self.title, self.description["place"])


class Verdict(models.TextChoices):
    WAITING = "waiting", "Waiting for review"
    CHANGES = "changes", "Changes requested"
    APPROVED = "approved", "Approved"


class Review(PubliclyNamed):
    """A resume shared with its team's advisers. Withdrawing it, or leaving, deletes this row."""

    resume = models.OneToOneField(Resume, models.CASCADE, related_name="+")
    membership = models.ForeignKey(Membership, models.CASCADE, related_name="reviews")
    # Owners and admins see a resume only if its owner picked them.
    also_with = models.ManyToManyField(Membership, related_name="+")
    verdict = models.CharField(max_length=16, choices=Verdict, default=Verdict.WAITING)
    revision = models.PositiveIntegerField()  # The one that was sent, or that was judged.
    asked_at = models.DateTimeField(default=timezone.now)
    answered_at = models.DateTimeField(null=True)


class Note(PubliclyNamed):
    """A comment on a line, or what came with a request or a verdict. It outlasts the review."""

    resume = models.ForeignKey(Resume, models.CASCADE, related_name="notes")
    review = models.ForeignKey(Review, models.SET_NULL, null=True, related_name="notes")
    author = models.ForeignKey(User, models.CASCADE, related_name="+")
    verdict = models.CharField(max_length=16, choices=Verdict, blank=True)
    revision = models.PositiveIntegerField()
    target = models.CharField(max_length=60, blank=True)
    quote = models.TextField(blank=True)
    text = models.TextField(blank=True)
    resolved = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)


class Opening(models.Model):
    """Someone other than the owner looked at a resume."""

    resume = models.ForeignKey(Resume, models.CASCADE, related_name="openings")
    reader = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    opened_at = models.DateTimeField(default=timezone.now)
