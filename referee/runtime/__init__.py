"""What a server needs whatever its games: Redis, the cache, the pool, queues and limits."""
