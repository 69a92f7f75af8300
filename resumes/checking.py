from resumes.checks import Finding, run_checks
from resumes.models import Resume


def findings_for(resume: Resume) -> list[Finding]:
    """The checks, with the house rules of the resume's team among them."""
    document = resume.document
    team = resume.membership.team if resume.membership else None
    return run_checks(
        document,
        resume.photo_of(document),
        page_limit=team.page_limit if team else None,
        required_sections=team.required_sections if team else (),
    )
