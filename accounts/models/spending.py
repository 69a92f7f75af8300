from django.db import models
from django.utils import timezone

from accounts.models.teams import Team
from accounts.models.users import User


class ApiKey(models.Model):
    """An Anthropic key, encrypted: a user's own, or a team's."""

    user = models.OneToOneField(User, models.CASCADE, null=True, related_name="+")
    team = models.OneToOneField(Team, models.CASCADE, null=True, related_name="+")
    ciphertext = models.TextField()
    saved_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(user=None) ^ models.Q(team=None), name="one_holder"
            )
        ]


class Payer(models.TextChoices):
    TEAM = "team"
    USER = "user"
    OPERATOR = "operator"


class Purse(models.Model):
    """The running total under one limit, for one day or month."""

    name = models.CharField(max_length=80, primary_key=True)
    microdollars = models.BigIntegerField(default=0)


class Usage(models.Model):
    """One request to Claude. Its cost is the reserved worst case until the request is settled."""

    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    team = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="+")
    payer = models.CharField(max_length=16, choices=Payer)
    model = models.CharField(max_length=100)
    input_tokens = models.PositiveIntegerField(default=0)
    cache_write_tokens = models.PositiveIntegerField(default=0)
    cache_read_tokens = models.PositiveIntegerField(default=0)
    output_tokens = models.PositiveIntegerField(default=0)
    microdollars = models.PositiveBigIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
