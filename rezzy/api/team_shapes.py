"""How a team's figures look from outside. They hold counts, and no resume's text."""

from datetime import date, datetime
from typing import Self

from pydantic import BaseModel, Field

from accounts.models import Role
from rezzy.dashboard.history import ToolTotals, Totals
from rezzy.dashboard.insights import Ranking
from rezzy.dashboard.overview import Overview
from rezzy.dashboard.standing import Standing


class Team(BaseModel):
    id: str
    name: str
    role: Role


class Cohort(BaseModel):
    id: str
    name: str


class Step(BaseModel):
    first: date
    last: date
    totals: Totals


class Budget(BaseModel):
    """The team's key in this calendar month, in millionths of a dollar, whatever the filters."""

    spent: int
    limit: int | None
    projected: int | None


class Figures(BaseModel):
    standing: Standing
    totals: Totals
    before: Totals = Field(description="The period of the same length before this one.")
    steps: list[Step]
    tools: list[ToolTotals]
    microdollars_by_payer: dict[str, int]
    budget: Budget

    @classmethod
    def of(cls, overview: Overview) -> Self:
        history, budget = overview.history, overview.budget
        return cls(
            standing=overview.standing,
            totals=history.totals,
            before=history.before,
            steps=[Step(first=a, last=z, totals=sums) for (a, z), sums in history.steps.items()],
            tools=history.tools,
            microdollars_by_payer=history.microdollars_by_payer,
            budget=Budget(spent=budget.spent, limit=budget.limit, projected=budget.projected),
        )


class Member(BaseModel):
    id: str = Field(validation_alias="public_id")
    name: str
    email: str
    role: Role
    cohort_name: str | None
    activity: str = Field(description="`active` or `stalled`; empty for staff.")
    joined_at: datetime
    last_active_at: datetime
    resume_count: int
    posting_count: int
    waiting_count: int = Field(description="Resumes that await review.")
    placement_count: int
    microdollars: int = Field(description="Spent on the team's key this month.")


class Share(BaseModel):
    label: str
    members: int


class Shares(BaseModel):
    members: int = Field(description="How many members it was counted among.")
    rows: list[Share]

    @classmethod
    def of(cls, ranking: Ranking) -> Self:
        return cls(members=ranking.members, rows=[Share(**r._asdict()) for r in ranking.rows])


class Insights(BaseModel):
    finished: bool = Field(description="False while resumes are being assessed: ask again soon.")
    checks: Shares | None = Field(description="Null where the group is too small to show.")
    skills: Shares | None
