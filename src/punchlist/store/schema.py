"""The stored format, as forward-only migrations. A released one is never edited; add the next.

A step is a statement, portable but for `{clustered}`, which each database fills in, or a function.
Flags are integers, JSON is text, and times are seconds since the epoch.
"""

from collections.abc import Callable

from punchlist.core.errors import StoreError
from punchlist.store import notes
from punchlist.store.database import Transaction

Step = str | Callable[[Transaction], None]

_FORMAT_1 = (
    "CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) {clustered}",
    """CREATE TABLE lists (
        id BIGINT PRIMARY KEY,
        name TEXT NOT NULL UNIQUE,
        goal TEXT,
        goal_by_person INTEGER NOT NULL DEFAULT 0,
        status TEXT NOT NULL DEFAULT 'active',
        metadata TEXT,
        "strict" INTEGER,
        require_evidence INTEGER,
        revision BIGINT NOT NULL DEFAULT 0,
        last_id BIGINT NOT NULL DEFAULT 0,
        foreign_revision BIGINT NOT NULL DEFAULT 0,
        session TEXT,
        parent TEXT,
        created_at DOUBLE PRECISION NOT NULL,
        updated_at DOUBLE PRECISION NOT NULL,
        pending BIGINT NOT NULL DEFAULT 0,
        in_progress BIGINT NOT NULL DEFAULT 0,
        waiting BIGINT NOT NULL DEFAULT 0,
        completed BIGINT NOT NULL DEFAULT 0,
        failed BIGINT NOT NULL DEFAULT 0,
        cancelled BIGINT NOT NULL DEFAULT 0,
        verified BIGINT NOT NULL DEFAULT 0
    ) {clustered}""",
    """CREATE TABLE tasks (
        list_id BIGINT NOT NULL,
        id BIGINT NOT NULL,
        status TEXT NOT NULL,
        priority INTEGER NOT NULL,
        position BIGINT NOT NULL,
        parent BIGINT,
        archived INTEGER NOT NULL,
        pinned INTEGER NOT NULL,
        ready INTEGER NOT NULL,
        blocked INTEGER NOT NULL DEFAULT 0,
        has_open_subtasks INTEGER NOT NULL DEFAULT 0,
        owner TEXT,
        assigned_by TEXT,
        attempt BIGINT NOT NULL,
        lease_until DOUBLE PRECISION,
        verified INTEGER NOT NULL,
        by_person INTEGER NOT NULL,
        check_approved INTEGER NOT NULL,
        run_approved INTEGER NOT NULL,
        created_at DOUBLE PRECISION NOT NULL,
        updated_at DOUBLE PRECISION NOT NULL,
        started_at DOUBLE PRECISION,
        finished_at DOUBLE PRECISION,
        uid TEXT NOT NULL,
        content TEXT NOT NULL,
        active_form TEXT,
        reason TEXT,
        acceptance TEXT,
        "check" TEXT,
        run TEXT,
        description TEXT,
        evidence TEXT,
        metadata TEXT,
        notes TEXT,
        PRIMARY KEY (list_id, id)
    ) {clustered}""",
    # Without `archived` among its columns, SQLite reads each row to count those above a window.
    "CREATE INDEX tasks_in_order ON tasks (list_id, position, archived) WHERE archived = 0",
    "CREATE INDEX tasks_by_status ON tasks (list_id, status, position) WHERE archived = 0",
    "CREATE INDEX tasks_ready ON tasks (list_id, priority, position) WHERE ready = 1",
    """CREATE INDEX tasks_held ON tasks (list_id, owner, status, position) WHERE owner IS NOT NULL
        AND status IN ('pending', 'in_progress', 'waiting') AND archived = 0""",
    """CREATE INDEX tasks_unheld ON tasks (list_id, position)
        WHERE owner IS NULL AND status = 'in_progress' AND archived = 0""",
    "CREATE INDEX tasks_leased ON tasks (list_id, lease_until) WHERE lease_until IS NOT NULL",
    """CREATE INDEX tasks_by_parent
        ON tasks (list_id, parent, archived, status, ready, priority, position)
        WHERE parent IS NOT NULL""",
    # `met` copies whether the blocker is completed, so an unmet one is found without a scan.
    """CREATE TABLE edges (
        list_id BIGINT NOT NULL,
        task BIGINT NOT NULL,
        met INTEGER NOT NULL,
        blocker BIGINT NOT NULL,
        PRIMARY KEY (list_id, task, met, blocker)
    ) {clustered}""",
    "CREATE UNIQUE INDEX edges_by_blocker ON edges (list_id, blocker, task)",
    # `remark` is 0 for the event that made the revision, and counts those that changed nothing.
    """CREATE TABLE events (
        list_id BIGINT NOT NULL,
        revision BIGINT NOT NULL,
        remark BIGINT NOT NULL,
        at DOUBLE PRECISION NOT NULL,
        actor TEXT NOT NULL,
        kind TEXT NOT NULL,
        session TEXT,
        action TEXT NOT NULL,
        summary TEXT NOT NULL,
        detail TEXT,
        operation TEXT,
        PRIMARY KEY (list_id, revision, remark)
    ) {clustered}""",
    """CREATE TABLE deltas (
        list_id BIGINT NOT NULL,
        revision BIGINT NOT NULL,
        task BIGINT NOT NULL,
        replaced TEXT,
        PRIMARY KEY (list_id, revision, task)
    ) {clustered}""",
    "CREATE INDEX deltas_by_task ON deltas (list_id, task, revision)",
    """CREATE TABLE operations (
        list_id BIGINT NOT NULL,
        id TEXT NOT NULL,
        fingerprint TEXT NOT NULL,
        answer TEXT NOT NULL,
        PRIMARY KEY (list_id, id)
    ) {clustered}""",
    """CREATE TABLE sessions (
        id TEXT PRIMARY KEY,
        list TEXT,
        parent TEXT,
        host TEXT,
        state TEXT,
        seen_at DOUBLE PRECISION NOT NULL,
        ended INTEGER NOT NULL DEFAULT 0
    ) {clustered}""",
    # A process is known by machine, id and start time together, since ids are reused.
    """CREATE TABLE attempts (
        list_id BIGINT NOT NULL,
        task BIGINT NOT NULL,
        attempt BIGINT NOT NULL,
        owner TEXT NOT NULL,
        machine TEXT,
        supervisor_pid BIGINT,
        supervisor_started DOUBLE PRECISION,
        pid BIGINT,
        pid_started DOUBLE PRECISION,
        log TEXT,
        started_at DOUBLE PRECISION NOT NULL,
        ended_at DOUBLE PRECISION,
        exit_code BIGINT,
        outcome TEXT,
        detail TEXT,
        PRIMARY KEY (list_id, task, attempt)
    ) {clustered}""",
    "CREATE INDEX attempts_live ON attempts (list_id, task) WHERE ended_at IS NULL",
)

_FORMAT_2 = (
    "ALTER TABLE tasks ADD COLUMN proof TEXT",
    "ALTER TABLE tasks ADD COLUMN findings TEXT",
    "ALTER TABLE tasks ADD COLUMN stale INTEGER NOT NULL DEFAULT 0",
    "UPDATE tasks SET proof = 'passed' WHERE verified = 1",
    """CREATE INDEX tasks_in_question ON tasks (list_id, position)
        WHERE archived = 0 AND (proof IN ('doubtful', 'unchanged') OR stale = 1
            OR findings LIKE '%"the reviewer still objects: %')""",
    """CREATE TABLE notes (
        list_id BIGINT NOT NULL,
        task BIGINT NOT NULL,
        position BIGINT NOT NULL,
        at DOUBLE PRECISION NOT NULL,
        author TEXT NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (list_id, task, position)
    ) {clustered}""",
    notes.move_out_of_tasks,
    # For deleting a list, which its subagents' lists and its sessions name.
    "CREATE INDEX lists_by_parent ON lists (parent) WHERE parent IS NOT NULL",
    "CREATE INDEX sessions_by_list ON sessions (list) WHERE list IS NOT NULL",
    "ALTER TABLE attempts ADD COLUMN run TEXT",
    "ALTER TABLE attempts ADD COLUMN kept TEXT",
    "ALTER TABLE attempts ADD COLUMN tokens BIGINT",
    "ALTER TABLE attempts ADD COLUMN cost DOUBLE PRECISION",
    "ALTER TABLE attempts ADD COLUMN unpriced_tokens BIGINT",
    "CREATE INDEX attempts_used ON attempts (list_id, run) WHERE tokens > 0",
    "CREATE INDEX attempts_kept ON attempts (list_id, task, attempt) WHERE kept IS NOT NULL",
    """CREATE TABLE runs (
        list_id BIGINT NOT NULL,
        id TEXT NOT NULL,
        options TEXT,
        agents TEXT,
        by_person INTEGER NOT NULL,
        machine TEXT,
        pid BIGINT,
        pid_started DOUBLE PRECISION,
        started_at DOUBLE PRECISION NOT NULL,
        seen_at DOUBLE PRECISION NOT NULL,
        ended_at DOUBLE PRECISION,
        resumes_at DOUBLE PRECISION,
        cause TEXT,
        branch TEXT,
        PRIMARY KEY (list_id, id)
    ) {clustered}""",
    "ALTER TABLE lists ADD COLUMN notes TEXT",
    "CREATE INDEX runs_in_order ON runs (list_id, started_at)",
    """CREATE INDEX tasks_unapproved ON tasks (list_id, position)
        WHERE status IN ('pending', 'in_progress', 'waiting') AND archived = 0 AND (
            "check" IS NOT NULL AND check_approved = 0 OR run IS NOT NULL AND run_approved = 0)""",
    "CREATE INDEX tasks_for_agents ON tasks (list_id, position) WHERE ready = 1 AND run IS NULL",
    # A person's open tasks that a model took off the list, until the person has dealt with them.
    """CREATE TABLE removals (
        list_id BIGINT NOT NULL,
        task BIGINT NOT NULL,
        revision BIGINT NOT NULL,
        how TEXT NOT NULL,
        actor TEXT NOT NULL,
        content TEXT NOT NULL,
        reason TEXT,
        PRIMARY KEY (list_id, task)
    ) {clustered}""",
    """CREATE TABLE checks (
        list_id BIGINT NOT NULL,
        task BIGINT NOT NULL,
        command TEXT NOT NULL,
        exit_code BIGINT,
        attempt BIGINT NOT NULL,
        at DOUBLE PRECISION NOT NULL,
        seconds DOUBLE PRECISION NOT NULL,
        output TEXT NOT NULL,
        cut INTEGER NOT NULL,
        PRIMARY KEY (list_id, task)
    )""",
    """CREATE TABLE changes (
        list_id BIGINT NOT NULL,
        task BIGINT NOT NULL,
        files BIGINT NOT NULL,
        added BIGINT NOT NULL,
        removed BIGINT NOT NULL,
        PRIMARY KEY (list_id, task)
    ) {clustered}""",
)

MIGRATIONS: tuple[tuple[Step, ...], ...] = (_FORMAT_1, _FORMAT_2)
TABLES_OF_A_LIST = (
    "tasks",
    "notes",
    "edges",
    "events",
    "deltas",
    "operations",
    "attempts",
    "runs",
    "removals",
    "checks",
    "changes",
)


def is_current(version: int, location: str) -> bool:
    if version > len(MIGRATIONS):
        raise StoreError(
            f"{location} was written by a newer punchlist (format {version}; this one reads up "
            f"to {len(MIGRATIONS)}). Upgrade punchlist; the store was left as it is.",
            "store_too_new",
        )
    return version == len(MIGRATIONS)


def migrate(tx: Transaction, version: int, *, clustered: str) -> int:
    """Bring a store up from `version`, which the caller read under a lock that it still holds."""
    for steps in MIGRATIONS[version:]:
        for step in steps:
            if isinstance(step, str):
                tx.execute(step.format(clustered=clustered))
            else:
                step(tx)
    return len(MIGRATIONS)
