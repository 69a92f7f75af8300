"""A ZIP file, read within fixed bounds."""

import io
import zipfile
import zlib

from resumes.document.errors import Refused

MAX_UNZIPPED = 100_000_000
MAX_PART = 12_000_000
MAX_PARTS = 2_000


class Archive:
    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        self.damaged = Refused(f"{name} is damaged. Download or save it again.")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except zipfile.BadZipFile, NotImplementedError, ValueError:
            raise self.damaged from None
        parts = self._zip.infolist()
        if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNZIPPED:
            raise self._too_large(f"{MAX_UNZIPPED // 10**6} MB in {MAX_PARTS:,} files")
        self.parts = {part.filename.lower().replace("\\", "/"): part for part in parts}

    def read(self, path: str) -> bytes:
        """Nothing, if there is no such part."""
        part = self.parts.get(path.lower())
        if not part:
            return b""
        if part.flag_bits & 1:
            raise Refused(f"{self.name} is encrypted with a password. Save a copy without one.")
        if part.file_size > MAX_PART:
            raise self._too_large(f"{MAX_PART // 10**6} MB for one file inside it")
        # Only these two methods stop at the size asked for, whatever the file claims to hold.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refused(f"{self.name} uses an unusual compression. Zip or save it again.")
        try:
            with self._zip.open(part) as file:
                return file.read(MAX_PART)
        except zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError:
            raise self.damaged from None

    def _too_large(self, limit: str) -> Refused:
        return Refused(
            f"{self.name} is too large once unzipped: the limit is {limit}. "
            "Save it as PDF, or paste its text."
        )
