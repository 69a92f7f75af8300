from django.db import models
from django.utils import timezone

from accounts.ids import PubliclyNamed
from accounts.models.users import User


class Team(PubliclyNamed):
    name = models.CharField(max_length=100)
    created_at = models.DateTimeField(default=timezone.now)

    # The limits apply to the team's key. None means no limit.
    monthly_microdollars = models.PositiveBigIntegerField(null=True, blank=True)
    member_monthly_microdollars = models.PositiveBigIntegerField(null=True, blank=True)

    # House rules.
    default_theme = models.CharField(max_length=40, blank=True)
    page_limit = models.PositiveSmallIntegerField(null=True, blank=True)
    required_sections = models.JSONField(default=list, blank=True)
    guidance = models.TextField(max_length=4_000, blank=True)

    def __str__(self) -> str:
        return self.name

    @property
    def has_house_rules(self) -> bool:
        return any((self.default_theme, self.page_limit, self.required_sections, self.guidance))


class Cohort(PubliclyNamed):
    team = models.ForeignKey(Team, models.CASCADE, related_name="cohorts")
    name = models.CharField(max_length=100)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["team", "name"], name="cohort_name_once")]

    def __str__(self) -> str:
        return self.name


class Role(models.TextChoices):
    OWNER = "owner"
    ADMIN = "admin"
    ADVISER = "adviser"
    MEMBER = "member"


class Membership(PubliclyNamed):
    """Resumes and postings belong to a team through this row, so leaving makes them personal."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=16, choices=Role, default=Role.MEMBER)
    cohort = models.ForeignKey(
        Cohort, models.SET_NULL, null=True, blank=True, related_name="members"
    )
    advises = models.ManyToManyField(Cohort, blank=True, related_name="advisers")
    # In place of the team's limit for each member.
    monthly_microdollars = models.PositiveBigIntegerField(null=True, blank=True)
    joined_at = models.DateTimeField(default=timezone.now)
    last_active_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["team", "user"], name="member_once")]

    @property
    def manages(self) -> bool:
        return self.role in (Role.OWNER, Role.ADMIN)


class Invitation(PubliclyNamed):
    """With an address it admits one person. Without, it is a link for many, until it expires."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="invitations")
    secret_hash = models.CharField(max_length=64, unique=True)
    email = models.EmailField(blank=True)
    name = models.CharField(max_length=100, blank=True)
    role = models.CharField(max_length=16, choices=Role, default=Role.MEMBER)
    cohort = models.ForeignKey(Cohort, models.SET_NULL, null=True, blank=True, related_name="+")
    invited_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    claims = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField()

    @property
    def expired(self) -> bool:
        return self.expires_at <= timezone.now()


class Placement(PubliclyNamed):
    """A job that a member reports having won. The team sees the count, never the employer."""

    membership = models.ForeignKey(Membership, models.CASCADE, related_name="placements")
    employer = models.CharField(max_length=200, blank=True)
    title = models.CharField(max_length=200, blank=True)
    reported_at = models.DateTimeField(default=timezone.now)


class AuditEvent(models.Model):
    """Names people only by reference, so that deleting an account removes the name."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="audit_events")
    actor = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    subject = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    topic = models.CharField(max_length=16)  # Such as role, key, budget or sharing.
    action = models.CharField(max_length=300)
    created_at = models.DateTimeField(default=timezone.now)


class Postage(models.Model):
    """How many invitations a user has mailed on one day, in all their teams."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    day = models.DateField()
    letters = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "day"], name="postage_once")]
