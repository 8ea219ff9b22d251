"""What `doctor` says of a host."""

import shutil
import time
from collections.abc import Iterator
from typing import NamedTuple

from punchlist.core.text import plural
from punchlist.hosts import HOSTS
from punchlist.hosts.setup import installing
from punchlist.hosts.setup.installing import Installed
from punchlist.hosts.setup.wiring import Request, wiring_of
from punchlist.hosts.versions import installed_version
from punchlist.lists import session_registry
from punchlist.lists.context import OpenStore


class Finding(NamedTuple):
    text: str
    is_problem: bool = False

    @property
    def marked(self) -> str:
        return f"! {self.text}" if self.is_problem else self.text


def check_host(store: OpenStore, host: str) -> Iterator[Finding]:
    wiring, root = wiring_of(host), store.project.worktree
    wired = installing.installed_scopes(host, root)
    has_plugin = bool(wiring.plugin and wiring.plugin.is_installed(root))
    here = (host, store.project.root)
    fired = [one.seen_at for one in session_registry.entries() if (one.host, one.project) == here]
    for request, found in wired:
        yield from _entries(host, request, found)
    if len(wired) > 1 and wiring.has_hooks:
        yield Finding(f"its hooks may run twice. Run `punchlist setup {host} --remove`.", True)
    if has_plugin:
        unused = ", but the hooks from `setup` run instead of its own" if wired else ""
        yield Finding(f"the plugin is installed{unused}")
    elif not wired:
        guest = f", but runs another host's hooks. `punchlist setup {host}` gives it its own."
        yield Finding(f"not wired{guest if fired and HOSTS[host].guest else ''}")
        return
    if not wiring.has_hooks:
        return
    yield _version(host, wiring.tested)
    if fired:
        yield Finding(f"its hooks last saw a prompt or a start here {ago(max(fired))}")
        yield Finding(f"its agent's shell is {wiring.shell}")
    else:
        request = wired[0][0] if wired else Request(root, True, (), installing.program())
        yield Finding(f"its hooks have not fired here. {wiring.remaining(request)[0]}")
        yield Finding("until they do, its agent's shell can't be told from a person's")


def _entries(host: str, request: Request, found: Installed) -> Iterator[Finding]:
    options = ["--user"] if request.user else []
    options += [f"--dialect {name}" for name in found.dialects]
    again = f"Run `{' '.join(['punchlist setup', host, *options])}` again."
    scope = "all projects" if request.user else "this project"
    dialects = f", as {' and '.join(found.dialects)}" if found.dialects else ""
    yield Finding(f"wired for {scope}{dialects}: {', '.join(found.files)}")
    if not found.starts_this_copy:
        yield Finding(f"it starts another punchlist than {request.program[0]}. {again}", True)
    elif not found.is_current:
        yield Finding(
            f"its entries are from an older `setup`, or were changed since. {again}", True
        )


def _version(program: str, tested: tuple[str, ...]) -> Finding:
    known = f"punchlist is tested with {' and '.join(tested)}"
    if not shutil.which(program):
        return Finding(f"`{program}` is not on the PATH; {known}")
    if not (version := installed_version(program)):
        return Finding(f"`{program} --version` gave no version; {known}")
    if version.partition(".")[0] in [one.partition(".")[0] for one in tested]:
        return Finding(f"version {version}; {known}")
    return Finding(f"version {version} is another major version, and may not work: {known}", True)


def ago(moment: float) -> str:
    minutes = max(int(time.time() - moment) // 60, 0)
    if minutes < 120:
        return f"{plural(minutes, 'minute')} ago" if minutes else "just now"
    hours = minutes // 60
    return f"{plural(hours, 'hour') if hours < 48 else plural(hours // 24, 'day')} ago"
