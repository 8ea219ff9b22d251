"""A lock among threads and processes alike, which a holder's death frees."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def file_lock(path: str, meanwhile: Callable[[], None] = lambda: None) -> Iterator[None]:
    """`meanwhile` is called while waiting, and may raise to give up."""
    with open(path, "ab") as file:
        while not _try_lock(file.fileno()):
            meanwhile()
            time.sleep(0.02)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
