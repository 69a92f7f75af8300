"""Whether a reader can get in touch."""

import re
from collections.abc import Iterator

from resumes.checks.finding import Finding
from resumes.document import Document
from resumes.operations.profile import UpdateProfile

_EMAIL = re.compile(r"[^\s@,;]+@(?:[\w-]+\.)+[^\W\d_]{2,}")


def missing_details(document: Document) -> Iterator[Finding]:
    profile = document.profile
    if not profile.name:
        yield Finding("missing-contact", "Your name is missing.", "profile.name", "problem")
    if not profile.email:
        message = "There is no email address, and that is how most employers reply."
        yield Finding("missing-contact", message, "profile.email", "problem")
    elif "email" in profile.hidden_fields:
        message = "Your email address is hidden, and that is how most employers reply."
        show = UpdateProfile(hidden_fields=[f for f in profile.hidden_fields if f != "email"])
        yield Finding("missing-contact", message, "profile.email", "problem", show)
    elif not _EMAIL.search(profile.email):
        message = f"“{profile.email}” is not a complete email address."
        yield Finding("invalid-email", message, "profile.email", "problem")
    # Hiding a phone number is a choice that has already been made.
    if document.kind == "resume" and not (profile.phone or "phone" in profile.hidden_fields):
        message = "There is no phone number. Recruiters often call first."
        yield Finding("missing-contact", message, "profile.phone", "advice")
