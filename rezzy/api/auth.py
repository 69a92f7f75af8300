"""Who is calling. Only the Authorization header counts: a cookie never does."""

from django.http import HttpRequest
from ninja.security.http import HttpAuthBase

from accounts import tokens
from accounts.models import Token, User
from rezzy import lanes
from rezzy.api import limits
from rezzy.api.problems import Problem


class TokenRequest(HttpRequest):
    auth: Token
    user: User


def admit(request: HttpRequest) -> Token:
    scheme, _, secret = request.headers.get("Authorization", "").partition(" ")
    token = tokens.authenticate(secret.strip()) if scheme.lower() == "bearer" else None
    if token is None:
        message = "Send a valid token as “Authorization: Bearer …”. Make one in Settings."
        raise Problem(401, "unauthorized", message, headers={"WWW-Authenticate": "Bearer"})
    lanes.name_sender(request, token.user)
    limits.count_request(token.user)
    return token


class AnyToken(HttpAuthBase):
    openapi_scheme = "bearer"
    openapi_description = "Any token: it reads and proposes."
    must_write = False

    def __call__(self, request: HttpRequest) -> Token:
        token = admit(request)
        if self.must_write and not token.can_write:
            message = "This token only reads and proposes. That needs a write token."
            raise Problem(403, "forbidden", message)
        if request.method != "GET":
            limits.count_change(token.user)
        request.user = token.user
        return token


class WriteToken(AnyToken):
    openapi_description = "A write token: it also accepts, rejects, creates, changes and deletes."
    must_write = True


WRITE = WriteToken()
