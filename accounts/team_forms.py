from decimal import Decimal
from typing import Any

from django import forms
from django.core import signing
from django.core.files.uploadedfile import UploadedFile

from accounts import rosters
from accounts.allowance import MILLION
from accounts.models import Cohort, Membership, Role, Team, User
from accounts.rosters.rows import INVITABLE_ROLES, tidy


class NameField(forms.CharField):
    """One line, since names go into mail and the audit log."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=100, **options)

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class LimitField(forms.DecimalField):
    """Typed in dollars, and cleaned to microdollars."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            required=False, min_value=0, max_value=MILLION, decimal_places=2, **options
        )

    def prepare_value(self, value: Any) -> Any:
        return f"{Decimal(value) / MILLION:.2f}" if isinstance(value, int) else value

    def clean(self, value: Any) -> int | None:
        dollars = super().clean(value)
        return None if dollars is None else int(dollars * MILLION)


def _cohort_field(team: Team, **options: Any) -> forms.ModelChoiceField[Cohort]:
    return forms.ModelChoiceField(
        team.cohorts.all(),
        to_field_name="public_id",
        required=False,
        empty_label="No cohort",
        **options,
    )


class DisplayNameForm(forms.Form):
    your_name = NameField(help_text="What people in your teams see.")

    def save_name(self, user: User) -> None:
        user.name = self.cleaned_data["your_name"]
        user.save(update_fields=["name"])


class NewTeamForm(DisplayNameForm):
    name = NameField(label="Team name")
    field_order = ["name"]


class MemberForm(forms.Form):
    def __init__(self, data: Any, manager: Membership, member: Membership) -> None:
        initial = {
            "role": member.role,
            "cohort": member.cohort,
            "advises": list(member.advises.all()),
            "limit": member.monthly_microdollars,
        }
        super().__init__(data, initial=initial)
        roles = [each for each in Role.choices if Role.OWNER in (manager.role, member.role)]
        self.fields["role"] = forms.ChoiceField(choices=roles or _INVITABLE)
        self.fields["cohort"] = _cohort_field(manager.team)
        self.fields["advises"] = forms.ModelMultipleChoiceField(
            manager.team.cohorts.all(),
            to_field_name="public_id",
            required=False,
            widget=forms.CheckboxSelectMultiple,
            label="Cohorts advised",
            help_text="Members who are in no cohort can reach every adviser.",
        )
        self.fields["limit"] = LimitField(label="Own monthly limit, in dollars")


class _AdvisersField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Membership) -> str:
        return str(obj.user)


class CohortForm(forms.Form):
    name = NameField()

    def __init__(self, data: Any, team: Team, cohort: Cohort | None = None) -> None:
        initial = {"name": cohort.name, "advisers": list(cohort.advisers.all())} if cohort else {}
        super().__init__(data, initial=initial)
        advisers = team.memberships.filter(role=Role.ADVISER).select_related("user")
        self.fields["advisers"] = _AdvisersField(
            advisers.order_by("user__name", "pk"),
            to_field_name="public_id",
            required=False,
            widget=forms.CheckboxSelectMultiple,
            help_text="They can open the resumes that this cohort's members share for review.",
        )


_INVITABLE = [(role, role.capitalize()) for role in INVITABLE_ROLES]


class RosterForm(forms.Form):
    people = forms.CharField(
        required=False,
        strip=False,
        label="Email addresses",
        widget=forms.Textarea(
            {"rows": 4, "placeholder": "Ada Example <ada@example.com>\nben@example.com"}
        ),
        help_text="One or many, between commas, semicolons or lines.",
    )
    file = forms.FileField(
        required=False,
        label="Or a CSV file",
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt"}),
        help_text="Up to 5,000 rows. Columns: Email, and optionally Name, Cohort and Role.",
    )
    role = forms.ChoiceField(choices=_INVITABLE)

    def __init__(self, data: Any, files: Any, team: Team) -> None:
        super().__init__(data, files)
        self.fields["cohort"] = _cohort_field(team)

    def clean(self) -> dict[str, Any]:
        """Adds `rows`, with the chosen role and cohort wherever a row names none."""
        data = self.cleaned_data
        if not self.errors:
            cohort = data["cohort"].name if data["cohort"] else ""
            data["rows"] = [
                row._replace(role=row.role or data["role"], cohort=row.cohort or cohort)
                for row in self._read(data["people"], data["file"])
            ]
        return data

    @staticmethod
    def _read(people: str, file: UploadedFile[bytes] | None) -> list[rosters.Row]:
        if bool(people.strip()) == bool(file):
            raise forms.ValidationError("Either type some addresses or choose a file.")
        try:
            if file:
                return rosters.read_file(file.read(rosters.MAX_BYTES + 1))
            return rosters.read_text(people)
        except rosters.Unreadable as error:
            raise forms.ValidationError(str(error)) from None


class PreviewedForm(forms.Form):
    """The rows that a preview showed. They travel in the page, so none is stored until sent."""

    rows = forms.CharField()

    @staticmethod
    def pack(rows: list[rosters.Row]) -> str:
        return signing.dumps(rows, salt="roster", compress=True)

    def clean_rows(self) -> list[rosters.Row]:
        try:
            rows = signing.loads(self.cleaned_data["rows"], salt="roster")
        except signing.BadSignature:
            raise forms.ValidationError("That preview cannot be read.") from None
        return [rosters.Row(*row) for row in rows]


class LinkForm(forms.Form):
    days = forms.TypedChoiceField(
        choices=[(1, "1 day"), (7, "7 days"), (30, "30 days"), (90, "90 days")],
        coerce=int,
        initial=7,
        label="Expires after",
    )

    def __init__(self, data: Any, team: Team) -> None:
        super().__init__(data, auto_id="link_%s")
        self.fields["cohort"] = _cohort_field(team, label="Joins cohort")
