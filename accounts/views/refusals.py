from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.forms import BaseForm
from django.http import HttpRequest

from accounts.teams import NotAllowed


@contextmanager
def explaining(request: HttpRequest, form: BaseForm | None = None) -> Iterator[None]:
    """If a team's rules refuse the block, say why on the form, or else on the next page."""
    try:
        yield
    except NotAllowed as refusal:
        if form:
            form.add_error(None, str(refusal))
        else:
            messages.error(request, str(refusal))
