"""The skills, tools and credentials that a text names."""

from jobs.terms.index import Kind, implied
from jobs.terms.spotting import Mention, mentions

__all__ = ["Kind", "Mention", "implied", "mentions"]
