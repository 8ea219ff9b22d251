PRAGMA journal_mode = wal;
PRAGMA application_id = 1347306312;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE attempts (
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
        detail TEXT, run TEXT, kept TEXT, tokens BIGINT, cost DOUBLE PRECISION, unpriced_tokens BIGINT,
        PRIMARY KEY (list_id, task, attempt)
    ) WITHOUT ROWID;
CREATE TABLE changes (
        list_id BIGINT NOT NULL,
        task BIGINT NOT NULL,
        files BIGINT NOT NULL,
        added BIGINT NOT NULL,
        removed BIGINT NOT NULL,
        PRIMARY KEY (list_id, task)
    ) WITHOUT ROWID;
CREATE TABLE checks (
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
    );
CREATE TABLE deltas (
        list_id BIGINT NOT NULL,
        revision BIGINT NOT NULL,
        task BIGINT NOT NULL,
        replaced TEXT,
        PRIMARY KEY (list_id, revision, task)
    ) WITHOUT ROWID;
INSERT INTO "deltas" VALUES(758082316,1,1,NULL);
INSERT INTO "deltas" VALUES(1864162504,1,1,NULL);
CREATE TABLE edges (
        list_id BIGINT NOT NULL,
        task BIGINT NOT NULL,
        met INTEGER NOT NULL,
        blocker BIGINT NOT NULL,
        PRIMARY KEY (list_id, task, met, blocker)
    ) WITHOUT ROWID;
CREATE TABLE events (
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
    ) WITHOUT ROWID;
INSERT INTO "events" VALUES(758082316,1,0,1.79867676676326704028e+09,'person','person',NULL,'add','added #1 Renew the passport','{"added":1}','c85da32c76cd');
INSERT INTO "events" VALUES(1864162504,1,0,1.79867676707482886319e+09,'person','person',NULL,'save','added #1 Name it','{"added":1}','4caa509edc10');
CREATE TABLE lists (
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
    , notes TEXT) WITHOUT ROWID;
INSERT INTO "lists" VALUES(758082316,'main',NULL,0,'active',NULL,NULL,NULL,1,1,0,NULL,NULL,1.79867676676326704028e+09,1.79867676676326704028e+09,1,0,0,0,0,0,0,NULL);
INSERT INTO "lists" VALUES(1864162504,'piped',NULL,0,'active',NULL,NULL,NULL,1,1,0,NULL,NULL,1.79867676707482886319e+09,1.79867676707482886319e+09,1,0,0,0,0,0,0,NULL);
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('home','{{inodes}}');
INSERT INTO "meta" VALUES('tpipe:piped','[1798676767.0748289, 1]');
CREATE TABLE notes (
        list_id BIGINT NOT NULL,
        task BIGINT NOT NULL,
        position BIGINT NOT NULL,
        at DOUBLE PRECISION NOT NULL,
        author TEXT NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (list_id, task, position)
    ) WITHOUT ROWID;
CREATE TABLE operations (
        list_id BIGINT NOT NULL,
        id TEXT NOT NULL,
        fingerprint TEXT NOT NULL,
        answer TEXT NOT NULL,
        PRIMARY KEY (list_id, id)
    ) WITHOUT ROWID;
CREATE TABLE removals (
        list_id BIGINT NOT NULL,
        task BIGINT NOT NULL,
        revision BIGINT NOT NULL,
        how TEXT NOT NULL,
        actor TEXT NOT NULL,
        content TEXT NOT NULL,
        reason TEXT,
        PRIMARY KEY (list_id, task)
    ) WITHOUT ROWID;
CREATE TABLE runs (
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
    ) WITHOUT ROWID;
CREATE TABLE sessions (
        id TEXT PRIMARY KEY,
        list TEXT,
        parent TEXT,
        host TEXT,
        state TEXT,
        seen_at DOUBLE PRECISION NOT NULL,
        ended INTEGER NOT NULL DEFAULT 0
    ) WITHOUT ROWID;
CREATE TABLE tasks (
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
        unused TEXT, proof TEXT, findings TEXT, stale INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (list_id, id)
    ) WITHOUT ROWID;
INSERT INTO "tasks" VALUES(758082316,1,'pending',1,1,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,1,0,0,1.79867676676326704028e+09,1.79867676676326704028e+09,NULL,NULL,'c85da32c76cd-1','Renew the passport',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0);
INSERT INTO "tasks" VALUES(1864162504,1,'pending',1,1,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,1,0,0,1.79867676707482886319e+09,1.79867676707482886319e+09,NULL,NULL,'4caa509edc10-1','Name it',NULL,NULL,'One word',NULL,NULL,NULL,NULL,'{"tpipe":{"taskNumber":5}}',NULL,NULL,NULL,0);
CREATE INDEX tasks_in_order ON tasks (list_id, position, archived) WHERE archived = 0;
CREATE INDEX tasks_by_status ON tasks (list_id, status, position) WHERE archived = 0;
CREATE INDEX tasks_ready ON tasks (list_id, priority, position) WHERE ready = 1;
CREATE INDEX tasks_held ON tasks (list_id, owner, status, position) WHERE owner IS NOT NULL
        AND status IN ('pending', 'in_progress', 'waiting') AND archived = 0;
CREATE INDEX tasks_unheld ON tasks (list_id, position)
        WHERE owner IS NULL AND status = 'in_progress' AND archived = 0;
CREATE INDEX tasks_leased ON tasks (list_id, lease_until) WHERE lease_until IS NOT NULL;
CREATE INDEX tasks_by_parent
        ON tasks (list_id, parent, archived, status, ready, priority, position)
        WHERE parent IS NOT NULL;
CREATE UNIQUE INDEX edges_by_blocker ON edges (list_id, blocker, task);
CREATE INDEX deltas_by_task ON deltas (list_id, task, revision);
CREATE INDEX attempts_live ON attempts (list_id, task) WHERE ended_at IS NULL;
CREATE INDEX tasks_in_question ON tasks (list_id, position)
        WHERE archived = 0 AND (proof IN ('doubtful', 'unchanged') OR stale = 1
            OR findings LIKE '%"the reviewer still objects: %');
CREATE INDEX lists_by_parent ON lists (parent) WHERE parent IS NOT NULL;
CREATE INDEX sessions_by_list ON sessions (list) WHERE list IS NOT NULL;
CREATE INDEX attempts_used ON attempts (list_id, run) WHERE tokens > 0;
CREATE INDEX attempts_kept ON attempts (list_id, task, attempt) WHERE kept IS NOT NULL;
CREATE INDEX runs_in_order ON runs (list_id, started_at);
CREATE INDEX tasks_unapproved ON tasks (list_id, position)
        WHERE status IN ('pending', 'in_progress', 'waiting') AND archived = 0 AND (
            "check" IS NOT NULL AND check_approved = 0 OR run IS NOT NULL AND run_approved = 0);
CREATE INDEX tasks_for_agents ON tasks (list_id, position) WHERE ready = 1 AND run IS NULL;
COMMIT;
