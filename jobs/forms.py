from typing import Any

from django import forms

from accounts.models import Membership, User
from jobs.models import Posting
from jobs.reading import MAX_CHARACTERS


class _TeamField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, membership: Membership) -> str:
        return str(membership.team)


def _team_field(user: User) -> _TeamField:
    memberships = user.memberships.select_related("team")
    return _TeamField(
        memberships,
        label="Belongs to",
        to_field_name="public_id",
        empty_label="Only me",
        required=False,
        widget=forms.Select if memberships else forms.HiddenInput,
    )


class _PostingText(forms.CharField):
    """With no `maxlength` on the box, since a browser cuts a long paste without a word."""

    def clean(self, value: Any) -> str:
        text: str = super().clean(value).replace("\r\n", "\n")
        if len(text) > MAX_CHARACTERS:
            limit = f"the limit is {MAX_CHARACTERS:,}"
            raise forms.ValidationError(f"This has {len(text):,} characters; {limit}.")
        return text


class NewPostingForm(forms.Form):
    text = _PostingText(
        label="The posting",
        required=False,
        widget=forms.Textarea({"rows": 8, "placeholder": "Paste its text, or its web address"}),
    )
    file = forms.FileField(label="Or a file", required=False, allow_empty_file=True)

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.fields["membership"] = _team_field(user)

    def clean(self) -> dict[str, Any]:
        if not (self.errors or self.cleaned_data["text"] or self.cleaned_data["file"] is not None):
            raise forms.ValidationError("Paste a posting or its address, or choose a file.")
        return self.cleaned_data


class PostingForm(forms.ModelForm):  # type: ignore[type-arg]
    text = _PostingText(label="The posting", widget=forms.Textarea({"rows": 16}))

    class Meta:
        model = Posting
        fields = ["title", "company", "place", "status", "membership", "notes", "text"]
        labels = {"title": "Job title", "notes": "Your notes"}
        widgets = {"notes": forms.Textarea({"rows": 3})}

    def __init__(self, data: Any, instance: Posting) -> None:
        super().__init__(data, instance=instance)
        self.fields["membership"] = _team_field(instance.owner)
        self.initial["membership"] = instance.membership and instance.membership.public_id
