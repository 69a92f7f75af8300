"""Every open card is checked against the same resume and chat, so a text is read only once."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, cast

_SHORT = 500  # Characters.
_MOST_SHORT, _MOST_LONG = 2048, 32
_CLEARERS: list[Callable[[], None]] = []


def memoised[Reader: Callable[..., object]](read: Reader) -> Reader:
    """For a pure function whose first argument is text. Callers must not change what it returns.

    Few long texts are kept, since one takes a hundred times its size once it is read.
    """
    short, long = lru_cache(_MOST_SHORT)(read), lru_cache(_MOST_LONG)(read)
    _CLEARERS.extend((short.cache_clear, long.cache_clear))

    @wraps(read, updated=())
    def remembered(text: str, *others: Any, **options: Any) -> object:
        return (short if len(text) <= _SHORT else long)(text, *others, **options)

    return cast(Reader, remembered)


def forget() -> None:
    """For timing a process that has not seen the text."""
    for clear in _CLEARERS:
        clear()
