"""Anthropic keys: whose key pays, and how a user's own is kept."""

from base64 import urlsafe_b64encode
from dataclasses import dataclass, field

from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from django.conf import settings
from django.utils.crypto import salted_hmac

from accounts.models import ApiKey, Payer, User


class UnreadableKey(Exception):
    """The stored key was encrypted under a secret that the site no longer has."""


@dataclass(frozen=True)
class Credential:
    payer: Payer
    key: str = field(repr=False)


def has_key(user: User) -> bool:
    return bool(settings.ANTHROPIC_API_KEY) or ApiKey.objects.filter(user=user).exists()


def credential_for(user: User) -> Credential | None:
    if stored := ApiKey.objects.filter(user=user).first():
        try:
            return Credential(Payer.USER, _cipher().decrypt(stored.ciphertext).decode())
        except InvalidToken:
            raise UnreadableKey from None
    if settings.ANTHROPIC_API_KEY:
        return Credential(Payer.OPERATOR, settings.ANTHROPIC_API_KEY)
    return None


def store_key(user: User, key: str) -> None:
    ciphertext = _cipher().encrypt(key.encode()).decode()
    ApiKey.objects.update_or_create(user=user, defaults={"ciphertext": ciphertext})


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
