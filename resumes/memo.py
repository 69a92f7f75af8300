"""The latest results of some slow work, shared by all threads."""

from collections import OrderedDict
from collections.abc import Callable
from hashlib import sha256
from threading import Lock


class Memo[T]:
    """Unlike `lru_cache`, it keeps only a digest of each input, which may be a whole resume."""

    def __init__(self, size: int, size_of: Callable[[T], int] = lambda _: 1) -> None:
        self._room, self._size_of = size, size_of
        self._results: OrderedDict[bytes, T] = OrderedDict()
        self._lock = Lock()

    def get(self, source: bytes, work: Callable[[], T]) -> T:
        key = sha256(source).digest()
        with self._lock:
            if key in self._results:
                self._results.move_to_end(key)
                return self._results[key]
        result = work()
        with self._lock:
            if key not in self._results:
                self._results[key] = result
                self._room -= self._size_of(result)
            while self._room < 0:
                self._room += self._size_of(self._results.popitem(last=False)[1])
        return result
