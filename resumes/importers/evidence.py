"""Check that a file says something, and keep track of what of it has been used."""

import re
import unicodedata

from resumes.document.inline import plain
from resumes.importers.vocabulary import WORDS, fold, heading_of

# A number is one token, so that neither "5" nor "2" can be taken from "2.5".
_TOKEN = re.compile(
    r"[\u0e00-\u0e7f\u3040-\u9fff]|\d+(?:[.,]\d+)*[A-Za-z]*|[^\W\d_\u3040-\u9fff]+|[$€£¥%#+<>@]"
)


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFKC", text).casefold())


class Evidence:
    def __init__(self, source: list[str]) -> None:
        self._source = source
        self._lines = [_tokens(line) for line in source]
        self._text = f" {' '.join(*line for line in self._lines)} "
        self._used = bytearray(len(self._text))

    def confirm(self, text: str) -> str:
        """The text if the file has its words in that order, or if there is no file text to ask."""
        if not self._source:
            return text.strip()
        # Marks are dropped: a link's address could otherwise be anything.
        text = plain(text).strip()
        wanted = f" {' '.join(_tokens(text))} "
        first = at = self._text.find(wanted) if wanted.strip() else -1
        if first < 0:
            return ""
        while at >= 0 and any(self._used[at + 1 : at + len(wanted) - 1]):
            at = self._text.find(wanted, at + 1)
        at = first if at < 0 else at
        self._used[at + 1 : at + len(wanted) - 1] = b"\1" * (len(wanted) - 2)
        return text

    def unused(self) -> list[str]:
        """The lines that have a word which nothing confirmed, and which is more than a label."""
        found, at = [], 1
        for line, tokens in zip(self._source, self._lines, strict=True):
            missed = []
            for token in tokens:
                if not self._used[at] and token[0].isalnum():
                    missed.append(fold(token))
                at += len(token) + 1
            heading = heading_of(line)
            if heading and heading.exact and heading.kind in ("summary", "contact"):
                continue
            if set(missed) - WORDS["labels"] - WORDS["connectors"] - {"https", "http", "www"}:
                found.append(line)
        return found
