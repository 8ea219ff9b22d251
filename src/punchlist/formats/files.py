"""Reading and replacing whole files."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from punchlist.core import limits
from punchlist.core.errors import InvalidInput, PunchlistError

STDIN = "-"
_DESCRIPTORS = ("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/")


@contextmanager
def naming(path: str) -> Iterator[None]:
    """Put the file's name before what is wrong in it."""
    try:
        yield
    except InvalidInput as error:
        name = "standard input" if path == STDIN else path
        raise InvalidInput(f"{name}: {error}" if name else str(error), error.code) from None


def read_bytes(path: str) -> bytes:
    """A file to import, or standard input for `-`."""
    try:
        if path == STDIN:
            data = sys.stdin.buffer.read(limits.IMPORT_BYTES + 1)
        else:
            with open(path, "rb") as file:
                require_within_limit(path, os.fstat(file.fileno()).st_size)
                data = file.read(limits.IMPORT_BYTES + 1)
    except OSError as error:
        raise InvalidInput(f"{path} can't be read: {error.strerror}.") from None
    require_within_limit(path, len(data))
    return data


def require_within_limit(path: str, size: int) -> None:
    if size > limits.IMPORT_BYTES:
        raise InvalidInput(
            f"{path} is over the limit of {limits.IMPORT_BYTES >> 20} MiB; split it.", "too_large"
        )


def is_inside(folder: str, path: str) -> bool:
    """Whether the path, once its links are followed, is the folder or in it."""
    inner, outer = (os.path.join(os.path.realpath(one), "") for one in (path, folder))
    return inner.startswith(outer)


def write_atomically(path: str, data: bytes) -> None:
    """Replace a file whole or not at all, keeping its mode and any link to it.

    A pipe, a device or a descriptor, such as `/dev/null`, is added to: it must not be replaced.
    """
    try:
        if path.startswith(_DESCRIPTORS) or (os.path.exists(path) and not os.path.isfile(path)):
            with open(path, "ab") as stream:
                stream.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except OSError as error:
        raise PunchlistError(f"{path} can't be written: {error.strerror}.", "file_error") from None


def _replace(target: str, data: bytes) -> None:
    temporary = f"{target}.{os.urandom(4).hex()}.tmp"
    try:
        with open(temporary, "xb") as file:
            with suppress(FileNotFoundError):
                os.chmod(temporary, stat.S_IMODE(os.stat(target).st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, target)
    finally:
        with suppress(OSError):
            os.unlink(temporary)
