"""Telling one process from every other, on this machine and across machines."""

import os
import sys
from functools import cache
from typing import NamedTuple


class ProcessId(NamedTuple):
    """Ids are reused, so a process is known by its id and its start together."""

    pid: int
    started: float

    @property
    def is_alive(self) -> bool:
        return identify(self.pid) == self


def identify(pid: int) -> ProcessId | None:
    """The live process that has this id now."""
    if sys.platform != "linux":
        return _identify_with_psutil(pid)
    try:
        with open(f"/proc/{pid}/stat", "rb", buffering=0) as file:
            fields = file.read(2048).rpartition(b")")[2].split()
    except (FileNotFoundError, ProcessLookupError, PermissionError):
        return None
    # Ticks since boot, which unlike a date stay the same when the clock is set.
    return ProcessId(pid, float(fields[19])) if fields and fields[0] not in b"ZX" else None


def _identify_with_psutil(pid: int) -> ProcessId | None:
    import psutil

    try:
        process = psutil.Process(pid)
        gone = process.status() == psutil.STATUS_ZOMBIE
        return None if gone else ProcessId(pid, process.create_time())
    except psutil.Error:
        return None


@cache
def sees_own_processes() -> bool:
    """False in a sandbox that has ids of its own but shows the host's /proc, or none."""
    try:
        return sys.platform != "linux" or os.readlink("/proc/self") == str(os.getpid())
    except OSError:
        return False


@cache
def machine() -> str:
    """The same for two processes only if a process id means the same to both.

    Containers share a kernel and often a host name, so the namespaces are part of it. So is the
    user, whose processes another may not see. In doubt it is unique, and leases decide instead.
    """
    if sys.platform != "linux":
        import getpass
        import platform
        import uuid

        return f"{platform.node()}/{uuid.getnode():x}/{getpass.getuser()}"
    try:
        with open("/proc/sys/kernel/random/boot_id", encoding="ascii") as file:
            boot = file.read().strip()
        spaces = [
            path for kind in ("pid", "time") if os.path.exists(path := f"/proc/self/ns/{kind}")
        ]
        if spaces and sees_own_processes():
            return "/".join([boot, *map(os.readlink, spaces), str(os.getuid())])
    except OSError:
        pass
    return os.urandom(16).hex()
