"""Read a resume from a file. Nothing in this package knows Django or opens a connection."""

from resumes.importers.imported import Imported, Scanned
from resumes.importers.isolation import page_pictures, read_isolated
from resumes.importers.limits import MAX_BYTES
from resumes.importers.reading import read_resume

__all__ = ["MAX_BYTES", "Imported", "Scanned", "page_pictures", "read_isolated", "read_resume"]
