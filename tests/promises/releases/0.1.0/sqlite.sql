PRAGMA journal_mode = wal;
PRAGMA application_id = 1347306312;
PRAGMA user_version = 1;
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
        detail TEXT,
        PRIMARY KEY (list_id, task, attempt)
    ) WITHOUT ROWID;
INSERT INTO "attempts" VALUES(768994238,1,1,'run-fdcdafac87/1','another machine',21006,274525.0,NULL,NULL,'run-fdcdafac87-1-1',1.79820015580757093433e+09,1.7982001559014840126e+09,0,'completed','{"result":"pass\u00e9\n`echo pass\u00e9` exited 0","tail":"pass\u00e9\n\n[punchlist checks: true]"}');
INSERT INTO "attempts" VALUES(768994238,2,1,'run-fdcdafac87/1','another machine',21006,274525.0,NULL,NULL,'run-fdcdafac87-2-1',1.7982001559014840126e+09,1.7982001562039084435e+09,7,'retry','{"cause":"`echo broke; exit 7` exited 7","output":"broke","result":"broke\n`echo broke; exit 7` exited 7","tail":"broke"}');
INSERT INTO "attempts" VALUES(768994238,2,2,'run-fdcdafac87/1','another machine',21006,274525.0,NULL,NULL,'run-fdcdafac87-2-2',1.79820015621557092663e+09,1.79820015653281664851e+09,7,'failed','{"cause":"`echo broke; exit 7` exited 7","output":"broke","result":"broke\n`echo broke; exit 7` exited 7","tail":"broke"}');
INSERT INTO "attempts" VALUES(768994238,3,1,'run-fdcdafac87/1','another machine',21006,274525.0,NULL,NULL,'run-fdcdafac87-3-1',1.79820015653762125965e+09,1.79820015660544013972e+09,0,'completed','{"result":"thought","tail":"thought"}');
INSERT INTO "attempts" VALUES(768994238,4,1,'run-f08ec7651f','another machine',21050,274818.0,21054,274825.0,'run-f08ec7651f-4-1',1.79820015782536554334e+09,1.79820015916356801982e+09,143,'stopped','{"cause":"it was ended: the task is now cancelled","output":"Terminated","result":"Terminated\n`sleep 60` exited 143","tail":"Terminated"}');
INSERT INTO "attempts" VALUES(768994238,5,1,'run-b59b13d775/1','another machine',21095,274967.0,21114,275014.0,'run-b59b13d775-5-1',1.79820016009018874168e+09,NULL,NULL,NULL,NULL);
CREATE TABLE deltas (
        list_id BIGINT NOT NULL,
        revision BIGINT NOT NULL,
        task BIGINT NOT NULL,
        replaced TEXT,
        PRIMARY KEY (list_id, revision, task)
    ) WITHOUT ROWID;
INSERT INTO "deltas" VALUES(156785771,2,1,NULL);
INSERT INTO "deltas" VALUES(156785771,3,1,'{"status":"in_progress","evidence":null,"owner":"beans:step-1:1","notes":1,"updated_at":1798200121.095981,"finished_at":null,"assigned_by":"agent"}');
INSERT INTO "deltas" VALUES(156785771,4,2,NULL);
INSERT INTO "deltas" VALUES(156785771,5,3,NULL);
INSERT INTO "deltas" VALUES(505994938,1,1,NULL);
INSERT INTO "deltas" VALUES(505994938,2,2,NULL);
INSERT INTO "deltas" VALUES(505994938,3,2,'{"archived":false,"updated_at":1798200153.2970123}');
INSERT INTO "deltas" VALUES(520338735,1,1,NULL);
INSERT INTO "deltas" VALUES(556544327,1,1,NULL);
INSERT INTO "deltas" VALUES(639508163,1,1,NULL);
INSERT INTO "deltas" VALUES(639508163,2,1,'{"status":"pending","evidence":null,"updated_at":1798200120.4010234,"finished_at":null}');
INSERT INTO "deltas" VALUES(768994238,1,1,NULL);
INSERT INTO "deltas" VALUES(768994238,2,2,NULL);
INSERT INTO "deltas" VALUES(768994238,3,3,NULL);
INSERT INTO "deltas" VALUES(768994238,4,1,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798200154.4979486,"started_at":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(768994238,5,1,'{"status":"in_progress","evidence":null,"verified":false,"updated_at":1798200155.807571,"finished_at":null,"lease_until":1798200215.807571}');
INSERT INTO "deltas" VALUES(768994238,5,2,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798200154.872586,"started_at":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(768994238,6,2,'{"reason":null,"owner":"run-fdcdafac87/1","updated_at":1798200155.901484,"lease_until":1798200215.901484}');
INSERT INTO "deltas" VALUES(768994238,7,2,'{"reason":"`echo broke; exit 7` exited 7","owner":null,"attempt":1,"updated_at":1798200156.2039084,"started_at":1798200155.901484,"lease_until":null}');
INSERT INTO "deltas" VALUES(768994238,8,2,'{"status":"in_progress","reason":null,"updated_at":1798200156.215571,"finished_at":null,"lease_until":1798200216.215571}');
INSERT INTO "deltas" VALUES(768994238,9,3,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798200155.1838202,"started_at":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(768994238,10,3,'{"status":"in_progress","evidence":null,"updated_at":1798200156.5376213,"finished_at":null,"lease_until":1798200216.5376213}');
INSERT INTO "deltas" VALUES(768994238,11,4,NULL);
INSERT INTO "deltas" VALUES(768994238,12,4,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798200157.2187667,"started_at":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(768994238,13,4,'{"status":"in_progress","reason":null,"owner":"run-f08ec7651f","updated_at":1798200157.787389,"finished_at":null,"lease_until":1798200218.6104054}');
INSERT INTO "deltas" VALUES(768994238,14,5,NULL);
INSERT INTO "deltas" VALUES(768994238,15,5,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798200159.5870647,"started_at":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(790254201,1,1,NULL);
INSERT INTO "deltas" VALUES(790254201,2,2,NULL);
INSERT INTO "deltas" VALUES(790254201,3,1,'{"after":[],"updated_at":1798200120.0053523}');
INSERT INTO "deltas" VALUES(790254201,4,2,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798200120.0391648,"started_at":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(790254201,5,2,'{"status":"in_progress","evidence":null,"updated_at":1798200120.2211554,"finished_at":null,"lease_until":1798200720.2211554}');
INSERT INTO "deltas" VALUES(790254201,6,1,'{"status":"pending","reason":null,"updated_at":1798200120.0662959}');
INSERT INTO "deltas" VALUES(793142710,1,1,NULL);
INSERT INTO "deltas" VALUES(793142710,2,2,NULL);
INSERT INTO "deltas" VALUES(793142710,3,1,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798200153.9874468,"started_at":null}');
INSERT INTO "deltas" VALUES(793142710,4,1,'{"metadata":{},"updated_at":1798200154.0295112}');
INSERT INTO "deltas" VALUES(793142710,5,1,'{"status":"in_progress","reason":null,"metadata":{"ownerRunId":"r1"},"updated_at":1798200154.0552917}');
INSERT INTO "deltas" VALUES(793142710,6,1,'{"status":"waiting","reason":"Which?","attempt":1,"metadata":{"ownerRunId":"r1","edb":{"blockMessageId":"q1","blockedAt":1798200154078}},"updated_at":1798200154.077971,"started_at":1798200154.0295112}');
INSERT INTO "deltas" VALUES(864667675,1,1,NULL);
INSERT INTO "deltas" VALUES(864667675,1,2,NULL);
INSERT INTO "deltas" VALUES(864667675,2,1,'{"owner":"codex-1","updated_at":1798200148.6310549}');
INSERT INTO "deltas" VALUES(1399231380,1,1,NULL);
INSERT INTO "deltas" VALUES(1399231380,1,2,NULL);
INSERT INTO "deltas" VALUES(1399231380,2,1,'{"archived":false,"updated_at":1798200120.3249028}');
INSERT INTO "deltas" VALUES(1419936038,1,1,NULL);
INSERT INTO "deltas" VALUES(1432634005,2,1,NULL);
INSERT INTO "deltas" VALUES(1432634005,3,2,NULL);
INSERT INTO "deltas" VALUES(1432634005,4,3,NULL);
INSERT INTO "deltas" VALUES(1432634005,5,4,NULL);
INSERT INTO "deltas" VALUES(1432634005,6,5,NULL);
INSERT INTO "deltas" VALUES(1432634005,7,6,NULL);
INSERT INTO "deltas" VALUES(1432634005,8,7,NULL);
INSERT INTO "deltas" VALUES(1432634005,9,8,NULL);
INSERT INTO "deltas" VALUES(1432634005,10,4,'{"content":"Harvest","after":[2],"updated_at":1798200115.3019302}');
INSERT INTO "deltas" VALUES(1432634005,11,1,'{"notes":0,"updated_at":1798200115.2691765}');
INSERT INTO "deltas" VALUES(1432634005,12,1,'{"notes":1,"updated_at":1798200115.3636599}');
INSERT INTO "deltas" VALUES(1432634005,13,7,'{"notes":0,"updated_at":1798200115.33988}');
INSERT INTO "deltas" VALUES(1432634005,14,7,'{"id":7,"content":"Mistake","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[[1798200115.3906558,"person","Gone with its task"]],"position":7,"uid":"3791014107be-7","archived":false,"created_at":1798200115.33988,"updated_at":1798200115.3906558,"started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"assigned_by":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(1432634005,15,6,'{"status":"pending","reason":null,"updated_at":1798200115.3387582,"finished_at":null}');
INSERT INTO "deltas" VALUES(1432634005,16,6,'{"archived":false,"updated_at":1798200115.4015138}');
INSERT INTO "deltas" VALUES(1432634005,17,1,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798200115.3890064,"started_at":null}');
INSERT INTO "deltas" VALUES(1432634005,18,1,'{"status":"in_progress","evidence":null,"verified":false,"updated_at":1798200115.4215665,"finished_at":null}');
INSERT INTO "deltas" VALUES(1432634005,19,5,'{"status":"pending","reason":null,"updated_at":1798200115.3369856,"finished_at":null}');
INSERT INTO "deltas" VALUES(1432634005,20,5,'{"status":"failed","reason":"No posts","updated_at":1798200115.5392663,"finished_at":1798200115.5392663}');
INSERT INTO "deltas" VALUES(1432634005,21,5,'{"status":"pending","reason":null,"updated_at":1798200115.541095,"finished_at":null}');
INSERT INTO "deltas" VALUES(1432634005,22,8,'{"status":"pending","reason":null,"updated_at":1798200115.3489823}');
INSERT INTO "deltas" VALUES(1432634005,23,3,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798200115.2942734,"started_at":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(1432634005,24,8,'{"content":"Compost","updated_at":1798200115.5616214}');
INSERT INTO "deltas" VALUES(1432634005,25,8,'{"content":"Mulch","updated_at":1798200115.5854173}');
INSERT INTO "deltas" VALUES(1499151279,1,1,NULL);
INSERT INTO "deltas" VALUES(1499151279,2,2,NULL);
INSERT INTO "deltas" VALUES(1499151279,3,1,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798200120.4586897,"started_at":null,"assigned_by":null}');
INSERT INTO "deltas" VALUES(1499151279,4,2,'{"after":[],"metadata":{},"updated_at":1798200120.4759972}');
INSERT INTO "deltas" VALUES(1553863128,1,1,NULL);
INSERT INTO "deltas" VALUES(1564482916,1,1,NULL);
INSERT INTO "deltas" VALUES(1583566337,1,1,NULL);
INSERT INTO "deltas" VALUES(1583566337,1,2,NULL);
INSERT INTO "deltas" VALUES(1583566337,1,3,NULL);
INSERT INTO "deltas" VALUES(1606339644,2,1,NULL);
INSERT INTO "deltas" VALUES(1606339644,3,2,NULL);
INSERT INTO "deltas" VALUES(1606339644,4,3,NULL);
INSERT INTO "deltas" VALUES(1606339644,5,4,NULL);
INSERT INTO "deltas" VALUES(1606339644,6,3,'{"content":"Slice","priority":"medium","updated_at":1798200115.7082515}');
INSERT INTO "deltas" VALUES(1606339644,7,1,'{"notes":0,"updated_at":1798200115.6609201}');
INSERT INTO "deltas" VALUES(1606339644,8,3,'{"status":"pending","evidence":null,"updated_at":1798200115.7876878,"finished_at":null}');
INSERT INTO "deltas" VALUES(1606339644,9,1,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798200115.8162994,"started_at":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(1606339644,10,4,'{"status":"pending","reason":null,"updated_at":1798200115.78117}');
INSERT INTO "deltas" VALUES(1606339644,11,4,'{"status":"waiting","reason":"For water","updated_at":1798200115.907269}');
INSERT INTO "deltas" VALUES(1606339644,12,4,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798200115.9151325,"started_at":null}');
INSERT INTO "deltas" VALUES(1606339644,13,4,'{"status":"in_progress","reason":null,"updated_at":1798200115.939721,"finished_at":null}');
INSERT INTO "deltas" VALUES(1606339644,14,4,'{"status":"failed","reason":"No water","updated_at":1798200115.967324,"finished_at":1798200115.967324}');
INSERT INTO "deltas" VALUES(1606339644,15,3,'{"archived":false,"updated_at":1798200115.858523}');
INSERT INTO "deltas" VALUES(1606339644,15,4,'{"archived":false,"updated_at":1798200116.006739}');
INSERT INTO "deltas" VALUES(1606339644,16,3,'{"archived":true,"updated_at":1798200116.041565}');
INSERT INTO "deltas" VALUES(1606339644,16,4,'{"archived":true,"updated_at":1798200116.041565}');
INSERT INTO "deltas" VALUES(1606339644,17,4,'{"id":4,"content":"Wash up","status":"cancelled","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"d1503dd32846-4","archived":false,"created_at":1798200115.78117,"updated_at":1798200116.0679443,"started_at":1798200115.939721,"finished_at":1798200116.006739,"by_person":true,"check_approved":false,"run_approved":false,"assigned_by":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(1606339644,18,1,'{"owner":null,"attempt":1,"updated_at":1798200115.885198,"started_at":1798200115.885198}');
INSERT INTO "deltas" VALUES(1606339644,18,5,NULL);
INSERT INTO "deltas" VALUES(1606339644,18,6,NULL);
INSERT INTO "deltas" VALUES(1606339644,19,5,'{"pinned":false,"updated_at":1798200117.1936507,"check_approved":false}');
INSERT INTO "deltas" VALUES(1665533501,1,1,NULL);
INSERT INTO "deltas" VALUES(1665533501,1,2,NULL);
INSERT INTO "deltas" VALUES(1665533501,2,1,'{"status":"in_progress","updated_at":1798200150.199051,"finished_at":null}');
INSERT INTO "deltas" VALUES(1665533501,2,2,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798200150.199051,"started_at":null}');
INSERT INTO "deltas" VALUES(1665533501,3,1,'{"archived":false,"updated_at":1798200150.6587875}');
INSERT INTO "deltas" VALUES(1706691542,1,1,NULL);
INSERT INTO "deltas" VALUES(1706691542,1,2,NULL);
INSERT INTO "deltas" VALUES(1706691542,1,3,NULL);
INSERT INTO "deltas" VALUES(1706691542,2,1,'{"status":"in_progress","updated_at":1798200122.3163793,"finished_at":null}');
INSERT INTO "deltas" VALUES(1706691542,2,2,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798200122.3163793,"started_at":null}');
INSERT INTO "deltas" VALUES(1706691542,3,3,'{"notes":0,"updated_at":1798200122.3163793}');
INSERT INTO "deltas" VALUES(1982806735,1,1,NULL);
CREATE TABLE edges (
        list_id BIGINT NOT NULL,
        task BIGINT NOT NULL,
        met INTEGER NOT NULL,
        blocker BIGINT NOT NULL,
        PRIMARY KEY (list_id, task, met, blocker)
    ) WITHOUT ROWID;
INSERT INTO "edges" VALUES(156785771,3,0,2);
INSERT INTO "edges" VALUES(790254201,1,1,2);
INSERT INTO "edges" VALUES(1432634005,2,1,1);
INSERT INTO "edges" VALUES(1432634005,4,1,1);
INSERT INTO "edges" VALUES(1432634005,4,0,2);
INSERT INTO "edges" VALUES(1499151279,2,0,1);
INSERT INTO "edges" VALUES(1583566337,2,1,1);
INSERT INTO "edges" VALUES(1606339644,2,0,1);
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
INSERT INTO "events" VALUES(156785771,1,0,1.79820012105540275567e+09,'agent','model',NULL,'taskflow_flow','set the list''s goal to Beans','{"list_before":{"goal":null,"metadata":{}}}','f1c3da6e38b7');
INSERT INTO "events" VALUES(156785771,2,0,1.79820012109598088259e+09,'agent','model',NULL,'taskflow_step','added #1 Clear','{"added":1,"started":[1]}','edb6353ec256');
INSERT INTO "events" VALUES(156785771,3,0,1.79820012114132738115e+09,'agent','model',NULL,'taskflow_step','completed #1 Clear','{"completed":[1]}','58709412673d');
INSERT INTO "events" VALUES(156785771,4,0,1.7982001211501407623e+09,'agent','model',NULL,'taskflow_step','added #2 Sow','{"added":1,"started":[2]}','bc6f1e3f0f74');
INSERT INTO "events" VALUES(156785771,5,0,1.79820012117232251166e+09,'agent','model',NULL,'taskflow_step','added #3 Water','{"added":1}','0b84b32eea61');
INSERT INTO "events" VALUES(394363631,1,0,1.79820012125186324113e+09,'agent','model',NULL,'taskflow_flow','changed the list''s metadata','{"list_before":{"metadata":{}}}','4f219fe54c43');
INSERT INTO "events" VALUES(394363631,2,0,1.79820012126648783685e+09,'agent','model',NULL,'taskflow_flow','set the list''s status to failed','{"list_before":{"status":"active","metadata":{"taskflow":{"creator":"agent"}}}}','8e1c91404a08');
INSERT INTO "events" VALUES(505994938,1,0,1.79820015326334977151e+09,'pi-1','model','pi-1','todo_write','added #1 Trunk','{"added":1}','a6c443ca5ff8');
INSERT INTO "events" VALUES(505994938,2,0,1.79820015329701232914e+09,'pi-1','model','pi-1','todo_write','added #2 Branch','{"added":1}','51a1c0f73b75');
INSERT INTO "events" VALUES(505994938,3,0,1.79820015332499599453e+09,'person','person','pi-1','branch','archived #2 Branch',NULL,'d4f47ce861ca');
INSERT INTO "events" VALUES(520338735,1,0,1.798200106985827446e+09,'person','person',NULL,'add','added #1 Inherited','{"added":1}','6de476c4dd3d');
INSERT INTO "events" VALUES(556544327,1,0,1.79820012058900117872e+09,'agent','model',NULL,'tasks','set the list''s goal to Await a yes; added #1 Plan','{"list_before":{"goal":null},"added":1,"paused":true}','1befe675caf4');
INSERT INTO "events" VALUES(556544327,1,1,1.79820012100173473364e+09,'agent','model',NULL,'pause','paused','{"paused":true}',NULL);
INSERT INTO "events" VALUES(639508163,1,0,1.79820012040102338796e+09,'agent','model',NULL,'task_create','added #1 Mop','{"added":1}','87f943157c54');
INSERT INTO "events" VALUES(639508163,2,0,1.79820012041976451874e+09,'agent','model',NULL,'task_update','completed #1 Mop','{"completed":[1]}','08eba2c1a72d');
INSERT INTO "events" VALUES(768994238,1,0,1.79820015449794864655e+09,'person','person',NULL,'add','added #1 Pass','{"added":1}','7d3792312c06');
INSERT INTO "events" VALUES(768994238,2,0,1.79820015487258601186e+09,'person','person',NULL,'add','added #2 Break','{"added":1}','005d55a843ca');
INSERT INTO "events" VALUES(768994238,3,0,1.7982001551838202476e+09,'person','person',NULL,'add','added #3 Think','{"added":1}','528e745ef371');
INSERT INTO "events" VALUES(768994238,4,0,1.79820015580757093433e+09,'person','person',NULL,'run','started #1 Pass','{"claimed":[1]}','ce8cdde73f5d');
INSERT INTO "events" VALUES(768994238,5,0,1.7982001559014840126e+09,'person','person',NULL,'run','completed #1 Pass; started #2 Break','{"claimed":[2],"completed":[1]}','8e64d4157799');
INSERT INTO "events" VALUES(768994238,6,0,1.7982001562039084435e+09,'person','person',NULL,'run','reassigned #2 Break (`echo broke; exit 7` exited 7)',NULL,'767588dd71b7');
INSERT INTO "events" VALUES(768994238,7,0,1.79820015621557092663e+09,'person','person',NULL,'run','started #2 Break','{"claimed":[2]}','f2485700fb9e');
INSERT INTO "events" VALUES(768994238,8,0,1.79820015653281664851e+09,'person','person',NULL,'run','failed #2 Break (`echo broke; exit 7` exited 7)',NULL,'772527a0bbab');
INSERT INTO "events" VALUES(768994238,9,0,1.79820015653762125965e+09,'person','person',NULL,'run','started #3 Think','{"claimed":[3]}','0d4e65dca93d');
INSERT INTO "events" VALUES(768994238,10,0,1.79820015660544013972e+09,'person','person',NULL,'run','completed #3 Think','{"completed":[3]}','9378beadf906');
INSERT INTO "events" VALUES(768994238,11,0,1.79820015721876668929e+09,'person','person',NULL,'add','added #4 Linger','{"added":1}','ad9a3eb99825');
INSERT INTO "events" VALUES(768994238,12,0,1.79820015778738904002e+09,'person','person',NULL,'start','started #4 Linger',NULL,'0e42ef9c9894');
INSERT INTO "events" VALUES(768994238,13,0,1.79820015869948887825e+09,'person','person',NULL,'stop','cancelled #4 Linger (stopped)',NULL,'4dc80d897b19');
INSERT INTO "events" VALUES(768994238,14,0,1.79820015958706474305e+09,'person','person',NULL,'add','added #5 Crash','{"added":1}','9516dae87701');
INSERT INTO "events" VALUES(768994238,15,0,1.79820016009018874168e+09,'person','person',NULL,'run','started #5 Crash','{"claimed":[5]}','8dde40d64ee5');
INSERT INTO "events" VALUES(790254201,1,0,1.79820012000535225872e+09,'person','person',NULL,'add','added #1 Paint','{"added":1}','f2c12351eb68');
INSERT INTO "events" VALUES(790254201,2,0,1.7982001200391647816e+09,'person','person',NULL,'add','added #2 Sand','{"added":1}','f83b0fa1ab7b');
INSERT INTO "events" VALUES(790254201,3,0,1.79820012006629586218e+09,'person','person',NULL,'edit','edited #1 Paint',NULL,'0eb1aa10a30e');
INSERT INTO "events" VALUES(790254201,4,0,1.79820012022115540504e+09,'remote','person',NULL,'claim','started #2 Sand','{"claimed":[2]}','bdbb39add07e');
INSERT INTO "events" VALUES(790254201,5,0,1.79820012026050019262e+09,'remote','person',NULL,'complete','completed #2 Sand','{"completed":[2]}','6717d6af116d');
INSERT INTO "events" VALUES(790254201,6,0,1.79820012030244445796e+09,'person','person',NULL,'wait','waiting on #1 Paint (Rain)',NULL,'0086959b6b6f');
INSERT INTO "events" VALUES(793142710,1,0,1.79820015398744678493e+09,'baker','model','pi-2','create','added #1 Over the bus','{"added":1}','f2228b8fb6fa');
INSERT INTO "events" VALUES(793142710,2,0,1.79820015401860761649e+09,'baker','model','pi-2','createMany','added #2 And another','{"added":1}','1e02b0902e64');
INSERT INTO "events" VALUES(793142710,3,0,1.79820015402951121326e+09,'baker','model','pi-2','update','started #1 Over the bus','{"started":[1]}','90852d9d607b');
INSERT INTO "events" VALUES(793142710,4,0,1.79820015405529165268e+09,'baker','model','pi-2','assign','edited #1 Over the bus','{"started":[1]}','1ea169a09e75');
INSERT INTO "events" VALUES(793142710,5,0,1.79820015407797098158e+09,'baker','model','pi-2','block','waiting on #1 Over the bus (Which?)',NULL,'211b8a78406d');
INSERT INTO "events" VALUES(793142710,6,0,1.79820015410909843445e+09,'baker','model','pi-2','unblock','started #1 Over the bus','{"started":[1]}','408bd4715670');
INSERT INTO "events" VALUES(806580384,1,0,1.798200121187309742e+09,'agent','model',NULL,'taskflow_flow','changed the list''s metadata','{"list_before":{"metadata":{}}}','7d5d27d19a0c');
INSERT INTO "events" VALUES(806580384,2,0,1.79820012120650196078e+09,'agent','model',NULL,'taskflow_flow','set the list''s status to paused','{"list_before":{"status":"active","metadata":{"taskflow":{"creator":"agent"}}}}','699f7576a313');
INSERT INTO "events" VALUES(864667675,1,0,1.79820014863105487822e+09,'codex-1','model','codex-1','mirror','added #1 Mirrored, #2 Later','{"added":2,"started":[1]}','9ace567a2f98');
INSERT INTO "events" VALUES(864667675,2,0,1.79820014903351497645e+09,'codex-1','model','codex-1','release','reassigned #1 Mirrored',NULL,'638c9b5ec9a6');
INSERT INTO "events" VALUES(925547854,1,0,1.79820012129096651071e+09,'agent','model',NULL,'taskflow_flow','changed the list''s metadata','{"list_before":{"metadata":{}}}','c909d43bb0d1');
INSERT INTO "events" VALUES(925547854,2,0,1.7982001212993168831e+09,'agent','model',NULL,'taskflow_flow','set the list''s status to cancelled','{"list_before":{"status":"active","metadata":{"taskflow":{"creator":"agent"}}}}','1fd847efb7a1');
INSERT INTO "events" VALUES(1399231380,1,0,1.79820012032490277294e+09,'agent','model',NULL,'todo','added #1 Read, #2 Draw','{"added":2}','9bb76461d840');
INSERT INTO "events" VALUES(1399231380,2,0,1.79820012034392976763e+09,'agent','model',NULL,'todo','archived #1 Read',NULL,'6c3d2a2903d2');
INSERT INTO "events" VALUES(1419936038,1,0,1.79820012055909967427e+09,'agent','model',NULL,'todowrite','added #1 Ponder','{"added":1}','cb1b6f4b7c50');
INSERT INTO "events" VALUES(1432634005,1,0,1.7982001152461369038e+09,'person','person',NULL,'goal','set the list''s goal to Grow beans — 豆','{"list_before":{"goal":null,"goal_by_person":false}}','80351e97d103');
INSERT INTO "events" VALUES(1432634005,2,0,1.79820011526917648315e+09,'person','person',NULL,'add','added #1 Dig','{"added":1}','0e0cf6bc19b7');
INSERT INTO "events" VALUES(1432634005,3,0,1.79820011527295136452e+09,'person','person',NULL,'add','added #2 Säen 種まき 🌱 "it''s" 100% \ $HOME second line','{"added":1}','3428f1fa48d6');
INSERT INTO "events" VALUES(1432634005,4,0,1.79820011529427337647e+09,'person','person',NULL,'add','added #3 Soak the seed','{"added":1}','f9f72fd97821');
INSERT INTO "events" VALUES(1432634005,5,0,1.79820011530193018915e+09,'person','person',NULL,'add','added #4 Harvest','{"added":1}','5f1e0666400a');
INSERT INTO "events" VALUES(1432634005,6,0,1.79820011533698558806e+09,'person','person',NULL,'add','added #5 Fence','{"added":1}','3520d4c53da1');
INSERT INTO "events" VALUES(1432634005,7,0,1.7982001153387582302e+09,'person','person',NULL,'add','added #6 Scarecrow','{"added":1}','5465d37eee48');
INSERT INTO "events" VALUES(1432634005,8,0,1798200115.33988,'person','person',NULL,'add','added #7 Mistake','{"added":1}','3791014107be');
INSERT INTO "events" VALUES(1432634005,9,0,1.7982001153489823341e+09,'person','person',NULL,'add','added #8 Compost','{"added":1}','ff69b3dce7df');
INSERT INTO "events" VALUES(1432634005,10,0,1.79820011536162853243e+09,'person','person',NULL,'edit','edited #4 Pick',NULL,'e35986d0019c');
INSERT INTO "events" VALUES(1432634005,11,0,1.79820011536365985871e+09,'person','person',NULL,'note','noted #1 Dig',NULL,'df450842ed86');
INSERT INTO "events" VALUES(1432634005,12,0,1.79820011538900637621e+09,'person','person',NULL,'note','noted #1 Dig',NULL,'4ea008a6e8d9');
INSERT INTO "events" VALUES(1432634005,13,0,1.79820011539065575598e+09,'person','person',NULL,'note','noted #7 Mistake',NULL,'af9163fcbc0d');
INSERT INTO "events" VALUES(1432634005,14,0,1.79820011539419960977e+09,'person','person',NULL,'remove','deleted #7 Mistake',NULL,'f67d2d92ca3d');
INSERT INTO "events" VALUES(1432634005,15,0,1.79820011540151381487e+09,'person','person',NULL,'cancel','cancelled #6 Scarecrow (No crows)',NULL,'752e0f516a99');
INSERT INTO "events" VALUES(1432634005,16,0,1.79820011540522074703e+09,'person','person',NULL,'clear','archived #6 Scarecrow (No crows)',NULL,'5ad0f066d8b0');
INSERT INTO "events" VALUES(1432634005,17,0,1.79820011542156648633e+09,'person','person',NULL,'claim','started #1 Dig','{"claimed":[1]}','631e523141e2');
INSERT INTO "events" VALUES(1432634005,18,0,1.79820011550605297085e+09,'person','person',NULL,'complete','completed #1 Dig','{"completed":[1]}','e1eb3a110df1');
INSERT INTO "events" VALUES(1432634005,19,0,1.79820011553926634791e+09,'person','person',NULL,'fail','failed #5 Fence (No posts)',NULL,'5682d06c7d01');
INSERT INTO "events" VALUES(1432634005,20,0,1.79820011554109501837e+09,'person','person',NULL,'reopen','reopened #5 Fence',NULL,'42057c8485db');
INSERT INTO "events" VALUES(1432634005,21,0,1.79820011555698204041e+09,'person','person',NULL,'fail','failed #5 Fence (Still no posts)',NULL,'aeac7c7262b5');
INSERT INTO "events" VALUES(1432634005,22,0,1.7982001155616214275e+09,'person','person',NULL,'wait','waiting on #8 Compost (For autumn)',NULL,'4e07e9473f47');
INSERT INTO "events" VALUES(1432634005,23,0,1.79820011558171439169e+09,'person','person',NULL,'start','started #3 Soak the seed','{"started":[3]}','6c6617a6b6e0');
INSERT INTO "events" VALUES(1432634005,24,0,1.79820011558541727062e+09,'person','person',NULL,'edit','edited #8 Mulch (For autumn)',NULL,'acc0edca7b67');
INSERT INTO "events" VALUES(1432634005,25,0,1.79820011558969402318e+09,'person','person',NULL,'undo','undid revision 24: edited #8 Compost (For autumn)','{"undoes":24}','0bc54f7f9737');
INSERT INTO "events" VALUES(1499151279,1,0,1.79820012045868968969e+09,'agent','model',NULL,'TaskCreate','added #1 Saw','{"added":1}','8d504104801b');
INSERT INTO "events" VALUES(1499151279,2,0,1.79820012047599720956e+09,'agent','model',NULL,'TaskCreate','added #2 Glue','{"added":1}','0e4cb73c621a');
INSERT INTO "events" VALUES(1499151279,3,0,1.79820012050287985801e+09,'agent','model',NULL,'TaskUpdate','started #1 Saw','{"started":[1]}','d7551499e8f2');
INSERT INTO "events" VALUES(1499151279,4,0,1.79820012052102088922e+09,'agent','model',NULL,'TaskUpdate','edited #2 Glue',NULL,'931cbae0272b');
INSERT INTO "events" VALUES(1553863128,1,0,1.79820013676315712926e+09,'helper-1','model','helper-1','tasks','added #1 Find sources','{"added":1,"claimed":[1]}','9f6bf3390c1b');
INSERT INTO "events" VALUES(1564482916,1,0,1.79820012036809134476e+09,'agent','model',NULL,'todo_write','added #1 Sweep','{"added":1,"started":[1]}','117d40252d1e');
INSERT INTO "events" VALUES(1583566337,1,0,1.79820011980571675298e+09,'person','person',NULL,'import','set the list''s goal to Build a shed; added #1 T1 Level, #2 T2 Frame, #3 T3 Studs','{"list_before":{"goal":null,"goal_by_person":false},"added":3}','d5479d75317e');
INSERT INTO "events" VALUES(1606339644,1,0,1.79820011562681365008e+09,'person','person',NULL,'goal','set the list''s goal to Bake bread','{"list_before":{"goal":null,"goal_by_person":false}}','f8ae515d1145');
INSERT INTO "events" VALUES(1606339644,2,0,1.79820011566092014315e+09,'person','person',NULL,'add','added #1 Mix','{"added":1}','9b96b5d0354b');
INSERT INTO "events" VALUES(1606339644,3,0,1.79820011567984795568e+09,'person','person',NULL,'add','added #2 Bake','{"added":1}','a44552f052f3');
INSERT INTO "events" VALUES(1606339644,4,0,1.79820011570825147632e+09,'person','person',NULL,'add','added #3 Slice','{"added":1}','0adf65e22567');
INSERT INTO "events" VALUES(1606339644,5,0,1798200115.78117,'person','person',NULL,'add','added #4 Wash up','{"added":1}','d1503dd32846');
INSERT INTO "events" VALUES(1606339644,6,0,1.79820011578768777847e+09,'person','person',NULL,'edit','edited #3 Cut',NULL,'6cd4befacf50');
INSERT INTO "events" VALUES(1606339644,7,0,1.79820011581629943852e+09,'person','person',NULL,'note','noted #1 Mix',NULL,'832202397bac');
INSERT INTO "events" VALUES(1606339644,8,0,1.79820011585852289198e+09,'person','person',NULL,'complete','completed #3 Cut (forced)','{"completed":[3],"forced":true}','287a6daf4ff7');
INSERT INTO "events" VALUES(1606339644,9,0,1.79820011588519811625e+09,'person','person',NULL,'claim','started #1 Mix','{"claimed":[1]}','3828df955601');
INSERT INTO "events" VALUES(1606339644,10,0,1.798200115907269001e+09,'person','person',NULL,'wait','waiting on #4 Wash up (For water)',NULL,'0fc68e8b0740');
INSERT INTO "events" VALUES(1606339644,11,0,1.79820011591513252259e+09,'person','person',NULL,'reopen','reopened #4 Wash up',NULL,'749a0aea3b87');
INSERT INTO "events" VALUES(1606339644,12,0,1.79820011593972110741e+09,'person','person',NULL,'start','started #4 Wash up','{"started":[4]}','8a288599933f');
INSERT INTO "events" VALUES(1606339644,13,0,1.79820011596732401851e+09,'person','person',NULL,'fail','failed #4 Wash up (No water)',NULL,'0c3e754c2cae');
INSERT INTO "events" VALUES(1606339644,14,0,1.79820011600673890107e+09,'person','person',NULL,'cancel','cancelled #4 Wash up',NULL,'9ae56e16a3dc');
INSERT INTO "events" VALUES(1606339644,15,0,1.79820011604156494138e+09,'person','person',NULL,'clear','archived #3 Cut, #4 Wash up',NULL,'01f4625f97dd');
INSERT INTO "events" VALUES(1606339644,16,0,1.79820011606794428818e+09,'person','person',NULL,'undo','undid revision 15: restored #3 Cut, #4 Wash up','{"undoes":15}','4bb51b542f67');
INSERT INTO "events" VALUES(1606339644,17,0,1.79820011610969042771e+09,'person','person',NULL,'remove','deleted #4 Wash up',NULL,'83ba2d0f09c9');
INSERT INTO "events" VALUES(1606339644,17,1,1.79820011710583090784e+09,'person','person',NULL,'check_failed','#1 is not done: its check failed (`test -e dough` exited 1 in 0.4s)','{"task":1,"output":""}',NULL);
INSERT INTO "events" VALUES(1606339644,18,0,1.7982001171936507225e+09,'agent','model',NULL,'tasks','added #5 Eat, #6 Nap; started #1 Mix','{"added":2,"claimed":[1]}','ad505e3d055f');
INSERT INTO "events" VALUES(1606339644,19,0,1.79820011721977376937e+09,'person','person',NULL,'approve','approved #5 Eat',NULL,'ff4396ebbc9e');
INSERT INTO "events" VALUES(1606339644,20,0,1.79820011779507780078e+09,'person','person',NULL,'config','set the list''s strict to True','{"list_before":{"strict":null}}','3679adc90882');
INSERT INTO "events" VALUES(1606339644,21,0,1.79820011832496595379e+09,'person','person',NULL,'config','set the list''s require_evidence to True','{"list_before":{"require_evidence":null}}','394c50c99531');
INSERT INTO "events" VALUES(1665533501,1,0,1.79820015019905090334e+09,'claude-2','model','claude-2','tasks','added #1 Tidy, #2 Rest','{"added":2,"claimed":[1]}','f033451f8910');
INSERT INTO "events" VALUES(1665533501,2,0,1.79820015065878748895e+09,'claude-2','model','claude-2','tasks','completed #1 Tidy; started #2 Rest','{"claimed":[2],"completed":[1]}','d5c72ed6a603');
INSERT INTO "events" VALUES(1665533501,3,0,1.7982001524450221062e+09,'claude-2','model','claude-2','auto_clear','archived #1 Tidy',NULL,'86eb5bd4a324');
INSERT INTO "events" VALUES(1706691542,1,0,1.7982001223163793087e+09,'claude-1','model','claude-1','tasks','set the list''s goal to Write the book; added #1 Outline, #2 Draft, #3 Proofread','{"list_before":{"goal":null},"added":3,"claimed":[1]}','137d8d4e377c');
INSERT INTO "events" VALUES(1706691542,2,0,1.79820012297194051741e+09,'claude-1','model','claude-1','tasks','completed #1 Outline; started #2 Draft','{"claimed":[2],"completed":[1]}','443d8b0e9d8a');
INSERT INTO "events" VALUES(1706691542,3,0,1.79820014751666760449e+09,'person','person',NULL,'note','noted #3 Proofread',NULL,'72fc0268d3c3');
INSERT INTO "events" VALUES(1779608339,1,0,1.79820012122301077844e+09,'agent','model',NULL,'taskflow_flow','changed the list''s metadata','{"list_before":{"metadata":{}}}','8549da151bad');
INSERT INTO "events" VALUES(1779608339,2,0,1.79820012123591184611e+09,'agent','model',NULL,'taskflow_flow','set the list''s status to done','{"list_before":{"status":"active","metadata":{"taskflow":{"creator":"agent"}}}}','3c7c3dd79f61');
INSERT INTO "events" VALUES(1982806735,1,0,1.79820011869992303849e+09,'person','person',NULL,'add','added #1 Ship','{"added":1}','c33307fd57a2');
INSERT INTO "events" VALUES(1982806735,1,1,1.79820011954388761519e+09,'person','person',NULL,'sign_off_failed','Not done: the sign-off failed (`false` exited 1 in 0.3s)','{"task":null,"output":""}',NULL);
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
    ) WITHOUT ROWID;
INSERT INTO "lists" VALUES(156785771,'beans','Beans',0,'active','{"taskflow":{"creator":"agent","initial_state":{"plot":2}}}',NULL,NULL,5,3,0,NULL,NULL,1.79820012105540275567e+09,1.79820012117232251166e+09,1,1,0,1,0,0,0);
INSERT INTO "lists" VALUES(394363631,'fail',NULL,0,'failed','{"taskflow":{"creator":"agent","failure_reason":"Frost"}}',NULL,NULL,2,0,0,NULL,NULL,1.79820012125186324113e+09,1.79820012126648783685e+09,0,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(505994938,'trunk',NULL,0,'active',NULL,NULL,NULL,3,2,0,'pi-1',NULL,1.79820015326334977151e+09,1.79820015332499599453e+09,1,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(520338735,'heirloom',NULL,0,'active',NULL,NULL,NULL,1,1,1,NULL,NULL,1.798200106985827446e+09,1.798200106985827446e+09,1,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(556544327,'paused','Await a yes',0,'active',NULL,NULL,NULL,1,1,0,NULL,NULL,1.79820012058900117872e+09,1.79820012058900117872e+09,1,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(639508163,'pify-task',NULL,0,'active',NULL,NULL,NULL,2,1,0,NULL,NULL,1.79820012040102338796e+09,1.79820012041976451874e+09,0,0,0,1,0,0,0);
INSERT INTO "lists" VALUES(768994238,'runs',NULL,0,'active',NULL,NULL,NULL,15,5,0,NULL,NULL,1.79820015449794864655e+09,1.79820016009018874168e+09,0,1,0,2,1,1,1);
INSERT INTO "lists" VALUES(790254201,'web/é',NULL,0,'active',NULL,NULL,NULL,6,2,0,NULL,NULL,1.79820012000535225872e+09,1.79820012030244445796e+09,0,0,1,1,0,0,0);
INSERT INTO "lists" VALUES(793142710,'over-the-bus',NULL,0,'active',NULL,NULL,NULL,6,2,0,'pi-2',NULL,1.79820015398744678493e+09,1.79820015410909843445e+09,1,1,0,0,0,0,0);
INSERT INTO "lists" VALUES(806580384,'set_waiting',NULL,0,'paused','{"taskflow":{"creator":"agent","wait_reason":"Thaw"}}',NULL,NULL,2,0,0,NULL,NULL,1.798200121187309742e+09,1.79820012120650196078e+09,0,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(864667675,'mirrored',NULL,0,'active',NULL,NULL,NULL,2,2,0,'codex-1',NULL,1.79820014863105487822e+09,1.79820014903351497645e+09,1,1,0,0,0,0,0);
INSERT INTO "lists" VALUES(925547854,'cancel',NULL,0,'cancelled','{"taskflow":{"creator":"agent","cancel_reason":"Frost"}}',NULL,NULL,2,0,0,NULL,NULL,1.79820012129096651071e+09,1.7982001212993168831e+09,0,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(1399231380,'amplifier',NULL,0,'active',NULL,NULL,NULL,2,2,0,NULL,NULL,1.79820012032490277294e+09,1.79820012034392976763e+09,1,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(1419936038,'sherry',NULL,0,'active',NULL,NULL,NULL,1,1,0,NULL,NULL,1.79820012055909967427e+09,1.79820012055909967427e+09,1,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(1432634005,'garden','Grow beans — 豆',1,'active',NULL,NULL,NULL,25,8,0,NULL,NULL,1.7982001152461369038e+09,1.79820011558969402318e+09,2,1,1,1,1,0,1);
INSERT INTO "lists" VALUES(1499151279,'edb',NULL,0,'active',NULL,NULL,NULL,4,2,0,NULL,NULL,1.79820012045868968969e+09,1.79820012052102088922e+09,1,1,0,0,0,0,0);
INSERT INTO "lists" VALUES(1553863128,'find-sources',NULL,0,'active',NULL,NULL,NULL,1,1,0,'helper-1','write-the-book',1.79820013676315712926e+09,1.79820013676315712926e+09,0,1,0,0,0,0,0);
INSERT INTO "lists" VALUES(1564482916,'pify',NULL,0,'active',NULL,NULL,NULL,1,1,0,NULL,NULL,1.79820012036809134476e+09,1.79820012036809134476e+09,0,1,0,0,0,0,0);
INSERT INTO "lists" VALUES(1583566337,'shed','Build a shed',1,'active',NULL,NULL,NULL,1,3,0,NULL,NULL,1.79820011980571675298e+09,1.79820011980571675298e+09,2,0,0,1,0,0,0);
INSERT INTO "lists" VALUES(1606339644,'kitchen','Bake bread',1,'active',NULL,1,1,21,6,0,NULL,NULL,1.79820011562681365008e+09,1.79820011832496595379e+09,3,1,0,1,0,0,0);
INSERT INTO "lists" VALUES(1665533501,'tidy',NULL,0,'active',NULL,NULL,NULL,3,2,0,'claude-2',NULL,1.79820015019905090334e+09,1.7982001524450221062e+09,0,1,0,0,0,0,0);
INSERT INTO "lists" VALUES(1706691542,'write-the-book','Write the book',0,'active',NULL,NULL,NULL,3,3,0,'claude-1',NULL,1.7982001223163793087e+09,1.79820014751666760449e+09,1,1,0,1,0,0,0);
INSERT INTO "lists" VALUES(1779608339,'finish',NULL,0,'done','{"taskflow":{"creator":"agent","summary":"Over"}}',NULL,NULL,2,0,0,NULL,NULL,1.79820012122301077844e+09,1.79820012123591184611e+09,0,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(1982806735,'gate',NULL,0,'active',NULL,NULL,NULL,1,1,0,NULL,NULL,1.79820011869992303849e+09,1.79820011869992303849e+09,1,0,0,0,0,0,0);
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('chosen_list','kitchen');
INSERT INTO "meta" VALUES('home','{{inodes}}');
CREATE TABLE operations (
        list_id BIGINT NOT NULL,
        id TEXT NOT NULL,
        fingerprint TEXT NOT NULL,
        answer TEXT NOT NULL,
        PRIMARY KEY (list_id, id)
    ) WITHOUT ROWID;
INSERT INTO "operations" VALUES(156785771,'operation-63','cd6af9be085beb695dc4ca9271548b96','{"value":"TaskFlow created: flow_id=beans, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(156785771,'operation-64','83016d3808656adfb72f1c0be75e5da5','{"value":["TaskFlow step dispatched: flow_id=beans, step_id=step-1, child_session_key=beans:step-1:1, revision=2\nNo agent is set, so delegate the work yourself, then resume with the step''s key.",[]],"report":{"added":[1],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(156785771,'operation-65','2b503e83aaa2682616cd46932aa1e557','{"value":["TaskFlow resumed: flow_id=beans, revision=3, results=1, status=running, step_id=step-1, unlocked=[], step_statuses=blocked=0,ready=0,dispatched=0,done=1,failed=0,cancelled=0\n  validation_criteria: Bare\n  auto_dispatched=[]",[]],"report":{"added":[],"started":[],"claimed":[],"completed":[1],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(156785771,'operation-66','f8d3b040351d920044de946a9441d16a','{"value":["TaskFlow step dispatched: flow_id=beans, step_id=step-2, child_session_key=beans:step-2:1, revision=4\nNo agent is set, so delegate the work yourself, then resume with the step''s key.",[]],"report":{"added":[2],"started":[2],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(156785771,'operation-67','c3977c41c2b86f6212eb935ac9144ae9','{"value":["TaskFlow step registered (blocked): flow_id=beans, step_id=step-3, pending=[step-2], revision=5",[]],"report":{"added":[3],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(394363631,'operation-72','620fcded0df8209bf863c0eb6a6408aa','{"value":"TaskFlow created: flow_id=fail, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(394363631,'operation-73','970846645c6c5630b9a21c79870d985c','{"value":"TaskFlow failed: flow_id=fail, revision=2, status=failed","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(556544327,'operation-62','1c759c72574acfd331cb1e70244e332c','{"value":"Added #1. Paused.","report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":true,"undoes":null}}');
INSERT INTO "operations" VALUES(639508163,'operation-55','2afa9bdb6b01cd5b59287e9d65721e0f','{"value":["Created #1: Mop","",{"id":1}],"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(639508163,'operation-56','1022cf9e346e9b4e3eb093463aabd59c','{"value":["#1 \u2192 completed","",{"id":1,"status":"completed","ready":[]}],"report":{"added":[],"started":[],"claimed":[],"completed":[1],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(790254201,'operation-46','c137e725bd3ea017203c9d5db101f6c3','{"value":{"revision":1,"changed":true,"task":{"id":1,"content":"Paint","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":"true","run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{"colour":"red"},"notes":[],"position":1,"uid":"f2c12351eb68-1","archived":false,"created_at":"2026-12-25T12:02:00.005Z","updated_at":"2026-12-25T12:02:00.005Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]}},"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(790254201,'operation-47','d746a6baa6cc14c1947634e0d6a568fe','{"value":{"revision":2,"changed":true,"task":{"id":2,"content":"Sand","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":2,"uid":"f83b0fa1ab7b-2","archived":false,"created_at":"2026-12-25T12:02:00.039Z","updated_at":"2026-12-25T12:02:00.039Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]}},"report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(790254201,'operation-48','d6a7f0661d8c906009fe36a117a9112a','{"value":{"revision":3,"changed":true,"task":{"id":1,"content":"Paint","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[2],"parent":null,"acceptance":null,"check":"true","run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{"colour":"red"},"notes":[],"position":1,"uid":"f2c12351eb68-1","archived":false,"created_at":"2026-12-25T12:02:00.005Z","updated_at":"2026-12-25T12:02:00.066Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[2],"blocks":[]}},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(790254201,'operation-49','2d88f42c61b7aee38c50d1ac5f8d258d','{"value":{"revision":4,"changed":true,"task":{"id":2,"content":"Sand","status":"in_progress","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"remote","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":2,"uid":"f83b0fa1ab7b-2","archived":false,"created_at":"2026-12-25T12:02:00.039Z","updated_at":"2026-12-25T12:02:00.221Z","started_at":"2026-12-25T12:02:00.221Z","finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":"2026-12-25T12:12:00.221Z","ready":false,"blocked_by":[],"blocks":[1]}},"report":{"added":[],"started":[],"claimed":[2],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(790254201,'operation-50','d3ecc44ef95ee752d6fd14d47f2e3afb','{"value":{"revision":5,"changed":true,"task":{"id":2,"content":"Sand","status":"completed","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":"Smooth","verified":false,"owner":"remote","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":2,"uid":"f83b0fa1ab7b-2","archived":false,"created_at":"2026-12-25T12:02:00.039Z","updated_at":"2026-12-25T12:02:00.261Z","started_at":"2026-12-25T12:02:00.221Z","finished_at":"2026-12-25T12:02:00.261Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[1]}},"report":{"added":[],"started":[],"claimed":[],"completed":[2],"unblocked":[1],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(790254201,'operation-51','719ccfe1d4b9a04c7dc9b607f1004ef5','{"value":{"revision":6,"changed":true,"task":{"id":1,"content":"Paint","status":"waiting","priority":"medium","active_form":null,"description":null,"reason":"Rain","after":[2],"parent":null,"acceptance":null,"check":"true","run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{"colour":"red"},"notes":[],"position":1,"uid":"f2c12351eb68-1","archived":false,"created_at":"2026-12-25T12:02:00.005Z","updated_at":"2026-12-25T12:02:00.302Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]}},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(793142710,'assign','10af983273f5b6a5275bd44e7e07559c','{"value":{"id":"t1","content":"Over the bus","status":"in_progress","priority":"medium","metadata":{"ownerRunId":"r1"},"blocks":[],"blockedBy":[],"createdAt":1798200153987,"updatedAt":1798200154055,"startedAt":1798200154030,"owner":"baker"},"report":{"added":[],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(793142710,'block','db7c0f1725db79683fd69e9bc5cd4e8a','{"value":{"id":"t1","content":"Over the bus","status":"blocked","priority":"medium","metadata":{"ownerRunId":"r1"},"blocks":[],"blockedBy":[],"createdAt":1798200153987,"updatedAt":1798200154078,"startedAt":1798200154030,"owner":"baker","blockQuestion":"Which?","blockMessageId":"q1","blockedAt":1798200154078},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(793142710,'create','9a96c6d7ef47c20494fd9d69eea2ad8d','{"value":{"id":"t1","content":"Over the bus","status":"pending","priority":"medium","metadata":{},"blocks":[],"blockedBy":[],"createdAt":1798200153987,"updatedAt":1798200153987},"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(793142710,'createMany','59583942bd9646f1afa1969efe36b591','{"value":[{"id":"t2","content":"And another","status":"pending","priority":"medium","metadata":{},"blocks":[],"blockedBy":[],"createdAt":1798200154019,"updatedAt":1798200154019}],"report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(793142710,'unblock','8cb481418423d7343ab3e47291a2f95b','{"value":{"id":"t1","content":"Over the bus","status":"in_progress","priority":"medium","metadata":{"ownerRunId":"r1"},"blocks":[],"blockedBy":[],"createdAt":1798200153987,"updatedAt":1798200154109,"startedAt":1798200154109,"owner":"baker","blockMessageId":"","blockQuestion":""},"report":{"added":[],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(793142710,'update','da423264f9b9b29cacfe1bc81c2627fd','{"value":{"task":{"id":"t1","content":"Over the bus","status":"in_progress","priority":"medium","metadata":{},"blocks":[],"blockedBy":[],"createdAt":1798200153987,"updatedAt":1798200154030,"startedAt":1798200154030,"owner":"baker"},"changedFields":["status"]},"report":{"added":[],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(806580384,'operation-68','5ca23e6b9b80099b56196031585447f6','{"value":"TaskFlow created: flow_id=set_waiting, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(806580384,'operation-69','73a07d2392af02642f39c074bff91b55','{"value":"TaskFlow waiting: flow_id=set_waiting, revision=2, status=waiting","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(925547854,'operation-74','5b33cb0eba9aaa5421ae30c0a63eb5d1','{"value":"TaskFlow created: flow_id=cancel, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(925547854,'operation-75','262c5f5c90efa2222368b3487fc12675','{"value":"TaskFlow cancelled: flow_id=cancel, revision=2, status=cancelled","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1399231380,'operation-52','170e0ab8216af70448e1c80611effd6d','{"value":{"status":"created","count":2,"todos":[{"content":"Read","activeForm":"Reading","status":"pending"},{"content":"Draw","activeForm":"Drawing","status":"pending"}]},"report":{"added":[1,2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1399231380,'operation-53','9dd92216f722a1c1f01aa45c7757a733','{"value":{"status":"updated","count":1,"pending":1,"in_progress":0,"completed":0},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[1],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1419936038,'operation-61','dae4734c1a9f3a4b109fe8e69c8fe996','{"value":"[\n  {\n    \"session_id\": null,\n    \"content\": \"Ponder\",\n    \"status\": \"pending\",\n    \"priority\": \"medium\",\n    \"position\": 0,\n    \"category\": \"deep\",\n    \"delegation\": \"subagent\",\n    \"subagent_id\": \"k\",\n    \"flow_id\": null,\n    \"step_id\": null,\n    \"plan_ref\": \"p\",\n    \"created_at\": \"2026-12-25 12:02:00\"\n  }\n]","report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-1','ca90ecca323c436fd82f023c9f07a538','{"value":null,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-10','517845368a9cdfed09b3ef2f910b8529','{"value":[4,10],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-11','3e7f3b2040edaff59ad7af6b39cb58bc','{"value":[1,11],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-12','fb442b7e99fc16a7ffa2e52ba0473348','{"value":[1,12],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-13','57e6c5347cbe21255ce7e5ef41c4bd5b','{"value":[7,13],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-14','09a94f1f8517586da7d2cbbbcda8f085','{"value":7,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-15','900604552b4c0ebe738564ee9787f4b8','{"value":[6,15],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-16','fe56b31c2a227f2387d0e33e1a6a4d92','{"value":[6],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-17','694bbbc3ae52b8b5882e9fe865c1d637','{"value":[1,17],"report":{"added":[],"started":[],"claimed":[1],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-18','8f98fc091d7347e032235869a70bf949','{"value":[1,18],"report":{"added":[],"started":[],"claimed":[],"completed":[1],"unblocked":[3],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-19','0e24563b613909a71afbb9b39426ef77','{"value":[5,19],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-2','25534a7656864b00c58606dcb020e748','{"value":[1,2],"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-20','65a42d0115bd4a63ed2874cc41643486','{"value":[5,20],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-21','b39f4d218dd6281377bc9703cdae61a6','{"value":[5,21],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-22','e78ad52721af95c292404e6d0e2b9544','{"value":[8,22],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-23','31b52c965975491de5fe9c43441380d7','{"value":[3,23],"report":{"added":[],"started":[3],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-24','00a95a343f8647a8747e7b5cf91056ba','{"value":[8,24],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-25','fe5acb85484b6b39bdd0bb21329a5f09','{"value":24,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":24}}');
INSERT INTO "operations" VALUES(1432634005,'operation-3','33f8be2a7fd8b8225b53e657be23f65a','{"value":[2,3],"report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-4','c03f546cb6eb88df4c27791461cf6466','{"value":[3,4],"report":{"added":[3],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-5','6df361447bf9e275a9969f6f14d128f9','{"value":[4,5],"report":{"added":[4],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-6','b2eb421b347e2ef63c6795374fd37437','{"value":[5,6],"report":{"added":[5],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-7','3aa1585aafeaa93c141c113a9833a0dc','{"value":[6,7],"report":{"added":[6],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-8','48a237108ae2c6ae817fe5a2e67bac19','{"value":[7,8],"report":{"added":[7],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1432634005,'operation-9','dbbcd282c0f9d4b1baefa04ea2fa9b8b','{"value":[8,9],"report":{"added":[8],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1499151279,'operation-57','9e53e860dc390c2be3ae643a4e000628','{"value":"Task #t1 created successfully: Saw","report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1499151279,'operation-58','2048fa408fb4189dc0e46c4fbd84fd22','{"value":"Task #t2 created successfully: Glue","report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1499151279,'operation-59','67cef43efa625edd37ce7c578c177ab2','{"value":"\u2192 Updated task #t1 status, owner","report":{"added":[],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1499151279,'operation-60','9754fb454450af6211c2fc55b16c651f','{"value":"\u2192 Updated task #t2 blockedByGroup","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1564482916,'operation-54','21432c8e648cbc29c4c3edc0b8a2cb5e','{"value":["0/1 done",{"count":1,"warnings":[]}],"report":{"added":[1],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1583566337,'operation-45','207733ebdeca438f07754c2f262ba887','{"value":{"added":3,"updated":0,"unchanged":0,"archived":0,"ordered":false},"report":{"added":[1,2,3],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-26','cac4da8881c04db2dcd39fb5d4b0ba42','{"value":null,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-27','68c9529186bb50a9b3b285f21f71d8fb','{"value":[{"id":1,"content":"Mix","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":"Smooth","check":"test -e dough","run":"touch dough","evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{},"notes":[],"position":1,"uid":"9b96b5d0354b-1","archived":false,"created_at":"2026-12-25T12:01:55.661Z","updated_at":"2026-12-25T12:01:55.661Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":true,"run_approved":true,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]},"#1 Mix"],"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-28','6e2626eabb23ab78246d2c185c7d81b1','{"value":[{"id":2,"content":"Bake","status":"pending","priority":"high","active_form":"Baking","description":"Hot","reason":null,"after":[1],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{},"notes":[],"position":2,"uid":"a44552f052f3-2","archived":false,"created_at":"2026-12-25T12:01:55.680Z","updated_at":"2026-12-25T12:01:55.680Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[1],"blocks":[]},"#2 Bake"],"report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-29','50c52ae9e47bedeef7a3d5302b8a90d9','{"value":[{"id":3,"content":"Slice","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":2,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":3,"uid":"0adf65e22567-3","archived":false,"created_at":"2026-12-25T12:01:55.708Z","updated_at":"2026-12-25T12:01:55.708Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[1],"blocks":[]},"#3 Slice"],"report":{"added":[3],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-30','b14ddd5778de46cfa0e84d541653f0ac','{"value":[{"id":4,"content":"Wash up","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"d1503dd32846-4","archived":false,"created_at":"2026-12-25T12:01:55.781Z","updated_at":"2026-12-25T12:01:55.781Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[4],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-31','18003bc48c43a9b7017d6ea1581dbb07','{"value":[{"id":3,"content":"Cut","status":"pending","priority":"low","active_form":null,"description":null,"reason":null,"after":[],"parent":2,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":3,"uid":"0adf65e22567-3","archived":false,"created_at":"2026-12-25T12:01:55.708Z","updated_at":"2026-12-25T12:01:55.788Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[1],"blocks":[]},"#3 Cut"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-32','1ddb3a4e89f6337f514fb4c6416e1b38','{"value":[{"id":1,"content":"Mix","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":"Smooth","check":"test -e dough","run":"touch dough","evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{},"notes":[{"at":"2026-12-25T12:01:55.816Z","by":"person","text":"Use rye"}],"position":1,"uid":"9b96b5d0354b-1","archived":false,"created_at":"2026-12-25T12:01:55.661Z","updated_at":"2026-12-25T12:01:55.816Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":true,"run_approved":true,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[2]},"#1 Mix"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-33','af24566e0b85a6c35377f0ea80be4d67','{"value":[{"id":3,"content":"Cut","status":"completed","priority":"low","active_form":null,"description":null,"reason":null,"after":[],"parent":2,"acceptance":null,"check":null,"run":null,"evidence":"Cut","verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":3,"uid":"0adf65e22567-3","archived":false,"created_at":"2026-12-25T12:01:55.708Z","updated_at":"2026-12-25T12:01:55.859Z","started_at":null,"finished_at":"2026-12-25T12:01:55.859Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[1],"blocks":[]},"#3 Cut"],"report":{"added":[],"started":[],"claimed":[],"completed":[3],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":true,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-34','116affedd471eef5ebc6cfbd61666d96','{"value":[{"id":1,"content":"Mix","status":"in_progress","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":"Smooth","check":"test -e dough","run":"touch dough","evidence":null,"verified":false,"owner":"ada","attempt":1,"pinned":true,"metadata":{},"notes":[{"at":"2026-12-25T12:01:55.816Z","by":"person","text":"Use rye"}],"position":1,"uid":"9b96b5d0354b-1","archived":false,"created_at":"2026-12-25T12:01:55.661Z","updated_at":"2026-12-25T12:01:55.885Z","started_at":"2026-12-25T12:01:55.885Z","finished_at":null,"by_person":true,"check_approved":true,"run_approved":true,"lease_until":"2026-12-25T12:01:55.886Z","ready":false,"blocked_by":[],"blocks":[2]},"#1 Mix"],"report":{"added":[],"started":[],"claimed":[1],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-35','5c600f1a271be7c6436580129b7b7ebc','{"value":[{"id":4,"content":"Wash up","status":"waiting","priority":"medium","active_form":null,"description":null,"reason":"For water","after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"d1503dd32846-4","archived":false,"created_at":"2026-12-25T12:01:55.781Z","updated_at":"2026-12-25T12:01:55.907Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-36','4845399a7c8f2d673b26fdf63030beef','{"value":[{"id":4,"content":"Wash up","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"d1503dd32846-4","archived":false,"created_at":"2026-12-25T12:01:55.781Z","updated_at":"2026-12-25T12:01:55.915Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-37','625bc0e32769710796ab911f3b0aaa92','{"value":[{"id":4,"content":"Wash up","status":"in_progress","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"d1503dd32846-4","archived":false,"created_at":"2026-12-25T12:01:55.781Z","updated_at":"2026-12-25T12:01:55.940Z","started_at":"2026-12-25T12:01:55.940Z","finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[4],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-38','17f3b8d4969ca6f0711e4a8e07ce7d3c','{"value":[{"id":4,"content":"Wash up","status":"failed","priority":"medium","active_form":null,"description":null,"reason":"No water","after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"d1503dd32846-4","archived":false,"created_at":"2026-12-25T12:01:55.781Z","updated_at":"2026-12-25T12:01:55.967Z","started_at":"2026-12-25T12:01:55.940Z","finished_at":"2026-12-25T12:01:55.967Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-39','8bd1b06d8edfb151ec5b93ae2700f419','{"value":[{"id":4,"content":"Wash up","status":"cancelled","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"d1503dd32846-4","archived":false,"created_at":"2026-12-25T12:01:55.781Z","updated_at":"2026-12-25T12:01:56.007Z","started_at":"2026-12-25T12:01:55.940Z","finished_at":"2026-12-25T12:01:56.007Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-40','0091cf6b6e75706fe004dd746de4dcfc','{"value":[3,4],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-41','8222531a3a4b7fe046a727d1d0d43f80','{"value":{"revision":15,"at":"2026-12-25T12:01:56.042Z","actor":"person","kind":"person","session":null,"action":"clear","summary":"archived #3 Cut, #4 Wash up"},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":15}}');
INSERT INTO "operations" VALUES(1606339644,'operation-42','1a93e45ee5b536ed8ea50f20746b8f25','{"value":[{"id":4,"content":"Wash up","status":"cancelled","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"d1503dd32846-4","archived":false,"created_at":"2026-12-25T12:01:55.781Z","updated_at":"2026-12-25T12:01:56.068Z","started_at":"2026-12-25T12:01:55.940Z","finished_at":"2026-12-25T12:01:56.007Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-43','24da151ec3c2bd87bb5d1d82a2f3edb0','{"value":"1/5 done. Added #5-#6. Next up: #1 Mix\nAcceptance: Smooth","report":{"added":[5,6],"started":[],"claimed":[1],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1606339644,'operation-44','97d0fc77238e7e89564c9333c792b3f3','{"value":[[{"id":5,"content":"Eat","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":"true","run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{},"notes":[],"position":5,"uid":"ad505e3d055f-5","archived":false,"created_at":"2026-12-25T12:01:57.194Z","updated_at":"2026-12-25T12:01:57.220Z","started_at":null,"finished_at":null,"by_person":false,"check_approved":true,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]}],["kitchen: approved #5 Eat","  check: true"]],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1779608339,'operation-70','40e6bb3549886d2f0e17b9c7a2ba0abf','{"value":"TaskFlow created: flow_id=finish, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1779608339,'operation-71','4d5bfef07d3a32614b2629c2636cf728','{"value":"TaskFlow finished: flow_id=finish, revision=2, status=done","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
CREATE TABLE sessions (
        id TEXT PRIMARY KEY,
        list TEXT,
        parent TEXT,
        host TEXT,
        state TEXT,
        seen_at DOUBLE PRECISION NOT NULL,
        ended INTEGER NOT NULL DEFAULT 0
    ) WITHOUT ROWID;
INSERT INTO "sessions" VALUES('claude-1','write-the-book',NULL,'claude','{"steering":{"native":{"list":"write-the-book","revision":2,"read_at":1798200147.1207097,"tools":13,"turns":1,"runs":1,"used_tools":true,"planned":true,"working":true,"continued":1,"stalls":1,"continued_at":1798200142.1317136,"idle_run":true}}}',1.79820014712070965767e+09,0);
INSERT INTO "sessions" VALUES('claude-2','tidy',NULL,'claude','{"steering":{"native":{"list":"tidy","revision":3,"read_at":1798200152.8199368,"turns":5}}}',1.79820015281993675227e+09,0);
INSERT INTO "sessions" VALUES('codex-1','mirrored',NULL,'codex','{"steering":{"native":{"list":"mirrored","revision":1,"read_at":1798200148.6550221,"used_tools":true,"planned":true,"working":true}},"mirror":{"mirrored":"in_progress","later":"pending"}}',1.79820014899182677265e+09,1);
INSERT INTO "sessions" VALUES('helper-1','find-sources','claude-1','claude','{"steering":{"native":{"read_at":1798200130.4194946,"owes_restore":true,"owes_offer":true}}}',1.79820013676315712926e+09,0);
INSERT INTO "sessions" VALUES('pi-1','trunk',NULL,'pi','{"steering":{"pify":{"list":"trunk","revision":3,"read_at":1798200153.3492343,"owes_offer":true}}}',1.79820015335294985771e+09,1);
INSERT INTO "sessions" VALUES('pi-2','over-the-bus',NULL,'pi','{"steering":{"edb":{"read_at":1798200153.9609196,"owes_restore":true,"owes_offer":true}}}',1.79820015412501955031e+09,1);
INSERT INTO "sessions" VALUES('run-b59b13d775','runs',NULL,'runner',NULL,1.79820016006025552748e+09,0);
INSERT INTO "sessions" VALUES('run-f08ec7651f',NULL,NULL,'runner',NULL,1.79820015939112138746e+09,1);
INSERT INTO "sessions" VALUES('run-fdcdafac87',NULL,NULL,'runner',NULL,1.79820015684105634695e+09,1);
INSERT INTO "sessions" VALUES('run-fdcdafac87-3-1',NULL,'run-fdcdafac87','runner',NULL,1.79820015656108689308e+09,0);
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
        notes TEXT,
        PRIMARY KEY (list_id, id)
    ) WITHOUT ROWID;
INSERT INTO "tasks" VALUES(156785771,1,'completed',1,1,NULL,0,0,0,0,0,NULL,NULL,1,NULL,0,0,0,0,1.79820012109598088259e+09,1.79820012114132738115e+09,1.79820012109598088259e+09,1.79820012114132738115e+09,'edb6353ec256-1','Clear',NULL,NULL,'Bare',NULL,NULL,NULL,'Cleared','{"taskflow":{"label":"first"}}','[[1798200121.095981,"agent","Dispatched as beans:step-1:1"],[1798200121.1413274,"agent","Result of beans:step-1:1:\nCleared"]]');
INSERT INTO "tasks" VALUES(156785771,2,'in_progress',1,2,NULL,0,0,0,0,0,'beans:step-2:1','agent',1,NULL,0,0,0,0,1.7982001211501407623e+09,1.7982001211501407623e+09,1.7982001211501407623e+09,NULL,'bc6f1e3f0f74-2','Sow',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"taskflow":{"retry_policy":{"max_retries":1}}}','[[1798200121.1501408,"agent","Dispatched as beans:step-2:1"]]');
INSERT INTO "tasks" VALUES(156785771,3,'pending',1,3,NULL,0,0,0,1,0,NULL,NULL,0,NULL,0,0,0,0,1.79820012117232251166e+09,1.79820012117232251166e+09,NULL,NULL,'0b84b32eea61-3','Water',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"taskflow":{"category":"quick"}}',NULL);
INSERT INTO "tasks" VALUES(505994938,1,'pending',1,1,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820015326334977151e+09,1.79820015326334977151e+09,NULL,NULL,'a6c443ca5ff8-1','Trunk',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(505994938,2,'pending',1,2,NULL,1,0,0,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820015329701232914e+09,1.79820015332499599453e+09,NULL,NULL,'51a1c0f73b75-2','Branch',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(520338735,1,'pending',1,1,NULL,0,1,1,0,0,NULL,NULL,0,NULL,0,1,0,0,1.798200106985827446e+09,1.798200106985827446e+09,NULL,NULL,'6de476c4dd3d-1','Inherited',NULL,NULL,NULL,'true',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(556544327,1,'pending',1,1,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820012058900117872e+09,1.79820012058900117872e+09,NULL,NULL,'1befe675caf4-1','Plan',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(639508163,1,'completed',1,1,NULL,0,0,0,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820012040102338796e+09,1.79820012041976451874e+09,NULL,1.79820012041976451874e+09,'87f943157c54-1','Mop',NULL,NULL,NULL,NULL,NULL,NULL,'It shines',NULL,NULL);
INSERT INTO "tasks" VALUES(768994238,1,'completed',1,1,NULL,0,1,0,0,0,'run-fdcdafac87/1',NULL,1,NULL,1,1,1,1,1.79820015449794864655e+09,1.7982001559014840126e+09,1.79820015580757093433e+09,1.7982001559014840126e+09,'7d3792312c06-1','Pass',NULL,NULL,NULL,'true','echo passé',NULL,'passé
`echo passé` exited 0
`true` exited 0 in 0.0s at 2026-12-25T12:02:35.901Z',NULL,NULL);
INSERT INTO "tasks" VALUES(768994238,2,'failed',1,2,NULL,0,0,0,0,0,'run-fdcdafac87/1',NULL,2,NULL,0,1,0,1,1.79820015487258601186e+09,1.79820015653281664851e+09,1.79820015621557092663e+09,1.79820015653281664851e+09,'005d55a843ca-2','Break',NULL,'`echo broke; exit 7` exited 7',NULL,NULL,'echo broke; exit 7',NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(768994238,3,'completed',1,3,NULL,0,0,0,0,0,'run-fdcdafac87/1',NULL,1,NULL,0,1,0,0,1.7982001551838202476e+09,1.79820015660544013972e+09,1.79820015653762125965e+09,1.79820015660544013972e+09,'528e745ef371-3','Think',NULL,NULL,NULL,NULL,NULL,NULL,'thought',NULL,NULL);
INSERT INTO "tasks" VALUES(768994238,4,'cancelled',1,4,NULL,0,0,0,0,0,NULL,NULL,1,NULL,0,1,0,1,1.79820015721876668929e+09,1.79820015869948887825e+09,1.79820015778738904002e+09,1.79820015869948887825e+09,'ad9a3eb99825-4','Linger',NULL,'stopped',NULL,NULL,'sleep 60',NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(768994238,5,'in_progress',1,5,NULL,0,0,0,0,0,'run-b59b13d775/1',NULL,1,1.79820016549274110792e+09,0,1,0,1,1.79820015958706474305e+09,1.79820016009018874168e+09,1.79820016009018874168e+09,NULL,'9516dae87701-5','Crash',NULL,NULL,NULL,NULL,'test -e ../crashed || { touch ../crashed; sleep 60; }',NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(790254201,1,'waiting',1,1,NULL,0,1,0,0,0,NULL,NULL,0,NULL,0,1,0,0,1.79820012000535225872e+09,1.79820012030244445796e+09,NULL,NULL,'f2c12351eb68-1','Paint',NULL,'Rain',NULL,'true',NULL,NULL,NULL,'{"colour":"red"}',NULL);
INSERT INTO "tasks" VALUES(790254201,2,'completed',1,2,NULL,0,0,0,0,0,'remote',NULL,1,NULL,0,1,0,0,1.7982001200391647816e+09,1.79820012026050019262e+09,1.79820012022115540504e+09,1.79820012026050019262e+09,'f83b0fa1ab7b-2','Sand',NULL,NULL,NULL,NULL,NULL,NULL,'Smooth',NULL,NULL);
INSERT INTO "tasks" VALUES(793142710,1,'in_progress',1,1,NULL,0,0,0,0,0,'baker',NULL,2,NULL,0,0,0,0,1.79820015398744678493e+09,1.79820015410909843445e+09,1.79820015410909843445e+09,NULL,'f2228b8fb6fa-1','Over the bus',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"ownerRunId":"r1","edb":{"blockMessageId":"","blockQuestion":""}}',NULL);
INSERT INTO "tasks" VALUES(793142710,2,'pending',1,2,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820015401860761649e+09,1.79820015401860761649e+09,NULL,NULL,'1e02b0902e64-2','And another',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(864667675,1,'in_progress',1,1,NULL,0,0,0,0,0,NULL,NULL,1,NULL,0,0,0,0,1.79820014863105487822e+09,1.79820014903351497645e+09,1.79820014863105487822e+09,NULL,'9ace567a2f98-1','Mirrored',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"mirror":"codex-1"}',NULL);
INSERT INTO "tasks" VALUES(864667675,2,'pending',1,2,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820014863105487822e+09,1.79820014863105487822e+09,NULL,NULL,'9ace567a2f98-2','Later',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"mirror":"codex-1"}',NULL);
INSERT INTO "tasks" VALUES(1399231380,1,'pending',1,1,NULL,1,0,0,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820012032490277294e+09,1.79820012034392976763e+09,NULL,NULL,'9bb76461d840-1','Read','Reading',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1399231380,2,'pending',1,2,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820012032490277294e+09,1.79820012032490277294e+09,NULL,NULL,'9bb76461d840-2','Draw','Drawing',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1419936038,1,'pending',1,1,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820012055909967427e+09,1.79820012055909967427e+09,NULL,NULL,'cb1b6f4b7c50-1','Ponder',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"sherry":{"category":"deep","delegation":"subagent","subagent_id":"k","plan_ref":"p"}}',NULL);
INSERT INTO "tasks" VALUES(1432634005,1,'completed',0,1,NULL,0,1,0,0,0,'ada',NULL,1,NULL,1,1,1,0,1.79820011526917648315e+09,1.79820011550605297085e+09,1.79820011542156648633e+09,1.79820011550605297085e+09,'0e0cf6bc19b7-1','Dig','Digging',NULL,NULL,'true',NULL,NULL,'Dug deep
`true` exited 0 in 0.0s at 2026-12-25T12:01:55.506Z',NULL,'[[1798200115.3636599,"person","Stony"],[1798200115.3890064,"person","S\u00e4en \u7a2e\u307e\u304d \ud83c\udf31 \"it''s\" 100% \\ $HOME\n\tsecond line"]]');
INSERT INTO "tasks" VALUES(1432634005,2,'pending',2,2,NULL,0,0,0,0,1,NULL,NULL,0,NULL,0,1,0,0,1.79820011527295136452e+09,1.79820011527295136452e+09,NULL,NULL,'3428f1fa48d6-2','Säen 種まき 🌱 "it''s" 100% \ $HOME
	second line',NULL,NULL,'Rows',NULL,NULL,'Säen 種まき 🌱 "it''s" 100% \ $HOME
	second line',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1432634005,3,'in_progress',1,3,2,0,0,0,0,0,'grace',NULL,1,1.79820011558271431926e+09,0,1,0,1,1.79820011529427337647e+09,1.79820011558171439169e+09,1.79820011558171439169e+09,NULL,'f9f72fd97821-3','Soak the seed',NULL,NULL,NULL,NULL,'echo soaked',NULL,NULL,'{"\u00e9":[1.5,null,{}]}',NULL);
INSERT INTO "tasks" VALUES(1432634005,4,'pending',1,4,NULL,0,1,0,1,0,NULL,NULL,0,NULL,0,1,0,0,1.79820011530193018915e+09,1.79820011536162853243e+09,NULL,NULL,'5f1e0666400a-4','Pick',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1432634005,5,'failed',1,5,NULL,0,0,0,0,0,NULL,NULL,0,NULL,0,1,0,0,1.79820011533698558806e+09,1.79820011555698204041e+09,NULL,1.79820011555698204041e+09,'3520d4c53da1-5','Fence',NULL,'Still no posts',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1432634005,6,'cancelled',1,6,NULL,1,0,0,0,0,NULL,NULL,0,NULL,0,1,0,0,1.7982001153387582302e+09,1.79820011540522074703e+09,NULL,1.79820011540151381487e+09,'5465d37eee48-6','Scarecrow',NULL,'No crows',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1432634005,8,'waiting',1,8,NULL,0,0,0,0,0,NULL,NULL,0,NULL,0,1,0,0,1.7982001153489823341e+09,1.79820011558969402318e+09,NULL,NULL,'ff69b3dce7df-8','Compost',NULL,'For autumn',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1499151279,1,'in_progress',1,1,NULL,0,0,0,0,0,'joiner','agent',1,NULL,0,0,0,0,1.79820012045868968969e+09,1.79820012050287985801e+09,1.79820012050287985801e+09,NULL,'8d504104801b-1','Saw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"teeth":7,"edb":{"groupId":"wood"}}',NULL);
INSERT INTO "tasks" VALUES(1499151279,2,'pending',1,2,NULL,0,0,0,1,0,NULL,NULL,0,NULL,0,0,0,0,1.79820012047599720956e+09,1.79820012052102088922e+09,NULL,NULL,'0e4cb73c621a-2','Glue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"edb":{"blockedByGroup":"wood","groupEdges":[1]}}',NULL);
INSERT INTO "tasks" VALUES(1553863128,1,'in_progress',1,1,NULL,0,0,0,0,0,'helper-1',NULL,1,NULL,0,0,0,0,1.79820013676315712926e+09,1.79820013676315712926e+09,1.79820013676315712926e+09,NULL,'9f6bf3390c1b-1','Find sources',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1564482916,1,'in_progress',1,1,NULL,0,0,0,0,0,'agent',NULL,1,NULL,0,0,0,0,1.79820012036809134476e+09,1.79820012036809134476e+09,1.79820012036809134476e+09,NULL,'117d40252d1e-1','Sweep',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1583566337,1,'completed',1,1,NULL,0,0,0,0,0,NULL,NULL,0,NULL,0,1,0,0,1.79820011980571675298e+09,1.79820011980571675298e+09,NULL,1.79820011980571675298e+09,'d5479d75317e-1','T1 Level',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"markdown":{},"import":{"file":"shed.md"}}',NULL);
INSERT INTO "tasks" VALUES(1583566337,2,'pending',1,2,NULL,0,0,0,0,1,NULL,NULL,0,NULL,0,1,0,0,1.79820011980571675298e+09,1.79820011980571675298e+09,NULL,NULL,'d5479d75317e-2','T2 Frame',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"markdown":{},"import":{"file":"shed.md","after":[1]}}',NULL);
INSERT INTO "tasks" VALUES(1583566337,3,'pending',1,3,2,0,0,1,0,0,NULL,NULL,0,NULL,0,1,0,0,1.79820011980571675298e+09,1.79820011980571675298e+09,NULL,NULL,'d5479d75317e-3','T3 Studs',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"markdown":{"under":"frame"},"import":{"file":"shed.md"}}',NULL);
INSERT INTO "tasks" VALUES(1606339644,1,'in_progress',1,1,NULL,0,1,0,0,0,'agent',NULL,2,NULL,0,1,1,1,1.79820011566092014315e+09,1.7982001171936507225e+09,1.7982001171936507225e+09,NULL,'9b96b5d0354b-1','Mix',NULL,NULL,'Smooth','test -e dough','touch dough',NULL,NULL,NULL,'[[1798200115.8162994,"person","Use rye"]]');
INSERT INTO "tasks" VALUES(1606339644,2,'pending',0,2,NULL,0,1,0,1,0,NULL,NULL,0,NULL,0,1,0,0,1.79820011567984795568e+09,1.79820011567984795568e+09,NULL,NULL,'a44552f052f3-2','Bake','Baking',NULL,NULL,NULL,NULL,'Hot',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1606339644,3,'completed',2,3,2,0,0,0,1,0,NULL,NULL,0,NULL,0,1,0,0,1.79820011570825147632e+09,1.79820011606794428818e+09,NULL,1.79820011585852289198e+09,'0adf65e22567-3','Cut',NULL,NULL,NULL,NULL,NULL,NULL,'Cut',NULL,NULL);
INSERT INTO "tasks" VALUES(1606339644,5,'pending',1,5,NULL,0,1,1,0,0,NULL,NULL,0,NULL,0,0,1,0,1.7982001171936507225e+09,1.79820011721977376937e+09,NULL,NULL,'ad505e3d055f-5','Eat',NULL,NULL,NULL,'true',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1606339644,6,'pending',1,6,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,0,0,0,1.7982001171936507225e+09,1.7982001171936507225e+09,NULL,NULL,'ad505e3d055f-6','Nap',NULL,NULL,NULL,'true',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1665533501,1,'completed',1,1,NULL,1,0,0,0,0,'claude-2',NULL,1,NULL,0,0,0,0,1.79820015019905090334e+09,1.7982001524450221062e+09,1.79820015019905090334e+09,1.79820015065878748895e+09,'f033451f8910-1','Tidy',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1665533501,2,'in_progress',1,2,NULL,0,0,0,0,0,'claude-2',NULL,1,NULL,0,0,0,0,1.79820015019905090334e+09,1.79820015065878748895e+09,1.79820015065878748895e+09,NULL,'f033451f8910-2','Rest',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1706691542,1,'completed',1,1,NULL,0,0,0,0,0,'claude-1',NULL,1,NULL,0,0,0,0,1.7982001223163793087e+09,1.79820012297194051741e+09,1.7982001223163793087e+09,1.79820012297194051741e+09,'137d8d4e377c-1','Outline',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1706691542,2,'in_progress',1,2,NULL,0,0,0,0,0,'claude-1',NULL,1,NULL,0,0,0,0,1.7982001223163793087e+09,1.79820012297194051741e+09,1.79820012297194051741e+09,NULL,'137d8d4e377c-2','Draft',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1706691542,3,'pending',1,3,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,0,0,0,1.7982001223163793087e+09,1.79820014751666760449e+09,NULL,NULL,'137d8d4e377c-3','Proofread',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[[1798200147.5166676,"person","Mind the commas"]]');
INSERT INTO "tasks" VALUES(1982806735,1,'pending',1,1,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,1,0,0,1.79820011869992303849e+09,1.79820011869992303849e+09,NULL,NULL,'c33307fd57a2-1','Ship',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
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
COMMIT;
