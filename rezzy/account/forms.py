from typing import Any

from allauth.account.forms import AddEmailForm
from allauth.account.internal.flows.email_verification import send_verification_email_to_address
from allauth.account.models import EmailAddress
from django import forms
from django.conf import settings
from django.contrib import messages
from django.db import transaction

from accounts.models import User
from accounts.models.users import MAX_NAME
from accounts.requests import UserRequest
from resumes.document.values import clean_line


class NameForm(forms.Form):
    name = forms.CharField(max_length=MAX_NAME, required=False)

    def clean_name(self) -> str:
        return clean_line(self.cleaned_data["name"])


class ChangeEmailForm(AddEmailForm):  # type: ignore[misc]
    """allauth's own takes any unverified address for an abandoned change, even the current one."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].label = "New email"

    def clean_email(self) -> str:
        email: str = super().clean_email()
        # With mail, only the address's holder is told, on opening the link.
        if not settings.EMAIL_URL and User.objects.filter(email=email).exists():
            raise forms.ValidationError("Another account has this address.")
        return email

    def save(self, request: UserRequest) -> Any:
        user, email = request.user, self.cleaned_data["email"]
        addresses = EmailAddress.objects.filter(user=user)
        if settings.EMAIL_URL:
            addresses.exclude(email=user.email).delete()
            address = addresses.create(user=user, email=email)
            send_verification_email_to_address(request, address)
            return address
        with transaction.atomic():
            addresses.delete()
            address = addresses.create(user=user, email=email)
            address.set_as_primary()
        messages.success(request, f"You now sign in as {email}.")
        return address


class DeletionForm(forms.Form):
    confirmation = forms.CharField(
        label="Type your email address to confirm",
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none"}),
    )

    def __init__(self, user: User, data: Any) -> None:
        super().__init__(data)
        self.user = user

    def clean_confirmation(self) -> None:
        if self.cleaned_data["confirmation"].lower() != self.user.email:
            raise forms.ValidationError(f"That is not {self.user.email}. Nothing was deleted.")
