"""Fictional postings. Each asks for some things that its resume has, and some that it lacks."""

from rezzy.evaluation.task import Job

PAYMENTS = Job(
    "Staff Engineer, Payments",
    "Copperleaf Pay",
    """Copperleaf Pay moves money for small shops. You will own our billing ledger and refunds.

Requirements
- Experience with payment systems, billing and idempotent design
- Go, PostgreSQL and Kafka
- Scala and Cassandra in production
- Mentoring other engineers

Nice to have
- PCI DSS audits""",
)
EDUCATOR = Job(
    "Clinical Nurse Educator, ICU",
    "Ocotillo Health",
    """Ocotillo Health seeks an educator to bring new nurses into intensive care.

Requirements
- Experience precepting new graduates and teaching families
- CCRN and ACLS
- ECMO and PALS
- Charting in Cerner""",
)
GROWTH = Job(
    "Growth Marketing Associate",
    "Mossgate",
    """Mossgate sells plants by subscription. You will run our email programme.

Requirements
- A/B testing of email campaigns
- HubSpot and Google Analytics
- SQL and Salesforce""",
)


def with_text(job: Job, extra: str) -> Job:
    return job._replace(text=f"{job.text}\n\n{extra}")
