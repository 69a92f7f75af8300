from django.forms import BaseForm

from resumes.document.errors import Refused


class Invalid(Refused):
    pass


def require_valid(form: BaseForm) -> None:
    """For a form that a script sends, which has no page to show its errors on."""
    if not form.is_valid():
        faults = [f"{field.label}: {error}" for field in form for error in field.errors]
        raise Invalid(" ".join([*map(str, form.non_field_errors()), *faults]))
