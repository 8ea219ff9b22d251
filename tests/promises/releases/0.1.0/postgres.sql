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
INSERT INTO punchlist.attempts VALUES (1892086661, 1, 1, 'run-63e8abf653/1', 'another machine', 6584, 285444, NULL, NULL, 'run-63e8abf653-1-1', 1798200266.2995002, 1798200266.3882575, 0, 'completed', '{"result":"pass\u00e9\n`echo pass\u00e9` exited 0","tail":"pass\u00e9\n\n[punchlist checks: true]"}');
INSERT INTO punchlist.attempts VALUES (1892086661, 2, 1, 'run-63e8abf653/1', 'another machine', 6584, 285444, NULL, NULL, 'run-63e8abf653-2-1', 1798200266.3882575, 1798200266.645825, 7, 'retry', '{"cause":"`echo broke; exit 7` exited 7","output":"broke","result":"broke\n`echo broke; exit 7` exited 7","tail":"broke"}');
INSERT INTO punchlist.attempts VALUES (1892086661, 2, 2, 'run-63e8abf653/1', 'another machine', 6584, 285444, NULL, NULL, 'run-63e8abf653-2-2', 1798200266.7059965, 1798200267.1029625, 7, 'failed', '{"cause":"`echo broke; exit 7` exited 7","output":"broke","result":"broke\n`echo broke; exit 7` exited 7","tail":"broke"}');
INSERT INTO punchlist.attempts VALUES (1892086661, 3, 1, 'run-63e8abf653/1', 'another machine', 6584, 285444, NULL, NULL, 'run-63e8abf653-3-1', 1798200267.1472173, 1798200267.1993213, 0, 'completed', '{"result":"thought","tail":"thought"}');
INSERT INTO punchlist.attempts VALUES (1892086661, 4, 1, 'run-aada0b88a9', 'another machine', 6662, 286152, 6673, 286235, 'run-aada0b88a9-4-1', 1798200271.1669834, 1798200273.737082, -15, 'stopped', '{"cause":"it was ended: the task is now cancelled","result":"`sleep 60` was killed by SIGTERM"}');
INSERT INTO punchlist.attempts VALUES (1892086661, 5, 1, 'run-c9ae0959c2/1', 'another machine', 6696, 286512, 6703, 286648, 'run-c9ae0959c2-5-1', 1798200276.4213114, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.deltas VALUES (2084024102, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (2009305998, 2, 1, NULL);
INSERT INTO punchlist.deltas VALUES (2009305998, 3, 2, NULL);
INSERT INTO punchlist.deltas VALUES (2009305998, 4, 3, NULL);
INSERT INTO punchlist.deltas VALUES (2009305998, 5, 4, NULL);
INSERT INTO punchlist.deltas VALUES (2009305998, 6, 5, NULL);
INSERT INTO punchlist.deltas VALUES (2009305998, 7, 6, NULL);
INSERT INTO punchlist.deltas VALUES (2009305998, 8, 7, NULL);
INSERT INTO punchlist.deltas VALUES (2009305998, 9, 8, NULL);
INSERT INTO punchlist.deltas VALUES (2009305998, 10, 4, '{"content":"Harvest","after":[2],"updated_at":1798200193.2061243}');
INSERT INTO punchlist.deltas VALUES (2009305998, 11, 1, '{"notes":0,"updated_at":1798200193.1725461}');
INSERT INTO punchlist.deltas VALUES (2009305998, 12, 1, '{"notes":1,"updated_at":1798200193.2445}');
INSERT INTO punchlist.deltas VALUES (2009305998, 13, 7, '{"notes":0,"updated_at":1798200193.2287028}');
INSERT INTO punchlist.deltas VALUES (2009305998, 14, 7, '{"id":7,"content":"Mistake","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[[1798200193.2499526,"person","Gone with its task"]],"position":7,"uid":"2b904da8a7ed-7","archived":false,"created_at":1798200193.2287028,"updated_at":1798200193.2499526,"started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"assigned_by":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (2009305998, 15, 6, '{"status":"pending","reason":null,"updated_at":1798200193.221844,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (2009305998, 16, 6, '{"archived":false,"updated_at":1798200193.2641628}');
INSERT INTO punchlist.deltas VALUES (2009305998, 17, 1, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798200193.2483804,"started_at":null}');
INSERT INTO punchlist.deltas VALUES (2009305998, 18, 1, '{"status":"in_progress","evidence":null,"verified":false,"updated_at":1798200193.2792065,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (2009305998, 19, 5, '{"status":"pending","reason":null,"updated_at":1798200193.214936,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (2009305998, 20, 5, '{"status":"failed","reason":"No posts","updated_at":1798200193.3180208,"finished_at":1798200193.3180208}');
INSERT INTO punchlist.deltas VALUES (2009305998, 21, 5, '{"status":"pending","reason":null,"updated_at":1798200193.3310013,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (2009305998, 22, 8, '{"status":"pending","reason":null,"updated_at":1798200193.2302508}');
INSERT INTO punchlist.deltas VALUES (2009305998, 23, 3, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798200193.1924825,"started_at":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (2009305998, 24, 8, '{"content":"Compost","updated_at":1798200193.334191}');
INSERT INTO punchlist.deltas VALUES (2009305998, 25, 8, '{"content":"Mulch","updated_at":1798200193.3473268}');
INSERT INTO punchlist.deltas VALUES (1876002687, 2, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1876002687, 3, 2, NULL);
INSERT INTO punchlist.deltas VALUES (1876002687, 4, 3, NULL);
INSERT INTO punchlist.deltas VALUES (1876002687, 5, 4, NULL);
INSERT INTO punchlist.deltas VALUES (1876002687, 6, 3, '{"content":"Slice","priority":"medium","updated_at":1798200195.700228}');
INSERT INTO punchlist.deltas VALUES (1876002687, 7, 1, '{"notes":0,"updated_at":1798200194.427513}');
INSERT INTO punchlist.deltas VALUES (1876002687, 8, 3, '{"status":"pending","evidence":null,"updated_at":1798200198.138043,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (1876002687, 9, 1, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798200198.3532994,"started_at":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (1876002687, 10, 4, '{"status":"pending","reason":null,"updated_at":1798200197.5539935}');
INSERT INTO punchlist.deltas VALUES (1876002687, 11, 4, '{"status":"waiting","reason":"For water","updated_at":1798200198.8084807}');
INSERT INTO punchlist.deltas VALUES (1876002687, 12, 4, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798200199.0151498,"started_at":null}');
INSERT INTO punchlist.deltas VALUES (1876002687, 13, 4, '{"status":"in_progress","reason":null,"updated_at":1798200199.3048286,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (1876002687, 14, 4, '{"status":"failed","reason":"No water","updated_at":1798200199.5296896,"finished_at":1798200199.5296896}');
INSERT INTO punchlist.deltas VALUES (1876002687, 15, 3, '{"archived":false,"updated_at":1798200198.499299}');
INSERT INTO punchlist.deltas VALUES (1876002687, 15, 4, '{"archived":false,"updated_at":1798200199.6934004}');
INSERT INTO punchlist.deltas VALUES (1876002687, 16, 3, '{"archived":true,"updated_at":1798200199.8693666}');
INSERT INTO punchlist.deltas VALUES (1876002687, 16, 4, '{"archived":true,"updated_at":1798200199.8693666}');
INSERT INTO punchlist.deltas VALUES (1876002687, 17, 4, '{"id":4,"content":"Wash up","status":"cancelled","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"8cf98158726f-4","archived":false,"created_at":1798200197.5539935,"updated_at":1798200200.032272,"started_at":1798200199.3048286,"finished_at":1798200199.6934004,"by_person":true,"check_approved":false,"run_approved":false,"assigned_by":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (1876002687, 18, 5, NULL);
INSERT INTO punchlist.deltas VALUES (1876002687, 18, 6, NULL);
INSERT INTO punchlist.deltas VALUES (1876002687, 18, 1, '{"owner":null,"attempt":1,"updated_at":1798200198.6597548,"started_at":1798200198.6597548}');
INSERT INTO punchlist.deltas VALUES (1876002687, 19, 5, '{"pinned":false,"updated_at":1798200205.1666455,"check_approved":false}');
INSERT INTO punchlist.deltas VALUES (1767013504, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1627490207, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1627490207, 1, 2, NULL);
INSERT INTO punchlist.deltas VALUES (1627490207, 1, 3, NULL);
INSERT INTO punchlist.deltas VALUES (1673129769, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1673129769, 2, 2, NULL);
INSERT INTO punchlist.deltas VALUES (1673129769, 3, 1, '{"after":[],"updated_at":1798200211.6680448}');
INSERT INTO punchlist.deltas VALUES (1673129769, 4, 2, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798200211.7321215,"started_at":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (1673129769, 5, 2, '{"status":"in_progress","evidence":null,"updated_at":1798200212.0133462,"finished_at":null,"lease_until":1798200812.0133462}');
INSERT INTO punchlist.deltas VALUES (1673129769, 6, 1, '{"status":"pending","reason":null,"updated_at":1798200211.8093083}');
INSERT INTO punchlist.deltas VALUES (1207401277, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1207401277, 1, 2, NULL);
INSERT INTO punchlist.deltas VALUES (1207401277, 2, 1, '{"archived":false,"updated_at":1798200212.2488022}');
INSERT INTO punchlist.deltas VALUES (858569027, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (968966725, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (968966725, 2, 1, '{"status":"pending","evidence":null,"updated_at":1798200212.7180665,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (104570531, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (104570531, 2, 2, NULL);
INSERT INTO punchlist.deltas VALUES (104570531, 3, 1, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798200212.9399235,"started_at":null,"assigned_by":null}');
INSERT INTO punchlist.deltas VALUES (104570531, 4, 2, '{"after":[],"metadata":{},"updated_at":1798200213.0397854}');
INSERT INTO punchlist.deltas VALUES (1383069974, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1248823931, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1880769897, 2, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1880769897, 3, 1, '{"status":"in_progress","evidence":null,"owner":"beans:step-1:1","notes":1,"updated_at":1798200216.333489,"finished_at":null,"assigned_by":"agent"}');
INSERT INTO punchlist.deltas VALUES (1880769897, 4, 2, NULL);
INSERT INTO punchlist.deltas VALUES (1880769897, 5, 3, NULL);
INSERT INTO punchlist.deltas VALUES (110928325, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (110928325, 1, 2, NULL);
INSERT INTO punchlist.deltas VALUES (110928325, 1, 3, NULL);
INSERT INTO punchlist.deltas VALUES (110928325, 2, 1, '{"status":"in_progress","updated_at":1798200221.009104,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (110928325, 2, 2, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798200221.009104,"started_at":null}');
INSERT INTO punchlist.deltas VALUES (726179525, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (110928325, 3, 3, '{"notes":0,"updated_at":1798200221.009104}');
INSERT INTO punchlist.deltas VALUES (737422293, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (737422293, 1, 2, NULL);
INSERT INTO punchlist.deltas VALUES (737422293, 2, 1, '{"owner":"codex-1","updated_at":1798200232.6004133}');
INSERT INTO punchlist.deltas VALUES (1929805566, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1929805566, 1, 2, NULL);
INSERT INTO punchlist.deltas VALUES (1929805566, 2, 1, '{"status":"in_progress","updated_at":1798200237.7586622,"finished_at":null}');
INSERT INTO punchlist.deltas VALUES (1929805566, 2, 2, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798200237.7586622,"started_at":null}');
INSERT INTO punchlist.deltas VALUES (1929805566, 3, 1, '{"archived":false,"updated_at":1798200239.2128665}');
INSERT INTO punchlist.deltas VALUES (2001592707, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (2001592707, 2, 2, NULL);
INSERT INTO punchlist.deltas VALUES (2001592707, 3, 2, '{"archived":false,"updated_at":1798200249.1635904}');
INSERT INTO punchlist.deltas VALUES (1073814219, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1073814219, 2, 2, NULL);
INSERT INTO punchlist.deltas VALUES (1073814219, 3, 1, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798200255.1631782,"started_at":null}');
INSERT INTO punchlist.deltas VALUES (1073814219, 4, 1, '{"metadata":{},"updated_at":1798200255.6567912}');
INSERT INTO punchlist.deltas VALUES (1073814219, 5, 1, '{"status":"in_progress","reason":null,"metadata":{"ownerRunId":"r1"},"updated_at":1798200255.9719393}');
INSERT INTO punchlist.deltas VALUES (1073814219, 6, 1, '{"status":"waiting","reason":"Which?","attempt":1,"metadata":{"ownerRunId":"r1","edb":{"blockMessageId":"q1","blockedAt":1798200256126}},"updated_at":1798200256.125711,"started_at":1798200255.6567912}');
INSERT INTO punchlist.deltas VALUES (1892086661, 1, 1, NULL);
INSERT INTO punchlist.deltas VALUES (1892086661, 2, 2, NULL);
INSERT INTO punchlist.deltas VALUES (1892086661, 3, 3, NULL);
INSERT INTO punchlist.deltas VALUES (1892086661, 4, 1, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798200261.0248241,"started_at":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (1892086661, 5, 1, '{"status":"in_progress","evidence":null,"verified":false,"updated_at":1798200266.2995002,"finished_at":null,"lease_until":1798200326.2995002}');
INSERT INTO punchlist.deltas VALUES (1892086661, 5, 2, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798200262.7790504,"started_at":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (1892086661, 6, 2, '{"reason":null,"owner":"run-63e8abf653/1","updated_at":1798200266.3882575,"lease_until":1798200326.3882575}');
INSERT INTO punchlist.deltas VALUES (1892086661, 7, 2, '{"reason":"`echo broke; exit 7` exited 7","owner":null,"attempt":1,"updated_at":1798200266.645825,"started_at":1798200266.3882575,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (1892086661, 8, 2, '{"status":"in_progress","reason":null,"updated_at":1798200266.7059965,"finished_at":null,"lease_until":1798200327.013979}');
INSERT INTO punchlist.deltas VALUES (1892086661, 9, 3, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798200264.3291576,"started_at":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (1892086661, 10, 3, '{"status":"in_progress","evidence":null,"updated_at":1798200267.1472173,"finished_at":null,"lease_until":1798200327.1472173}');
INSERT INTO punchlist.deltas VALUES (1892086661, 11, 4, NULL);
INSERT INTO punchlist.deltas VALUES (1892086661, 12, 4, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798200269.0570004,"started_at":null,"lease_until":null}');
INSERT INTO punchlist.deltas VALUES (1892086661, 13, 4, '{"status":"in_progress","reason":null,"owner":"run-aada0b88a9","updated_at":1798200271.1368575,"finished_at":null,"lease_until":1798200332.6848636}');
INSERT INTO punchlist.deltas VALUES (1892086661, 14, 5, NULL);
INSERT INTO punchlist.deltas VALUES (1892086661, 15, 5, '{"status":"pending","owner":null,"attempt":0,"updated_at":1798200275.036009,"started_at":null,"lease_until":null}');
INSERT INTO punchlist.edges VALUES (2009305998, 4, 0, 2);
INSERT INTO punchlist.edges VALUES (2009305998, 2, 1, 1);
INSERT INTO punchlist.edges VALUES (2009305998, 4, 1, 1);
INSERT INTO punchlist.edges VALUES (1876002687, 2, 0, 1);
INSERT INTO punchlist.edges VALUES (1627490207, 2, 1, 1);
INSERT INTO punchlist.edges VALUES (1673129769, 1, 1, 2);
INSERT INTO punchlist.edges VALUES (104570531, 2, 0, 1);
INSERT INTO punchlist.edges VALUES (1880769897, 3, 0, 2);
INSERT INTO punchlist.events VALUES (2084024102, 1, 0, 1798200185.0273302, 'person', 'person', NULL, 'add', 'added #1 Inherited', '{"added":1}', '2f1aca6c957f');
INSERT INTO punchlist.events VALUES (2009305998, 1, 0, 1798200193.1514096, 'person', 'person', NULL, 'goal', 'set the list''s goal to Grow beans — 豆', '{"list_before":{"goal":null,"goal_by_person":false}}', '2022e9d942d9');
INSERT INTO punchlist.events VALUES (2009305998, 2, 0, 1798200193.1725461, 'person', 'person', NULL, 'add', 'added #1 Dig', '{"added":1}', '7194831098c3');
INSERT INTO punchlist.events VALUES (2009305998, 3, 0, 1798200193.1762414, 'person', 'person', NULL, 'add', 'added #2 Säen 種まき 🌱 "it''s" 100% \ $HOME second line', '{"added":1}', '252e6cfcbbf5');
INSERT INTO punchlist.events VALUES (2009305998, 4, 0, 1798200193.1924825, 'person', 'person', NULL, 'add', 'added #3 Soak the seed', '{"added":1}', 'afb2b8212269');
INSERT INTO punchlist.events VALUES (2009305998, 5, 0, 1798200193.2061243, 'person', 'person', NULL, 'add', 'added #4 Harvest', '{"added":1}', '1d622e9b9c9b');
INSERT INTO punchlist.events VALUES (2009305998, 6, 0, 1798200193.214936, 'person', 'person', NULL, 'add', 'added #5 Fence', '{"added":1}', '52142babdb2c');
INSERT INTO punchlist.events VALUES (2009305998, 7, 0, 1798200193.221844, 'person', 'person', NULL, 'add', 'added #6 Scarecrow', '{"added":1}', '28a9114c083c');
INSERT INTO punchlist.events VALUES (2009305998, 8, 0, 1798200193.2287028, 'person', 'person', NULL, 'add', 'added #7 Mistake', '{"added":1}', '2b904da8a7ed');
INSERT INTO punchlist.events VALUES (2009305998, 9, 0, 1798200193.2302508, 'person', 'person', NULL, 'add', 'added #8 Compost', '{"added":1}', 'ca604ce688ee');
INSERT INTO punchlist.events VALUES (2009305998, 10, 0, 1798200193.2365108, 'person', 'person', NULL, 'edit', 'edited #4 Pick', NULL, '6595a57a2e79');
INSERT INTO punchlist.events VALUES (2009305998, 11, 0, 1798200193.2445, 'person', 'person', NULL, 'note', 'noted #1 Dig', NULL, '3d3099f245e1');
INSERT INTO punchlist.events VALUES (2009305998, 12, 0, 1798200193.2483804, 'person', 'person', NULL, 'note', 'noted #1 Dig', NULL, '61133a5b3332');
INSERT INTO punchlist.events VALUES (2009305998, 13, 0, 1798200193.2499526, 'person', 'person', NULL, 'note', 'noted #7 Mistake', NULL, '17ecfe041bc9');
INSERT INTO punchlist.events VALUES (2009305998, 14, 0, 1798200193.2605221, 'person', 'person', NULL, 'remove', 'deleted #7 Mistake', NULL, '0df7e6bf0200');
INSERT INTO punchlist.events VALUES (2009305998, 15, 0, 1798200193.2641628, 'person', 'person', NULL, 'cancel', 'cancelled #6 Scarecrow (No crows)', NULL, '6a32a15f7137');
INSERT INTO punchlist.events VALUES (2009305998, 16, 0, 1798200193.2670941, 'person', 'person', NULL, 'clear', 'archived #6 Scarecrow (No crows)', NULL, '70ac7aba3c61');
INSERT INTO punchlist.events VALUES (2009305998, 17, 0, 1798200193.2792065, 'person', 'person', NULL, 'claim', 'started #1 Dig', '{"claimed":[1]}', '8c721af9ed34');
INSERT INTO punchlist.events VALUES (2009305998, 18, 0, 1798200193.3110023, 'person', 'person', NULL, 'complete', 'completed #1 Dig', '{"completed":[1]}', '40df1cc180a4');
INSERT INTO punchlist.events VALUES (2009305998, 19, 0, 1798200193.3180208, 'person', 'person', NULL, 'fail', 'failed #5 Fence (No posts)', NULL, '6646eee9fd05');
INSERT INTO punchlist.events VALUES (2009305998, 20, 0, 1798200193.3310013, 'person', 'person', NULL, 'reopen', 'reopened #5 Fence', NULL, '0ca02829ce40');
INSERT INTO punchlist.events VALUES (2009305998, 21, 0, 1798200193.3327832, 'person', 'person', NULL, 'fail', 'failed #5 Fence (Still no posts)', NULL, 'e5129d657cad');
INSERT INTO punchlist.events VALUES (2009305998, 22, 0, 1798200193.334191, 'person', 'person', NULL, 'wait', 'waiting on #8 Compost (For autumn)', NULL, '4c128e5bf6a0');
INSERT INTO punchlist.events VALUES (2009305998, 23, 0, 1798200193.345594, 'person', 'person', NULL, 'start', 'started #3 Soak the seed', '{"started":[3]}', '7b47724ee33a');
INSERT INTO punchlist.events VALUES (2009305998, 24, 0, 1798200193.3473268, 'person', 'person', NULL, 'edit', 'edited #8 Mulch (For autumn)', NULL, '0e6085f4ba01');
INSERT INTO punchlist.events VALUES (2009305998, 25, 0, 1798200193.3514044, 'person', 'person', NULL, 'undo', 'undid revision 24: edited #8 Compost (For autumn)', '{"undoes":24}', 'a60273bba641');
INSERT INTO punchlist.events VALUES (1876002687, 1, 0, 1798200193.4114697, 'person', 'person', NULL, 'goal', 'set the list''s goal to Bake bread', '{"list_before":{"goal":null,"goal_by_person":false}}', 'ead05375c056');
INSERT INTO punchlist.events VALUES (1876002687, 2, 0, 1798200194.427513, 'person', 'person', NULL, 'add', 'added #1 Mix', '{"added":1}', 'a67b6dc06edc');
INSERT INTO punchlist.events VALUES (1876002687, 3, 0, 1798200194.6692724, 'person', 'person', NULL, 'add', 'added #2 Bake', '{"added":1}', 'c8a70289b37a');
INSERT INTO punchlist.events VALUES (1876002687, 4, 0, 1798200195.700228, 'person', 'person', NULL, 'add', 'added #3 Slice', '{"added":1}', 'b458ffd8d157');
INSERT INTO punchlist.events VALUES (1876002687, 5, 0, 1798200197.5539935, 'person', 'person', NULL, 'add', 'added #4 Wash up', '{"added":1}', '8cf98158726f');
INSERT INTO punchlist.events VALUES (1876002687, 6, 0, 1798200198.138043, 'person', 'person', NULL, 'edit', 'edited #3 Cut', NULL, '15f9096fa04c');
INSERT INTO punchlist.events VALUES (1876002687, 7, 0, 1798200198.3532994, 'person', 'person', NULL, 'note', 'noted #1 Mix', NULL, '70619eb3b3cb');
INSERT INTO punchlist.events VALUES (1876002687, 8, 0, 1798200198.499299, 'person', 'person', NULL, 'complete', 'completed #3 Cut (forced)', '{"completed":[3],"forced":true}', '782d227eb01a');
INSERT INTO punchlist.events VALUES (1876002687, 9, 0, 1798200198.6597548, 'person', 'person', NULL, 'claim', 'started #1 Mix', '{"claimed":[1]}', '44e7fdb249b6');
INSERT INTO punchlist.events VALUES (1876002687, 10, 0, 1798200198.8084807, 'person', 'person', NULL, 'wait', 'waiting on #4 Wash up (For water)', NULL, '0baba5f39402');
INSERT INTO punchlist.events VALUES (1876002687, 11, 0, 1798200199.0151498, 'person', 'person', NULL, 'reopen', 'reopened #4 Wash up', NULL, 'e243621d7d7c');
INSERT INTO punchlist.events VALUES (1876002687, 12, 0, 1798200199.3048286, 'person', 'person', NULL, 'start', 'started #4 Wash up', '{"started":[4]}', '2237ff0f261c');
INSERT INTO punchlist.events VALUES (1876002687, 13, 0, 1798200199.5296896, 'person', 'person', NULL, 'fail', 'failed #4 Wash up (No water)', NULL, '70f9eaa13965');
INSERT INTO punchlist.events VALUES (1876002687, 14, 0, 1798200199.6934004, 'person', 'person', NULL, 'cancel', 'cancelled #4 Wash up', NULL, '1e029b6e2878');
INSERT INTO punchlist.events VALUES (1876002687, 15, 0, 1798200199.8693666, 'person', 'person', NULL, 'clear', 'archived #3 Cut, #4 Wash up', NULL, '2520e68fcda1');
INSERT INTO punchlist.events VALUES (1876002687, 16, 0, 1798200200.032272, 'person', 'person', NULL, 'undo', 'undid revision 15: restored #3 Cut, #4 Wash up', '{"undoes":15}', 'e9f9364ac7c7');
INSERT INTO punchlist.events VALUES (1876002687, 17, 0, 1798200200.2680128, 'person', 'person', NULL, 'remove', 'deleted #4 Wash up', NULL, '6f4edb0e76b0');
INSERT INTO punchlist.events VALUES (1876002687, 17, 1, 1798200205.0270092, 'person', 'person', NULL, 'check_failed', '#1 is not done: its check failed (`test -e dough` exited 1 in 0.2s)', '{"task":1,"output":""}', NULL);
INSERT INTO punchlist.events VALUES (1876002687, 18, 0, 1798200205.1666455, 'agent', 'model', NULL, 'tasks', 'added #5 Eat, #6 Nap; started #1 Mix', '{"added":2,"claimed":[1]}', '124baced984b');
INSERT INTO punchlist.events VALUES (1876002687, 19, 0, 1798200205.296812, 'person', 'person', NULL, 'approve', 'approved #5 Eat', NULL, 'dc7e18711aec');
INSERT INTO punchlist.events VALUES (1876002687, 20, 0, 1798200206.74239, 'person', 'person', NULL, 'config', 'set the list''s strict to True', '{"list_before":{"strict":null}}', 'bd8ca2e11283');
INSERT INTO punchlist.events VALUES (1876002687, 21, 0, 1798200207.9002988, 'person', 'person', NULL, 'config', 'set the list''s require_evidence to True', '{"list_before":{"require_evidence":null}}', '908fb1863a23');
INSERT INTO punchlist.events VALUES (1767013504, 1, 0, 1798200209.2304246, 'person', 'person', NULL, 'add', 'added #1 Ship', '{"added":1}', '9215e2e3f952');
INSERT INTO punchlist.events VALUES (1767013504, 1, 1, 1798200211.161965, 'person', 'person', NULL, 'sign_off_failed', 'Not done: the sign-off failed (`false` exited 1 in 0.2s)', '{"task":null,"output":""}', NULL);
INSERT INTO punchlist.events VALUES (1627490207, 1, 0, 1798200211.3411264, 'person', 'person', NULL, 'import', 'set the list''s goal to Build a shed; added #1 T1 Level, #2 T2 Frame, #3 T3 Studs', '{"list_before":{"goal":null,"goal_by_person":false},"added":3}', '305ecde5ffdc');
INSERT INTO punchlist.events VALUES (1673129769, 1, 0, 1798200211.6680448, 'person', 'person', NULL, 'add', 'added #1 Paint', '{"added":1}', 'fe0299eb89a7');
INSERT INTO punchlist.events VALUES (1673129769, 2, 0, 1798200211.7321215, 'person', 'person', NULL, 'add', 'added #2 Sand', '{"added":1}', '1820e8a80d83');
INSERT INTO punchlist.events VALUES (1673129769, 3, 0, 1798200211.8093083, 'person', 'person', NULL, 'edit', 'edited #1 Paint', NULL, '4c0eade85e28');
INSERT INTO punchlist.events VALUES (1673129769, 4, 0, 1798200212.0133462, 'remote', 'person', NULL, 'claim', 'started #2 Sand', '{"claimed":[2]}', 'd16e2cf1d827');
INSERT INTO punchlist.events VALUES (1673129769, 5, 0, 1798200212.0573492, 'remote', 'person', NULL, 'complete', 'completed #2 Sand', '{"completed":[2]}', '902083397a0b');
INSERT INTO punchlist.events VALUES (1673129769, 6, 0, 1798200212.129355, 'person', 'person', NULL, 'wait', 'waiting on #1 Paint (Rain)', NULL, '2c43ee6a04b1');
INSERT INTO punchlist.events VALUES (1207401277, 1, 0, 1798200212.2488022, 'agent', 'model', NULL, 'todo', 'added #1 Read, #2 Draw', '{"added":2}', '5141158406c0');
INSERT INTO punchlist.events VALUES (1207401277, 2, 0, 1798200212.4246848, 'agent', 'model', NULL, 'todo', 'archived #1 Read', NULL, '83bf046d9ab0');
INSERT INTO punchlist.events VALUES (858569027, 1, 0, 1798200212.5727868, 'agent', 'model', NULL, 'todo_write', 'added #1 Sweep', '{"added":1,"started":[1]}', '8c222bec2df1');
INSERT INTO punchlist.events VALUES (968966725, 1, 0, 1798200212.7180665, 'agent', 'model', NULL, 'task_create', 'added #1 Mop', '{"added":1}', 'db9c8743e903');
INSERT INTO punchlist.events VALUES (968966725, 2, 0, 1798200212.81717, 'agent', 'model', NULL, 'task_update', 'completed #1 Mop', '{"completed":[1]}', '39332035becf');
INSERT INTO punchlist.events VALUES (104570531, 1, 0, 1798200212.9399235, 'agent', 'model', NULL, 'TaskCreate', 'added #1 Saw', '{"added":1}', '460c05e8a10a');
INSERT INTO punchlist.events VALUES (104570531, 2, 0, 1798200213.0397854, 'agent', 'model', NULL, 'TaskCreate', 'added #2 Glue', '{"added":1}', '9ac410df8bc4');
INSERT INTO punchlist.events VALUES (104570531, 3, 0, 1798200213.1415389, 'agent', 'model', NULL, 'TaskUpdate', 'started #1 Saw', '{"started":[1]}', '7ec8d4bc4ca5');
INSERT INTO punchlist.events VALUES (104570531, 4, 0, 1798200213.2234495, 'agent', 'model', NULL, 'TaskUpdate', 'edited #2 Glue', NULL, 'f5141a745953');
INSERT INTO punchlist.events VALUES (1383069974, 1, 0, 1798200213.3269954, 'agent', 'model', NULL, 'todowrite', 'added #1 Ponder', '{"added":1}', '8609307e1efa');
INSERT INTO punchlist.events VALUES (1248823931, 1, 0, 1798200213.4126337, 'agent', 'model', NULL, 'tasks', 'set the list''s goal to Await a yes; added #1 Plan', '{"list_before":{"goal":null},"added":1,"paused":true}', 'd743ca40d240');
INSERT INTO punchlist.events VALUES (1248823931, 1, 1, 1798200215.8432999, 'agent', 'model', NULL, 'pause', 'paused', '{"paused":true}', NULL);
INSERT INTO punchlist.events VALUES (1880769897, 1, 0, 1798200216.1430094, 'agent', 'model', NULL, 'taskflow_flow', 'set the list''s goal to Beans', '{"list_before":{"goal":null,"metadata":{}}}', 'f6b80c637e9d');
INSERT INTO punchlist.events VALUES (1880769897, 2, 0, 1798200216.333489, 'agent', 'model', NULL, 'taskflow_step', 'added #1 Clear', '{"added":1,"started":[1]}', 'afc304db5d02');
INSERT INTO punchlist.events VALUES (1880769897, 3, 0, 1798200216.4740295, 'agent', 'model', NULL, 'taskflow_step', 'completed #1 Clear', '{"completed":[1]}', '0e79a970385e');
INSERT INTO punchlist.events VALUES (1880769897, 4, 0, 1798200216.5945132, 'agent', 'model', NULL, 'taskflow_step', 'added #2 Sow', '{"added":1,"started":[2]}', '75a0a0fd3781');
INSERT INTO punchlist.events VALUES (1880769897, 5, 0, 1798200216.6847382, 'agent', 'model', NULL, 'taskflow_step', 'added #3 Water', '{"added":1}', '04b263b0ba02');
INSERT INTO punchlist.events VALUES (1144272584, 1, 0, 1798200216.8022761, 'agent', 'model', NULL, 'taskflow_flow', 'changed the list''s metadata', '{"list_before":{"metadata":{}}}', 'efa1634284f2');
INSERT INTO punchlist.events VALUES (1144272584, 2, 0, 1798200216.8782685, 'agent', 'model', NULL, 'taskflow_flow', 'set the list''s status to paused', '{"list_before":{"status":"active","metadata":{"taskflow":{"creator":"agent"}}}}', 'fca04b2aa149');
INSERT INTO punchlist.events VALUES (310398472, 1, 0, 1798200216.9592502, 'agent', 'model', NULL, 'taskflow_flow', 'changed the list''s metadata', '{"list_before":{"metadata":{}}}', 'd91b4c40c065');
INSERT INTO punchlist.events VALUES (310398472, 2, 0, 1798200217.0119054, 'agent', 'model', NULL, 'taskflow_flow', 'set the list''s status to done', '{"list_before":{"status":"active","metadata":{"taskflow":{"creator":"agent"}}}}', '728f5e2eae0f');
INSERT INTO punchlist.events VALUES (1887814504, 1, 0, 1798200217.1168811, 'agent', 'model', NULL, 'taskflow_flow', 'changed the list''s metadata', '{"list_before":{"metadata":{}}}', 'ea8262ea8364');
INSERT INTO punchlist.events VALUES (1887814504, 2, 0, 1798200217.2092147, 'agent', 'model', NULL, 'taskflow_flow', 'set the list''s status to failed', '{"list_before":{"status":"active","metadata":{"taskflow":{"creator":"agent"}}}}', 'baaee60a710b');
INSERT INTO punchlist.events VALUES (1873831675, 1, 0, 1798200217.2970045, 'agent', 'model', NULL, 'taskflow_flow', 'changed the list''s metadata', '{"list_before":{"metadata":{}}}', 'c7d2419b2e97');
INSERT INTO punchlist.events VALUES (1873831675, 2, 0, 1798200217.371336, 'agent', 'model', NULL, 'taskflow_flow', 'set the list''s status to cancelled', '{"list_before":{"status":"active","metadata":{"taskflow":{"creator":"agent"}}}}', 'af4be0618369');
INSERT INTO punchlist.events VALUES (110928325, 1, 0, 1798200221.009104, 'claude-1', 'model', 'claude-1', 'tasks', 'set the list''s goal to Write the book; added #1 Outline, #2 Draft, #3 Proofread', '{"list_before":{"goal":null},"added":3,"claimed":[1]}', '930b0bb61f8a');
INSERT INTO punchlist.events VALUES (110928325, 2, 0, 1798200222.4687662, 'claude-1', 'model', 'claude-1', 'tasks', 'completed #1 Outline; started #2 Draft', '{"claimed":[2],"completed":[1]}', '791f72a5716a');
INSERT INTO punchlist.events VALUES (726179525, 1, 0, 1798200225.13206, 'helper-1', 'model', 'helper-1', 'tasks', 'added #1 Find sources', '{"added":1,"claimed":[1]}', 'e631d0864f18');
INSERT INTO punchlist.events VALUES (110928325, 3, 0, 1798200228.2011395, 'person', 'person', NULL, 'note', 'noted #3 Proofread', NULL, 'b96e1f1145df');
INSERT INTO punchlist.events VALUES (737422293, 1, 0, 1798200232.6004133, 'codex-1', 'model', 'codex-1', 'mirror', 'added #1 Mirrored, #2 Later', '{"added":2,"started":[1]}', '7055c2477461');
INSERT INTO punchlist.events VALUES (737422293, 2, 0, 1798200234.0341942, 'codex-1', 'model', 'codex-1', 'release', 'reassigned #1 Mirrored', NULL, '20ef4f4f1d45');
INSERT INTO punchlist.events VALUES (1929805566, 1, 0, 1798200237.7586622, 'claude-2', 'model', 'claude-2', 'tasks', 'added #1 Tidy, #2 Rest', '{"added":2,"claimed":[1]}', '5662ff4b9a56');
INSERT INTO punchlist.events VALUES (1929805566, 2, 0, 1798200239.2128665, 'claude-2', 'model', 'claude-2', 'tasks', 'completed #1 Tidy; started #2 Rest', '{"claimed":[2],"completed":[1]}', 'd43e88d0ff1c');
INSERT INTO punchlist.events VALUES (1929805566, 3, 0, 1798200245.958361, 'claude-2', 'model', 'claude-2', 'auto_clear', 'archived #1 Tidy', NULL, 'aa7ee3a9bc8f');
INSERT INTO punchlist.events VALUES (2001592707, 1, 0, 1798200249.0610456, 'pi-1', 'model', 'pi-1', 'todo_write', 'added #1 Trunk', '{"added":1}', 'c83a39457a70');
INSERT INTO punchlist.events VALUES (2001592707, 2, 0, 1798200249.1635904, 'pi-1', 'model', 'pi-1', 'todo_write', 'added #2 Branch', '{"added":1}', '1d321a39b805');
INSERT INTO punchlist.events VALUES (2001592707, 3, 0, 1798200249.3254633, 'person', 'person', 'pi-1', 'branch', 'archived #2 Branch', NULL, 'd92c4f291f15');
INSERT INTO punchlist.events VALUES (1073814219, 1, 0, 1798200255.1631782, 'baker', 'model', 'pi-2', 'create', 'added #1 Over the bus', '{"added":1}', 'a23e2abc403f');
INSERT INTO punchlist.events VALUES (1073814219, 2, 0, 1798200255.3594737, 'baker', 'model', 'pi-2', 'createMany', 'added #2 And another', '{"added":1}', '4ec5b5227d77');
INSERT INTO punchlist.events VALUES (1073814219, 3, 0, 1798200255.6567912, 'baker', 'model', 'pi-2', 'update', 'started #1 Over the bus', '{"started":[1]}', '00039e4d5fc9');
INSERT INTO punchlist.events VALUES (1073814219, 4, 0, 1798200255.9719393, 'baker', 'model', 'pi-2', 'assign', 'edited #1 Over the bus', '{"started":[1]}', 'fc6c2accc525');
INSERT INTO punchlist.events VALUES (1073814219, 5, 0, 1798200256.125711, 'baker', 'model', 'pi-2', 'block', 'waiting on #1 Over the bus (Which?)', NULL, '768ea50a01cc');
INSERT INTO punchlist.events VALUES (1073814219, 6, 0, 1798200256.3326166, 'baker', 'model', 'pi-2', 'unblock', 'started #1 Over the bus', '{"started":[1]}', 'baf2c1994955');
INSERT INTO punchlist.events VALUES (1892086661, 1, 0, 1798200261.0248241, 'person', 'person', NULL, 'add', 'added #1 Pass', '{"added":1}', 'db345e951dfc');
INSERT INTO punchlist.events VALUES (1892086661, 2, 0, 1798200262.7790504, 'person', 'person', NULL, 'add', 'added #2 Break', '{"added":1}', 'a7e6338a74d9');
INSERT INTO punchlist.events VALUES (1892086661, 3, 0, 1798200264.3291576, 'person', 'person', NULL, 'add', 'added #3 Think', '{"added":1}', '28ffe7dec3f7');
INSERT INTO punchlist.events VALUES (1892086661, 4, 0, 1798200266.2995002, 'person', 'person', NULL, 'run', 'started #1 Pass', '{"claimed":[1]}', '76a8e9ae56fe');
INSERT INTO punchlist.events VALUES (1892086661, 5, 0, 1798200266.3882575, 'person', 'person', NULL, 'run', 'completed #1 Pass; started #2 Break', '{"claimed":[2],"completed":[1]}', 'c9b5b71ed91e');
INSERT INTO punchlist.events VALUES (1892086661, 6, 0, 1798200266.645825, 'person', 'person', NULL, 'run', 'reassigned #2 Break (`echo broke; exit 7` exited 7)', NULL, '5581561a383f');
INSERT INTO punchlist.events VALUES (1892086661, 7, 0, 1798200266.7059965, 'person', 'person', NULL, 'run', 'started #2 Break', '{"claimed":[2]}', '38bc443b4123');
INSERT INTO punchlist.events VALUES (1892086661, 8, 0, 1798200267.1029625, 'person', 'person', NULL, 'run', 'failed #2 Break (`echo broke; exit 7` exited 7)', NULL, 'eaf07b425774');
INSERT INTO punchlist.events VALUES (1892086661, 9, 0, 1798200267.1472173, 'person', 'person', NULL, 'run', 'started #3 Think', '{"claimed":[3]}', '61b7a5633f7c');
INSERT INTO punchlist.events VALUES (1892086661, 10, 0, 1798200267.1993213, 'person', 'person', NULL, 'run', 'completed #3 Think', '{"completed":[3]}', '7cf54a31bb82');
INSERT INTO punchlist.events VALUES (1892086661, 11, 0, 1798200269.0570004, 'person', 'person', NULL, 'add', 'added #4 Linger', '{"added":1}', '913b6bf8122b');
INSERT INTO punchlist.events VALUES (1892086661, 12, 0, 1798200271.1368575, 'person', 'person', NULL, 'start', 'started #4 Linger', NULL, 'e32a3bc5b9c4');
INSERT INTO punchlist.events VALUES (1892086661, 13, 0, 1798200273.4244123, 'person', 'person', NULL, 'stop', 'cancelled #4 Linger (stopped)', NULL, '6007ea690b16');
INSERT INTO punchlist.events VALUES (1892086661, 14, 0, 1798200275.036009, 'person', 'person', NULL, 'add', 'added #5 Crash', '{"added":1}', 'cd3f23e071ae');
INSERT INTO punchlist.events VALUES (1892086661, 15, 0, 1798200276.4213114, 'person', 'person', NULL, 'run', 'started #5 Crash', '{"claimed":[5]}', '7e35807cab5e');
INSERT INTO punchlist.lists VALUES (2084024102, 'heirloom', NULL, 0, 'active', NULL, NULL, NULL, 1, 1, 1, NULL, NULL, 1798200185.0273302, 1798200185.0273302, 1, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1880769897, 'beans', 'Beans', 0, 'active', '{"taskflow":{"creator":"agent","initial_state":{"plot":2}}}', NULL, NULL, 5, 3, 0, NULL, NULL, 1798200216.1430094, 1798200216.6847382, 1, 1, 0, 1, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1144272584, 'set_waiting', NULL, 0, 'paused', '{"taskflow":{"creator":"agent","wait_reason":"Thaw"}}', NULL, NULL, 2, 0, 0, NULL, NULL, 1798200216.8022761, 1798200216.8782685, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1876002687, 'kitchen', 'Bake bread', 1, 'active', NULL, 1, 1, 21, 6, 0, NULL, NULL, 1798200193.4114697, 1798200207.9002988, 3, 1, 0, 1, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1767013504, 'gate', NULL, 0, 'active', NULL, NULL, NULL, 1, 1, 0, NULL, NULL, 1798200209.2304246, 1798200209.2304246, 1, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1627490207, 'shed', 'Build a shed', 1, 'active', NULL, NULL, NULL, 1, 3, 0, NULL, NULL, 1798200211.3411264, 1798200211.3411264, 2, 0, 0, 1, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (310398472, 'finish', NULL, 0, 'done', '{"taskflow":{"creator":"agent","summary":"Over"}}', NULL, NULL, 2, 0, 0, NULL, NULL, 1798200216.9592502, 1798200217.0119054, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (2001592707, 'trunk', NULL, 0, 'active', NULL, NULL, NULL, 3, 2, 0, 'pi-1', NULL, 1798200249.0610456, 1798200249.3254633, 1, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1887814504, 'fail', NULL, 0, 'failed', '{"taskflow":{"creator":"agent","failure_reason":"Frost"}}', NULL, NULL, 2, 0, 0, NULL, NULL, 1798200217.1168811, 1798200217.2092147, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1673129769, 'web/é', NULL, 0, 'active', NULL, NULL, NULL, 6, 2, 0, NULL, NULL, 1798200211.6680448, 1798200212.129355, 0, 0, 1, 1, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1207401277, 'amplifier', NULL, 0, 'active', NULL, NULL, NULL, 2, 2, 0, NULL, NULL, 1798200212.2488022, 1798200212.4246848, 1, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (858569027, 'pify', NULL, 0, 'active', NULL, NULL, NULL, 1, 1, 0, NULL, NULL, 1798200212.5727868, 1798200212.5727868, 0, 1, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (2009305998, 'garden', 'Grow beans — 豆', 1, 'active', NULL, NULL, NULL, 25, 8, 0, NULL, NULL, 1798200193.1514096, 1798200193.3514044, 2, 1, 1, 1, 1, 0, 1);
INSERT INTO punchlist.lists VALUES (1873831675, 'cancel', NULL, 0, 'cancelled', '{"taskflow":{"creator":"agent","cancel_reason":"Frost"}}', NULL, NULL, 2, 0, 0, NULL, NULL, 1798200217.2970045, 1798200217.371336, 0, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (968966725, 'pify-task', NULL, 0, 'active', NULL, NULL, NULL, 2, 1, 0, NULL, NULL, 1798200212.7180665, 1798200212.81717, 0, 0, 0, 1, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (104570531, 'edb', NULL, 0, 'active', NULL, NULL, NULL, 4, 2, 0, NULL, NULL, 1798200212.9399235, 1798200213.2234495, 1, 1, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1383069974, 'sherry', NULL, 0, 'active', NULL, NULL, NULL, 1, 1, 0, NULL, NULL, 1798200213.3269954, 1798200213.3269954, 1, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1248823931, 'paused', 'Await a yes', 0, 'active', NULL, NULL, NULL, 1, 1, 0, NULL, NULL, 1798200213.4126337, 1798200213.4126337, 1, 0, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (726179525, 'find-sources', NULL, 0, 'active', NULL, NULL, NULL, 1, 1, 0, 'helper-1', 'write-the-book', 1798200225.13206, 1798200225.13206, 0, 1, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (110928325, 'write-the-book', 'Write the book', 0, 'active', NULL, NULL, NULL, 3, 3, 0, 'claude-1', NULL, 1798200221.009104, 1798200228.2011395, 1, 1, 0, 1, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (737422293, 'mirrored', NULL, 0, 'active', NULL, NULL, NULL, 2, 2, 0, 'codex-1', NULL, 1798200232.6004133, 1798200234.0341942, 1, 1, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1929805566, 'tidy', NULL, 0, 'active', NULL, NULL, NULL, 3, 2, 0, 'claude-2', NULL, 1798200237.7586622, 1798200245.958361, 0, 1, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1073814219, 'over-the-bus', NULL, 0, 'active', NULL, NULL, NULL, 6, 2, 0, 'pi-2', NULL, 1798200255.1631782, 1798200256.3326166, 1, 1, 0, 0, 0, 0, 0);
INSERT INTO punchlist.lists VALUES (1892086661, 'runs', NULL, 0, 'active', NULL, NULL, NULL, 15, 5, 0, NULL, NULL, 1798200261.0248241, 1798200276.4213114, 0, 1, 0, 2, 1, 1, 1);
INSERT INTO punchlist.meta VALUES ('format', '1');
INSERT INTO punchlist.meta VALUES ('chosen_list', 'kitchen');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-1', 'ca90ecca323c436fd82f023c9f07a538', '{"value":null,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-2', '25534a7656864b00c58606dcb020e748', '{"value":[1,2],"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-3', '33f8be2a7fd8b8225b53e657be23f65a', '{"value":[2,3],"report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-4', 'c03f546cb6eb88df4c27791461cf6466', '{"value":[3,4],"report":{"added":[3],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-5', '6df361447bf9e275a9969f6f14d128f9', '{"value":[4,5],"report":{"added":[4],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-6', 'b2eb421b347e2ef63c6795374fd37437', '{"value":[5,6],"report":{"added":[5],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-7', '3aa1585aafeaa93c141c113a9833a0dc', '{"value":[6,7],"report":{"added":[6],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-8', '48a237108ae2c6ae817fe5a2e67bac19', '{"value":[7,8],"report":{"added":[7],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-9', 'dbbcd282c0f9d4b1baefa04ea2fa9b8b', '{"value":[8,9],"report":{"added":[8],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-10', '517845368a9cdfed09b3ef2f910b8529', '{"value":[4,10],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-11', '3e7f3b2040edaff59ad7af6b39cb58bc', '{"value":[1,11],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-12', 'fb442b7e99fc16a7ffa2e52ba0473348', '{"value":[1,12],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-13', '57e6c5347cbe21255ce7e5ef41c4bd5b', '{"value":[7,13],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-14', '09a94f1f8517586da7d2cbbbcda8f085', '{"value":7,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-15', '900604552b4c0ebe738564ee9787f4b8', '{"value":[6,15],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-16', 'fe56b31c2a227f2387d0e33e1a6a4d92', '{"value":[6],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-17', '694bbbc3ae52b8b5882e9fe865c1d637', '{"value":[1,17],"report":{"added":[],"started":[],"claimed":[1],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-18', '8f98fc091d7347e032235869a70bf949', '{"value":[1,18],"report":{"added":[],"started":[],"claimed":[],"completed":[1],"unblocked":[3],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-19', '0e24563b613909a71afbb9b39426ef77', '{"value":[5,19],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-20', '65a42d0115bd4a63ed2874cc41643486', '{"value":[5,20],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-21', 'b39f4d218dd6281377bc9703cdae61a6', '{"value":[5,21],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-22', 'e78ad52721af95c292404e6d0e2b9544', '{"value":[8,22],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-23', '31b52c965975491de5fe9c43441380d7', '{"value":[3,23],"report":{"added":[],"started":[3],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-24', '00a95a343f8647a8747e7b5cf91056ba', '{"value":[8,24],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (2009305998, 'operation-25', 'fe5acb85484b6b39bdd0bb21329a5f09', '{"value":24,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":24}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-26', 'cac4da8881c04db2dcd39fb5d4b0ba42', '{"value":null,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-27', '68c9529186bb50a9b3b285f21f71d8fb', '{"value":[{"id":1,"content":"Mix","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":"Smooth","check":"test -e dough","run":"touch dough","evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{},"notes":[],"position":1,"uid":"a67b6dc06edc-1","archived":false,"created_at":"2026-12-25T12:03:14.428Z","updated_at":"2026-12-25T12:03:14.428Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":true,"run_approved":true,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]},"#1 Mix"],"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1892086661, '38425a30838162b34d401532', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[3],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-28', '6e2626eabb23ab78246d2c185c7d81b1', '{"value":[{"id":2,"content":"Bake","status":"pending","priority":"high","active_form":"Baking","description":"Hot","reason":null,"after":[1],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{},"notes":[],"position":2,"uid":"c8a70289b37a-2","archived":false,"created_at":"2026-12-25T12:03:14.669Z","updated_at":"2026-12-25T12:03:14.669Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[1],"blocks":[]},"#2 Bake"],"report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-29', '50c52ae9e47bedeef7a3d5302b8a90d9', '{"value":[{"id":3,"content":"Slice","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":2,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":3,"uid":"b458ffd8d157-3","archived":false,"created_at":"2026-12-25T12:03:15.700Z","updated_at":"2026-12-25T12:03:15.700Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[1],"blocks":[]},"#3 Slice"],"report":{"added":[3],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-30', 'b14ddd5778de46cfa0e84d541653f0ac', '{"value":[{"id":4,"content":"Wash up","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"8cf98158726f-4","archived":false,"created_at":"2026-12-25T12:03:17.554Z","updated_at":"2026-12-25T12:03:17.554Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[4],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-31', '18003bc48c43a9b7017d6ea1581dbb07', '{"value":[{"id":3,"content":"Cut","status":"pending","priority":"low","active_form":null,"description":null,"reason":null,"after":[],"parent":2,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":3,"uid":"b458ffd8d157-3","archived":false,"created_at":"2026-12-25T12:03:15.700Z","updated_at":"2026-12-25T12:03:18.138Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[1],"blocks":[]},"#3 Cut"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-32', '1ddb3a4e89f6337f514fb4c6416e1b38', '{"value":[{"id":1,"content":"Mix","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":"Smooth","check":"test -e dough","run":"touch dough","evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{},"notes":[{"at":"2026-12-25T12:03:18.353Z","by":"person","text":"Use rye"}],"position":1,"uid":"a67b6dc06edc-1","archived":false,"created_at":"2026-12-25T12:03:14.428Z","updated_at":"2026-12-25T12:03:18.353Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":true,"run_approved":true,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[2]},"#1 Mix"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-33', 'af24566e0b85a6c35377f0ea80be4d67', '{"value":[{"id":3,"content":"Cut","status":"completed","priority":"low","active_form":null,"description":null,"reason":null,"after":[],"parent":2,"acceptance":null,"check":null,"run":null,"evidence":"Cut","verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":3,"uid":"b458ffd8d157-3","archived":false,"created_at":"2026-12-25T12:03:15.700Z","updated_at":"2026-12-25T12:03:18.499Z","started_at":null,"finished_at":"2026-12-25T12:03:18.499Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[1],"blocks":[]},"#3 Cut"],"report":{"added":[],"started":[],"claimed":[],"completed":[3],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":true,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-34', '116affedd471eef5ebc6cfbd61666d96', '{"value":[{"id":1,"content":"Mix","status":"in_progress","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":"Smooth","check":"test -e dough","run":"touch dough","evidence":null,"verified":false,"owner":"ada","attempt":1,"pinned":true,"metadata":{},"notes":[{"at":"2026-12-25T12:03:18.353Z","by":"person","text":"Use rye"}],"position":1,"uid":"a67b6dc06edc-1","archived":false,"created_at":"2026-12-25T12:03:14.428Z","updated_at":"2026-12-25T12:03:18.660Z","started_at":"2026-12-25T12:03:18.660Z","finished_at":null,"by_person":true,"check_approved":true,"run_approved":true,"lease_until":"2026-12-25T12:03:18.661Z","ready":false,"blocked_by":[],"blocks":[2]},"#1 Mix"],"report":{"added":[],"started":[],"claimed":[1],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-35', '5c600f1a271be7c6436580129b7b7ebc', '{"value":[{"id":4,"content":"Wash up","status":"waiting","priority":"medium","active_form":null,"description":null,"reason":"For water","after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"8cf98158726f-4","archived":false,"created_at":"2026-12-25T12:03:17.554Z","updated_at":"2026-12-25T12:03:18.808Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-36', '4845399a7c8f2d673b26fdf63030beef', '{"value":[{"id":4,"content":"Wash up","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"8cf98158726f-4","archived":false,"created_at":"2026-12-25T12:03:17.554Z","updated_at":"2026-12-25T12:03:19.015Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1892086661, '220790a74b4145f6c22841df', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[],"completed":[3],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-37', '625bc0e32769710796ab911f3b0aaa92', '{"value":[{"id":4,"content":"Wash up","status":"in_progress","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"8cf98158726f-4","archived":false,"created_at":"2026-12-25T12:03:17.554Z","updated_at":"2026-12-25T12:03:19.305Z","started_at":"2026-12-25T12:03:19.305Z","finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[4],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-38', '17f3b8d4969ca6f0711e4a8e07ce7d3c', '{"value":[{"id":4,"content":"Wash up","status":"failed","priority":"medium","active_form":null,"description":null,"reason":"No water","after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"8cf98158726f-4","archived":false,"created_at":"2026-12-25T12:03:17.554Z","updated_at":"2026-12-25T12:03:19.530Z","started_at":"2026-12-25T12:03:19.305Z","finished_at":"2026-12-25T12:03:19.530Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-39', '8bd1b06d8edfb151ec5b93ae2700f419', '{"value":[{"id":4,"content":"Wash up","status":"cancelled","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"8cf98158726f-4","archived":false,"created_at":"2026-12-25T12:03:17.554Z","updated_at":"2026-12-25T12:03:19.693Z","started_at":"2026-12-25T12:03:19.305Z","finished_at":"2026-12-25T12:03:19.693Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-40', '0091cf6b6e75706fe004dd746de4dcfc', '{"value":[3,4],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-41', '8222531a3a4b7fe046a727d1d0d43f80', '{"value":{"revision":15,"at":"2026-12-25T12:03:19.869Z","actor":"person","kind":"person","session":null,"action":"clear","summary":"archived #3 Cut, #4 Wash up"},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":15}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-42', '1a93e45ee5b536ed8ea50f20746b8f25', '{"value":[{"id":4,"content":"Wash up","status":"cancelled","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"8cf98158726f-4","archived":false,"created_at":"2026-12-25T12:03:17.554Z","updated_at":"2026-12-25T12:03:20.032Z","started_at":"2026-12-25T12:03:19.305Z","finished_at":"2026-12-25T12:03:19.693Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-43', '24da151ec3c2bd87bb5d1d82a2f3edb0', '{"value":"1/5 done. Added #5-#6. Next up: #1 Mix\nAcceptance: Smooth","report":{"added":[5,6],"started":[],"claimed":[1],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1876002687, 'operation-44', '97d0fc77238e7e89564c9333c792b3f3', '{"value":[[{"id":5,"content":"Eat","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":"true","run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{},"notes":[],"position":5,"uid":"124baced984b-5","archived":false,"created_at":"2026-12-25T12:03:25.167Z","updated_at":"2026-12-25T12:03:25.297Z","started_at":null,"finished_at":null,"by_person":false,"check_approved":true,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]}],["kitchen: approved #5 Eat","  check: true"]],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1627490207, 'operation-45', '207733ebdeca438f07754c2f262ba887', '{"value":{"added":3,"updated":0,"unchanged":0,"archived":0,"ordered":false},"report":{"added":[1,2,3],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1673129769, 'operation-46', 'c137e725bd3ea017203c9d5db101f6c3', '{"value":{"revision":1,"changed":true,"task":{"id":1,"content":"Paint","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":"true","run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{"colour":"red"},"notes":[],"position":1,"uid":"fe0299eb89a7-1","archived":false,"created_at":"2026-12-25T12:03:31.668Z","updated_at":"2026-12-25T12:03:31.668Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]}},"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1673129769, 'operation-47', 'd746a6baa6cc14c1947634e0d6a568fe', '{"value":{"revision":2,"changed":true,"task":{"id":2,"content":"Sand","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":2,"uid":"1820e8a80d83-2","archived":false,"created_at":"2026-12-25T12:03:31.732Z","updated_at":"2026-12-25T12:03:31.732Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]}},"report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1880769897, 'operation-64', '83016d3808656adfb72f1c0be75e5da5', '{"value":["TaskFlow step dispatched: flow_id=beans, step_id=step-1, child_session_key=beans:step-1:1, revision=2\nNo agent is set, so delegate the work yourself, then resume with the step''s key.",[]],"report":{"added":[1],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1673129769, 'operation-48', 'd6a7f0661d8c906009fe36a117a9112a', '{"value":{"revision":3,"changed":true,"task":{"id":1,"content":"Paint","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[2],"parent":null,"acceptance":null,"check":"true","run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{"colour":"red"},"notes":[],"position":1,"uid":"fe0299eb89a7-1","archived":false,"created_at":"2026-12-25T12:03:31.668Z","updated_at":"2026-12-25T12:03:31.809Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[2],"blocks":[]}},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1673129769, 'operation-49', '2d88f42c61b7aee38c50d1ac5f8d258d', '{"value":{"revision":4,"changed":true,"task":{"id":2,"content":"Sand","status":"in_progress","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"remote","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":2,"uid":"1820e8a80d83-2","archived":false,"created_at":"2026-12-25T12:03:31.732Z","updated_at":"2026-12-25T12:03:32.013Z","started_at":"2026-12-25T12:03:32.013Z","finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":"2026-12-25T12:13:32.013Z","ready":false,"blocked_by":[],"blocks":[1]}},"report":{"added":[],"started":[],"claimed":[2],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1673129769, 'operation-50', 'd3ecc44ef95ee752d6fd14d47f2e3afb', '{"value":{"revision":5,"changed":true,"task":{"id":2,"content":"Sand","status":"completed","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":"Smooth","verified":false,"owner":"remote","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":2,"uid":"1820e8a80d83-2","archived":false,"created_at":"2026-12-25T12:03:31.732Z","updated_at":"2026-12-25T12:03:32.057Z","started_at":"2026-12-25T12:03:32.013Z","finished_at":"2026-12-25T12:03:32.057Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[1]}},"report":{"added":[],"started":[],"claimed":[],"completed":[2],"unblocked":[1],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1673129769, 'operation-51', '719ccfe1d4b9a04c7dc9b607f1004ef5', '{"value":{"revision":6,"changed":true,"task":{"id":1,"content":"Paint","status":"waiting","priority":"medium","active_form":null,"description":null,"reason":"Rain","after":[2],"parent":null,"acceptance":null,"check":"true","run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{"colour":"red"},"notes":[],"position":1,"uid":"fe0299eb89a7-1","archived":false,"created_at":"2026-12-25T12:03:31.668Z","updated_at":"2026-12-25T12:03:32.129Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]}},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1207401277, 'operation-52', '170e0ab8216af70448e1c80611effd6d', '{"value":{"status":"created","count":2,"todos":[{"content":"Read","activeForm":"Reading","status":"pending"},{"content":"Draw","activeForm":"Drawing","status":"pending"}]},"report":{"added":[1,2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1207401277, 'operation-53', '9dd92216f722a1c1f01aa45c7757a733', '{"value":{"status":"updated","count":1,"pending":1,"in_progress":0,"completed":0},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[1],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (858569027, 'operation-54', '21432c8e648cbc29c4c3edc0b8a2cb5e', '{"value":["0/1 done",{"count":1,"warnings":[]}],"report":{"added":[1],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (968966725, 'operation-55', '2afa9bdb6b01cd5b59287e9d65721e0f', '{"value":["Created #1: Mop","",{"id":1}],"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (968966725, 'operation-56', '1022cf9e346e9b4e3eb093463aabd59c', '{"value":["#1 \u2192 completed","",{"id":1,"status":"completed","ready":[]}],"report":{"added":[],"started":[],"claimed":[],"completed":[1],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (104570531, 'operation-57', '9e53e860dc390c2be3ae643a4e000628', '{"value":"Task #t1 created successfully: Saw","report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (104570531, 'operation-58', '2048fa408fb4189dc0e46c4fbd84fd22', '{"value":"Task #t2 created successfully: Glue","report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (104570531, 'operation-59', '67cef43efa625edd37ce7c578c177ab2', '{"value":"\u2192 Updated task #t1 status, owner","report":{"added":[],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (104570531, 'operation-60', '9754fb454450af6211c2fc55b16c651f', '{"value":"\u2192 Updated task #t2 blockedByGroup","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1383069974, 'operation-61', 'dae4734c1a9f3a4b109fe8e69c8fe996', '{"value":"[\n  {\n    \"session_id\": null,\n    \"content\": \"Ponder\",\n    \"status\": \"pending\",\n    \"priority\": \"medium\",\n    \"position\": 0,\n    \"category\": \"deep\",\n    \"delegation\": \"subagent\",\n    \"subagent_id\": \"k\",\n    \"flow_id\": null,\n    \"step_id\": null,\n    \"plan_ref\": \"p\",\n    \"created_at\": \"2026-12-25 12:03:33\"\n  }\n]","report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1248823931, 'operation-62', '1c759c72574acfd331cb1e70244e332c', '{"value":"Added #1. Paused.","report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":true,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1880769897, 'operation-63', 'cd6af9be085beb695dc4ca9271548b96', '{"value":"TaskFlow created: flow_id=beans, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1892086661, '7b49864672231a6c08a999bd', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1880769897, 'operation-65', '2b503e83aaa2682616cd46932aa1e557', '{"value":["TaskFlow resumed: flow_id=beans, revision=3, results=1, status=running, step_id=step-1, unlocked=[], step_statuses=blocked=0,ready=0,dispatched=0,done=1,failed=0,cancelled=0\n  validation_criteria: Bare\n  auto_dispatched=[]",[]],"report":{"added":[],"started":[],"claimed":[],"completed":[1],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1880769897, 'operation-66', 'f8d3b040351d920044de946a9441d16a', '{"value":["TaskFlow step dispatched: flow_id=beans, step_id=step-2, child_session_key=beans:step-2:1, revision=4\nNo agent is set, so delegate the work yourself, then resume with the step''s key.",[]],"report":{"added":[2],"started":[2],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1880769897, 'operation-67', 'c3977c41c2b86f6212eb935ac9144ae9', '{"value":["TaskFlow step registered (blocked): flow_id=beans, step_id=step-3, pending=[step-2], revision=5",[]],"report":{"added":[3],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1144272584, 'operation-68', '5ca23e6b9b80099b56196031585447f6', '{"value":"TaskFlow created: flow_id=set_waiting, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1144272584, 'operation-69', '73a07d2392af02642f39c074bff91b55', '{"value":"TaskFlow waiting: flow_id=set_waiting, revision=2, status=waiting","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (310398472, 'operation-70', '40e6bb3549886d2f0e17b9c7a2ba0abf', '{"value":"TaskFlow created: flow_id=finish, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (310398472, 'operation-71', '4d5bfef07d3a32614b2629c2636cf728', '{"value":"TaskFlow finished: flow_id=finish, revision=2, status=done","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1887814504, 'operation-72', '620fcded0df8209bf863c0eb6a6408aa', '{"value":"TaskFlow created: flow_id=fail, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1887814504, 'operation-73', '970846645c6c5630b9a21c79870d985c', '{"value":"TaskFlow failed: flow_id=fail, revision=2, status=failed","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1873831675, 'operation-74', '5b33cb0eba9aaa5421ae30c0a63eb5d1', '{"value":"TaskFlow created: flow_id=cancel, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1873831675, 'operation-75', '262c5f5c90efa2222368b3487fc12675', '{"value":"TaskFlow cancelled: flow_id=cancel, revision=2, status=cancelled","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1073814219, 'create', '9a96c6d7ef47c20494fd9d69eea2ad8d', '{"value":{"id":"t1","content":"Over the bus","status":"pending","priority":"medium","metadata":{},"blocks":[],"blockedBy":[],"createdAt":1798200255163,"updatedAt":1798200255163},"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1073814219, 'createMany', '59583942bd9646f1afa1969efe36b591', '{"value":[{"id":"t2","content":"And another","status":"pending","priority":"medium","metadata":{},"blocks":[],"blockedBy":[],"createdAt":1798200255359,"updatedAt":1798200255359}],"report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1073814219, 'update', 'da423264f9b9b29cacfe1bc81c2627fd', '{"value":{"task":{"id":"t1","content":"Over the bus","status":"in_progress","priority":"medium","metadata":{},"blocks":[],"blockedBy":[],"createdAt":1798200255163,"updatedAt":1798200255657,"startedAt":1798200255657,"owner":"baker"},"changedFields":["status"]},"report":{"added":[],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1073814219, 'assign', '10af983273f5b6a5275bd44e7e07559c', '{"value":{"id":"t1","content":"Over the bus","status":"in_progress","priority":"medium","metadata":{"ownerRunId":"r1"},"blocks":[],"blockedBy":[],"createdAt":1798200255163,"updatedAt":1798200255972,"startedAt":1798200255657,"owner":"baker"},"report":{"added":[],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1073814219, 'block', 'db7c0f1725db79683fd69e9bc5cd4e8a', '{"value":{"id":"t1","content":"Over the bus","status":"blocked","priority":"medium","metadata":{"ownerRunId":"r1"},"blocks":[],"blockedBy":[],"createdAt":1798200255163,"updatedAt":1798200256126,"startedAt":1798200255657,"owner":"baker","blockQuestion":"Which?","blockMessageId":"q1","blockedAt":1798200256126},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1073814219, 'unblock', '8cb481418423d7343ab3e47291a2f95b', '{"value":{"id":"t1","content":"Over the bus","status":"in_progress","priority":"medium","metadata":{"ownerRunId":"r1"},"blocks":[],"blockedBy":[],"createdAt":1798200255163,"updatedAt":1798200256333,"startedAt":1798200256333,"owner":"baker","blockMessageId":"","blockQuestion":""},"report":{"added":[],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1892086661, '05426304d910b173076bd1d8', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[1],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1892086661, '4e2301aee6b85f84f4d66760', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[2],"completed":[1],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1892086661, '510f8fd1fa5b2878afc7f1a5', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1892086661, 'd184ab8c461213cd04bef212', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[2],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1892086661, 'ef078eebc98e2f7e27668267', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.operations VALUES (1892086661, '9b44cca710b19812e04162ea', 'ac475bf99bd74ae075e147169ec7bc8e', '{"value":null,"report":{"added":[],"started":[],"claimed":[5],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO punchlist.sessions VALUES ('helper-1', 'find-sources', 'claude-1', 'claude', '{"steering":{"native":{"read_at":1798200223.7253013,"owes_restore":true,"owes_offer":true}}}', 1798200225.13206, 0);
INSERT INTO punchlist.sessions VALUES ('claude-1', 'write-the-book', NULL, 'claude', '{"steering":{"native":{"list":"write-the-book","revision":2,"read_at":1798200227.124854,"tools":13,"turns":1,"runs":1,"used_tools":true,"planned":true,"working":true,"continued":1,"stalls":1,"continued_at":1798200226.131489,"idle_run":true}}}', 1798200227.124854, 0);
INSERT INTO punchlist.sessions VALUES ('codex-1', 'mirrored', NULL, 'codex', '{"steering":{"native":{"list":"mirrored","revision":1,"read_at":1798200232.6353407,"used_tools":true,"planned":true,"working":true}},"mirror":{"mirrored":"in_progress","later":"pending"}}', 1798200233.9853868, 1);
INSERT INTO punchlist.sessions VALUES ('claude-2', 'tidy', NULL, 'claude', '{"steering":{"native":{"list":"tidy","revision":3,"read_at":1798200247.1677608,"turns":5}}}', 1798200247.1677608, 0);
INSERT INTO punchlist.sessions VALUES ('pi-1', 'trunk', NULL, 'pi', '{"steering":{"pify":{"list":"trunk","revision":3,"read_at":1798200249.3991382,"owes_offer":true}}}', 1798200249.4635317, 1);
INSERT INTO punchlist.sessions VALUES ('pi-2', 'over-the-bus', NULL, 'pi', '{"steering":{"edb":{"read_at":1798200254.6135068,"owes_restore":true,"owes_offer":true}}}', 1798200256.5023105, 1);
INSERT INTO punchlist.sessions VALUES ('run-63e8abf653-3-1', NULL, 'run-63e8abf653', 'runner', NULL, 1798200267.1685653, 0);
INSERT INTO punchlist.sessions VALUES ('run-63e8abf653', NULL, NULL, 'runner', NULL, 1798200267.4193068, 1);
INSERT INTO punchlist.sessions VALUES ('run-aada0b88a9', NULL, NULL, 'runner', NULL, 1798200273.8946633, 1);
INSERT INTO punchlist.sessions VALUES ('run-c9ae0959c2', 'runs', NULL, 'runner', NULL, 1798200276.3456528, 0);
INSERT INTO punchlist.tasks VALUES (2084024102, 1, 'pending', 1, 1, NULL, 0, 1, 1, 0, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798200185.0273302, 1798200185.0273302, NULL, NULL, '2f1aca6c957f-1', 'Inherited', NULL, NULL, NULL, 'true', NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1929805566, 1, 'completed', 1, 1, NULL, 1, 0, 0, 0, 0, 'claude-2', NULL, 1, NULL, 0, 0, 0, 0, 1798200237.7586622, 1798200245.958361, 1798200237.7586622, 1798200239.2128665, '5662ff4b9a56-1', 'Tidy', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (2009305998, 4, 'pending', 1, 4, NULL, 0, 1, 0, 1, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798200193.2061243, 1798200193.2365108, NULL, NULL, '1d622e9b9c9b-4', 'Pick', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1627490207, 2, 'pending', 1, 2, NULL, 0, 0, 0, 0, 1, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798200211.3411264, 1798200211.3411264, NULL, NULL, '305ecde5ffdc-2', 'T2 Frame', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"markdown":{},"import":{"file":"shed.md","after":[1]}}', NULL);
INSERT INTO punchlist.tasks VALUES (2009305998, 6, 'cancelled', 1, 6, NULL, 1, 0, 0, 0, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798200193.221844, 1798200193.2670941, NULL, 1798200193.2641628, '28a9114c083c-6', 'Scarecrow', NULL, 'No crows', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (2009305998, 1, 'completed', 0, 1, NULL, 0, 1, 0, 0, 0, 'ada', NULL, 1, NULL, 1, 1, 1, 0, 1798200193.1725461, 1798200193.3110023, 1798200193.2792065, 1798200193.3110023, '7194831098c3-1', 'Dig', 'Digging', NULL, NULL, 'true', NULL, NULL, 'Dug deep
`true` exited 0 in 0.0s at 2026-12-25T12:03:13.311Z', NULL, '[[1798200193.2445,"person","Stony"],[1798200193.2483804,"person","S\u00e4en \u7a2e\u307e\u304d \ud83c\udf31 \"it''s\" 100% \\ $HOME\n\tsecond line"]]');
INSERT INTO punchlist.tasks VALUES (2009305998, 2, 'pending', 2, 2, NULL, 0, 0, 0, 0, 1, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798200193.1762414, 1798200193.1762414, NULL, NULL, '252e6cfcbbf5-2', 'Säen 種まき 🌱 "it''s" 100% \ $HOME
	second line', NULL, NULL, 'Rows', NULL, NULL, 'Säen 種まき 🌱 "it''s" 100% \ $HOME
	second line', NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (2009305998, 5, 'failed', 1, 5, NULL, 0, 0, 0, 0, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798200193.214936, 1798200193.3327832, NULL, 1798200193.3327832, '52142babdb2c-5', 'Fence', NULL, 'Still no posts', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (2009305998, 3, 'in_progress', 1, 3, 2, 0, 0, 0, 0, 0, 'grace', NULL, 1, 1798200193.3465939, 0, 1, 0, 1, 1798200193.1924825, 1798200193.345594, 1798200193.345594, NULL, 'afb2b8212269-3', 'Soak the seed', NULL, NULL, NULL, NULL, 'echo soaked', NULL, NULL, '{"\u00e9":[1.5,null,{}]}', NULL);
INSERT INTO punchlist.tasks VALUES (2009305998, 8, 'waiting', 1, 8, NULL, 0, 0, 0, 0, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798200193.2302508, 1798200193.3514044, NULL, NULL, 'ca604ce688ee-8', 'Compost', NULL, 'For autumn', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1876002687, 2, 'pending', 0, 2, NULL, 0, 1, 0, 1, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798200194.6692724, 1798200194.6692724, NULL, NULL, 'c8a70289b37a-2', 'Bake', 'Baking', NULL, NULL, NULL, NULL, 'Hot', NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1876002687, 3, 'completed', 2, 3, 2, 0, 0, 0, 1, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798200195.700228, 1798200200.032272, NULL, 1798200198.499299, 'b458ffd8d157-3', 'Cut', NULL, NULL, NULL, NULL, NULL, NULL, 'Cut', NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1876002687, 6, 'pending', 1, 6, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798200205.1666455, 1798200205.1666455, NULL, NULL, '124baced984b-6', 'Nap', NULL, NULL, NULL, 'true', NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1876002687, 1, 'in_progress', 1, 1, NULL, 0, 1, 0, 0, 0, 'agent', NULL, 2, NULL, 0, 1, 1, 1, 1798200194.427513, 1798200205.1666455, 1798200205.1666455, NULL, 'a67b6dc06edc-1', 'Mix', NULL, NULL, 'Smooth', 'test -e dough', 'touch dough', NULL, NULL, NULL, '[[1798200198.3532994,"person","Use rye"]]');
INSERT INTO punchlist.tasks VALUES (1876002687, 5, 'pending', 1, 5, NULL, 0, 1, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 1, 0, 1798200205.1666455, 1798200205.296812, NULL, NULL, '124baced984b-5', 'Eat', NULL, NULL, NULL, 'true', NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1767013504, 1, 'pending', 1, 1, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798200209.2304246, 1798200209.2304246, NULL, NULL, '9215e2e3f952-1', 'Ship', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1627490207, 1, 'completed', 1, 1, NULL, 0, 0, 0, 0, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798200211.3411264, 1798200211.3411264, NULL, 1798200211.3411264, '305ecde5ffdc-1', 'T1 Level', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"markdown":{},"import":{"file":"shed.md"}}', NULL);
INSERT INTO punchlist.tasks VALUES (1627490207, 3, 'pending', 1, 3, 2, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798200211.3411264, 1798200211.3411264, NULL, NULL, '305ecde5ffdc-3', 'T3 Studs', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"markdown":{"under":"frame"},"import":{"file":"shed.md"}}', NULL);
INSERT INTO punchlist.tasks VALUES (1673129769, 2, 'completed', 1, 2, NULL, 0, 0, 0, 0, 0, 'remote', NULL, 1, NULL, 0, 1, 0, 0, 1798200211.7321215, 1798200212.0573492, 1798200212.0133462, 1798200212.0573492, '1820e8a80d83-2', 'Sand', NULL, NULL, NULL, NULL, NULL, NULL, 'Smooth', NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1673129769, 1, 'waiting', 1, 1, NULL, 0, 1, 0, 0, 0, NULL, NULL, 0, NULL, 0, 1, 0, 0, 1798200211.6680448, 1798200212.129355, NULL, NULL, 'fe0299eb89a7-1', 'Paint', NULL, 'Rain', NULL, 'true', NULL, NULL, NULL, '{"colour":"red"}', NULL);
INSERT INTO punchlist.tasks VALUES (1207401277, 2, 'pending', 1, 2, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798200212.2488022, 1798200212.2488022, NULL, NULL, '5141158406c0-2', 'Draw', 'Drawing', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1207401277, 1, 'pending', 1, 1, NULL, 1, 0, 0, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798200212.2488022, 1798200212.4246848, NULL, NULL, '5141158406c0-1', 'Read', 'Reading', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (858569027, 1, 'in_progress', 1, 1, NULL, 0, 0, 0, 0, 0, 'agent', NULL, 1, NULL, 0, 0, 0, 0, 1798200212.5727868, 1798200212.5727868, 1798200212.5727868, NULL, '8c222bec2df1-1', 'Sweep', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (968966725, 1, 'completed', 1, 1, NULL, 0, 0, 0, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798200212.7180665, 1798200212.81717, NULL, 1798200212.81717, 'db9c8743e903-1', 'Mop', NULL, NULL, NULL, NULL, NULL, NULL, 'It shines', NULL, NULL);
INSERT INTO punchlist.tasks VALUES (104570531, 1, 'in_progress', 1, 1, NULL, 0, 0, 0, 0, 0, 'joiner', 'agent', 1, NULL, 0, 0, 0, 0, 1798200212.9399235, 1798200213.1415389, 1798200213.1415389, NULL, '460c05e8a10a-1', 'Saw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"teeth":7,"edb":{"groupId":"wood"}}', NULL);
INSERT INTO punchlist.tasks VALUES (1880769897, 1, 'completed', 1, 1, NULL, 0, 0, 0, 0, 0, NULL, NULL, 1, NULL, 0, 0, 0, 0, 1798200216.333489, 1798200216.4740295, 1798200216.333489, 1798200216.4740295, 'afc304db5d02-1', 'Clear', NULL, NULL, 'Bare', NULL, NULL, NULL, 'Cleared', '{"taskflow":{"label":"first"}}', '[[1798200216.333489,"agent","Dispatched as beans:step-1:1"],[1798200216.4740295,"agent","Result of beans:step-1:1:\nCleared"]]');
INSERT INTO punchlist.tasks VALUES (104570531, 2, 'pending', 1, 2, NULL, 0, 0, 0, 1, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798200213.0397854, 1798200213.2234495, NULL, NULL, '9ac410df8bc4-2', 'Glue', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"edb":{"blockedByGroup":"wood","groupEdges":[1]}}', NULL);
INSERT INTO punchlist.tasks VALUES (1383069974, 1, 'pending', 1, 1, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798200213.3269954, 1798200213.3269954, NULL, NULL, '8609307e1efa-1', 'Ponder', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"sherry":{"category":"deep","delegation":"subagent","subagent_id":"k","plan_ref":"p"}}', NULL);
INSERT INTO punchlist.tasks VALUES (1248823931, 1, 'pending', 1, 1, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798200213.4126337, 1798200213.4126337, NULL, NULL, 'd743ca40d240-1', 'Plan', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1880769897, 2, 'in_progress', 1, 2, NULL, 0, 0, 0, 0, 0, 'beans:step-2:1', 'agent', 1, NULL, 0, 0, 0, 0, 1798200216.5945132, 1798200216.5945132, 1798200216.5945132, NULL, '75a0a0fd3781-2', 'Sow', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"taskflow":{"retry_policy":{"max_retries":1}}}', '[[1798200216.5945132,"agent","Dispatched as beans:step-2:1"]]');
INSERT INTO punchlist.tasks VALUES (1880769897, 3, 'pending', 1, 3, NULL, 0, 0, 0, 1, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798200216.6847382, 1798200216.6847382, NULL, NULL, '04b263b0ba02-3', 'Water', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"taskflow":{"category":"quick"}}', NULL);
INSERT INTO punchlist.tasks VALUES (110928325, 1, 'completed', 1, 1, NULL, 0, 0, 0, 0, 0, 'claude-1', NULL, 1, NULL, 0, 0, 0, 0, 1798200221.009104, 1798200222.4687662, 1798200221.009104, 1798200222.4687662, '930b0bb61f8a-1', 'Outline', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (110928325, 2, 'in_progress', 1, 2, NULL, 0, 0, 0, 0, 0, 'claude-1', NULL, 1, NULL, 0, 0, 0, 0, 1798200221.009104, 1798200222.4687662, 1798200222.4687662, NULL, '930b0bb61f8a-2', 'Draft', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (726179525, 1, 'in_progress', 1, 1, NULL, 0, 0, 0, 0, 0, 'helper-1', NULL, 1, NULL, 0, 0, 0, 0, 1798200225.13206, 1798200225.13206, 1798200225.13206, NULL, 'e631d0864f18-1', 'Find sources', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (110928325, 3, 'pending', 1, 3, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798200221.009104, 1798200228.2011395, NULL, NULL, '930b0bb61f8a-3', 'Proofread', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[[1798200228.2011395,"person","Mind the commas"]]');
INSERT INTO punchlist.tasks VALUES (737422293, 2, 'pending', 1, 2, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798200232.6004133, 1798200232.6004133, NULL, NULL, '7055c2477461-2', 'Later', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mirror":"codex-1"}', NULL);
INSERT INTO punchlist.tasks VALUES (737422293, 1, 'in_progress', 1, 1, NULL, 0, 0, 0, 0, 0, NULL, NULL, 1, NULL, 0, 0, 0, 0, 1798200232.6004133, 1798200234.0341942, 1798200232.6004133, NULL, '7055c2477461-1', 'Mirrored', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"mirror":"codex-1"}', NULL);
INSERT INTO punchlist.tasks VALUES (2001592707, 1, 'pending', 1, 1, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798200249.0610456, 1798200249.0610456, NULL, NULL, 'c83a39457a70-1', 'Trunk', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1929805566, 2, 'in_progress', 1, 2, NULL, 0, 0, 0, 0, 0, 'claude-2', NULL, 1, NULL, 0, 0, 0, 0, 1798200237.7586622, 1798200239.2128665, 1798200239.2128665, NULL, '5662ff4b9a56-2', 'Rest', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (2001592707, 2, 'pending', 1, 2, NULL, 1, 0, 0, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798200249.1635904, 1798200249.3254633, NULL, NULL, '1d321a39b805-2', 'Branch', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1073814219, 2, 'pending', 1, 2, NULL, 0, 0, 1, 0, 0, NULL, NULL, 0, NULL, 0, 0, 0, 0, 1798200255.3594737, 1798200255.3594737, NULL, NULL, '4ec5b5227d77-2', 'And another', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1073814219, 1, 'in_progress', 1, 1, NULL, 0, 0, 0, 0, 0, 'baker', NULL, 2, NULL, 0, 0, 0, 0, 1798200255.1631782, 1798200256.3326166, 1798200256.3326166, NULL, 'a23e2abc403f-1', 'Over the bus', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"ownerRunId":"r1","edb":{"blockMessageId":"","blockQuestion":""}}', NULL);
INSERT INTO punchlist.tasks VALUES (1892086661, 1, 'completed', 1, 1, NULL, 0, 1, 0, 0, 0, 'run-63e8abf653/1', NULL, 1, NULL, 1, 1, 1, 1, 1798200261.0248241, 1798200266.3882575, 1798200266.2995002, 1798200266.3882575, 'db345e951dfc-1', 'Pass', NULL, NULL, NULL, 'true', 'echo passé', NULL, 'passé
`echo passé` exited 0
`true` exited 0 in 0.0s at 2026-12-25T12:04:26.388Z', NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1892086661, 2, 'failed', 1, 2, NULL, 0, 0, 0, 0, 0, 'run-63e8abf653/1', NULL, 2, NULL, 0, 1, 0, 1, 1798200262.7790504, 1798200267.1029625, 1798200266.7059965, 1798200267.1029625, 'a7e6338a74d9-2', 'Break', NULL, '`echo broke; exit 7` exited 7', NULL, NULL, 'echo broke; exit 7', NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1892086661, 3, 'completed', 1, 3, NULL, 0, 0, 0, 0, 0, 'run-63e8abf653/1', NULL, 1, NULL, 0, 1, 0, 0, 1798200264.3291576, 1798200267.1993213, 1798200267.1472173, 1798200267.1993213, '28ffe7dec3f7-3', 'Think', NULL, NULL, NULL, NULL, NULL, NULL, 'thought', NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1892086661, 4, 'cancelled', 1, 4, NULL, 0, 0, 0, 0, 0, NULL, NULL, 1, NULL, 0, 1, 0, 1, 1798200269.0570004, 1798200273.4244123, 1798200271.1368575, 1798200273.4244123, '913b6bf8122b-4', 'Linger', NULL, 'stopped', NULL, NULL, 'sleep 60', NULL, NULL, NULL, NULL);
INSERT INTO punchlist.tasks VALUES (1892086661, 5, 'in_progress', 1, 5, NULL, 0, 0, 0, 0, 0, 'run-c9ae0959c2/1', NULL, 1, 1798200281.762649, 0, 1, 0, 1, 1798200275.036009, 1798200276.4213114, 1798200276.4213114, NULL, 'cd3f23e071ae-5', 'Crash', NULL, NULL, NULL, NULL, 'test -e ../crashed || { touch ../crashed; sleep 60; }', NULL, NULL, NULL, NULL);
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
