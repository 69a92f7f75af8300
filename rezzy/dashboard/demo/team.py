"""Filling the fictional team: first its people, then what each of them did."""

import math
from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from random import Random
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from accounts.allowance import MILLION, Tokens
from accounts.models import Cohort, Membership, Placement, Role, Team, Usage, User
from agent.models import Conversation, Review, State, Status, ToolCall, Turn, Verdict
from jobs.models import Posting
from resumes.models import Actor, Resume, Revision
from resumes.operations import OPERATIONS
from rezzy.dashboard.demo import material
from rezzy.dashboard.demo.ledger import Ledger
from rezzy.dashboard.demo.material import FIELDS, TOOLS, Field

TOOL_CALLS_EACH = 20
_AGE = timedelta(days=300)
_COHORT_SIZE = 250
_PARENTS_FIRST = Posting, Resume, Revision, Conversation, Turn, ToolCall, Usage, Review, Placement


@transaction.atomic
def create_demo_team(members: int, owner: User | None = None) -> Team:
    """Without an `owner`, a fictional one owns it."""
    return _Demo().fill(members, owner)


class _Demo:
    def __init__(self) -> None:
        self.random, self.now, self.ledger = Random(7), timezone.now(), Ledger()
        self.team = Team(name=material.TEAM, created_at=self.now - _AGE, page_limit=1)
        self.serial = User.objects.aggregate(last=Max("pk"))["last"] or 0
        self.drafts = {f: [d.model_dump(mode="json") for d in material.drafts(f)] for f in FIELDS}

    def fill(self, size: int, owner: User | None) -> Team:
        self.team.monthly_microdollars = math.ceil(size / 25) * MILLION
        self.team.save()
        fields = self._cohorts(size)
        self._staff(owner, list(fields))
        cohorts = self.random.choices(list(fields), k=size)
        members = [self._member(cohort) for cohort in cohorts]
        self.ledger.save_rows(User, Membership)

        # Some never start, and a few do much more than the rest.
        starters = members[: math.ceil(size * 0.91)]
        keenness = [
            self.random.uniform(0.2, 1) ** 2 * ((each.last_active_at - each.joined_at).days + 5)
            for each in starters
        ]
        calls = Counter(self.random.choices(starters, keenness, k=size * TOOL_CALLS_EACH))
        for member, cohort in zip(starters, cohorts, strict=False):
            self._past(member, fields[cohort], calls[member])
        for member in members[len(starters) :]:
            member.last_active_at = member.joined_at
        Membership.objects.bulk_update(members[len(starters) :], ["last_active_at"], 500)
        self.ledger.save_rows(*_PARENTS_FIRST)
        self.ledger.save_totals()
        return self.team

    def _cohorts(self, size: int) -> dict[Cohort, Field]:
        intakes = math.ceil(size / _COHORT_SIZE / len(FIELDS))
        suffixes = [f", intake {n + 1}" for n in range(intakes)] if intakes > 1 else [""]
        return {self.team.cohorts.create(name=f.name + s): f for f in FIELDS for s in suffixes}

    def _staff(self, owner: User | None, cohorts: list[Cohort]) -> None:
        self._join(owner or self._user(), role=Role.OWNER)
        advisers = [self._join(self._user(), role=Role.ADVISER) for _ in cohorts]
        self.ledger.save_rows(User, Membership)
        for adviser, cohort in zip(advisers, cohorts, strict=True):
            adviser.advises.add(cohort)

    def _user(self) -> User:
        self.serial += 1
        given, family = map(self.random.choice, (material.GIVEN_NAMES, material.FAMILY_NAMES))
        email = f"{given}.{family}{self.serial}@example.com".lower()
        user = User(email=email, name=f"{given} {family}", password=make_password(None))
        return self.ledger.add(user)

    def _join(self, user: User, **fields: Any) -> Membership:
        fields = {"joined_at": self.team.created_at} | fields
        return self.ledger.add(Membership(team=self.team, user=user, **fields))

    def _member(self, cohort: Cohort) -> Membership:
        tenure = _AGE * (0.02 + 0.98 * self.random.random() ** 0.6)
        drifted = self.random.random() < 0.17
        idle = tenure * self.random.random() if drifted else self._about(days=0.25)
        joined_at, last_active_at = self.now - tenure, self.now - min(idle, tenure)
        return self._join(
            self._user(), cohort=cohort, joined_at=joined_at, last_active_at=last_active_at
        )

    def _past(self, member: Membership, field: Field, calls: int) -> None:
        postings = [self._posting(member, field) for _ in range(self.random.choice((0, 1, 2, 3)))]
        targets: Sequence[Posting | None] = postings[: self.random.choice((1, 2))] or [None]
        resumes = [self._resume(member, field, target) for target in targets]
        chats = [self.ledger.add(Conversation(resume=resume)) for resume in resumes]
        while calls:
            made = min(calls, self.random.randint(1, 4))
            self._turn(member, self.random.choice(chats), made)
            calls -= made
        if self.random.random() < 0.6:
            self._review(member, resumes[0])
        if postings and self.random.random() < 0.3:
            when = self._moment(member)
            placement = Placement(membership=member, employer="Fictional Co", reported_at=when)
            self.ledger.count(member, when, "placements", self.ledger.add(placement).public_id)

    def _posting(self, member: Membership, field: Field) -> Posting:
        asked = [s for at, s in enumerate(field.skills) if self.random.random() < 0.8 - at * 0.1]
        text = material.posting_text(field, asked)
        held = {"owner": member.user, "membership": member}
        return self.ledger.add(Posting(**held, title=field.job, company="Fictional Co", text=text))

    def _resume(self, member: Membership, field: Field, target: Posting | None) -> Resume:
        draft = self.random.choice(self.drafts[field])
        content = draft | {"profile": draft["profile"] | {"name": member.user.name}}
        resume = Resume(
            owner=member.user,
            membership=member,
            title=f"{field.job} (fictional)",
            content=content,
            revision=1,
            version=1,
            target=target,
            edited_at=member.last_active_at,
        )
        first = {"number": 1, "stands_for": 1, "actor": Actor.OWNER, "summary": "Started"}
        self.ledger.add(Revision(resume=resume, content=content, author=member.user, **first))
        return self.ledger.add(resume)

    def _turn(self, member: Membership, chat: Conversation, calls: int) -> None:
        when, between = self._moment(member), self.random.randint
        tokens = Tokens(between(80, 400), between(0, 3_000), between(6_000, 14_000), 220 * calls)
        shared = {"resume": chat.resume, "author": member.user, "created_at": when}
        turn = Turn(
            **shared,
            **vars(tokens),
            conversation=chat,
            message="Tighten this for the job",
            status=Status.DONE,
            lease_until=when,
        )
        self.ledger.add(turn)
        self.ledger.count(member, when, "turns")
        self.ledger.spend(member, when, tokens)
        for tool in self.random.choices(TOOLS, [tool.weight for tool in TOOLS], k=calls):
            accepted = self.random.random() < tool.accepted
            call = ToolCall(
                **shared,
                turn=turn,
                source=Actor.CLAUDE,
                name=tool.name,
                input=tool.input,
                expects={},
                title=OPERATIONS[tool.name].verb,
                description={"place": "Example", "rows": []},
                pages_before=1,
                pages_after=1,
                state=State.ACCEPTED if accepted else State.REJECTED,
                decided_at=when,
            )
            self.ledger.add(call)
            self.ledger.count(member, when, "accepted" if accepted else "rejected", tool.name)

    def _review(self, member: Membership, resume: Resume) -> None:
        # A review is asked for late in the work.
        asked_at, wait = max(self._moment(member) for _ in range(2)), self._about(days=2.5)
        review = Review(resume=resume, membership=member, revision=1, asked_at=asked_at)
        self.ledger.add(review)
        self.ledger.count(member, asked_at, "reviews_asked")
        if (when := asked_at + wait) < self.now:
            review.answered_at = when
            review.verdict = Verdict.APPROVED if self.random.random() < 0.65 else Verdict.CHANGES
            self.ledger.count(member, when, "reviews_answered")
            self.ledger.count(member, when, "review_wait_seconds", amount=int(wait.total_seconds()))

    def _moment(self, member: Membership) -> datetime:
        """While the member was active, and less often at a weekend."""
        while True:
            since = member.last_active_at - member.joined_at
            when: datetime = member.joined_at + since * self.random.random() ** 0.85
            if when.weekday() < 5 or self.random.random() < 0.4:
                return when

    def _about(self, days: float) -> timedelta:
        return timedelta(days=self.random.expovariate(1 / days))
