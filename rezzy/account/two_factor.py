from allauth.mfa.adapter import DefaultMFAAdapter
from cryptography.fernet import InvalidToken
from django.core.exceptions import ValidationError

from accounts import keys


class TwoFactorAdapter(DefaultMFAAdapter):  # type: ignore[misc]
    def encrypt(self, text: str) -> str:
        return keys.cipher().encrypt(text.encode()).decode()

    def decrypt(self, encrypted_text: str) -> str:
        try:
            return keys.cipher().decrypt(encrypted_text).decode()
        except InvalidToken:
            raise ValidationError(
                "Your codes cannot be checked, because this site's secret has changed. "
                "Its operator can restore the secret, or turn two-factor off for you."
            ) from None
