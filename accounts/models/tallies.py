from django.db import models

from accounts.models.teams import Cohort, Team


class Tally(models.Model):
    """How often something happened in a team on one day."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    cohort = models.ForeignKey(Cohort, models.SET_NULL, null=True, related_name="+")
    day = models.DateField()
    metric = models.CharField(max_length=24)
    key = models.CharField(max_length=40, blank=True)
    amount = models.BigIntegerField(default=0)
