"""Keeping what the owner has hidden from someone else who edits the resume."""

from resumes.document.content import Document
from resumes.document.diff import changes


def hidden_ids(document: Document) -> set[str]:
    return {item.id for item in document.items() if item.hidden}


def without_hidden(document: Document, head: Document) -> Document:
    """`document`, less whatever is hidden in `head`."""
    shown, hidden = document.revalidated(), hidden_ids(head)
    shown.sections = [section for section in shown.sections if section.id not in hidden]
    for section in shown.sections:
        section.entries = [entry for entry in section.entries if entry.id not in hidden]
        for entry in section.entries:
            entry.bullets = [bullet for bullet in entry.bullets if bullet.id not in hidden]
    secret_links = [link for link in head.profile.links if link.hidden]
    shown.profile.links = [link for link in shown.profile.links if link not in secret_links]
    for field in head.profile.hidden_fields:
        setattr(shown.profile, field, "")
    return shown


def touches_hidden(before: Document, after: Document, head: Document) -> bool:
    """Whether the change would show, or overwrite, something that is hidden in `head`."""
    unseen = {item.id for item in head.items()}
    unseen -= {item.id for item in without_hidden(head, head).items()}
    fields = {"hidden_fields", *head.profile.hidden_fields}
    if any(link.hidden for link in head.profile.links):
        fields.add("links")
    return any(
        change.id in unseen or (change.id == "profile" and change.field in fields)
        for change in changes(before, after)
    )
