"""doctor."""

import json
import time
from collections.abc import Callable, Iterator
from functools import partial

from punchlist.cli.invocation import Invocation
from punchlist.cli.parsing import Subcommand
from punchlist.core.errors import InvalidInput, PunchlistError
from punchlist.core.text import command_line, join_truncated, one_line, plural, sanitize
from punchlist.core.wording import progress
from punchlist.extras import wrong_version
from punchlist.hosts import failures, hosts_with
from punchlist.hosts.setup.diagnosis import Finding, ago, check_host
from punchlist.lists import callers, needs, notify
from punchlist.lists.context import ListContext, OpenStore, open_store, person
from punchlist.lists.places import global_store
from punchlist.lists.settings import parse_new
from punchlist.lists.snapshot import reading
from punchlist.setting_names import known_names

_LOCK_WAIT_SECONDS = 2.0
_RECENT_SECONDS = 24 * 3600
_FAILURES_SHOWN = 5


def _doctor(invocation: Invocation) -> int:
    args = invocation.args
    location = global_store() if args.global_store else args.db
    store = invocation.store = open_store(location, lock_wait=_LOCK_WAIT_SECONDS)
    subjects: dict[str, Callable[[], Iterator[Finding]]] = {
        "store": lambda: _store(store),
        "list": lambda: _list(invocation),
        "runs": lambda: _runs(store),
        "settings": lambda: _settings(store),
        "mcp": _mcp,
        **{host: partial(check_host, store, host) for host in hosts_with("setup")},
        "hooks": lambda: _failures(store),
    }
    found = {subject: _gathered(check) for subject, check in subjects.items()}
    for subject in ("list", "runs"):  # They stumble over whatever the store did.
        found[subject] = [finding for finding in found[subject] if finding not in found["store"]]
    problems = sum(finding.is_problem for findings in found.values() for finding in findings)
    lines = [
        f"{'' if index else subject:<10}{sanitize(finding.marked)}"
        for subject, findings in found.items()
        for index, finding in enumerate(findings)
    ]
    data = [
        {"subject": subject, "ok": not finding.is_problem, "text": finding.text}
        for subject, findings in found.items()
        for finding in findings
    ]
    verdict = f"{plural(problems, 'problem')}, marked with !" if problems else "No problems."
    invocation.answer(data, *lines, "", verdict)
    return 1 if problems else 0


def _gathered(check: Callable[[], Iterator[Finding]]) -> list[Finding]:
    """What one check stumbles over is a finding, and doesn't keep the others from running."""
    findings = []
    try:
        for finding in check():
            findings.append(finding)
    except (PunchlistError, OSError) as error:
        findings.append(Finding(str(error), True))
    return findings


def _store(store: OpenStore) -> Iterator[Finding]:
    database = store.database
    yield Finding(f"{database.location} ({store.why})")
    for hazard in database.hazards():
        yield Finding(hazard, True)
    if not database.exists():
        database.require_writable()
        yield Finding("missing: it does not exist yet, and the first write creates it")
        return
    if damage := database.problems():
        yield Finding(f"damaged: {join_truncated(damage, joiner='; ')}", True)
        return
    database.require_writable()
    yield Finding("intact, and can be written")


def _list(invocation: Invocation) -> Iterator[Finding]:
    actor = invocation.actor
    ctx, why = callers.bind(invocation.store, actor, invocation.args.list, writing=False)
    with reading(ctx) as snapshot:
        info, needed = snapshot.info, needs.needs_you(snapshot).brief()
    yield Finding(f"{info.name or 'none yet'} ({why}): {progress(info.counts)}")
    if needed:
        yield Finding(f"{needed}. See {command_line('report', info.name)}.")
    who = "a person" if actor.is_person else f"the model of session {actor.session}"
    yield Finding(f"commands in this shell act for {who}")


def _runs(store: OpenStore) -> Iterator[Finding]:
    with reading(ListContext(store, None, person())) as snapshot:
        found = needs.of_every_list(snapshot)
    for info, needed in found:
        if stopped := [need for need in needed.items if need.kind in ("run", "runner_died")]:
            cause = one_line(f"{stopped[0].subject}: {stopped[0].detail}", 300)
            yield Finding(f"{info.name}: {cause} See {command_line('report', info.name)}.", True)


def _settings(store: OpenStore) -> Iterator[Finding]:
    found = store.settings.explained()
    chosen = {name: entry for name, entry in found.items() if entry[1] != "default"}
    for name, (value, source) in chosen.items():
        yield Finding(f"{name} = {json.dumps(value, ensure_ascii=False)} ({source})")
    if not chosen:
        yield Finding("all at their defaults")
    for path in store.settings.unclaimed_projects():
        yield Finding(
            f"{store.settings.user_file} has settings for {path}, which is gone. If that was this "
            "project, they no longer apply: put the new path in their table's heading."
        )
    if found["notify"][0] and (failure := notify.last_failure(store)):
        yield Finding(f"notify failed when it last ran: {failure}", True)
    for name, (value, source) in chosen.items():
        try:
            parse_new(name, value, source, known_names(name))
        except InvalidInput as error:
            yield Finding(str(error), True)


def _mcp() -> Iterator[Finding]:
    if problem := wrong_version("mcp"):
        yield Finding(f"`punchlist mcp` and `serve` won't start. {problem}", True)


def _failures(store: OpenStore) -> Iterator[Finding]:
    recent = failures.recent(store.project.root, time.time() - _RECENT_SECONDS)
    if not recent:
        yield Finding("no failures in the last day")
        return
    count = plural(len(recent), "failure")
    yield Finding(f"{count} in the last day, logged in {failures.log_path()}", True)
    latest = {(failure.host, failure.message): failure for failure in recent}
    for failure in sorted(latest.values())[-_FAILURES_SHOWN:]:
        where = f"{failure.host} {failure.event}".strip()
        yield Finding(f"{ago(failure.at)}, {where}: {failure.message}")


DOCTOR = Subcommand(_doctor, None, "punchlist doctor          exits 1 if it finds a problem")
