from typing import Any

from channels_redis.pubsub import RedisPubSubChannelLayer


class RedisLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    """Redis keeps nothing for an absent subscriber, so after a break every page reads afresh."""

    async def new_channel(self, prefix: str = "specific.") -> str:
        layer = self._get_layer()
        channel: str = await layer.new_channel(prefix)
        for shard in layer._shards:  # Runs after the client's own callback has resubscribed.
            shard._pubsub.connection.register_connect_callback(self._catch_up)
        return channel

    def _catch_up(self, connection: Any) -> None:
        for inbox in self._get_layer().channels.values():
            inbox.put_nowait(self.serialize({"type": "changed"}))
