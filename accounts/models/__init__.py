from accounts.models.spending import ApiKey, Payer, Purse, Usage
from accounts.models.tallies import Span, Tally
from accounts.models.teams import AuditEvent, Cohort, Invitation, Membership, Placement, Role, Team
from accounts.models.tokens import Token
from accounts.models.users import User

__all__ = [
    "ApiKey",
    "AuditEvent",
    "Cohort",
    "Invitation",
    "Membership",
    "Payer",
    "Placement",
    "Purse",
    "Role",
    "Span",
    "Tally",
    "Team",
    "Token",
    "Usage",
    "User",
]
