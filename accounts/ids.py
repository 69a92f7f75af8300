import secrets

from django.db import models


def public_id() -> str:
    return secrets.token_hex(12)


class PubliclyNamed(models.Model):
    """A row that URLs name by an unguessable id, never by its primary key."""

    public_id = models.CharField(max_length=24, unique=True, default=public_id, editable=False)

    class Meta:
        abstract = True
