from django import forms

from accounts.team_forms import LimitField, NameField
from resumes.document.kinds import KINDS
from resumes.document.languages import LANGUAGES
from resumes.document.themes import THEMES

THEME_TITLES: dict[str, str] = {name: theme.title for name, theme in THEMES.items()}
SECTION_TITLES: dict[str, str] = {
    kind: LANGUAGES["en"].headings[kind] for kind in KINDS if kind != "custom"
}


class TeamNameForm(forms.Form):
    name = NameField(label="Team name")


class LimitsForm(forms.Form):
    whole = LimitField(label="For the whole team")
    each = LimitField(label="For each member")


class HouseRulesForm(forms.Form):
    default_theme = forms.ChoiceField(
        choices=[("", "Members choose"), *THEME_TITLES.items()], required=False
    )
    page_limit = forms.IntegerField(min_value=1, max_value=10, required=False)
    required_sections = forms.MultipleChoiceField(
        choices=SECTION_TITLES, required=False, widget=forms.CheckboxSelectMultiple
    )
    guidance = forms.CharField(
        max_length=4_000,
        required=False,
        widget=forms.Textarea({"rows": 5, "dir": "auto"}),
        help_text="Members can read this, and Claude is given it with every message.",
    )


class PlacementForm(forms.Form):
    employer = forms.CharField(max_length=200, required=False)
    title = forms.CharField(max_length=200, required=False, label="Job title")
