from ninja import Router
from pydantic import BaseModel

from rezzy.api.auth import TokenRequest

router = Router(tags=["Token"])


class Caller(BaseModel):
    email: str
    token_name: str
    can_write: bool


@router.get("/me", response=Caller)
def describe_token(request: TokenRequest) -> Caller:
    """Whose token this is, and what it may do."""
    token = request.auth
    return Caller(email=token.user.email, token_name=token.name, can_write=token.can_write)
