"""redis-py's Lock behind lockbench's protocol: lockbench verify 'exec:python3 redis_py_lock.py'"""

import json
import sys
from typing import Any

import redis
from redis.exceptions import LockNotOwnedError
from redis.lock import Lock

TIMEOUT_SECONDS = 2


class Client:
    """Has a method for each request."""

    def __init__(self) -> None:
        self.held: dict[str, Lock] = {}

    def connect(self, request: dict[str, Any]) -> bool:
        self.redis = redis.Redis.from_url(request["nodes"][0], socket_timeout=TIMEOUT_SECONDS)
        return True

    def acquire(self, request: dict[str, Any]) -> bool:
        lock = self.redis.lock(request["key"], timeout=request["leaseMs"] / 1000)
        wait = request["waitMs"] / 1000
        granted = lock.acquire(blocking=wait > 0, blocking_timeout=wait)
        if granted:
            self.held[request["key"]] = lock
        return granted

    def release(self, request: dict[str, Any]) -> bool:
        try:
            self.held.pop(request["key"]).release()
            return True
        except LockNotOwnedError:
            return False


def say(message: dict[str, Any]) -> None:
    print(json.dumps(message), flush=True)


def main() -> None:
    notes = [f"redis-py {redis.__version__}", f"socket_timeout {TIMEOUT_SECONDS} s (default: none)"]
    say({"name": "redis-py", "notes": notes})
    client = Client()
    for line in sys.stdin:
        request = json.loads(line)
        try:
            say({"ok": getattr(client, request["op"])(request)})
        except redis.RedisError as error:
            say({"error": repr(error)})


if __name__ == "__main__":
    main()
