"""A lock among threads and processes alike, which a holder's death frees."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

_WAIT_SECONDS = 0.05


@contextmanager
def file_lock(path: str, while_waiting: Callable[[], None] = lambda: None) -> Iterator[None]:
    """`while_waiting` is called again and again, and may raise to give up."""
    from filelock import FileLock, Timeout  # It loads asyncio, so only a user of locks pays.

    lock = FileLock(path)
    while not lock.is_locked:
        try:
            lock.acquire(timeout=_WAIT_SECONDS, poll_interval=0.02)
        except Timeout:
            while_waiting()
    try:
        yield
    finally:
        lock.release()
