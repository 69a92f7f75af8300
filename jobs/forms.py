from typing import Any

from django import forms
from django.utils.text import Truncator

from jobs.models import MAX_POSTING_CHARACTERS, Posting


class PostingForm(forms.ModelForm):  # type: ignore[type-arg]
    # Declared here to keep `maxlength` off the box: a browser cuts a long paste without a word.
    text = forms.CharField(
        label="The posting",
        widget=forms.Textarea({"rows": 10, "placeholder": "Paste the whole posting here"}),
    )
    title = forms.CharField(label="Job title", max_length=200, required=False)

    class Meta:
        model = Posting
        fields = ["text", "title", "company"]

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"].replace("\r\n", "\n")
        if len(text) > MAX_POSTING_CHARACTERS:
            raise forms.ValidationError(
                f"This has {len(text):,} characters; the limit is {MAX_POSTING_CHARACTERS:,}."
            )
        return text

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("text") and not data.get("title"):
            data["title"] = Truncator(data["text"].splitlines()[0]).chars(80)
        return data
