from django.forms import Form

from resumes.document.errors import Refused


def require_valid(form: Form) -> None:
    """For a form that a script sends, which has no page to show its errors on."""
    if not form.is_valid():
        faults = [f"{field.label}: {error}" for field in form for error in field.errors]
        raise Refused(" ".join([*map(str, form.non_field_errors()), *faults]))
