"""The text in JSON values of any shape."""

import re
from collections.abc import Iterator
from typing import Any

from resumes.importers.limits import check_size

_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[_-]+")


def folded(key: str) -> str:
    """The same for startDate, start_date and "Start Date"."""
    return "".join(filter(str.isalnum, key)).lower()


def label(key: str) -> str:
    words = _WORD_BREAK.sub(" ", text(key)).split()
    phrase = " ".join(word if word.isupper() else word.lower() for word in words)
    return phrase[:1].upper() + phrase[1:]


def items(value: Any) -> Iterator[Any]:
    """What a list holds, however nested; a lone value is a list of one."""
    if isinstance(value, list):
        for item in value:
            yield from items(item)
    elif value is not None:
        yield value


def text(value: Any) -> str:
    if isinstance(value, dict):
        return "; ".join(filter(None, (labelled(key, item) for key, item in value.items())))
    if isinstance(value, list):
        return ", ".join(filter(None, map(text, value)))
    if value is None or isinstance(value, bool):
        return ""
    # JSON can spell half an emoji, which no database or font can hold.
    return str(value).encode(errors="ignore").decode().strip()


def labelled(key: str, value: Any) -> str:
    """A value that has no field of its own, with its key to say what it is."""
    if value is True:
        return label(key)
    words = text(value)
    if folded(key) in ("name", "text", "value", ""):
        return words
    return words and f"{label(key)}: {words}"


def refuse_if_huge(level: list[Any]) -> None:
    characters = values = 0
    while level:
        level = list(items(level))
        objects = [value for value in level if isinstance(value, dict)]
        texts = [value for value in level if isinstance(value, str)]
        characters += sum(map(len, texts + [*value for value in objects]))
        values += len(level)
        level = [*value.values() for value in objects]
    # Keys and markup take room in a file, and an entry is many values.
    check_size(characters=characters // 4, items=values // 20)


class Record:
    """An object whose keys are taken one by one, so that those left over can be kept too."""

    def __init__(self, data: dict[str, Any]) -> None:
        self._values: dict[str, list[tuple[str, Any]]] = {}
        for key, value in data.items():
            self._values.setdefault(folded(key), []).append((key, value))

    def take(self, *keys: str) -> list[Any]:
        """Everything under these keys."""
        pairs = [*self._values.pop(key.lower(), []) for key in keys]
        return [*items(value) for _, value in pairs]

    def first(self, *keys: str) -> list[Any]:
        """What is under the first of these keys to have any text; later ones are left over."""
        for key in keys:
            if key.lower() in self._values and text(values := self.take(key)):
                return values
        return []

    def rest(self) -> list[tuple[str, Any]]:
        return [*pairs for pairs in self._values.values()]
