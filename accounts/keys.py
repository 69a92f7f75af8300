"""Anthropic keys: whose key pays, and how stored ones are kept."""

from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from django.conf import settings
from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from accounts.models import ApiKey, Membership, Payer, Team, User


class UnreadableKey(Exception):
    """The stored key was encrypted under a secret that the site no longer has."""


def stored_key(holder: User | Team) -> QuerySet[ApiKey]:
    return ApiKey.objects.filter(**_held_by(holder))


def payer_for(user: User, membership: Membership | None) -> Payer | None:
    """The team's key comes first, then the user's, then the operator's."""
    if membership and ApiKey.objects.filter(team=membership.team_id).exists():
        return Payer.TEAM
    if stored_key(user).exists():
        return Payer.USER
    return Payer.OPERATOR if settings.ANTHROPIC_API_KEY else None


def key_of(payer: Payer, user: User, membership: Membership | None) -> str:
    if payer == Payer.OPERATOR:
        return str(settings.ANTHROPIC_API_KEY)
    holder = membership.team if membership and payer == Payer.TEAM else user
    try:
        return _cipher().decrypt(stored_key(holder).get().ciphertext).decode()
    except (InvalidToken, ApiKey.DoesNotExist):
        raise UnreadableKey(
            f"The {'team' if payer == Payer.TEAM else 'saved'} API key can no longer be read, "
            "and must be entered again."
        ) from None


def store_key(holder: User | Team, key: str) -> None:
    ciphertext = _cipher().encrypt(key.encode()).decode()
    ApiKey.objects.update_or_create({"ciphertext": ciphertext}, None, **_held_by(holder))


def rotate_keys() -> tuple[int, int]:
    """Encrypt every key under the newest secret. Returns the numbers rotated and unreadable."""
    rotated = unreadable = 0
    cipher = _cipher()
    for pk, old in list(ApiKey.objects.values_list("pk", "ciphertext")):
        try:
            new = cipher.rotate(old).decode()
        except InvalidToken:
            unreadable += 1
        else:
            rotated += ApiKey.objects.filter(pk=pk, ciphertext=old).update(ciphertext=new)
    return rotated, unreadable


def _cipher() -> MultiFernet:
    secrets = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
    derived = (salted_hmac("rezzy.api-key", "", s, algorithm="sha256").digest() for s in secrets)
    return MultiFernet([Fernet(urlsafe_b64encode(key)) for key in derived])


def _held_by(holder: User | Team) -> dict[str, User | Team]:
    return {"team" if isinstance(holder, Team) else "user": holder}
