"""Channel layers with `publish`: a `group_send` for any thread, without an event loop."""

import asyncio
from typing import Any

from channels.layers import InMemoryChannelLayer
from channels_redis.pubsub import RedisPubSubChannelLayer
from redis import BlockingConnectionPool, Redis
from redis.backoff import NoBackoff
from redis.retry import Retry

_PATIENCE = 2  # Seconds.


class MemoryLayer(InMemoryChannelLayer):
    """Its sockets wake at once only if it is called on their own loop."""

    _loop: asyncio.AbstractEventLoop | None = None

    async def new_channel(self, prefix: str = "specific.") -> str:
        self._loop = asyncio.get_running_loop()
        return await super().new_channel(prefix)

    def publish(self, group: str, event: dict[str, Any]) -> None:
        if self._loop and self._loop.is_running():
            asyncio.run_coroutine_threadsafe(self.group_send(group, event), self._loop)


class RedisLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    """Redis keeps nothing for an absent subscriber, so after a break every page reads afresh."""

    def __init__(self, url: str) -> None:
        super().__init__(hosts=[url], prefix="rezzy")
        pool = BlockingConnectionPool.from_url(
            url,
            max_connections=20,
            timeout=_PATIENCE,
            socket_timeout=_PATIENCE,
            socket_connect_timeout=_PATIENCE,
            retry=Retry(NoBackoff(), 1),
        )
        self._sender = Redis(connection_pool=pool)

    def publish(self, group: str, event: dict[str, Any]) -> None:
        self._sender.publish(f"rezzy__group__{group}", self.serialize(event))

    async def new_channel(self, prefix: str = "specific.") -> str:
        layer = self._get_layer()
        channel: str = await layer.new_channel(prefix)
        for shard in layer._shards:  # Runs after the client's own callback has resubscribed.
            shard._pubsub.connection.register_connect_callback(self._catch_up)
        return channel

    def _catch_up(self, connection: Any) -> None:
        for inbox in self._get_layer().channels.values():
            inbox.put_nowait(self.serialize({"type": "changed"}))
