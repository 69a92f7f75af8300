from django import forms
from django.conf import settings

from agent import claude
from agent.paying import configured_api


class KeyForm(forms.Form):
    key = forms.RegexField(
        r"^[!-~]{1,400}$",
        strip=True,
        label="API key",
        widget=forms.PasswordInput({"autocomplete": "off", "placeholder": "sk-ant-…"}),
        error_messages={"invalid": "That is not an API key: it has spaces or unusual characters."},
    )

    def clean_key(self) -> str:
        key: str = self.cleaned_data["key"]
        try:
            claude.check_key(configured_api(), key, settings.REZZY_MODEL)
        except claude.Failure as failure:
            raise forms.ValidationError(f"{failure} The key was not saved.") from None
        return key
