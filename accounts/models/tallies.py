from django.db import models

from accounts.models.teams import Cohort, Team


class Span(models.TextChoices):
    DAY = "day"
    MONTH = "month"


class Tally(models.Model):
    """How much of something happened in one day or month, in a cohort or in the whole team.

    Writers that meet make a row each, so a figure is always the sum of its rows.
    """

    # No constraints: a turn must still settle if its cohort or team was deleted while it ran.
    team = models.ForeignKey(
        Team, models.CASCADE, related_name="+", db_constraint=False, db_index=False
    )
    cohort = models.ForeignKey(
        Cohort, models.CASCADE, null=True, related_name="+", db_constraint=False
    )
    span = models.CharField(max_length=8, choices=Span)
    start = models.DateField()
    metric = models.CharField(max_length=24)
    key = models.CharField(max_length=40, blank=True)
    amount = models.BigIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["team", "cohort", "span", "start", "metric", "key"])]
