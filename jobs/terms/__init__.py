"""The skills, tools and credentials that a text names, and those that a posting asks for."""

from jobs.terms.index import Kind, implied
from jobs.terms.posting import Requirement, Term, posting_terms, requirements
from jobs.terms.spotting import Mention, mentions

__all__ = [
    "Kind",
    "Mention",
    "Requirement",
    "Term",
    "implied",
    "mentions",
    "posting_terms",
    "requirements",
]
