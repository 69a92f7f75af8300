"""Anthropic keys: whose key pays, and how stored ones are kept."""

from base64 import urlsafe_b64encode

from allauth.mfa.models import Authenticator
from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.crypto import salted_hmac

from accounts.models import ApiKey, Membership, Payer, Team, User
from accounts.prepared import prepared


class UnreadableKey(Exception):
    """The stored key was encrypted under a secret that the site no longer has."""


def stored_key(holder: User | Team) -> QuerySet[ApiKey]:
    return ApiKey.objects.filter(**_held_by(holder))


def payer_for(user: User, membership: Membership | None) -> Payer | None:
    """The team's key comes first, then the user's, then the operator's."""
    if teams := _teams_of_keys(user.pk, membership.team_id if membership else None):
        return Payer.TEAM if any(teams) else Payer.USER
    return Payer.OPERATOR if settings.ANTHROPIC_API_KEY else None


def key_of(payer: Payer, user: User, membership: Membership | None) -> str:
    if payer == Payer.OPERATOR:
        return str(settings.ANTHROPIC_API_KEY)
    holder = membership.team if membership and payer == Payer.TEAM else user
    try:
        return cipher().decrypt(stored_key(holder).get().ciphertext).decode()
    except InvalidToken, ApiKey.DoesNotExist:
        raise UnreadableKey(
            f"The {'team' if payer == Payer.TEAM else 'saved'} API key can no longer be read, "
            "and must be entered again."
        ) from None


def store_key(holder: User | Team, key: str) -> None:
    ciphertext = cipher().encrypt(key.encode()).decode()
    ApiKey.objects.update_or_create({"ciphertext": ciphertext}, None, **_held_by(holder))


def rotate_keys() -> tuple[int, int]:
    """Encrypt every key and two-factor secret under the newest secret.

    Returns the numbers rotated and unreadable.
    """
    outcomes = []
    for model, rotate in ((ApiKey, _rotate_key), (Authenticator, _rotate_second_factor)):
        for pk in list(model.objects.values_list("pk", flat=True)):
            try:
                # Locked, or a recovery code that is spent meanwhile would come back.
                with transaction.atomic():
                    for row in model.objects.filter(pk=pk).select_for_update():
                        rotate(row)
                        outcomes.append(True)
            except InvalidToken:
                outcomes.append(False)
    return outcomes.count(True), outcomes.count(False)


def cipher() -> MultiFernet:
    secrets = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
    derived = (salted_hmac("rezzy.api-key", "", s, algorithm="sha256").digest() for s in secrets)
    return MultiFernet([Fernet(urlsafe_b64encode(key)) for key in derived])


@prepared
def _teams_of_keys(user: int, team: int | None) -> QuerySet[ApiKey, int | None]:
    """A row for each of the two keys that exists. The user's has no team."""
    return ApiKey.objects.filter(Q(user=user) | Q(team=team)).values_list("team", flat=True)


def _rotate_key(key: ApiKey) -> None:
    key.ciphertext = cipher().rotate(key.ciphertext).decode()
    key.save(update_fields=["ciphertext"])


def _rotate_second_factor(factor: Authenticator) -> None:
    for name in factor.data.keys() & {"secret", "seed"}:  # An app's, and the recovery codes'.
        factor.data[name] = cipher().rotate(factor.data[name]).decode()
    factor.save(update_fields=["data"])


def _held_by(holder: User | Team) -> dict[str, User | Team]:
    return {"team" if isinstance(holder, Team) else "user": holder}
