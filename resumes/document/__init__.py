"""The resume as data. Nothing in this package knows Django."""

from resumes.document.content import Bullet, Document, Entry, Link, Profile, Section, SectionKind
from resumes.document.layout import Layout

__all__ = ["Bullet", "Document", "Entry", "Layout", "Link", "Profile", "Section", "SectionKind"]
