from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session

from accounts.models import User

# Where allauth notes whose sign-in is half done, such as one that waits for a code.
_SIGNING_IN = "account_authentication_methods_user"


def session_keys(user: User) -> list[str]:
    """A session names its user only inside its signed text, so each must be read."""
    decoded = ((each.pk, each.get_decoded()) for each in Session.objects.iterator())
    return [
        key for key, held in decoded if str(user.pk) in map(held.get, (SESSION_KEY, _SIGNING_IN))
    ]
