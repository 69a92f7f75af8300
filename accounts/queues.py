"""A queue for each caller, so that one who asks for a great deal waits only for themselves."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager


class Queues:
    """For the server's event loop. Waiting holds no thread and no database connection."""

    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._gates: dict[Hashable, asyncio.Semaphore] = {}
        self.lengths = Counter[Hashable]()

    @asynccontextmanager
    async def front_of(self, name: Hashable) -> AsyncIterator[None]:
        gate = self._gates.setdefault(name, asyncio.Semaphore(self._at_once))
        self.lengths[name] += 1
        try:
            async with gate:
                yield
        finally:
            self.lengths[name] -= 1
            if not self.lengths[name]:
                del self.lengths[name], self._gates[name]
