from django.db import models

from accounts.models import Membership
from resumes.models import Resume


class Assessment(models.Model):
    """What the checks and the match last found in a team's resume. It holds none of its words."""

    resume = models.OneToOneField(Resume, models.CASCADE, primary_key=True, related_name="+")
    membership = models.ForeignKey(Membership, models.CASCADE, related_name="+")
    stamp = models.CharField(max_length=32)  # A digest of all that the result depends on.
    failed_checks = models.JSONField(null=True)  # Codes. None for a letter, or if checking failed.
    missing_skills = models.JSONField(null=True)  # Vocabulary keys. None without a target posting.
