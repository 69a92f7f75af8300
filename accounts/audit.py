from accounts.models import AuditEvent, Team, User


def record(team: Team, actor: User, topic: str, action: str, subject: User | None = None) -> None:
    """`action` follows the actor's name, and holds no name, address or resume text of its own."""
    AuditEvent.objects.create(team=team, actor=actor, topic=topic, action=action, subject=subject)
