SELECT pg_catalog.set_config('search_path', '', false);
CREATE SCHEMA punchlist;
CREATE TABLE punchlist.attempts (
    list_id bigint NOT NULL,
    task bigint NOT NULL,
    attempt bigint NOT NULL,
    owner text NOT NULL,
    machine text,
    supervisor_pid bigint,
    supervisor_started double precision,
    pid bigint,
    pid_started double precision,
    log text,
    started_at double precision NOT NULL,
    ended_at double precision,
    exit_code bigint,
    outcome text,
    detail text
);
ALTER TABLE ONLY punchlist.attempts ALTER COLUMN list_id SET (n_distinct=1);
CREATE TABLE punchlist.deltas (
    list_id bigint NOT NULL,
    revision bigint NOT NULL,
    task bigint NOT NULL,
    replaced text
);
ALTER TABLE ONLY punchlist.deltas ALTER COLUMN list_id SET (n_distinct=1);
CREATE TABLE punchlist.edges (
    list_id bigint NOT NULL,
    task bigint NOT NULL,
    met integer NOT NULL,
    blocker bigint NOT NULL
);
ALTER TABLE ONLY punchlist.edges ALTER COLUMN list_id SET (n_distinct=1);
CREATE TABLE punchlist.events (
    list_id bigint NOT NULL,
    revision bigint NOT NULL,
    remark bigint NOT NULL,
    at double precision NOT NULL,
    actor text NOT NULL,
    kind text NOT NULL,
    session text,
    action text NOT NULL,
    summary text NOT NULL,
    detail text,
    operation text
);
ALTER TABLE ONLY punchlist.events ALTER COLUMN list_id SET (n_distinct=1);
CREATE TABLE punchlist.lists (
    id bigint NOT NULL,
    name text NOT NULL,
    goal text,
    goal_by_person integer DEFAULT 0 NOT NULL,
    status text DEFAULT 'active'::text NOT NULL,
    metadata text,
    strict integer,
    require_evidence integer,
    revision bigint DEFAULT 0 NOT NULL,
    last_id bigint DEFAULT 0 NOT NULL,
    foreign_revision bigint DEFAULT 0 NOT NULL,
    session text,
    parent text,
    created_at double precision NOT NULL,
    updated_at double precision NOT NULL,
    pending bigint DEFAULT 0 NOT NULL,
    in_progress bigint DEFAULT 0 NOT NULL,
    waiting bigint DEFAULT 0 NOT NULL,
    completed bigint DEFAULT 0 NOT NULL,
    failed bigint DEFAULT 0 NOT NULL,
    cancelled bigint DEFAULT 0 NOT NULL,
    verified bigint DEFAULT 0 NOT NULL
);
CREATE TABLE punchlist.meta (
    key text NOT NULL,
    value text NOT NULL
);
CREATE TABLE punchlist.operations (
    list_id bigint NOT NULL,
    id text NOT NULL,
    fingerprint text NOT NULL,
    answer text NOT NULL
);
ALTER TABLE ONLY punchlist.operations ALTER COLUMN list_id SET (n_distinct=1);
CREATE TABLE punchlist.sessions (
    id text NOT NULL,
    list text,
    parent text,
    host text,
    state text,
    seen_at double precision NOT NULL,
    ended integer DEFAULT 0 NOT NULL
);
CREATE TABLE punchlist.tasks (
    list_id bigint NOT NULL,
    id bigint NOT NULL,
    status text NOT NULL,
    priority integer NOT NULL,
    "position" bigint NOT NULL,
    parent bigint,
    archived integer NOT NULL,
    pinned integer NOT NULL,
    ready integer NOT NULL,
    blocked integer DEFAULT 0 NOT NULL,
    has_open_subtasks integer DEFAULT 0 NOT NULL,
    owner text,
    assigned_by text,
    attempt bigint NOT NULL,
    lease_until double precision,
    verified integer NOT NULL,
    by_person integer NOT NULL,
    check_approved integer NOT NULL,
    run_approved integer NOT NULL,
    created_at double precision NOT NULL,
    updated_at double precision NOT NULL,
    started_at double precision,
    finished_at double precision,
    uid text NOT NULL,
    content text NOT NULL,
    active_form text,
    reason text,
    acceptance text,
    "check" text,
    run text,
    description text,
    evidence text,
    metadata text,
    notes text
);
ALTER TABLE ONLY punchlist.tasks ALTER COLUMN list_id SET (n_distinct=1);
INSERT INTO punchlist.attempts VALUES (2034527766, 1, 1, 'run-04e948822b/1', 'another machine', 16490, 912922, NULL, NULL, 'run-04e948822b-1-1', 1798206539.54253, 1798206539.557124, 0, 'completed', '{"result":"pass\u00e9\n`echo pass\u00e9` exited 0","tail":"pass\u00e9\n\n[punchlist checks: true]"}');
INSERT INTO punchlist.attempts VALUES (2034527766, 2, 1, 'run-04e948822b/1', 'another machine', 16490, 912922, NULL, NULL, 'run-04e948822b-2-1', 1798206539.557124, 1798206539.5979142, 7, 'retry', '{"cause":"`echo broke; exit 7` exited 7","output":"broke","result":"broke\n`echo broke; exit 7` exited 7","tail":"broke"}');
INSERT INTO punchlist.attempts VALUES (2034527766, 2, 2, 'run-04e948822b/1', 'another machine', 16490, 912922, NULL, NULL, 'run-04e948822b-2-2', 1798206539.6062853, 1798206539.652904, 7, 'failed', '{"cause":"`echo broke; exit 7` exited 7","output":"broke","result":"broke\n`echo broke; exit 7` exited 7","tail":"broke"}');
INSERT INTO punchlist.attempts VALUES (2034527766, 3, 1, 'run-04e948822b/1', 'another machine', 16490, 912922, NULL, NULL, 'run-04e948822b-3-1', 1798206539.6560593, 1798206539.6617737, 0, 'completed', '{"result":"thought","tail":"thought"}');
INSERT INTO punchlist.attempts VALUES (2034527766, 4, 1, 'run-90a995a9f8', 'another machine', 16508, 913055, NULL, NULL, 'run-90a995a9f8-4-1', 1798206540.4145308, 1798206540.9802809, -15, 'stopped', '{"cause":"it was ended: the task is now cancelled","result":"`sleep 60` was killed by SIGTERM"}');
INSERT INTO punchlist.attempts VALUES (2034527766, 5, 1, 'run-ed1d0515e4/1', 'another machine', 16519, 913148, 16525, 913185, 'run-ed1d0515e4-5-1', 1798206541.815249, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.deltas VALUES (696418977, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1360095731, 2, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1360095731, 3, 2, NULL);
INSERT INTO punchlist.deltas VALUES (1360095731, 4, 3, NULL);
INSERT INTO punchlist.deltas VALUES (1360095731, 5, 4, NULL);
INSERT INTO punchlist.deltas VALUES (1360095731, 6, 5, NULL);
INSERT INTO punchlist.deltas VALUES (1360095731, 7, 6, NULL);
INSERT INTO punchlist.deltas VALUES (1360095731, 8, 7, NULL);
INSERT INTO punchlist.deltas VALUES (1360095731, 9, 8, NULL);
INSERT INTO punchlist.deltas VALUES (1360095731, 10, 4, '{"content":"Harvest","after":[2],"updated_at":1798206525.9809918}');
INSERT INTO punchlist.deltas VALUES (1360095731, 11, 1, '{"notes":0,"updated_at":1798206525.9653134}');
INSERT INTO punchlist.deltas VALUES (1360095731, 12, 1, '{"notes":1,"updated_at":1798206525.9939299}');
INSERT INTO punchlist.deltas VALUES (1360095731, 13, 7, '{"notes":0,"updated_at":1798206525.9866245}');
INSERT INTO punchlist.deltas VALUES (1360095731, 14, 7, '{"id":7,"content":"Mistake","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[[1798206525.9979382,"person","Gone with its task"]],"position":7,"uid":"2a56300054b0-7","archived":false,"created_at":1798206525.9866245,"updated_at":1798206525.9979382,"started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"assigned_by":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (1360095731, 15, 6, '{"status":"pending","reason":null,"updated_at":1798206525.985266,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (1360095731, 16, 6, '{"archived":false,"updated_at":1798206526.0017555}');
INSERT INTO punchlist.deltas VALUES (1360095731, 17, 1, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798206525.9961321,"started_at":null}');
INSERT INTO punchlist.deltas VALUES (1360095731, 18, 1, '{"status":"in_progress","evidence":null,"verified":false,"updated_at":1798206526.0072126,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (1360095731, 19, 5, '{"status":"pending","reason":null,"updated_at":1798206525.9836934,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (1360095731, 20, 5, '{"status":"failed","reason":"No posts","updated_at":1798206526.0237584,"finished_at":1798206526.0237584}');
INSERT INTO punchlist.deltas VALUES (1360095731, 21, 5, '{"status":"pending","reason":null,"updated_at":1798206526.0263155,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (1360095731, 22, 8, '{"status":"pending","reason":null,"updated_at":1798206525.9880965}');
INSERT INTO punchlist.deltas VALUES (1360095731, 23, 3, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798206525.9751787,"started_at":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (1360095731, 24, 8, '{"content":"Compost","updated_at":1798206526.0301254}');
INSERT INTO punchlist.deltas VALUES (1360095731, 25, 8, '{"content":"Mulch","updated_at":1798206526.0357702}');
INSERT INTO punchlist.deltas VALUES (887415313, 2, 1, NULL);
INSERT INTO punchlist.deltas VALUES (887415313, 3, 2, NULL);
INSERT INTO punchlist.deltas VALUES (887415313, 4, 3, NULL);
INSERT INTO punchlist.deltas VALUES (887415313, 5, 4, NULL);
INSERT INTO punchlist.deltas VALUES (887415313, 6, 3, '{"content":"Slice","priority":"medium","updated_at":1798206526.1466017}');
INSERT INTO punchlist.deltas VALUES (887415313, 7, 1, '{"notes":0,"updated_at":1798206526.097416}');
INSERT INTO punchlist.deltas VALUES (887415313, 8, 3, '{"status":"pending","evidence":null,"updated_at":1798206526.1958473,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (887415313, 9, 1, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798206526.2179356,"started_at":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (887415313, 10, 4, '{"status":"pending","reason":null,"updated_at":1798206526.1705806}');
INSERT INTO punchlist.deltas VALUES (887415313, 11, 4, '{"status":"waiting","reason":"For water","updated_at":1798206526.2901623}');
INSERT INTO punchlist.deltas VALUES (887415313, 12, 4, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798206526.3175068,"started_at":null}');
INSERT INTO punchlist.deltas VALUES (887415313, 13, 4, '{"status":"in_progress","reason":null,"updated_at":1798206526.3397005,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (887415313, 14, 4, '{"status":"failed","reason":"No water","updated_at":1798206526.3629942,"finished_at":1798206526.3629942}');
INSERT INTO punchlist.deltas VALUES (887415313, 15, 3, '{"archived":false,"updated_at":1798206526.2389464}');
INSERT INTO punchlist.deltas VALUES (887415313, 15, 4, '{"archived":false,"updated_at":1798206526.3855298}');
INSERT INTO punchlist.deltas VALUES (887415313, 16, 3, '{"archived":true,"updated_at":1798206526.406269}');
INSERT INTO punchlist.deltas VALUES (887415313, 16, 4, '{"archived":true,"updated_at":1798206526.406269}');
INSERT INTO punchlist.deltas VALUES (887415313, 17, 4, '{"id":4,"content":"Wash up","status":"cancelled","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"64e054af59f8-4","archived":false,"created_at":1798206526.1705806,"updated_at":1798206526.4284139,"started_at":1798206526.3397005,"finished_at":1798206526.3855298,"by_person":true,"check_approved":false,"run_approved":false,"assigned_by":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (887415313, 18, 5, NULL);
INSERT INTO punchlist.deltas VALUES (887415313, 18, 6, NULL);
INSERT INTO punchlist.deltas VALUES (887415313, 18, 1, '{"owner":null,"attempt":1,"updated_at":1798206526.2627296,"started_at":1798206526.2627296}');
INSERT INTO punchlist.deltas VALUES (887415313, 19, 5, '{"pinned":false,"updated_at":1798206526.814727,"check_approved":false}');
INSERT INTO punchlist.deltas VALUES (1747320985, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (326509870, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (326509870, 1, 2, NULL);
INSERT INTO punchlist.deltas VALUES (326509870, 1, 3, NULL);
INSERT INTO punchlist.deltas VALUES (893916600, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (893916600, 2, 2, NULL);
INSERT INTO punchlist.deltas VALUES (893916600, 3, 1, '{"after":[],"updated_at":1798206528.4907815}');
INSERT INTO punchlist.deltas VALUES (893916600, 4, 2, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798206528.5010188,"started_at":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (893916600, 5, 2, '{"status":"in_progress","evidence":null,"updated_at":1798206528.5477927,"finished_at":null,"lease_until":1798207128.5477927}');
INSERT INTO punchlist.deltas VALUES (893916600, 6, 1, '{"status":"pending","reason":null,"updated_at":1798206528.508788}');
INSERT INTO punchlist.deltas VALUES (2033584074, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (2033584074, 1, 2, NULL);
INSERT INTO punchlist.deltas VALUES (2033584074, 2, 1, '{"archived":false,"updated_at":1798206528.5917563}');
INSERT INTO punchlist.deltas VALUES (1422417470, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1948854183, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1948854183, 2, 1, '{"status":"pending","evidence":null,"updated_at":1798206528.6860578,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (548972477, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (548972477, 2, 2, NULL);
INSERT INTO punchlist.deltas VALUES (548972477, 3, 1, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798206528.7411084,"started_at":null,"assigned_by":null}');
INSERT INTO punchlist.deltas VALUES (548972477, 4, 2, '{"after":[],"metadata":{},"updated_at":1798206528.7712061}');
INSERT INTO punchlist.deltas VALUES (644560355, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1183488091, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (328451577, 2, 1, NULL);
INSERT INTO punchlist.deltas VALUES (328451577, 3, 1, '{"status":"in_progress","evidence":null,"owner":"beans:step-1:1","notes":1,"updated_at":1798206529.2899566,"finished_at":null,"assigned_by":"agent"}');
INSERT INTO punchlist.deltas VALUES (328451577, 4, 2, NULL);
INSERT INTO punchlist.deltas VALUES (328451577, 5, 3, NULL);
INSERT INTO punchlist.deltas VALUES (69637472, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (69637472, 1, 2, NULL);
INSERT INTO punchlist.deltas VALUES (69637472, 1, 3, NULL);
INSERT INTO punchlist.deltas VALUES (69637472, 2, 1, '{"status":"in_progress","updated_at":1798206530.7769582,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (69637472, 2, 2, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798206530.7769582,"started_at":null}');
INSERT INTO punchlist.deltas VALUES (705137326, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (69637472, 3, 3, '{"notes":0,"updated_at":1798206530.7769582}');
INSERT INTO punchlist.deltas VALUES (402673232, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (402673232, 1, 2, NULL);
INSERT INTO punchlist.deltas VALUES (402673232, 2, 1, '{"owner":"codex-1","updated_at":1798206533.796784}');
INSERT INTO punchlist.deltas VALUES (1222294359, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1222294359, 1, 2, NULL);
INSERT INTO punchlist.deltas VALUES (1222294359, 2, 1, '{"status":"in_progress","updated_at":1798206535.0380642,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (1222294359, 2, 2, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798206535.0380642,"started_at":null}');
INSERT INTO punchlist.deltas VALUES (1222294359, 3, 1, '{"archived":false,"updated_at":1798206535.4309475}');
INSERT INTO punchlist.deltas VALUES (805646630, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (805646630, 2, 2, NULL);
INSERT INTO punchlist.deltas VALUES (805646630, 3, 2, '{"archived":false,"updated_at":1798206537.6371374}');
INSERT INTO punchlist.deltas VALUES (1029855155, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1029855155, 2, 2, NULL);
INSERT INTO punchlist.deltas VALUES (1029855155, 3, 1, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798206538.0662763,"started_at":null}');
INSERT INTO punchlist.deltas VALUES (1029855155, 4, 1, '{"metadata":{},"updated_at":1798206538.0945816}');
INSERT INTO punchlist.deltas VALUES (1029855155, 5, 1, '{"status":"in_progress","reason":null,"metadata":{"ownerRunId":"r1"},"updated_at":1798206538.1055024}');
INSERT INTO punchlist.deltas VALUES (1029855155, 6, 1, '{"status":"waiting","reason":"Which?","attempt":1,"metadata":{"ownerRunId":"r1","edb":{"blockMessageId":"q1","blockedAt":1798206538115}},"updated_at":1798206538.1150174,"started_at":1798206538.0945816}');
INSERT INTO punchlist.deltas VALUES (2034527766, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (2034527766, 2, 2, NULL);
INSERT INTO punchlist.deltas VALUES (2034527766, 3, 3, NULL);
INSERT INTO punchlist.deltas VALUES (2034527766, 4, 1, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798206538.489816,"started_at":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (2034527766, 5, 1, '{"status":"in_progress","evidence":null,"verified":false,"updated_at":1798206539.54253,"finished_at":null,"lease_until":1798206599.54253}');
INSERT INTO punchlist.deltas VALUES (2034527766, 5, 2, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798206538.8549194,"started_at":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (2034527766, 6, 2, '{"reason":null,"owner":"run-04e948822b/1","updated_at":1798206539.557124,"lease_until":1798206599.557124}');
INSERT INTO punchlist.deltas VALUES (2034527766, 7, 2, '{"reason":"`echo broke; exit 7` exited 7","owner":null,"attempt":1,"updated_at":1798206539.5979142,"started_at":1798206539.557124,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (2034527766, 8, 2, '{"status":"in_progress","reason":null,"updated_at":1798206539.6062853,"finished_at":null,"lease_until":1798206599.6062853}');
INSERT INTO punchlist.deltas VALUES (2034527766, 9, 3, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798206539.1691513,"started_at":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (2034527766, 10, 3, '{"status":"in_progress","evidence":null,"updated_at":1798206539.6560593,"finished_at":null,"lease_until":1798206599.6560593}');
INSERT INTO punchlist.deltas VALUES (2034527766, 11, 4, NULL);
INSERT INTO punchlist.deltas VALUES (2034527766, 12, 4, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798206540.0516224,"started_at":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (2034527766, 13, 4, '{"status":"in_progress","reason":null,"owner":"run-90a995a9f8","updated_at":1798206540.4053495,"finished_at":null,"lease_until":1798206600.7804961}');
INSERT INTO punchlist.deltas VALUES (2034527766, 14, 5, NULL);
INSERT INTO punchlist.deltas VALUES (2034527766, 15, 5, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798206541.4248202,"started_at":null,"lease_until":null}');
INSERT INTO punchlist.edges VALUES (1360095731, 4, 0, 2);
INSERT INTO punchlist.edges VALUES (1360095731, 2, 1, 1);
INSERT INTO punchlist.edges VALUES (1360095731, 4, 1, 1);
INSERT INTO punchlist.edges VALUES (887415313, 2, 0, 1);
INSERT INTO punchlist.edges VALUES (326509870, 2, 1, 1);
INSERT INTO punchlist.edges VALUES (893916600, 1, 1, 2);
INSERT INTO punchlist.edges VALUES (548972477, 2, 0, 1);
INSERT INTO punchlist.edges VALUES (328451577, 3, 0, 2);
INSERT INTO punchlist.events VALUES (696418977, 1, 0, 1798206523.157378, 'person', 'person', NULL, 'add', 'added #1 Inherited', '{"added":1}', '76e0d8be4138');
INSERT INTO punchlist.events VALUES (1360095731, 1, 0, 1798206525.9587445, 'person', 'person', NULL, 'goal', 'set the list''s goal to Grow beans — 豆', '{"list_before":{"goal":null,"goal_by_person":false}}', '43734a238906');
INSERT INTO punchlist.events VALUES (1360095731, 2, 0, 1798206525.9653134, 'person', 'person', NULL, 'add', 'added #1 Dig', '{"added":1}', 'affbbac9158a');
INSERT INTO punchlist.events VALUES (1360095731, 3, 0, 1798206525.9679298, 'person', 'person', NULL, 'add', 'added #2 Säen 種まき 🌱 "it''s" 100% \ $HOME second line', '{"added":1}', '90990d952d34');
INSERT INTO punchlist.events VALUES (1360095731, 4, 0, 1798206525.9751787, 'person', 'person', NULL, 'add', 'added #3 Soak the seed', '{"added":1}', '4529e54fecff');
INSERT INTO punchlist.events VALUES (1360095731, 5, 0, 1798206525.9809918, 'person', 'person', NULL, 'add', 'added #4 Harvest', '{"added":1}', 'ae682d75213c');
INSERT INTO punchlist.events VALUES (1360095731, 6, 0, 1798206525.9836934, 'person', 'person', NULL, 'add', 'added #5 Fence', '{"added":1}', '9c68c4c91df4');
INSERT INTO punchlist.events VALUES (1360095731, 7, 0, 1798206525.985266, 'person', 'person', NULL, 'add', 'added #6 Scarecrow', '{"added":1}', '0bff153b1b0f');
INSERT INTO punchlist.events VALUES (1360095731, 8, 0, 1798206525.9866245, 'person', 'person', NULL, 'add', 'added #7 Mistake', '{"added":1}', '2a56300054b0');
INSERT INTO punchlist.events VALUES (1360095731, 9, 0, 1798206525.9880965, 'person', 'person', NULL, 'add', 'added #8 Compost', '{"added":1}', 'a0985b6d16e6');
INSERT INTO punchlist.events VALUES (1360095731, 10, 0, 1798206525.9894443, 'person', 'person', NULL, 'edit', 'edited #4 Pick', NULL, '0e423f04d10b');
INSERT INTO punchlist.events VALUES (1360095731, 11, 0, 1798206525.9939299, 'person', 'person', NULL, 'note', 'noted #1 Dig', NULL, '718eee110685');
INSERT INTO punchlist.events VALUES (1360095731, 12, 0, 1798206525.9961321, 'person', 'person', NULL, 'note', 'noted #1 Dig', NULL, '49d40543ac19');
INSERT INTO punchlist.events VALUES (1360095731, 13, 0, 1798206525.9979382, 'person', 'person', NULL, 'note', 'noted #7 Mistake', NULL, 'd5c6e9890e29');
INSERT INTO punchlist.events VALUES (1360095731, 14, 0, 1798206525.999488, 'person', 'person', NULL, 'remove', 'deleted #7 Mistake', NULL, 'a76d4e5204d7');
INSERT INTO punchlist.events VALUES (1360095731, 15, 0, 1798206526.0017555, 'person', 'person', NULL, 'cancel', 'cancelled #6 Scarecrow (No crows)', NULL, '0ab71d464dbc');
INSERT INTO punchlist.events VALUES (1360095731, 16, 0, 1798206526.0039816, 'person', 'person', NULL, 'clear', 'archived #6 Scarecrow (No crows)', NULL, '25830909003c');
INSERT INTO punchlist.events VALUES (1360095731, 17, 0, 1798206526.0072126, 'person', 'person', NULL, 'claim', 'started #1 Dig', '{"claimed":[1]}', '3845a4f7c821');
INSERT INTO punchlist.events VALUES (1360095731, 18, 0, 1798206526.019591, 'person', 'person', NULL, 'complete', 'completed #1 Dig', '{"completed":[1]}', '35fd400a0167');
INSERT INTO punchlist.events VALUES (1360095731, 19, 0, 1798206526.0237584, 'person', 'person', NULL, 'fail', 'failed #5 Fence (No posts)', NULL, '85896197ae8c');
INSERT INTO punchlist.events VALUES (1360095731, 20, 0, 1798206526.0263155, 'person', 'person', NULL, 'reopen', 'reopened #5 Fence', NULL, 'f6ea1666adda');
INSERT INTO punchlist.events VALUES (1360095731, 21, 0, 1798206526.028281, 'person', 'person', NULL, 'fail', 'failed #5 Fence (Still no posts)', NULL, 'e3622f9989a2');
INSERT INTO punchlist.events VALUES (1360095731, 22, 0, 1798206526.0301254, 'person', 'person', NULL, 'wait', 'waiting on #8 Compost (For autumn)', NULL, '66282535a347');
INSERT INTO punchlist.events VALUES (1360095731, 23, 0, 1798206526.0328922, 'person', 'person', NULL, 'start', 'started #3 Soak the seed', '{"started":[3]}', '0d5076c2d9df');
INSERT INTO punchlist.events VALUES (1360095731, 24, 0, 1798206526.0357702, 'person', 'person', NULL, 'edit', 'edited #8 Mulch (For autumn)', NULL, '14cca5164fa3');
INSERT INTO punchlist.events VALUES (1360095731, 25, 0, 1798206526.0379882, 'person', 'person', NULL, 'undo', 'undid revision 24: edited #8 Compost (For autumn)', '{"undoes":24}', '76eb947a2bdf');
INSERT INTO punchlist.events VALUES (887415313, 1, 0, 1798206526.0698378, 'person', 'person', NULL, 'goal', 'set the list''s goal to Bake bread', '{"list_before":{"goal":null,"goal_by_person":false}}', 'a892eac8ae54');
INSERT INTO punchlist.events VALUES (887415313, 2, 0, 1798206526.097416, 'person', 'person', NULL, 'add', 'added #1 Mix', '{"added":1}', '1f53d14b4e8e');
INSERT INTO punchlist.events VALUES (887415313, 3, 0, 1798206526.1221871, 'person', 'person', NULL, 'add', 'added #2 Bake', '{"added":1}', '1e32fbe220b1');
INSERT INTO punchlist.events VALUES (887415313, 4, 0, 1798206526.1466017, 'person', 'person', NULL, 'add', 'added #3 Slice', '{"added":1}', '660409478a14');
INSERT INTO punchlist.events VALUES (887415313, 5, 0, 1798206526.1705806, 'person', 'person', NULL, 'add', 'added #4 Wash up', '{"added":1}', '64e054af59f8');
INSERT INTO punchlist.events VALUES (887415313, 6, 0, 1798206526.1958473, 'person', 'person', NULL, 'edit', 'edited #3 Cut', NULL, '113a2b47dfb0');
INSERT INTO punchlist.events VALUES (887415313, 7, 0, 1798206526.2179356, 'person', 'person', NULL, 'note', 'noted #1 Mix', NULL, '14770b5fad38');
INSERT INTO punchlist.events VALUES (887415313, 8, 0, 1798206526.2389464, 'person', 'person', NULL, 'complete', 'completed #3 Cut (forced)', '{"completed":[3],"forced":true}', 'dfee965f8171');
INSERT INTO punchlist.events VALUES (887415313, 9, 0, 1798206526.2627296, 'person', 'person', NULL, 'claim', 'started #1 Mix', '{"claimed":[1]}', 'd037f44aa4b4');
INSERT INTO punchlist.events VALUES (887415313, 10, 0, 1798206526.2901623, 'person', 'person', NULL, 'wait', 'waiting on #4 Wash up (For water)', NULL, '4f152124b0da');
INSERT INTO punchlist.events VALUES (887415313, 11, 0, 1798206526.3175068, 'person', 'person', NULL, 'reopen', 'reopened #4 Wash up', NULL, 'd4f88d431861');
INSERT INTO punchlist.events VALUES (887415313, 12, 0, 1798206526.3397005, 'person', 'person', NULL, 'start', 'started #4 Wash up', '{"started":[4]}', '34290221eefb');
INSERT INTO punchlist.events VALUES (887415313, 13, 0, 1798206526.3629942, 'person', 'person', NULL, 'fail', 'failed #4 Wash up (No water)', NULL, '749fc02677be');
INSERT INTO punchlist.events VALUES (887415313, 14, 0, 1798206526.3855298, 'person', 'person', NULL, 'cancel', 'cancelled #4 Wash up', NULL, '6ab870ecd746');
INSERT INTO punchlist.events VALUES (887415313, 15, 0, 1798206526.406269, 'person', 'person', NULL, 'clear', 'archived #3 Cut, #4 Wash up', NULL, 'e23e325095bc');
INSERT INTO punchlist.events VALUES (887415313, 16, 0, 1798206526.4284139, 'person', 'person', NULL, 'undo', 'undid revision 15: restored #3 Cut, #4 Wash up', '{"undoes":15}', '9cf33b5b6bfc');
INSERT INTO punchlist.events VALUES (887415313, 17, 0, 1798206526.4593835, 'person', 'person', NULL, 'remove', 'deleted #4 Wash up', NULL, '2a5413d67a51');
INSERT INTO punchlist.events VALUES (887415313, 17, 1, 1798206526.7846737, 'person', 'person', NULL, 'check_failed', '#1 is not done: its check failed (`test -e dough` exited 1 in 0.0s)', '{"task":1,"output":""}', NULL);
INSERT INTO punchlist.events VALUES (887415313, 18, 0, 1798206526.814727, 'agent', 'model', NULL, 'tasks', 'added #5 Eat, #6 Nap; started #1 Mix', '{"added":2,"claimed":[1]}', '0559f495eb05');
INSERT INTO punchlist.events VALUES (887415313, 19, 0, 1798206526.8419213, 'person', 'person', NULL, 'approve', 'approved #5 Eat', NULL, 'c40c4deccf27');
INSERT INTO punchlist.events VALUES (887415313, 20, 0, 1798206527.190375, 'person', 'person', NULL, 'config', 'set the list''s strict to True', '{"list_before":{"strict":null}}', '9a5571f0b778');
INSERT INTO punchlist.events VALUES (887415313, 21, 0, 1798206527.6325126, 'person', 'person', NULL, 'config', 'set the list''s require_evidence to True', '{"list_before":{"require_evidence":null}}', '183c976f03e3');
INSERT INTO punchlist.events VALUES (1747320985, 1, 0, 1798206527.9795423, 'person', 'person', NULL, 'add', 'added #1 Ship', '{"added":1}', '46c7923b288f');
INSERT INTO punchlist.events VALUES (1747320985, 1, 1, 1798206528.3879805, 'person', 'person', NULL, 'sign_off_failed', 'Not done: the sign-off failed (`false` exited 1 in 0.0s)', '{"task":null,"output":""}', NULL);
INSERT INTO punchlist.events VALUES (326509870, 1, 0, 1798206528.4276807, 'person', 'person', NULL, 'import', 'set the list''s goal to Build a shed; added #1 T1 Level, #2 T2 Frame, #3 T3 Studs', '{"list_before":{"goal":null,"goal_by_person":false},"added":3}', 'd530bb086083');
INSERT INTO punchlist.events VALUES (893916600, 1, 0, 1798206528.4907815, 'person', 'person', NULL, 'add', 'added #1 Paint', '{"added":1}', 'a37cabb8bdc2');
INSERT INTO punchlist.events VALUES (893916600, 2, 0, 1798206528.5010188, 'person', 'person', NULL, 'add', 'added #2 Sand', '{"added":1}', '1ac87de3c62e');
INSERT INTO punchlist.events VALUES (893916600, 3, 0, 1798206528.508788, 'person', 'person', NULL, 'edit', 'edited #1 Paint', NULL, 'cfca88fe67d7');
INSERT INTO punchlist.events VALUES (893916600, 4, 0, 1798206528.5477927, 'remote', 'person', NULL, 'claim', 'started #2 Sand', '{"claimed":[2]}', 'ad649bc8e200');
INSERT INTO punchlist.events VALUES (893916600, 5, 0, 1798206528.5574389, 'remote', 'person', NULL, 'complete', 'completed #2 Sand', '{"completed":[2]}', 'a55f6e028fbe');
INSERT INTO punchlist.events VALUES (893916600, 6, 0, 1798206528.5656383, 'person', 'person', NULL, 'wait', 'waiting on #1 Paint (Rain)', NULL, 'a1c09e9c3f78');
INSERT INTO punchlist.events VALUES (2033584074, 1, 0, 1798206528.5917563, 'agent', 'model', NULL, 'todo', 'added #1 Read, #2 Draw', '{"added":2}', 'c6976383d2fb');
INSERT INTO punchlist.events VALUES (2033584074, 2, 0, 1798206528.6262667, 'agent', 'model', NULL, 'todo', 'archived #1 Read', NULL, '573520637f76');
INSERT INTO punchlist.events VALUES (1422417470, 1, 0, 1798206528.6554294, 'agent', 'model', NULL, 'todo_write', 'added #1 Sweep', '{"added":1,"started":[1]}', 'd48cabe629c1');
INSERT INTO punchlist.events VALUES (1948854183, 1, 0, 1798206528.6860578, 'agent', 'model', NULL, 'task_create', 'added #1 Mop', '{"added":1}', '7b8dd6aca255');
INSERT INTO punchlist.events VALUES (1948854183, 2, 0, 1798206528.7128336, 'agent', 'model', NULL, 'task_update', 'completed #1 Mop', '{"completed":[1]}', 'ee71364f9b22');
INSERT INTO punchlist.events VALUES (548972477, 1, 0, 1798206528.7411084, 'agent', 'model', NULL, 'TaskCreate', 'added #1 Saw', '{"added":1}', '3ad03a7a6243');
INSERT INTO punchlist.events VALUES (548972477, 2, 0, 1798206528.7712061, 'agent', 'model', NULL, 'TaskCreate', 'added #2 Glue', '{"added":1}', '1aa2c9b58382');
INSERT INTO punchlist.events VALUES (548972477, 3, 0, 1798206528.8006973, 'agent', 'model', NULL, 'TaskUpdate', 'started #1 Saw', '{"started":[1]}', 'c64f89767ddd');
INSERT INTO punchlist.events VALUES (548972477, 4, 0, 1798206528.8314242, 'agent', 'model', NULL, 'TaskUpdate', 'edited #2 Glue', NULL, '0022fc972588');
INSERT INTO punchlist.events VALUES (644560355, 1, 0, 1798206528.8671958, 'agent', 'model', NULL, 'todowrite', 'added #1 Ponder', '{"added":1}', '4ec6a8a26acc');
INSERT INTO punchlist.events VALUES (1183488091, 1, 0, 1798206528.895127, 'agent', 'model', NULL, 'tasks', 'set the list''s goal to Await a yes; added #1 Plan', '{"list_before":{"goal":null},"added":1,"paused":true}', '62caa879e1c4');
INSERT INTO punchlist.events VALUES (1183488091, 1, 1, 1798206529.2158163, 'agent', 'model', NULL, 'pause', 'paused', '{"paused":true}', NULL);
INSERT INTO punchlist.events VALUES (328451577, 1, 0, 1798206529.2576602, 'agent', 'model', NULL, 'taskflow_flow', 'set the list''s goal to Beans', '{"list_before":{"goal":null,"metadata":{}}}', '59cef8e07ae5');
INSERT INTO punchlist.events VALUES (328451577, 2, 0, 1798206529.2899566, 'agent', 'model', NULL, 'taskflow_step', 'added #1 Clear', '{"added":1,"started":[1]}', '4f6b8c3330da');
INSERT INTO punchlist.events VALUES (328451577, 3, 0, 1798206529.3290603, 'agent', 'model', NULL, 'taskflow_step', 'completed #1 Clear', '{"completed":[1]}', '6c40197edd68');
INSERT INTO punchlist.events VALUES (328451577, 4, 0, 1798206529.3602, 'agent', 'model', NULL, 'taskflow_step', 'added #2 Sow', '{"added":1,"started":[2]}', '0b72599b73bd');
INSERT INTO punchlist.events VALUES (328451577, 5, 0, 1798206529.3920588, 'agent', 'model', NULL, 'taskflow_step', 'added #3 Water', '{"added":1}', 'dfffa123b83d');
INSERT INTO punchlist.events VALUES (929677966, 1, 0, 1798206529.427278, 'agent', 'model', NULL, 'taskflow_flow', 'changed the list''s metadata', '{"list_before":{"metadata":{}}}', '87c6454a97b7');
INSERT INTO punchlist.events VALUES (929677966, 2, 0, 1798206529.4571197, 'agent', 'model', NULL, 'taskflow_flow', 'set the list''s status to paused', '{"list_before":{"status":"active","metadata":{"taskflow":{"creator":"agent"}}}}', 'ad5b3f9a0ff0');
INSERT INTO punchlist.events VALUES (1882565889, 1, 0, 1798206529.4871314, 'agent', 'model', NULL, 'taskflow_flow', 'changed the list''s metadata', '{"list_before":{"metadata":{}}}', 'c48091dae0fd');
INSERT INTO punchlist.events VALUES (1882565889, 2, 0, 1798206529.5162642, 'agent', 'model', NULL, 'taskflow_flow', 'set the list''s status to done', '{"list_before":{"status":"active","metadata":{"taskflow":{"creator":"agent"}}}}', 'a015fdd2a707');
INSERT INTO punchlist.events VALUES (46822621, 1, 0, 1798206529.549444, 'agent', 'model', NULL, 'taskflow_flow', 'changed the list''s metadata', '{"list_before":{"metadata":{}}}', '428f4f33b82a');
INSERT INTO punchlist.events VALUES (46822621, 2, 0, 1798206529.5771542, 'agent', 'model', NULL, 'taskflow_flow', 'set the list''s status to failed', '{"list_before":{"status":"active","metadata":{"taskflow":{"creator":"agent"}}}}', 'c302872a2539');
INSERT INTO punchlist.events VALUES (1352656867, 1, 0, 1798206529.6090658, 'agent', 'model', NULL, 'taskflow_flow', 'changed the list''s metadata', '{"list_before":{"metadata":{}}}', 'd8b575b8616f');
INSERT INTO punchlist.events VALUES (1352656867, 2, 0, 1798206529.6368167, 'agent', 'model', NULL, 'taskflow_flow', 'set the list''s status to cancelled', '{"list_before":{"status":"active","metadata":{"taskflow":{"creator":"agent"}}}}', '829ed74f5f3f');
INSERT INTO punchlist.events VALUES (69637472, 1, 0, 1798206530.7769582, 'claude-1', 'model', 'claude-1', 'tasks', 'set the list''s goal to Write the book; added #1 Outline, #2 Draft, #3 Proofread', '{"list_before":{"goal":null},"added":3,"claimed":[1]}', 'dfeb0b2e4c0e');
INSERT INTO punchlist.events VALUES (69637472, 2, 0, 1798206531.192422, 'claude-1', 'model', 'claude-1', 'tasks', 'completed #1 Outline; started #2 Draft', '{"claimed":[2],"completed":[1]}', 'a56c68cc2052');
INSERT INTO punchlist.events VALUES (705137326, 1, 0, 1798206531.9554536, 'helper-1', 'model', 'helper-1', 'tasks', 'added #1 Find sources', '{"added":1,"claimed":[1]}', '9d6314456550');
INSERT INTO punchlist.events VALUES (69637472, 3, 0, 1798206532.97582, 'person', 'person', NULL, 'note', 'noted #3 Proofread', NULL, '880183e9e41b');
INSERT INTO punchlist.events VALUES (402673232, 1, 0, 1798206533.796784, 'codex-1', 'model', 'codex-1', 'mirror', 'added #1 Mirrored, #2 Later', '{"added":2,"started":[1]}', '0f5d2de2995a');
INSERT INTO punchlist.events VALUES (402673232, 2, 0, 1798206534.097629, 'codex-1', 'model', 'codex-1', 'release', 'reassigned #1 Mirrored', NULL, 'a67f7441d323');
INSERT INTO punchlist.events VALUES (1222294359, 1, 0, 1798206535.0380642, 'claude-2', 'model', 'claude-2', 'tasks', 'added #1 Tidy, #2 Rest', '{"added":2,"claimed":[1]}', 'a525c66c0beb');
INSERT INTO punchlist.events VALUES (1222294359, 2, 0, 1798206535.4309475, 'claude-2', 'model', 'claude-2', 'tasks', 'completed #1 Tidy; started #2 Rest', '{"claimed":[2],"completed":[1]}', '0dd1489b452a');
INSERT INTO punchlist.events VALUES (1222294359, 3, 0, 1798206536.9117875, 'claude-2', 'model', 'claude-2', 'auto_clear', 'archived #1 Tidy', NULL, '73ff4c6f87ce');
INSERT INTO punchlist.events VALUES (805646630, 1, 0, 1798206537.6178515, 'pi-1', 'model', 'pi-1', 'todo_write', 'added #1 Trunk', '{"added":1}', '27f33f919718');
INSERT INTO punchlist.events VALUES (805646630, 2, 0, 1798206537.6371374, 'pi-1', 'model', 'pi-1', 'todo_write', 'added #2 Branch', '{"added":1}', '1a29bd6c9e36');
INSERT INTO punchlist.events VALUES (805646630, 3, 0, 1798206537.6533961, 'person', 'person', 'pi-1', 'branch', 'archived #2 Branch', NULL, 'f00ac926f57b');
INSERT INTO punchlist.events VALUES (1029855155, 1, 0, 1798206538.0662763, 'baker', 'model', 'pi-2', 'create', 'added #1 Over the bus', '{"added":1}', '64a82f5cc6cb');
INSERT INTO punchlist.events VALUES (1029855155, 2, 0, 1798206538.0840619, 'baker', 'model', 'pi-2', 'createMany', 'added #2 And another', '{"added":1}', '2f815c3c1267');
INSERT INTO punchlist.events VALUES (1029855155, 3, 0, 1798206538.0945816, 'baker', 'model', 'pi-2', 'update', 'started #1 Over the bus', '{"started":[1]}', 'e9648e4b9dfb');
INSERT INTO punchlist.events VALUES (1029855155, 4, 0, 1798206538.1055024, 'baker', 'model', 'pi-2', 'assign', 'edited #1 Over the bus', '{"started":[1]}', '0dfa0bd29ab3');
INSERT INTO punchlist.events VALUES (1029855155, 5, 0, 1798206538.1150174, 'baker', 'model', 'pi-2', 'block', 'waiting on #1 Over the bus (Which?)', NULL, 'a302dbe04efb');
INSERT INTO punchlist.events VALUES (1029855155, 6, 0, 1798206538.1255846, 'baker', 'model', 'pi-2', 'unblock', 'started #1 Over the bus', '{"started":[1]}', '901577533414');
INSERT INTO punchlist.events VALUES (2034527766, 1, 0, 1798206538.489816, 'person', 'person', NULL, 'add', 'added #1 Pass', '{"added":1}', '5f07ab6b8573');
INSERT INTO punchlist.events VALUES (2034527766, 2, 0, 1798206538.8549194, 'person', 'person', NULL, 'add', 'added #2 Break', '{"added":1}', 'a84bd373a7b6');
INSERT INTO punchlist.events VALUES (2034527766, 3, 0, 1798206539.1691513, 'person', 'person', NULL, 'add', 'added #3 Think', '{"added":1}', '72096935a7c6');
INSERT INTO punchlist.events VALUES (2034527766, 4, 0, 1798206539.54253, 'person', 'person', NULL, 'run', 'started #1 Pass', '{"claimed":[1]}', '2ddc6796a011');
INSERT INTO punchlist.events VALUES (2034527766, 5, 0, 1798206539.557124, 'person', 'person', NULL, 'run', 'completed #1 Pass; started #2 Break', '{"claimed":[2],"completed":[1]}', '456059d062a2');
INSERT INTO punchlist.events VALUES (2034527766, 6, 0, 1798206539.5979142, 'person', 'person', NULL, 'run', 'reassigned #2 Break (`echo broke; exit 7` exited 7)', NULL, 'd1e8d7d51f98');
INSERT INTO punchlist.events VALUES (2034527766, 7, 0, 1798206539.6062853, 'person', 'person', NULL, 'run', 'started #2 Break', '{"claimed":[2]}', '559e5e31b3c0');
INSERT INTO punchlist.events VALUES (2034527766, 8, 0, 1798206539.652904, 'person', 'person', NULL, 'run', 'failed #2 Break (`echo broke; exit 7` exited 7)', NULL, 'a583abacea83');
INSERT INTO punchlist.events VALUES (2034527766, 9, 0, 1798206539.6560593, 'person', 'person', NULL, 'run', 'started #3 Think', '{"claimed":[3]}', 'e64ce2f799fc');
INSERT INTO punchlist.events VALUES (2034527766, 10, 0, 1798206539.6617737, 'person', 'person', NULL, 'run', 'completed #3 Think', '{"completed":[3]}', '96b4f4649124');
INSERT INTO punchlist.events VALUES (2034527766, 11, 0, 1798206540.0516224, 'person', 'person', NULL, 'add', 'added #4 Linger', '{"added":1}', '8e5d0fa34750');
INSERT INTO punchlist.events VALUES (2034527766, 12, 0, 1798206540.4053495, 'person', 'person', NULL, 'start', 'started #4 Linger', NULL, 'ee5b53f7ee90');
INSERT INTO punchlist.events VALUES (2034527766, 13, 0, 1798206540.8884113, 'person', 'person', NULL, 'stop', 'cancelled #4 Linger (stopped)', NULL, '926f07741d07');
INSERT INTO punchlist.events VALUES (2034527766, 14, 0, 1798206541.4248202, 'person', 'person', NULL, 'add', 'added #5 Crash', '{"added":1}', '39cf3ecb385e');
INSERT INTO punchlist.events VALUES (2034527766, 15, 0, 1798206541.815249, 'person', 'person', NULL, 'run', 'started #5 Crash', '{"claimed":[5]}', 'a9b537accc8e');
INSERT INTO punchlist.lists VALUES (696418977, 'heirloom', NULL, 0, 'active', NULL, NULL, NULL, 1, 1, 1, NULL, NULL, 1798206523.157378, 1798206523.157378, 1, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (328451577, 'beans', 'Beans', 0, 'active', '{"taskflow":{"creator":"agent","initial_state":{"plot":2}}}', NULL, NULL, 5, 3, 0, NULL, NULL, 1798206529.2576602, 1798206529.3920588, 1, 1, 0, 1, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (929677966, 'set_waiting', NULL, 0, 'paused', '{"taskflow":{"creator":"agent","wait_reason":"Thaw"}}', NULL, NULL, 2, 0, 0, NULL, NULL, 1798206529.427278, 1798206529.4571197, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (887415313, 'kitchen', 'Bake bread', 1, 'active', NULL, 1, 1, 21, 6, 0, NULL, NULL, 1798206526.0698378, 1798206527.6325126, 3, 1, 0, 1, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1747320985, 'gate', NULL, 0, 'active', NULL, NULL, NULL, 1, 1, 0, NULL, NULL, 1798206527.9795423, 1798206527.9795423, 1, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (326509870, 'shed', 'Build a shed', 1, 'active', NULL, NULL, NULL, 1, 3, 0, NULL, NULL, 1798206528.4276807, 1798206528.4276807, 2, 0, 0, 1, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1882565889, 'finish', NULL, 0, 'done', '{"taskflow":{"creator":"agent","summary":"Over"}}', NULL, NULL, 2, 0, 0, NULL, NULL, 1798206529.4871314, 1798206529.5162642, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (805646630, 'trunk', NULL, 0, 'active', NULL, NULL, NULL, 3, 2, 0, 'pi-1', NULL, 1798206537.6178515, 1798206537.6533961, 1, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (46822621, 'fail', NULL, 0, 'failed', '{"taskflow":{"creator":"agent","failure_reason":"Frost"}}', NULL, NULL, 2, 0, 0, NULL, NULL, 1798206529.549444, 1798206529.5771542, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (893916600, 'web/é', NULL, 0, 'active', NULL, NULL, NULL, 6, 2, 0, NULL, NULL, 1798206528.4907815, 1798206528.5656383, 0, 0, 1, 1, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (2033584074, 'amplifier', NULL, 0, 'active', NULL, NULL, NULL, 2, 2, 0, NULL, NULL, 1798206528.5917563, 1798206528.6262667, 1, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1422417470, 'pify', NULL, 0, 'active', NULL, NULL, NULL, 1, 1, 0, NULL, NULL, 1798206528.6554294, 1798206528.6554294, 0, 1, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1360095731, 'garden', 'Grow beans — 豆', 1, 'active', NULL, NULL, NULL, 25, 8, 0, NULL, NULL, 1798206525.9587445, 1798206526.0379882, 2, 1, 1, 1, 1, 0, 1);
INSERT INTO punchlist.lists VALUES (1352656867, 'cancel', NULL, 0, 'cancelled', '{"taskflow":{"creator":"agent","cancel_reason":"Frost"}}', NULL, NULL, 2, 0, 0, NULL, NULL, 1798206529.6090658, 1798206529.6368167, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1948854183, 'pify-task', NULL, 0, 'active', NULL, NULL, NULL, 2, 1, 0, NULL, NULL, 1798206528.6860578, 1798206528.7128336, 0, 0, 0, 1, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (548972477, 'edb', NULL, 0, 'active', NULL, NULL, NULL, 4, 2, 0, NULL, NULL, 1798206528.7411084, 1798206528.8314242, 1, 1, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (644560355, 'sherry', NULL, 0, 'active', NULL, NULL, NULL, 1, 1, 0, NULL, NULL, 1798206528.8671958, 1798206528.8671958, 1, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1183488091, 'paused', 'Await a yes', 0, 'active', NULL, NULL, NULL, 1, 1, 0, NULL, NULL, 1798206528.895127, 1798206528.895127, 1, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (705137326, 'find-sources', NULL, 0, 'active', NULL, NULL, NULL, 1, 1, 0, 'helper-1', 'write-the-book', 1798206531.9554536, 1798206531.9554536, 0, 1, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (69637472, 'write-the-book', 'Write the book', 0, 'active', NULL, NULL, NULL, 3, 3, 0, 'claude-1', NULL, 1798206530.7769582, 1798206532.97582, 1, 1, 0, 1, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (402673232, 'mirrored', NULL, 0, 'active', NULL, NULL, NULL, 2, 2, 0, 'codex-1', NULL, 1798206533.796784, 1798206534.097629, 1, 1, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1222294359, 'tidy', NULL, 0, 'active', NULL, NULL, NULL, 3, 2, 0, 'claude-2', NULL, 1798206535.0380642, 1798206536.9117875, 0, 1, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1029855155, 'over-the-bus', NULL, 0, 'active', NULL, NULL, NULL, 6, 2, 0, 'pi-2', NULL, 1798206538.0662763, 1798206538.1255846, 1, 1, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (2034527766, 'runs', NULL, 0, 'active', NULL, NULL, NULL, 15, 5, 0, NULL, NULL, 1798206538.489816, 1798206541.815249, 0, 1, 0, 2, 1, 1, 1);
INSERT INTO punchlist.meta VALUES ('format', '1');
INSERT INTO punchlist.meta VALUES ('chosen_list', 'kitchen');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-1', 'ca90ecca323c436fd82f023c9f07a538', '{"value":null,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-2', '25534a7656864b00c58606dcb020e748', '{"value":[1,2],"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-3', '33f8be2a7fd8b8225b53e657be23f65a', '{"value":[2,3],"report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-4', 'c03f546cb6eb88df4c27791461cf6466', '{"value":[3,4],"report":{"added":[3],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-5', '6df361447bf9e275a9969f6f14d128f9', '{"value":[4,5],"report":{"added":[4],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-6', 'b2eb421b347e2ef63c6795374fd37437', '{"value":[5,6],"report":{"added":[5],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-7', '3aa1585aafeaa93c141c113a9833a0dc', '{"value":[6,7],"report":{"added":[6],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-8', '48a237108ae2c6ae817fe5a2e67bac19', '{"value":[7,8],"report":{"added":[7],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-9', 'dbbcd282c0f9d4b1baefa04ea2fa9b8b', '{"value":[8,9],"report":{"added":[8],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-10', '517845368a9cdfed09b3ef2f910b8529', '{"value":[4,10],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-11', '3e7f3b2040edaff59ad7af6b39cb58bc', '{"value":[1,11],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-12', 'fb442b7e99fc16a7ffa2e52ba0473348', '{"value":[1,12],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-13', '57e6c5347cbe21255ce7e5ef41c4bd5b', '{"value":[7,13],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-14', '09a94f1f8517586da7d2cbbbcda8f085', '{"value":7,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-15', '900604552b4c0ebe738564ee9787f4b8', '{"value":[6,15],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-16', 'fe56b31c2a227f2387d0e33e1a6a4d92', '{"value":[6],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-17', '694bbbc3ae52b8b5882e9fe865c1d637', '{"value":[1,17],"report":{"added":[],"started":[],"claimed":[1],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-18', '8f98fc091d7347e032235869a70bf949', '{"value":[1,18],"report":{"added":[],"started":[],"claimed":[],"completed":[1],"unblocked":[3],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-19', '0e24563b613909a71afbb9b39426ef77', '{"value":[5,19],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-20', '65a42d0115bd4a63ed2874cc41643486', '{"value":[5,20],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-21', 'b39f4d218dd6281377bc9703cdae61a6', '{"value":[5,21],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-22', 'e78ad52721af95c292404e6d0e2b9544', '{"value":[8,22],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-23', '31b52c965975491de5fe9c43441380d7', '{"value":[3,23],"report":{"added":[],"started":[3],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-24', '00a95a343f8647a8747e7b5cf91056ba', '{"value":[8,24],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1360095731, 'operation-25', 'fe5acb85484b6b39bdd0bb21329a5f09', '{"value":24,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":24}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-26', 'cac4da8881c04db2dcd39fb5d4b0ba42', '{"value":null,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-27', '68c9529186bb50a9b3b285f21f71d8fb', '{"value":[{"id":1,"content":"Mix","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":"Smooth","check":"test -e dough","run":"touch dough","evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{},"notes":[],"position":1,"uid":"1f53d14b4e8e-1","archived":false,"created_at":"2026-12-25T13:48:46.097Z","updated_at":"2026-12-25T13:48:46.097Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":true,"run_approved":true,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]},"#1 Mix"],"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2034527766, 'd971452417f863de290622e9', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[3],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-28', '6e2626eabb23ab78246d2c185c7d81b1', '{"value":[{"id":2,"content":"Bake","status":"pending","priority":"high","active_form":"Baking","description":"Hot","reason":null,"after":[1],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{},"notes":[],"position":2,"uid":"1e32fbe220b1-2","archived":false,"created_at":"2026-12-25T13:48:46.122Z","updated_at":"2026-12-25T13:48:46.122Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[1],"blocks":[]},"#2 Bake"],"report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-29', '50c52ae9e47bedeef7a3d5302b8a90d9', '{"value":[{"id":3,"content":"Slice","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":2,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":3,"uid":"660409478a14-3","archived":false,"created_at":"2026-12-25T13:48:46.147Z","updated_at":"2026-12-25T13:48:46.147Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[1],"blocks":[]},"#3 Slice"],"report":{"added":[3],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-30', 'b14ddd5778de46cfa0e84d541653f0ac', '{"value":[{"id":4,"content":"Wash up","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"64e054af59f8-4","archived":false,"created_at":"2026-12-25T13:48:46.171Z","updated_at":"2026-12-25T13:48:46.171Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[4],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-31', '18003bc48c43a9b7017d6ea1581dbb07', '{"value":[{"id":3,"content":"Cut","status":"pending","priority":"low","active_form":null,"description":null,"reason":null,"after":[],"parent":2,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":3,"uid":"660409478a14-3","archived":false,"created_at":"2026-12-25T13:48:46.147Z","updated_at":"2026-12-25T13:48:46.196Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[1],"blocks":[]},"#3 Cut"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-32', '1ddb3a4e89f6337f514fb4c6416e1b38', '{"value":[{"id":1,"content":"Mix","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":"Smooth","check":"test -e dough","run":"touch dough","evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{},"notes":[{"at":"2026-12-25T13:48:46.218Z","by":"person","text":"Use rye"}],"position":1,"uid":"1f53d14b4e8e-1","archived":false,"created_at":"2026-12-25T13:48:46.097Z","updated_at":"2026-12-25T13:48:46.218Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":true,"run_approved":true,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[2]},"#1 Mix"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-33', 'af24566e0b85a6c35377f0ea80be4d67', '{"value":[{"id":3,"content":"Cut","status":"completed","priority":"low","active_form":null,"description":null,"reason":null,"after":[],"parent":2,"acceptance":null,"check":null,"run":null,"evidence":"Cut","verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":3,"uid":"660409478a14-3","archived":false,"created_at":"2026-12-25T13:48:46.147Z","updated_at":"2026-12-25T13:48:46.239Z","started_at":null,"finished_at":"2026-12-25T13:48:46.239Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[1],"blocks":[]},"#3 Cut"],"report":{"added":[],"started":[],"claimed":[],"completed":[3],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":true,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-34', '116affedd471eef5ebc6cfbd61666d96', '{"value":[{"id":1,"content":"Mix","status":"in_progress","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":"Smooth","check":"test -e dough","run":"touch dough","evidence":null,"verified":false,"owner":"ada","attempt":1,"pinned":true,"metadata":{},"notes":[{"at":"2026-12-25T13:48:46.218Z","by":"person","text":"Use rye"}],"position":1,"uid":"1f53d14b4e8e-1","archived":false,"created_at":"2026-12-25T13:48:46.097Z","updated_at":"2026-12-25T13:48:46.263Z","started_at":"2026-12-25T13:48:46.263Z","finished_at":null,"by_person":true,"check_approved":true,"run_approved":true,"lease_until":"2026-12-25T13:48:46.264Z","ready":false,"blocked_by":[],"blocks":[2]},"#1 Mix"],"report":{"added":[],"started":[],"claimed":[1],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-35', '5c600f1a271be7c6436580129b7b7ebc', '{"value":[{"id":4,"content":"Wash up","status":"waiting","priority":"medium","active_form":null,"description":null,"reason":"For water","after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"64e054af59f8-4","archived":false,"created_at":"2026-12-25T13:48:46.171Z","updated_at":"2026-12-25T13:48:46.290Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-36', '4845399a7c8f2d673b26fdf63030beef', '{"value":[{"id":4,"content":"Wash up","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"64e054af59f8-4","archived":false,"created_at":"2026-12-25T13:48:46.171Z","updated_at":"2026-12-25T13:48:46.318Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2034527766, '34088c344f309ac65e0a6405', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[],"completed":[3],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-37', '625bc0e32769710796ab911f3b0aaa92', '{"value":[{"id":4,"content":"Wash up","status":"in_progress","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"64e054af59f8-4","archived":false,"created_at":"2026-12-25T13:48:46.171Z","updated_at":"2026-12-25T13:48:46.340Z","started_at":"2026-12-25T13:48:46.340Z","finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[4],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-38', '17f3b8d4969ca6f0711e4a8e07ce7d3c', '{"value":[{"id":4,"content":"Wash up","status":"failed","priority":"medium","active_form":null,"description":null,"reason":"No water","after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"64e054af59f8-4","archived":false,"created_at":"2026-12-25T13:48:46.171Z","updated_at":"2026-12-25T13:48:46.363Z","started_at":"2026-12-25T13:48:46.340Z","finished_at":"2026-12-25T13:48:46.363Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-39', '8bd1b06d8edfb151ec5b93ae2700f419', '{"value":[{"id":4,"content":"Wash up","status":"cancelled","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"64e054af59f8-4","archived":false,"created_at":"2026-12-25T13:48:46.171Z","updated_at":"2026-12-25T13:48:46.386Z","started_at":"2026-12-25T13:48:46.340Z","finished_at":"2026-12-25T13:48:46.386Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-40', '0091cf6b6e75706fe004dd746de4dcfc', '{"value":[3,4],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-41', '8222531a3a4b7fe046a727d1d0d43f80', '{"value":{"revision":15,"at":"2026-12-25T13:48:46.406Z","actor":"person","kind":"person","session":null,"action":"clear","summary":"archived #3 Cut, #4 Wash up"},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":15}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-42', '1a93e45ee5b536ed8ea50f20746b8f25', '{"value":[{"id":4,"content":"Wash up","status":"cancelled","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"64e054af59f8-4","archived":false,"created_at":"2026-12-25T13:48:46.171Z","updated_at":"2026-12-25T13:48:46.428Z","started_at":"2026-12-25T13:48:46.340Z","finished_at":"2026-12-25T13:48:46.386Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-43', '24da151ec3c2bd87bb5d1d82a2f3edb0', '{"value":"1/5 done. Added #5-#6. Next up: #1 Mix\nAcceptance: Smooth","report":{"added":[5,6],"started":[],"claimed":[1],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (887415313, 'operation-44', '97d0fc77238e7e89564c9333c792b3f3', '{"value":[[{"id":5,"content":"Eat","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":"true","run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{},"notes":[],"position":5,"uid":"0559f495eb05-5","archived":false,"created_at":"2026-12-25T13:48:46.815Z","updated_at":"2026-12-25T13:48:46.842Z","started_at":null,"finished_at":null,"by_person":false,"check_approved":true,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]}],["kitchen: approved #5 Eat","  check: true"]],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (326509870, 'operation-45', '207733ebdeca438f07754c2f262ba887', '{"value":{"added":3,"updated":0,"unchanged":0,"archived":0,"ordered":false},"report":{"added":[1,2,3],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (893916600, 'operation-46', 'c137e725bd3ea017203c9d5db101f6c3', '{"value":{"revision":1,"changed":true,"task":{"id":1,"content":"Paint","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":"true","run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{"colour":"red"},"notes":[],"position":1,"uid":"a37cabb8bdc2-1","archived":false,"created_at":"2026-12-25T13:48:48.491Z","updated_at":"2026-12-25T13:48:48.491Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]}},"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (893916600, 'operation-47', 'd746a6baa6cc14c1947634e0d6a568fe', '{"value":{"revision":2,"changed":true,"task":{"id":2,"content":"Sand","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":2,"uid":"1ac87de3c62e-2","archived":false,"created_at":"2026-12-25T13:48:48.501Z","updated_at":"2026-12-25T13:48:48.501Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]}},"report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (328451577, 'operation-64', '83016d3808656adfb72f1c0be75e5da5', '{"value":["TaskFlow step dispatched: flow_id=beans, step_id=step-1, child_session_key=beans:step-1:1, revision=2\nNo agent is set, so delegate the work yourself, then resume with the step''s key.",[]],"report":{"added":[1],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (893916600, 'operation-48', 'd6a7f0661d8c906009fe36a117a9112a', '{"value":{"revision":3,"changed":true,"task":{"id":1,"content":"Paint","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[2],"parent":null,"acceptance":null,"check":"true","run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{"colour":"red"},"notes":[],"position":1,"uid":"a37cabb8bdc2-1","archived":false,"created_at":"2026-12-25T13:48:48.491Z","updated_at":"2026-12-25T13:48:48.509Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[2],"blocks":[]}},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (893916600, 'operation-49', '2d88f42c61b7aee38c50d1ac5f8d258d', '{"value":{"revision":4,"changed":true,"task":{"id":2,"content":"Sand","status":"in_progress","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"remote","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":2,"uid":"1ac87de3c62e-2","archived":false,"created_at":"2026-12-25T13:48:48.501Z","updated_at":"2026-12-25T13:48:48.548Z","started_at":"2026-12-25T13:48:48.548Z","finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":"2026-12-25T13:58:48.548Z","ready":false,"blocked_by":[],"blocks":[1]}},"report":{"added":[],"started":[],"claimed":[2],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (893916600, 'operation-50', 'd3ecc44ef95ee752d6fd14d47f2e3afb', '{"value":{"revision":5,"changed":true,"task":{"id":2,"content":"Sand","status":"completed","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":"Smooth","verified":false,"owner":"remote","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":2,"uid":"1ac87de3c62e-2","archived":false,"created_at":"2026-12-25T13:48:48.501Z","updated_at":"2026-12-25T13:48:48.557Z","started_at":"2026-12-25T13:48:48.548Z","finished_at":"2026-12-25T13:48:48.557Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[1]}},"report":{"added":[],"started":[],"claimed":[],"completed":[2],"unblocked":[1],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (893916600, 'operation-51', '719ccfe1d4b9a04c7dc9b607f1004ef5', '{"value":{"revision":6,"changed":true,"task":{"id":1,"content":"Paint","status":"waiting","priority":"medium","active_form":null,"description":null,"reason":"Rain","after":[2],"parent":null,"acceptance":null,"check":"true","run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{"colour":"red"},"notes":[],"position":1,"uid":"a37cabb8bdc2-1","archived":false,"created_at":"2026-12-25T13:48:48.491Z","updated_at":"2026-12-25T13:48:48.566Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]}},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2033584074, 'operation-52', '170e0ab8216af70448e1c80611effd6d', '{"value":{"status":"created","count":2,"todos":[{"content":"Read","activeForm":"Reading","status":"pending"},{"content":"Draw","activeForm":"Drawing","status":"pending"}]},"report":{"added":[1,2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2033584074, 'operation-53', '9dd92216f722a1c1f01aa45c7757a733', '{"value":{"status":"updated","count":1,"pending":1,"in_progress":0,"completed":0},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[1],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1422417470, 'operation-54', '21432c8e648cbc29c4c3edc0b8a2cb5e', '{"value":["0/1 done",{"count":1,"warnings":[]}],"report":{"added":[1],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1948854183, 'operation-55', '2afa9bdb6b01cd5b59287e9d65721e0f', '{"value":["Created #1: Mop","",{"id":1}],"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1948854183, 'operation-56', '1022cf9e346e9b4e3eb093463aabd59c', '{"value":["#1 \u2192 completed","",{"id":1,"status":"completed","ready":[]}],"report":{"added":[],"started":[],"claimed":[],"completed":[1],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (548972477, 'operation-57', '9e53e860dc390c2be3ae643a4e000628', '{"value":"Task #t1 created successfully: Saw","report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (548972477, 'operation-58', '2048fa408fb4189dc0e46c4fbd84fd22', '{"value":"Task #t2 created successfully: Glue","report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (548972477, 'operation-59', '67cef43efa625edd37ce7c578c177ab2', '{"value":"\u2192 Updated task #t1 status, owner","report":{"added":[],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (548972477, 'operation-60', '9754fb454450af6211c2fc55b16c651f', '{"value":"\u2192 Updated task #t2 blockedByGroup","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (644560355, 'operation-61', 'dae4734c1a9f3a4b109fe8e69c8fe996', '{"value":"[\n  {\n    \"session_id\": null,\n    \"content\": \"Ponder\",\n    \"status\": \"pending\",\n    \"priority\": \"medium\",\n    \"position\": 0,\n    \"category\": \"deep\",\n    \"delegation\": \"subagent\",\n    \"subagent_id\": \"k\",\n    \"flow_id\": null,\n    \"step_id\": null,\n    \"plan_ref\": \"p\",\n    \"created_at\": \"2026-12-25 13:48:48\"\n  }\n]","report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1183488091, 'operation-62', '1c759c72574acfd331cb1e70244e332c', '{"value":"Added #1. Paused.","report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":true,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (328451577, 'operation-63', 'cd6af9be085beb695dc4ca9271548b96', '{"value":"TaskFlow created: flow_id=beans, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2034527766, '92c1ad1f85d475bfe42b49a0', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (328451577, 'operation-65', '2b503e83aaa2682616cd46932aa1e557', '{"value":["TaskFlow resumed: flow_id=beans, revision=3, results=1, status=running, step_id=step-1, unlocked=[], step_statuses=blocked=0,ready=0,dispatched=0,done=1,failed=0,cancelled=0\n  validation_criteria: Bare\n  auto_dispatched=[]",[]],"report":{"added":[],"started":[],"claimed":[],"completed":[1],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (328451577, 'operation-66', 'f8d3b040351d920044de946a9441d16a', '{"value":["TaskFlow step dispatched: flow_id=beans, step_id=step-2, child_session_key=beans:step-2:1, revision=4\nNo agent is set, so delegate the work yourself, then resume with the step''s key.",[]],"report":{"added":[2],"started":[2],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (328451577, 'operation-67', 'c3977c41c2b86f6212eb935ac9144ae9', '{"value":["TaskFlow step registered (blocked): flow_id=beans, step_id=step-3, pending=[step-2], revision=5",[]],"report":{"added":[3],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (929677966, 'operation-68', '5ca23e6b9b80099b56196031585447f6', '{"value":"TaskFlow created: flow_id=set_waiting, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (929677966, 'operation-69', '73a07d2392af02642f39c074bff91b55', '{"value":"TaskFlow waiting: flow_id=set_waiting, revision=2, status=waiting","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1882565889, 'operation-70', '40e6bb3549886d2f0e17b9c7a2ba0abf', '{"value":"TaskFlow created: flow_id=finish, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1882565889, 'operation-71', '4d5bfef07d3a32614b2629c2636cf728', '{"value":"TaskFlow finished: flow_id=finish, revision=2, status=done","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (46822621, 'operation-72', '620fcded0df8209bf863c0eb6a6408aa', '{"value":"TaskFlow created: flow_id=fail, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (46822621, 'operation-73', '970846645c6c5630b9a21c79870d985c', '{"value":"TaskFlow failed: flow_id=fail, revision=2, status=failed","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1352656867, 'operation-74', '5b33cb0eba9aaa5421ae30c0a63eb5d1', '{"value":"TaskFlow created: flow_id=cancel, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1352656867, 'operation-75', '262c5f5c90efa2222368b3487fc12675', '{"value":"TaskFlow cancelled: flow_id=cancel, revision=2, status=cancelled","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1029855155, 'create', '9a96c6d7ef47c20494fd9d69eea2ad8d', '{"value":{"id":"t1","content":"Over the bus","status":"pending","priority":"medium","metadata":{},"blocks":[],"blockedBy":[],"createdAt":1798206538066,"updatedAt":1798206538066},"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1029855155, 'createMany', '59583942bd9646f1afa1969efe36b591', '{"value":[{"id":"t2","content":"And another","status":"pending","priority":"medium","metadata":{},"blocks":[],"blockedBy":[],"createdAt":1798206538084,"updatedAt":1798206538084}],"report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1029855155, 'update', 'da423264f9b9b29cacfe1bc81c2627fd', '{"value":{"task":{"id":"t1","content":"Over the bus","status":"in_progress","priority":"medium","metadata":{},"blocks":[],"blockedBy":[],"createdAt":1798206538066,"updatedAt":1798206538095,"startedAt":1798206538095,"owner":"baker"},"changedFields":["status"]},"report":{"added":[],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1029855155, 'assign', '10af983273f5b6a5275bd44e7e07559c', '{"value":{"id":"t1","content":"Over the bus","status":"in_progress","priority":"medium","metadata":{"ownerRunId":"r1"},"blocks":[],"blockedBy":[],"createdAt":1798206538066,"updatedAt":1798206538106,"startedAt":1798206538095,"owner":"baker"},"report":{"added":[],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1029855155, 'block', 'db7c0f1725db79683fd69e9bc5cd4e8a', '{"value":{"id":"t1","content":"Over the bus","status":"blocked","priority":"medium","metadata":{"ownerRunId":"r1"},"blocks":[],"blockedBy":[],"createdAt":1798206538066,"updatedAt":1798206538115,"startedAt":1798206538095,"owner":"baker","blockQuestion":"Which?","blockMessageId":"q1","blockedAt":1798206538115},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1029855155, 'unblock', '8cb481418423d7343ab3e47291a2f95b', '{"value":{"id":"t1","content":"Over the bus","status":"in_progress","priority":"medium","metadata":{"ownerRunId":"r1"},"blocks":[],"blockedBy":[],"createdAt":1798206538066,"updatedAt":1798206538126,"startedAt":1798206538126,"owner":"baker","blockMessageId":"","blockQuestion":""},"report":{"added":[],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2034527766, 'f8efa240be4a0df52c4fd467', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[1],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2034527766, 'b481d4bd020a1c6c051c3de1', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[2],"completed":[1],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2034527766, '26c4f77ff57bb55f45fbc503', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2034527766, '72d5894f1a7481f0d53b2f92', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[2],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2034527766, '871edc4c2f6ae34cc6cc9e76', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2034527766, '8b92ac0141dda4b24811cd9c', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[5],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.sessions VALUES ('helper-1', 'find-sources', 'claude-1', 'claude', '{"steering":{"native":{"read_at":1798206531.5744724,"owes_restore":true,"owes_offer":true}}}', 1798206531.9554536, 0);
INSERT INTO punchlist.sessions VALUES ('claude-1', 'write-the-book', NULL, 'claude', '{"steering":{"native":{"list":"write-the-book","revision":2,"read_at":1798206532.6557484,"last_event_at":1798206531.192422,"tools":13,"turns":1,"runs":1,"used_tools":true,"planned":true,"working":true,"continued":1,"stalls":1,"continued_at":1798206532.316986,"idle_run":true}}}', 1798206532.6557484, 0);
INSERT INTO punchlist.sessions VALUES ('codex-1', 'mirrored', NULL, 'codex', '{"steering":{"native":{"list":"mirrored","revision":1,"read_at":1798206533.80907,"last_event_at":1798206533.796784,"used_tools":true,"planned":true,"working":true}},"mirror":{"mirrored":"in_progress","later":"pending"}}', 1798206534.0872266, 1);
INSERT INTO punchlist.sessions VALUES ('claude-2', 'tidy', NULL, 'claude', '{"steering":{"native":{"list":"tidy","revision":3,"read_at":1798206537.2349873,"last_event_at":1798206536.9117875,"turns":5}}}', 1798206537.2349873, 0);
INSERT INTO punchlist.sessions VALUES ('pi-1', 'trunk', NULL, 'pi', '{"steering":{"pify":{"list":"trunk","revision":3,"read_at":1798206537.659878,"last_event_at":1798206537.6533961,"owes_offer":true}}}', 1798206537.6656003, 1);
INSERT INTO punchlist.sessions VALUES ('pi-2', 'over-the-bus', NULL, 'pi', '{"steering":{"edb":{"read_at":1798206538.0393577,"owes_restore":true,"owes_offer":true}}}', 1798206538.1344202, 1);
INSERT INTO punchlist.sessions VALUES ('run-04e948822b-3-1', NULL, 'run-04e948822b', 'runner', NULL, 1798206539.6587803, 0);
INSERT INTO punchlist.sessions VALUES ('run-04e948822b', NULL, NULL, 'runner', NULL, 1798206539.7269835, 1);
INSERT INTO punchlist.sessions VALUES ('run-90a995a9f8', NULL, NULL, 'runner', NULL, 1798206541.035344, 1);
INSERT INTO punchlist.sessions VALUES ('run-ed1d0515e4', 'runs', NULL, 'runner', NULL, 1798206541.8057804, 0);
INSERT INTO punchlist.tasks VALUES (696418977, 1, 'pending', 1, 1, NULL, 0, 1, 1, 0, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798206523.157378, 1798206523.157378, NULL, NULL, '76e0d8be4138-1', 'Inherited', NULL, NULL, NULL, 'true', NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1360095731, 4, 'pending', 1, 4, NULL, 0, 1, 0, 1, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798206525.9809918, 1798206525.9894443, NULL, NULL, 'ae682d75213c-4', 'Pick', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (326509870, 2, 'pending', 1, 2, NULL, 0, 0, 0, 0, 1, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798206528.4276807, 1798206528.4276807, NULL, NULL, 'd530bb086083-2', 'T2 Frame', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"markdown":{},"import":{"file":"shed.md","after":[1]}}', NULL);
INSERT INTO punchlist.tasks VALUES (1360095731, 6, 'cancelled', 1, 6, NULL, 1, 0, 0, 0, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798206525.985266, 1798206526.0039816, NULL, 1798206526.0017555, '0bff153b1b0f-6', 'Scarecrow', NULL, 'No crows', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1360095731, 1, 'completed', 0, 1, NULL, 0, 1, 0, 0, 0, 'ada', NULL, 1, NULL, 1, 1, 1, 0, 1798206525.9653134, 1798206526.019591, 1798206526.0072126, 1798206526.019591, 'affbbac9158a-1', 'Dig', 'Digging', NULL, NULL, 'true', NULL, NULL, 'Dug deep
`true` exited 0 in 0.0s at 2026-12-25T13:48:46.020Z', NULL, '[[1798206525.9939299,"person","Stony"],[1798206525.9961321,"person","S\u00e4en \u7a2e\u307e\u304d \ud83c\udf31 \"it''s\" 100% \\ $HOME\n\tsecond line"]]');
INSERT INTO punchlist.tasks VALUES (1360095731, 2, 'pending', 2, 2, NULL, 0, 0, 0, 0, 1, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798206525.9679298, 1798206525.9679298, NULL, NULL, '90990d952d34-2', 'Säen 種まき 🌱 "it''s" 100% \ $HOME
	second line', NULL, NULL, 'Rows', NULL, NULL, 'Säen 種まき 🌱 "it''s" 100% \ $HOME
	second line', NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1360095731, 5, 'failed', 1, 5, NULL, 0, 0, 0, 0, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798206525.9836934, 1798206526.028281, NULL, 1798206526.028281, '9c68c4c91df4-5', 'Fence', NULL, 'Still no posts', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1360095731, 3, 'in_progress', 1, 3, 2, 0, 0, 0, 0, 0, 'grace', NULL, 1, 1798206526.0338922, 0, 1, 0, 1, 1798206525.9751787, 1798206526.0328922, 1798206526.0328922, NULL, '4529e54fecff-3', 'Soak the seed', NULL, NULL, NULL, NULL, 'echo soaked', NULL, NULL, '{"\u00e9":[1.5,null,{}]}', NULL);
INSERT INTO punchlist.tasks VALUES (1360095731, 8, 'waiting', 1, 8, NULL, 0, 0, 0, 0, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798206525.9880965, 1798206526.0379882, NULL, NULL, 'a0985b6d16e6-8', 'Compost', NULL, 'For autumn', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (887415313, 2, 'pending', 0, 2, NULL, 0, 1, 0, 1, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798206526.1221871, 1798206526.1221871, NULL, NULL, '1e32fbe220b1-2', 'Bake', 'Baking', NULL, NULL, NULL, NULL, 'Hot', NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (887415313, 3, 'completed', 2, 3, 2, 0, 0, 0, 1, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798206526.1466017, 1798206526.4284139, NULL, 1798206526.2389464, '660409478a14-3', 'Cut', NULL, NULL, NULL, NULL, NULL, NULL, 'Cut', NULL, NULL);
INSERT INTO punchlist.tasks VALUES (887415313, 6, 'pending', 1, 6, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798206526.814727, 1798206526.814727, NULL, NULL, '0559f495eb05-6', 'Nap', NULL, NULL, NULL, 'true', NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (887415313, 1, 'in_progress', 1, 1, NULL, 0, 1, 0, 0, 0, 'agent', NULL, 2, NULL, 0, 1, 1, 1, 1798206526.097416, 1798206526.814727, 1798206526.814727, NULL, '1f53d14b4e8e-1', 'Mix', NULL, NULL, 'Smooth', 'test -e dough', 'touch dough', NULL, NULL, NULL, '[[1798206526.2179356,"person","Use rye"]]');
INSERT INTO punchlist.tasks VALUES (887415313, 5, 'pending', 1, 5, NULL, 0, 1, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 1, 0, 1798206526.814727, 1798206526.8419213, NULL, NULL, '0559f495eb05-5', 'Eat', NULL, NULL, NULL, 'true', NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1747320985, 1, 'pending', 1, 1, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798206527.9795423, 1798206527.9795423, NULL, NULL, '46c7923b288f-1', 'Ship', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (326509870, 1, 'completed', 1, 1, NULL, 0, 0, 0, 0, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798206528.4276807, 1798206528.4276807, NULL, 1798206528.4276807, 'd530bb086083-1', 'T1 Level', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"markdown":{},"import":{"file":"shed.md"}}', NULL);
INSERT INTO punchlist.tasks VALUES (326509870, 3, 'pending', 1, 3, 2, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798206528.4276807, 1798206528.4276807, NULL, NULL, 'd530bb086083-3', 'T3 Studs', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"markdown":{"under":"frame"},"import":{"file":"shed.md"}}', NULL);
INSERT INTO punchlist.tasks VALUES (893916600, 2, 'completed', 1, 2, NULL, 0, 0, 0, 0, 0, 'remote', NULL, 1, NULL, 0, 1, 0, 0, 1798206528.5010188, 1798206528.5574389, 1798206528.5477927, 1798206528.5574389, '1ac87de3c62e-2', 'Sand', NULL, NULL, NULL, NULL, NULL, NULL, 'Smooth', NULL, NULL);
INSERT INTO punchlist.tasks VALUES (893916600, 1, 'waiting', 1, 1, NULL, 0, 1, 0, 0, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798206528.4907815, 1798206528.5656383, NULL, NULL, 'a37cabb8bdc2-1', 'Paint', NULL, 'Rain', NULL, 'true', NULL, NULL, NULL, '{"colour":"red"}', NULL);
INSERT INTO punchlist.tasks VALUES (2033584074, 2, 'pending', 1, 2, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798206528.5917563, 1798206528.5917563, NULL, NULL, 'c6976383d2fb-2', 'Draw', 'Drawing', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (2033584074, 1, 'pending', 1, 1, NULL, 1, 0, 0, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798206528.5917563, 1798206528.6262667, NULL, NULL, 'c6976383d2fb-1', 'Read', 'Reading', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1422417470, 1, 'in_progress', 1, 1, NULL, 0, 0, 0, 0, 0, 'agent', NULL, 1, NULL, 0, 0, 0, 0, 1798206528.6554294, 1798206528.6554294, 1798206528.6554294, NULL, 'd48cabe629c1-1', 'Sweep', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1948854183, 1, 'completed', 1, 1, NULL, 0, 0, 0, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798206528.6860578, 1798206528.7128336, NULL, 1798206528.7128336, '7b8dd6aca255-1', 'Mop', NULL, NULL, NULL, NULL, NULL, NULL, 'It shines', NULL, NULL);
INSERT INTO punchlist.tasks VALUES (548972477, 1, 'in_progress', 1, 1, NULL, 0, 0, 0, 0, 0, 'joiner', 'agent', 1, NULL, 0, 0, 0, 0, 1798206528.7411084, 1798206528.8006973, 1798206528.8006973, NULL, '3ad03a7a6243-1', 'Saw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"teeth":7,"edb":{"groupId":"wood"}}', NULL);
INSERT INTO punchlist.tasks VALUES (328451577, 1, 'completed', 1, 1, NULL, 0, 0, 0, 0, 0, NULL, NULL, 1, NULL, 0, 0, 0, 0, 1798206529.2899566, 1798206529.3290603, 1798206529.2899566, 1798206529.3290603, '4f6b8c3330da-1', 'Clear', NULL, NULL, 'Bare', NULL, NULL, NULL, 'Cleared', '{"taskflow":{"label":"first"}}', '[[1798206529.2899566,"agent","Dispatched as beans:step-1:1"],[1798206529.3290603,"agent","Result of beans:step-1:1:\nCleared"]]');
INSERT INTO punchlist.tasks VALUES (548972477, 2, 'pending', 1, 2, NULL, 0, 0, 0, 1, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798206528.7712061, 1798206528.8314242, NULL, NULL, '1aa2c9b58382-2', 'Glue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"edb":{"blockedByGroup":"wood","groupEdges":[1]}}', NULL);
INSERT INTO punchlist.tasks VALUES (644560355, 1, 'pending', 1, 1, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798206528.8671958, 1798206528.8671958, NULL, NULL, '4ec6a8a26acc-1', 'Ponder', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"sherry":{"category":"deep","delegation":"subagent","subagent_id":"k","plan_ref":"p"}}', NULL);
INSERT INTO punchlist.tasks VALUES (1183488091, 1, 'pending', 1, 1, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798206528.895127, 1798206528.895127, NULL, NULL, '62caa879e1c4-1', 'Plan', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (328451577, 2, 'in_progress', 1, 2, NULL, 0, 0, 0, 0, 0, 'beans:step-2:1', 'agent', 1, NULL, 0, 0, 0, 0, 1798206529.3602, 1798206529.3602, 1798206529.3602, NULL, '0b72599b73bd-2', 'Sow', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"taskflow":{"retry_policy":{"max_retries":1}}}', '[[1798206529.3602,"agent","Dispatched as beans:step-2:1"]]');
INSERT INTO punchlist.tasks VALUES (328451577, 3, 'pending', 1, 3, NULL, 0, 0, 0, 1, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798206529.3920588, 1798206529.3920588, NULL, NULL, 'dfffa123b83d-3', 'Water', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"taskflow":{"category":"quick"}}', NULL);
INSERT INTO punchlist.tasks VALUES (69637472, 1, 'completed', 1, 1, NULL, 0, 0, 0, 0, 0, 'claude-1', NULL, 1, NULL, 0, 0, 0, 0, 1798206530.7769582, 1798206531.192422, 1798206530.7769582, 1798206531.192422, 'dfeb0b2e4c0e-1', 'Outline', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (69637472, 2, 'in_progress', 1, 2, NULL, 0, 0, 0, 0, 0, 'claude-1', NULL, 1, NULL, 0, 0, 0, 0, 1798206530.7769582, 1798206531.192422, 1798206531.192422, NULL, 'dfeb0b2e4c0e-2', 'Draft', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (705137326, 1, 'in_progress', 1, 1, NULL, 0, 0, 0, 0, 0, 'helper-1', NULL, 1, NULL, 0, 0, 0, 0, 1798206531.9554536, 1798206531.9554536, 1798206531.9554536, NULL, '9d6314456550-1', 'Find sources', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (69637472, 3, 'pending', 1, 3, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798206530.7769582, 1798206532.97582, NULL, NULL, 'dfeb0b2e4c0e-3', 'Proofread', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[[1798206532.97582,"person","Mind the commas"]]');
INSERT INTO punchlist.tasks VALUES (402673232, 2, 'pending', 1, 2, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798206533.796784, 1798206533.796784, NULL, NULL, '0f5d2de2995a-2', 'Later', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mirror":"codex-1","mirror_text":"later"}', NULL);
INSERT INTO punchlist.tasks VALUES (402673232, 1, 'in_progress', 1, 1, NULL, 0, 0, 0, 0, 0, NULL, NULL, 1, NULL, 0, 0, 0, 0, 1798206533.796784, 1798206534.097629, 1798206533.796784, NULL, '0f5d2de2995a-1', 'Mirrored', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mirror":"codex-1","mirror_text":"mirrored"}', NULL);
INSERT INTO punchlist.tasks VALUES (1222294359, 2, 'in_progress', 1, 2, NULL, 0, 0, 0, 0, 0, 'claude-2', NULL, 1, NULL, 0, 0, 0, 0, 1798206535.0380642, 1798206535.4309475, 1798206535.4309475, NULL, 'a525c66c0beb-2', 'Rest', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1222294359, 1, 'completed', 1, 1, NULL, 1, 0, 0, 0, 0, 'claude-2', NULL, 1, NULL, 0, 0, 0, 0, 1798206535.0380642, 1798206536.9117875, 1798206535.0380642, 1798206535.4309475, 'a525c66c0beb-1', 'Tidy', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (805646630, 1, 'pending', 1, 1, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798206537.6178515, 1798206537.6178515, NULL, NULL, '27f33f919718-1', 'Trunk', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (805646630, 2, 'pending', 1, 2, NULL, 1, 0, 0, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798206537.6371374, 1798206537.6533961, NULL, NULL, '1a29bd6c9e36-2', 'Branch', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1029855155, 2, 'pending', 1, 2, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798206538.0840619, 1798206538.0840619, NULL, NULL, '2f815c3c1267-2', 'And another', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1029855155, 1, 'in_progress', 1, 1, NULL, 0, 0, 0, 0, 0, 'baker', NULL, 2, NULL, 0, 0, 0, 0, 1798206538.0662763, 1798206538.1255846, 1798206538.1255846, NULL, '64a82f5cc6cb-1', 'Over the bus', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"ownerRunId":"r1","edb":{"blockMessageId":"","blockQuestion":""}}', NULL);
INSERT INTO punchlist.tasks VALUES (2034527766, 1, 'completed', 1, 1, NULL, 0, 1, 0, 0, 0, 'run-04e948822b/1', NULL, 1, NULL, 1, 1, 1, 1, 1798206538.489816, 1798206539.557124, 1798206539.54253, 1798206539.557124, '5f07ab6b8573-1', 'Pass', NULL, NULL, NULL, 'true', 'echo passé', NULL, 'passé
`echo passé` exited 0
`true` exited 0 in 0.0s at 2026-12-25T13:48:59.557Z', NULL, NULL);
INSERT INTO punchlist.tasks VALUES (2034527766, 2, 'failed', 1, 2, NULL, 0, 0, 0, 0, 0, 'run-04e948822b/1', NULL, 2, NULL, 0, 1, 0, 1, 1798206538.8549194, 1798206539.652904, 1798206539.6062853, 1798206539.652904, 'a84bd373a7b6-2', 'Break', NULL, '`echo broke; exit 7` exited 7', NULL, NULL, 'echo broke; exit 7', NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (2034527766, 3, 'completed', 1, 3, NULL, 0, 0, 0, 0, 0, 'run-04e948822b/1', NULL, 1, NULL, 0, 1, 0, 0, 1798206539.1691513, 1798206539.6617737, 1798206539.6560593, 1798206539.6617737, '72096935a7c6-3', 'Think', NULL, NULL, NULL, NULL, NULL, NULL, 'thought', NULL, NULL);
INSERT INTO punchlist.tasks VALUES (2034527766, 4, 'cancelled', 1, 4, NULL, 0, 0, 0, 0, 0, NULL, NULL, 1, NULL, 0, 1, 0, 1, 1798206540.0516224, 1798206540.8884113, 1798206540.4053495, 1798206540.8884113, '8e5d0fa34750-4', 'Linger', NULL, 'stopped', NULL, NULL, 'sleep 60', NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (2034527766, 5, 'in_progress', 1, 5, NULL, 0, 0, 0, 0, 0, 'run-ed1d0515e4/1', NULL, 1, 1798206547.20819, 0, 1, 0, 1, 1798206541.4248202, 1798206541.815249, 1798206541.815249, NULL, '39cf3ecb385e-5', 'Crash', NULL, NULL, NULL, NULL, 'test -e ../crashed || { touch ../crashed; sleep 60; }', NULL, NULL, NULL, NULL);
ALTER TABLE ONLY punchlist.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (list_id, task, attempt);
ALTER TABLE ONLY punchlist.deltas
    ADD CONSTRAINT deltas_pkey PRIMARY KEY (list_id, revision, task);
ALTER TABLE ONLY punchlist.edges
    ADD CONSTRAINT edges_pkey PRIMARY KEY (list_id, task, met, blocker);
ALTER TABLE ONLY punchlist.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (list_id, revision, remark);
ALTER TABLE ONLY punchlist.lists
    ADD CONSTRAINT lists_name_key UNIQUE (name);
ALTER TABLE ONLY punchlist.lists
    ADD CONSTRAINT lists_pkey PRIMARY KEY (id);
ALTER TABLE ONLY punchlist.meta
    ADD CONSTRAINT meta_pkey PRIMARY KEY (key);
ALTER TABLE ONLY punchlist.operations
    ADD CONSTRAINT operations_pkey PRIMARY KEY (list_id, id);
ALTER TABLE ONLY punchlist.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY punchlist.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (list_id, id);
CREATE INDEX attempts_live ON punchlist.attempts USING btree (list_id, task) WHERE (ended_at IS NULL);
CREATE INDEX deltas_by_task ON punchlist.deltas USING btree (list_id, task, revision);
CREATE UNIQUE INDEX edges_by_blocker ON punchlist.edges USING btree (list_id, blocker, task);
CREATE INDEX tasks_by_parent ON punchlist.tasks USING btree (list_id, parent, archived, status, ready, priority, "position") WHERE (parent IS NOT NULL);
CREATE INDEX tasks_by_status ON punchlist.tasks USING btree (list_id, status, "position") WHERE (archived = 0);
CREATE INDEX tasks_held ON punchlist.tasks USING btree (list_id, owner, status, "position") WHERE ((owner IS NOT NULL) AND (status = ANY (ARRAY['pending'::text, 'in_progress'::text, 'waiting'::text])) AND (archived = 0));
CREATE INDEX tasks_in_order ON punchlist.tasks USING btree (list_id, "position", archived) WHERE (archived = 0);
CREATE INDEX tasks_leased ON punchlist.tasks USING btree (list_id, lease_until) WHERE (lease_until IS NOT NULL);
CREATE INDEX tasks_ready ON punchlist.tasks USING btree (list_id, priority, "position") WHERE (ready = 1);
CREATE INDEX tasks_unheld ON punchlist.tasks USING btree (list_id, "position") WHERE ((owner IS NULL) AND (status = 'in_progress'::text) AND (archived = 0));
