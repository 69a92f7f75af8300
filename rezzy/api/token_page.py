"""Making and revoking tokens in Settings."""

from allauth.account.decorators import reauthentication_required
from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts import tokens
from accounts.models.tokens import MAX_TOKEN_NAME
from accounts.requests import UserRequest, site_of
from resumes.document.values import clean_line


class TokenForm(forms.Form):
    name = forms.CharField(max_length=MAX_TOKEN_NAME, help_text="Its cards carry this name.")
    access = forms.ChoiceField(choices=[("propose", "propose"), ("write", "write")], required=False)

    def clean_name(self) -> str:
        if name := clean_line(self.cleaned_data["name"]):
            return name
        raise forms.ValidationError("A name needs a letter or two.")


# A token outlives the session, so an unattended browser must not be enough to make one.
@reauthentication_required  # type: ignore[untyped-decorator]
def token_list(request: UserRequest) -> HttpResponse:
    form, secret = TokenForm(request.POST or None), ""
    if form.is_valid():
        name, can_write = form.cleaned_data["name"], form.cleaned_data["access"] == "write"
        # Shown in this answer: to last through a redirect, it would have to be stored.
        form, secret = TokenForm(), tokens.issue(request.user, name, can_write=can_write)
    listed = request.user.tokens.order_by("-pk")
    context = {"form": form, "secret": secret, "tokens": listed, "site": site_of(request)}
    return render(request, "api/tokens.html", context)


@require_POST
def revoke(request: UserRequest, token_id: str) -> HttpResponse:
    token = get_object_or_404(request.user.tokens, public_id=token_id)
    token.delete()
    messages.success(request, f"“{token.name}” no longer works.")
    return redirect("tokens")
