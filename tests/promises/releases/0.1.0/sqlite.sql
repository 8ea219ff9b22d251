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
INSERT INTO "attempts" VALUES(141102635,1,1,'run-9c8e747b9d/1','another machine',16209,910286.0,NULL,NULL,'run-9c8e747b9d-1-1',1.79820651294954895974e+09,1.79820651296075749393e+09,0,'completed','{"result":"pass\u00e9\n`echo pass\u00e9` exited 0","tail":"pass\u00e9\n\n[punchlist checks: true]"}');
INSERT INTO "attempts" VALUES(141102635,2,1,'run-9c8e747b9d/1','another machine',16209,910286.0,NULL,NULL,'run-9c8e747b9d-2-1',1.79820651296075749393e+09,1.79820651300735259055e+09,7,'retry','{"cause":"`echo broke; exit 7` exited 7","output":"broke","result":"broke\n`echo broke; exit 7` exited 7","tail":"broke"}');
INSERT INTO "attempts" VALUES(141102635,2,2,'run-9c8e747b9d/1','another machine',16209,910286.0,NULL,NULL,'run-9c8e747b9d-2-2',1.79820651301119494437e+09,1.79820651305619478221e+09,7,'failed','{"cause":"`echo broke; exit 7` exited 7","output":"broke","result":"broke\n`echo broke; exit 7` exited 7","tail":"broke"}');
INSERT INTO "attempts" VALUES(141102635,3,1,'run-9c8e747b9d/1','another machine',16209,910286.0,NULL,NULL,'run-9c8e747b9d-3-1',1.79820651305853986736e+09,1.79820651306262922286e+09,0,'completed','{"result":"thought","tail":"thought"}');
INSERT INTO "attempts" VALUES(141102635,4,1,'run-83812dacac','another machine',16224,910346.0,NULL,NULL,'run-83812dacac-4-1',1.79820651332450866699e+09,1.79820651361902785307e+09,-15,'stopped','{"cause":"it was ended: the task is now cancelled","result":"`sleep 60` was killed by SIGTERM"}');
INSERT INTO "attempts" VALUES(141102635,5,1,'run-a62d286f77/1','another machine',16232,910382.0,16237,910395.0,'run-a62d286f77-5-1',1.79820651391504406925e+09,NULL,NULL,NULL,NULL);
CREATE TABLE deltas (
        list_id BIGINT NOT NULL,
        revision BIGINT NOT NULL,
        task BIGINT NOT NULL,
        replaced TEXT,
        PRIMARY KEY (list_id, revision, task)
    ) WITHOUT ROWID;
INSERT INTO "deltas" VALUES(141102635,1,1,NULL);
INSERT INTO "deltas" VALUES(141102635,2,2,NULL);
INSERT INTO "deltas" VALUES(141102635,3,3,NULL);
INSERT INTO "deltas" VALUES(141102635,4,1,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798206512.6636386,"started_at":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(141102635,5,1,'{"status":"in_progress","evidence":null,"verified":false,"updated_at":1798206512.949549,"finished_at":null,"lease_until":1798206572.949549}');
INSERT INTO "deltas" VALUES(141102635,5,2,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798206512.743099,"started_at":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(141102635,6,2,'{"reason":null,"owner":"run-9c8e747b9d/1","updated_at":1798206512.9607575,"lease_until":1798206572.9607575}');
INSERT INTO "deltas" VALUES(141102635,7,2,'{"reason":"`echo broke; exit 7` exited 7","owner":null,"attempt":1,"updated_at":1798206513.0073526,"started_at":1798206512.9607575,"lease_until":null}');
INSERT INTO "deltas" VALUES(141102635,8,2,'{"status":"in_progress","reason":null,"updated_at":1798206513.011195,"finished_at":null,"lease_until":1798206573.011195}');
INSERT INTO "deltas" VALUES(141102635,9,3,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798206512.8242316,"started_at":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(141102635,10,3,'{"status":"in_progress","evidence":null,"updated_at":1798206513.0585399,"finished_at":null,"lease_until":1798206573.0585399}');
INSERT INTO "deltas" VALUES(141102635,11,4,NULL);
INSERT INTO "deltas" VALUES(141102635,12,4,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798206513.2117133,"started_at":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(141102635,13,4,'{"status":"in_progress","reason":null,"owner":"run-83812dacac","updated_at":1798206513.3187084,"finished_at":null,"lease_until":1798206573.4341779}');
INSERT INTO "deltas" VALUES(141102635,14,5,NULL);
INSERT INTO "deltas" VALUES(141102635,15,5,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798206513.7857106,"started_at":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(155542597,2,1,NULL);
INSERT INTO "deltas" VALUES(155542597,3,2,NULL);
INSERT INTO "deltas" VALUES(155542597,4,3,NULL);
INSERT INTO "deltas" VALUES(155542597,5,4,NULL);
INSERT INTO "deltas" VALUES(155542597,6,3,'{"content":"Slice","priority":"medium","updated_at":1798206509.3169892}');
INSERT INTO "deltas" VALUES(155542597,7,1,'{"notes":0,"updated_at":1798206509.3070488}');
INSERT INTO "deltas" VALUES(155542597,8,3,'{"status":"pending","evidence":null,"updated_at":1798206509.3265252,"finished_at":null}');
INSERT INTO "deltas" VALUES(155542597,9,1,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798206509.3307216,"started_at":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(155542597,10,4,'{"status":"pending","reason":null,"updated_at":1798206509.3224332}');
INSERT INTO "deltas" VALUES(155542597,11,4,'{"status":"waiting","reason":"For water","updated_at":1798206509.3454065}');
INSERT INTO "deltas" VALUES(155542597,12,4,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798206509.3493843,"started_at":null}');
INSERT INTO "deltas" VALUES(155542597,13,4,'{"status":"in_progress","reason":null,"updated_at":1798206509.3533885,"finished_at":null}');
INSERT INTO "deltas" VALUES(155542597,14,4,'{"status":"failed","reason":"No water","updated_at":1798206509.358025,"finished_at":1798206509.358025}');
INSERT INTO "deltas" VALUES(155542597,15,3,'{"archived":false,"updated_at":1798206509.3355415}');
INSERT INTO "deltas" VALUES(155542597,15,4,'{"archived":false,"updated_at":1798206509.3625872}');
INSERT INTO "deltas" VALUES(155542597,16,3,'{"archived":true,"updated_at":1798206509.3662722}');
INSERT INTO "deltas" VALUES(155542597,16,4,'{"archived":true,"updated_at":1798206509.3662722}');
INSERT INTO "deltas" VALUES(155542597,17,4,'{"id":4,"content":"Wash up","status":"cancelled","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"9a5a73682850-4","archived":false,"created_at":1798206509.3224332,"updated_at":1798206509.3702862,"started_at":1798206509.3533885,"finished_at":1798206509.3625872,"by_person":true,"check_approved":false,"run_approved":false,"assigned_by":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(155542597,18,1,'{"owner":null,"attempt":1,"updated_at":1798206509.3410823,"started_at":1798206509.3410823}');
INSERT INTO "deltas" VALUES(155542597,18,5,NULL);
INSERT INTO "deltas" VALUES(155542597,18,6,NULL);
INSERT INTO "deltas" VALUES(155542597,19,5,'{"pinned":false,"updated_at":1798206509.540196,"check_approved":false}');
INSERT INTO "deltas" VALUES(234660194,1,1,NULL);
INSERT INTO "deltas" VALUES(234660194,1,2,NULL);
INSERT INTO "deltas" VALUES(234660194,1,3,NULL);
INSERT INTO "deltas" VALUES(234660194,2,1,'{"status":"in_progress","updated_at":1798206510.659329,"finished_at":null}');
INSERT INTO "deltas" VALUES(234660194,2,2,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798206510.659329,"started_at":null}');
INSERT INTO "deltas" VALUES(234660194,3,3,'{"notes":0,"updated_at":1798206510.659329}');
INSERT INTO "deltas" VALUES(272173324,1,1,NULL);
INSERT INTO "deltas" VALUES(361359791,2,1,NULL);
INSERT INTO "deltas" VALUES(361359791,3,1,'{"status":"in_progress","evidence":null,"owner":"beans:step-1:1","notes":1,"updated_at":1798206510.370589,"finished_at":null,"assigned_by":"agent"}');
INSERT INTO "deltas" VALUES(361359791,4,2,NULL);
INSERT INTO "deltas" VALUES(361359791,5,3,NULL);
INSERT INTO "deltas" VALUES(852940578,1,1,NULL);
INSERT INTO "deltas" VALUES(852940578,2,2,NULL);
INSERT INTO "deltas" VALUES(852940578,3,2,'{"archived":false,"updated_at":1798206512.3947685}');
INSERT INTO "deltas" VALUES(964327364,2,1,NULL);
INSERT INTO "deltas" VALUES(964327364,3,2,NULL);
INSERT INTO "deltas" VALUES(964327364,4,3,NULL);
INSERT INTO "deltas" VALUES(964327364,5,4,NULL);
INSERT INTO "deltas" VALUES(964327364,6,5,NULL);
INSERT INTO "deltas" VALUES(964327364,7,6,NULL);
INSERT INTO "deltas" VALUES(964327364,8,7,NULL);
INSERT INTO "deltas" VALUES(964327364,9,8,NULL);
INSERT INTO "deltas" VALUES(964327364,10,4,'{"content":"Harvest","after":[2],"updated_at":1798206509.259957}');
INSERT INTO "deltas" VALUES(964327364,11,1,'{"notes":0,"updated_at":1798206509.253505}');
INSERT INTO "deltas" VALUES(964327364,12,1,'{"notes":1,"updated_at":1798206509.2671027}');
INSERT INTO "deltas" VALUES(964327364,13,7,'{"notes":0,"updated_at":1798206509.2633598}');
INSERT INTO "deltas" VALUES(964327364,14,7,'{"id":7,"content":"Mistake","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[[1798206509.2692218,"person","Gone with its task"]],"position":7,"uid":"91d02cd18d38-7","archived":false,"created_at":1798206509.2633598,"updated_at":1798206509.2692218,"started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"assigned_by":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(964327364,15,6,'{"status":"pending","reason":null,"updated_at":1798206509.262336,"finished_at":null}');
INSERT INTO "deltas" VALUES(964327364,16,6,'{"archived":false,"updated_at":1798206509.271353}');
INSERT INTO "deltas" VALUES(964327364,17,1,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798206509.268151,"started_at":null}');
INSERT INTO "deltas" VALUES(964327364,18,1,'{"status":"in_progress","evidence":null,"verified":false,"updated_at":1798206509.2743502,"finished_at":null}');
INSERT INTO "deltas" VALUES(964327364,19,5,'{"status":"pending","reason":null,"updated_at":1798206509.2613177,"finished_at":null}');
INSERT INTO "deltas" VALUES(964327364,20,5,'{"status":"failed","reason":"No posts","updated_at":1798206509.2860243,"finished_at":1798206509.2860243}');
INSERT INTO "deltas" VALUES(964327364,21,5,'{"status":"pending","reason":null,"updated_at":1798206509.2872758,"finished_at":null}');
INSERT INTO "deltas" VALUES(964327364,22,8,'{"status":"pending","reason":null,"updated_at":1798206509.2643821}');
INSERT INTO "deltas" VALUES(964327364,23,3,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798206509.257639,"started_at":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(964327364,24,8,'{"content":"Compost","updated_at":1798206509.2894006}');
INSERT INTO "deltas" VALUES(964327364,25,8,'{"content":"Mulch","updated_at":1798206509.291926}');
INSERT INTO "deltas" VALUES(1146962209,1,1,NULL);
INSERT INTO "deltas" VALUES(1146962209,2,2,NULL);
INSERT INTO "deltas" VALUES(1146962209,3,1,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798206510.225407,"started_at":null,"assigned_by":null}');
INSERT INTO "deltas" VALUES(1146962209,4,2,'{"after":[],"metadata":{},"updated_at":1798206510.231019}');
INSERT INTO "deltas" VALUES(1165221902,1,1,NULL);
INSERT INTO "deltas" VALUES(1165221902,1,2,NULL);
INSERT INTO "deltas" VALUES(1165221902,2,1,'{"archived":false,"updated_at":1798206510.194749}');
INSERT INTO "deltas" VALUES(1230985419,1,1,NULL);
INSERT INTO "deltas" VALUES(1230985419,1,2,NULL);
INSERT INTO "deltas" VALUES(1230985419,1,3,NULL);
INSERT INTO "deltas" VALUES(1276497696,1,1,NULL);
INSERT INTO "deltas" VALUES(1276497696,2,1,'{"status":"pending","evidence":null,"updated_at":1798206510.2122176,"finished_at":null}');
INSERT INTO "deltas" VALUES(1488809670,1,1,NULL);
INSERT INTO "deltas" VALUES(1488809670,1,2,NULL);
INSERT INTO "deltas" VALUES(1488809670,2,1,'{"status":"in_progress","updated_at":1798206511.7006824,"finished_at":null}');
INSERT INTO "deltas" VALUES(1488809670,2,2,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798206511.7006824,"started_at":null}');
INSERT INTO "deltas" VALUES(1488809670,3,1,'{"archived":false,"updated_at":1798206511.7981844}');
INSERT INTO "deltas" VALUES(1708786890,1,1,NULL);
INSERT INTO "deltas" VALUES(1708786890,2,2,NULL);
INSERT INTO "deltas" VALUES(1708786890,3,1,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798206512.5507483,"started_at":null}');
INSERT INTO "deltas" VALUES(1708786890,4,1,'{"metadata":{},"updated_at":1798206512.5633001}');
INSERT INTO "deltas" VALUES(1708786890,5,1,'{"status":"in_progress","reason":null,"metadata":{"ownerRunId":"r1"},"updated_at":1798206512.5680647}');
INSERT INTO "deltas" VALUES(1708786890,6,1,'{"status":"waiting","reason":"Which?","attempt":1,"metadata":{"ownerRunId":"r1","edb":{"blockMessageId":"q1","blockedAt":1798206512572}},"updated_at":1798206512.5715313,"started_at":1798206512.5633001}');
INSERT INTO "deltas" VALUES(1756957810,1,1,NULL);
INSERT INTO "deltas" VALUES(1756957810,2,2,NULL);
INSERT INTO "deltas" VALUES(1756957810,3,1,'{"after":[],"updated_at":1798206510.1245577}');
INSERT INTO "deltas" VALUES(1756957810,4,2,'{"status":"pending","owner":null,"attempt":0,"updated_at":1798206510.1324337,"started_at":null,"lease_until":null}');
INSERT INTO "deltas" VALUES(1756957810,5,2,'{"status":"in_progress","evidence":null,"updated_at":1798206510.1726224,"finished_at":null,"lease_until":1798207110.1726224}');
INSERT INTO "deltas" VALUES(1756957810,6,1,'{"status":"pending","reason":null,"updated_at":1798206510.1389952}');
INSERT INTO "deltas" VALUES(1782702221,1,1,NULL);
INSERT INTO "deltas" VALUES(1910166199,1,1,NULL);
INSERT INTO "deltas" VALUES(1923361993,1,1,NULL);
INSERT INTO "deltas" VALUES(1950151821,1,1,NULL);
INSERT INTO "deltas" VALUES(2062532952,1,1,NULL);
INSERT INTO "deltas" VALUES(2062532952,1,2,NULL);
INSERT INTO "deltas" VALUES(2062532952,2,1,'{"owner":"codex-1","updated_at":1798206511.3763196}');
INSERT INTO "deltas" VALUES(2109896263,1,1,NULL);
CREATE TABLE edges (
        list_id BIGINT NOT NULL,
        task BIGINT NOT NULL,
        met INTEGER NOT NULL,
        blocker BIGINT NOT NULL,
        PRIMARY KEY (list_id, task, met, blocker)
    ) WITHOUT ROWID;
INSERT INTO "edges" VALUES(155542597,2,0,1);
INSERT INTO "edges" VALUES(361359791,3,0,2);
INSERT INTO "edges" VALUES(964327364,2,1,1);
INSERT INTO "edges" VALUES(964327364,4,1,1);
INSERT INTO "edges" VALUES(964327364,4,0,2);
INSERT INTO "edges" VALUES(1146962209,2,0,1);
INSERT INTO "edges" VALUES(1230985419,2,1,1);
INSERT INTO "edges" VALUES(1756957810,1,1,2);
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
INSERT INTO "events" VALUES(141102635,1,0,1.79820651266363859175e+09,'person','person',NULL,'add','added #1 Pass','{"added":1}','a66748f0fc68');
INSERT INTO "events" VALUES(141102635,2,0,1.79820651274309897425e+09,'person','person',NULL,'add','added #2 Break','{"added":1}','e1b831ffc177');
INSERT INTO "events" VALUES(141102635,3,0,1.79820651282423162467e+09,'person','person',NULL,'add','added #3 Think','{"added":1}','b349ed2736c9');
INSERT INTO "events" VALUES(141102635,4,0,1.79820651294954895974e+09,'person','person',NULL,'run','started #1 Pass','{"claimed":[1]}','bd1876263099');
INSERT INTO "events" VALUES(141102635,5,0,1.79820651296075749393e+09,'person','person',NULL,'run','completed #1 Pass; started #2 Break','{"claimed":[2],"completed":[1]}','bb98fa275f44');
INSERT INTO "events" VALUES(141102635,6,0,1.79820651300735259055e+09,'person','person',NULL,'run','reassigned #2 Break (`echo broke; exit 7` exited 7)',NULL,'8beabf8803aa');
INSERT INTO "events" VALUES(141102635,7,0,1.79820651301119494437e+09,'person','person',NULL,'run','started #2 Break','{"claimed":[2]}','3afa452de254');
INSERT INTO "events" VALUES(141102635,8,0,1.79820651305619478221e+09,'person','person',NULL,'run','failed #2 Break (`echo broke; exit 7` exited 7)',NULL,'d39c8339f19b');
INSERT INTO "events" VALUES(141102635,9,0,1.79820651305853986736e+09,'person','person',NULL,'run','started #3 Think','{"claimed":[3]}','054eb1af5c24');
INSERT INTO "events" VALUES(141102635,10,0,1.79820651306262922286e+09,'person','person',NULL,'run','completed #3 Think','{"completed":[3]}','d48f90a3caf6');
INSERT INTO "events" VALUES(141102635,11,0,1.79820651321171331407e+09,'person','person',NULL,'add','added #4 Linger','{"added":1}','da6a2b804078');
INSERT INTO "events" VALUES(141102635,12,0,1.79820651331870841977e+09,'person','person',NULL,'start','started #4 Linger',NULL,'84fe7451c12d');
INSERT INTO "events" VALUES(141102635,13,0,1.79820651352811574936e+09,'person','person',NULL,'stop','cancelled #4 Linger (stopped)',NULL,'4f68f37eab74');
INSERT INTO "events" VALUES(141102635,14,0,1.79820651378571057322e+09,'person','person',NULL,'add','added #5 Crash','{"added":1}','7d42520f49ab');
INSERT INTO "events" VALUES(141102635,15,0,1.79820651391504406925e+09,'person','person',NULL,'run','started #5 Crash','{"claimed":[5]}','1cf9d2b33f9e');
INSERT INTO "events" VALUES(155542597,1,0,1.79820650930174803731e+09,'person','person',NULL,'goal','set the list''s goal to Bake bread','{"list_before":{"goal":null,"goal_by_person":false}}','d1002eeea558');
INSERT INTO "events" VALUES(155542597,2,0,1.79820650930704879757e+09,'person','person',NULL,'add','added #1 Mix','{"added":1}','11c5afeddd9c');
INSERT INTO "events" VALUES(155542597,3,0,1.79820650931165385249e+09,'person','person',NULL,'add','added #2 Bake','{"added":1}','28645bae0e59');
INSERT INTO "events" VALUES(155542597,4,0,1.79820650931698918341e+09,'person','person',NULL,'add','added #3 Slice','{"added":1}','36156b2a3619');
INSERT INTO "events" VALUES(155542597,5,0,1.79820650932243323322e+09,'person','person',NULL,'add','added #4 Wash up','{"added":1}','9a5a73682850');
INSERT INTO "events" VALUES(155542597,6,0,1.79820650932652521128e+09,'person','person',NULL,'edit','edited #3 Cut',NULL,'d6799c4a8c5c');
INSERT INTO "events" VALUES(155542597,7,0,1.79820650933072161679e+09,'person','person',NULL,'note','noted #1 Mix',NULL,'b10cd2b40b03');
INSERT INTO "events" VALUES(155542597,8,0,1.79820650933554148677e+09,'person','person',NULL,'complete','completed #3 Cut (forced)','{"completed":[3],"forced":true}','90bb09e3f501');
INSERT INTO "events" VALUES(155542597,9,0,1.7982065093410823345e+09,'person','person',NULL,'claim','started #1 Mix','{"claimed":[1]}','b44254365891');
INSERT INTO "events" VALUES(155542597,10,0,1.79820650934540653227e+09,'person','person',NULL,'wait','waiting on #4 Wash up (For water)',NULL,'07c854203afe');
INSERT INTO "events" VALUES(155542597,11,0,1.79820650934938430784e+09,'person','person',NULL,'reopen','reopened #4 Wash up',NULL,'22065686c226');
INSERT INTO "events" VALUES(155542597,12,0,1.79820650935338854792e+09,'person','person',NULL,'start','started #4 Wash up','{"started":[4]}','ac2323e3ee52');
INSERT INTO "events" VALUES(155542597,13,0,1.79820650935802507403e+09,'person','person',NULL,'fail','failed #4 Wash up (No water)',NULL,'ec7ee556e62a');
INSERT INTO "events" VALUES(155542597,14,0,1.79820650936258721354e+09,'person','person',NULL,'cancel','cancelled #4 Wash up',NULL,'2360c953df54');
INSERT INTO "events" VALUES(155542597,15,0,1.79820650936627221107e+09,'person','person',NULL,'clear','archived #3 Cut, #4 Wash up',NULL,'975ec3fe5a65');
INSERT INTO "events" VALUES(155542597,16,0,1.79820650937028622632e+09,'person','person',NULL,'undo','undid revision 15: restored #3 Cut, #4 Wash up','{"undoes":15}','03b4637089b2');
INSERT INTO "events" VALUES(155542597,17,0,1.79820650937510061262e+09,'person','person',NULL,'remove','deleted #4 Wash up',NULL,'72ec8153b5a6');
INSERT INTO "events" VALUES(155542597,17,1,1.7982065095213813782e+09,'person','person',NULL,'check_failed','#1 is not done: its check failed (`test -e dough` exited 1 in 0.0s)','{"task":1,"output":""}',NULL);
INSERT INTO "events" VALUES(155542597,18,0,1.79820650954019594196e+09,'agent','model',NULL,'tasks','added #5 Eat, #6 Nap; started #1 Mix','{"added":2,"claimed":[1]}','8e7d9c22f444');
INSERT INTO "events" VALUES(155542597,19,0,1.79820650954944562908e+09,'person','person',NULL,'approve','approved #5 Eat',NULL,'c99d415e384a');
INSERT INTO "events" VALUES(155542597,20,0,1798206509.66209,'person','person',NULL,'config','set the list''s strict to True','{"list_before":{"strict":null}}','3bc7824ef2ad');
INSERT INTO "events" VALUES(155542597,21,0,1.79820650977691936494e+09,'person','person',NULL,'config','set the list''s require_evidence to True','{"list_before":{"require_evidence":null}}','742bbeb56996');
INSERT INTO "events" VALUES(234660194,1,0,1.79820651065932893752e+09,'claude-1','model','claude-1','tasks','set the list''s goal to Write the book; added #1 Outline, #2 Draft, #3 Proofread','{"list_before":{"goal":null},"added":3,"claimed":[1]}','2ab60276c9fd');
INSERT INTO "events" VALUES(234660194,2,0,1.79820651075348043445e+09,'claude-1','model','claude-1','tasks','completed #1 Outline; started #2 Draft','{"claimed":[2],"completed":[1]}','0ba63bae0fae');
INSERT INTO "events" VALUES(234660194,3,0,1.79820651114755892746e+09,'person','person',NULL,'note','noted #3 Proofread',NULL,'a07a20364cf7');
INSERT INTO "events" VALUES(272173324,1,0,1.79820651025630831717e+09,'agent','model',NULL,'tasks','set the list''s goal to Await a yes; added #1 Plan','{"list_before":{"goal":null},"added":1,"paused":true}','7e03ce207e28');
INSERT INTO "events" VALUES(272173324,1,1,1.79820651034603667256e+09,'agent','model',NULL,'pause','paused','{"paused":true}',NULL);
INSERT INTO "events" VALUES(361359791,1,0,1.79820651035627126698e+09,'agent','model',NULL,'taskflow_flow','set the list''s goal to Beans','{"list_before":{"goal":null,"metadata":{}}}','bcdf1b43793b');
INSERT INTO "events" VALUES(361359791,2,0,1.79820651037058901787e+09,'agent','model',NULL,'taskflow_step','added #1 Clear','{"added":1,"started":[1]}','3972eef70f33');
INSERT INTO "events" VALUES(361359791,3,0,1.79820651037731099129e+09,'agent','model',NULL,'taskflow_step','completed #1 Clear','{"completed":[1]}','9655a28471d6');
INSERT INTO "events" VALUES(361359791,4,0,1.79820651038330125807e+09,'agent','model',NULL,'taskflow_step','added #2 Sow','{"added":1,"started":[2]}','20ae1b18e8b6');
INSERT INTO "events" VALUES(361359791,5,0,1.79820651038803792001e+09,'agent','model',NULL,'taskflow_step','added #3 Water','{"added":1}','38ffd472f8ac');
INSERT INTO "events" VALUES(776872762,1,0,1.79820651040876913068e+09,'agent','model',NULL,'taskflow_flow','changed the list''s metadata','{"list_before":{"metadata":{}}}','047c242c4bdf');
INSERT INTO "events" VALUES(776872762,2,0,1.79820651041283798218e+09,'agent','model',NULL,'taskflow_flow','set the list''s status to failed','{"list_before":{"status":"active","metadata":{"taskflow":{"creator":"agent"}}}}','0c2d7e4eb34e');
INSERT INTO "events" VALUES(852940578,1,0,1.79820651238934612267e+09,'pi-1','model','pi-1','todo_write','added #1 Trunk','{"added":1}','383ee0bab5bc');
INSERT INTO "events" VALUES(852940578,2,0,1.79820651239476847647e+09,'pi-1','model','pi-1','todo_write','added #2 Branch','{"added":1}','36badcad66e2');
INSERT INTO "events" VALUES(852940578,3,0,1.79820651240017557147e+09,'person','person','pi-1','branch','archived #2 Branch',NULL,'fda14044a9a6');
INSERT INTO "events" VALUES(964327364,1,0,1.79820650924987411505e+09,'person','person',NULL,'goal','set the list''s goal to Grow beans — 豆','{"list_before":{"goal":null,"goal_by_person":false}}','ef1540a70659');
INSERT INTO "events" VALUES(964327364,2,0,1.79820650925350499155e+09,'person','person',NULL,'add','added #1 Dig','{"added":1}','196a9440b80d');
INSERT INTO "events" VALUES(964327364,3,0,1.79820650925534582134e+09,'person','person',NULL,'add','added #2 Säen 種まき 🌱 "it''s" 100% \ $HOME second line','{"added":1}','fa706d1750db');
INSERT INTO "events" VALUES(964327364,4,0,1.79820650925763893127e+09,'person','person',NULL,'add','added #3 Soak the seed','{"added":1}','a6fc97140414');
INSERT INTO "events" VALUES(964327364,5,0,1.79820650925995707512e+09,'person','person',NULL,'add','added #4 Harvest','{"added":1}','b8e6fbe0119b');
INSERT INTO "events" VALUES(964327364,6,0,1.79820650926131772994e+09,'person','person',NULL,'add','added #5 Fence','{"added":1}','747569034ae0');
INSERT INTO "events" VALUES(964327364,7,0,1.79820650926233601566e+09,'person','person',NULL,'add','added #6 Scarecrow','{"added":1}','ca25fa7cd692');
INSERT INTO "events" VALUES(964327364,8,0,1.79820650926335978509e+09,'person','person',NULL,'add','added #7 Mistake','{"added":1}','91d02cd18d38');
INSERT INTO "events" VALUES(964327364,9,0,1.79820650926438212399e+09,'person','person',NULL,'add','added #8 Compost','{"added":1}','a65cca8edcf0');
INSERT INTO "events" VALUES(964327364,10,0,1.79820650926546478269e+09,'person','person',NULL,'edit','edited #4 Pick',NULL,'0b43ae6646d9');
INSERT INTO "events" VALUES(964327364,11,0,1.79820650926710271831e+09,'person','person',NULL,'note','noted #1 Dig',NULL,'1bb066ccd0bc');
INSERT INTO "events" VALUES(964327364,12,0,1.7982065092681510448e+09,'person','person',NULL,'note','noted #1 Dig',NULL,'bef4d23b3726');
INSERT INTO "events" VALUES(964327364,13,0,1.7982065092692217827e+09,'person','person',NULL,'note','noted #7 Mistake',NULL,'f456ceba74a6');
INSERT INTO "events" VALUES(964327364,14,0,1.79820650927016234404e+09,'person','person',NULL,'remove','deleted #7 Mistake',NULL,'de522c6365da');
INSERT INTO "events" VALUES(964327364,15,0,1.79820650927135300637e+09,'person','person',NULL,'cancel','cancelled #6 Scarecrow (No crows)',NULL,'cc9641c72ace');
INSERT INTO "events" VALUES(964327364,16,0,1.79820650927293014531e+09,'person','person',NULL,'clear','archived #6 Scarecrow (No crows)',NULL,'473bbf710784');
INSERT INTO "events" VALUES(964327364,17,0,1.79820650927435016631e+09,'person','person',NULL,'claim','started #1 Dig','{"claimed":[1]}','1da03dec1e6b');
INSERT INTO "events" VALUES(964327364,18,0,1.79820650928345370294e+09,'person','person',NULL,'complete','completed #1 Dig','{"completed":[1]}','da980e227d03');
INSERT INTO "events" VALUES(964327364,19,0,1.79820650928602433207e+09,'person','person',NULL,'fail','failed #5 Fence (No posts)',NULL,'de06fbe81c12');
INSERT INTO "events" VALUES(964327364,20,0,1.79820650928727579116e+09,'person','person',NULL,'reopen','reopened #5 Fence',NULL,'95fe85d02d7f');
INSERT INTO "events" VALUES(964327364,21,0,1.79820650928831934933e+09,'person','person',NULL,'fail','failed #5 Fence (Still no posts)',NULL,'1031d1eeba09');
INSERT INTO "events" VALUES(964327364,22,0,1.79820650928940057753e+09,'person','person',NULL,'wait','waiting on #8 Compost (For autumn)',NULL,'c12c70c6e67a');
INSERT INTO "events" VALUES(964327364,23,0,1.79820650929064846041e+09,'person','person',NULL,'start','started #3 Soak the seed','{"started":[3]}','99dac1852209');
INSERT INTO "events" VALUES(964327364,24,0,1.79820650929192590709e+09,'person','person',NULL,'edit','edited #8 Mulch (For autumn)',NULL,'ee5ae138c2ee');
INSERT INTO "events" VALUES(964327364,25,0,1.79820650929413795469e+09,'person','person',NULL,'undo','undid revision 24: edited #8 Compost (For autumn)','{"undoes":24}','9a88db9b01b0');
INSERT INTO "events" VALUES(1146962209,1,0,1.79820651022540688515e+09,'agent','model',NULL,'TaskCreate','added #1 Saw','{"added":1}','7532c768ff20');
INSERT INTO "events" VALUES(1146962209,2,0,1.79820651023101902004e+09,'agent','model',NULL,'TaskCreate','added #2 Glue','{"added":1}','b7d7a6623af0');
INSERT INTO "events" VALUES(1146962209,3,0,1.79820651023581981661e+09,'agent','model',NULL,'TaskUpdate','started #1 Saw','{"started":[1]}','5d8611ceacdc');
INSERT INTO "events" VALUES(1146962209,4,0,1.79820651024176406855e+09,'agent','model',NULL,'TaskUpdate','edited #2 Glue',NULL,'fbf10ab9a285');
INSERT INTO "events" VALUES(1165221902,1,0,1.79820651019474911694e+09,'agent','model',NULL,'todo','added #1 Read, #2 Draw','{"added":2}','425f7bc1aebe');
INSERT INTO "events" VALUES(1165221902,2,0,1.79820651020023298261e+09,'agent','model',NULL,'todo','archived #1 Read',NULL,'898af4f4842b');
INSERT INTO "events" VALUES(1230985419,1,0,1.79820651006802678106e+09,'person','person',NULL,'import','set the list''s goal to Build a shed; added #1 T1 Level, #2 T2 Frame, #3 T3 Studs','{"list_before":{"goal":null,"goal_by_person":false},"added":3}','154055e2ddbb');
INSERT INTO "events" VALUES(1276497696,1,0,1.79820651021221756928e+09,'agent','model',NULL,'task_create','added #1 Mop','{"added":1}','35c7bdc442c2');
INSERT INTO "events" VALUES(1276497696,2,0,1.79820651021661877637e+09,'agent','model',NULL,'task_update','completed #1 Mop','{"completed":[1]}','00c3ccd0410f');
INSERT INTO "events" VALUES(1488809670,1,0,1.7982065117006824017e+09,'claude-2','model','claude-2','tasks','added #1 Tidy, #2 Rest','{"added":2,"claimed":[1]}','2393f016a004');
INSERT INTO "events" VALUES(1488809670,2,0,1.79820651179818439486e+09,'claude-2','model','claude-2','tasks','completed #1 Tidy; started #2 Rest','{"claimed":[2],"completed":[1]}','403a2a6b3a3b');
INSERT INTO "events" VALUES(1488809670,3,0,1.79820651219285130499e+09,'claude-2','model','claude-2','auto_clear','archived #1 Tidy',NULL,'3bc9cfe11f89');
INSERT INTO "events" VALUES(1708786890,1,0,1.79820651255074834828e+09,'baker','model','pi-2','create','added #1 Over the bus','{"added":1}','c05ae0e222e1');
INSERT INTO "events" VALUES(1708786890,2,0,1.79820651255701017372e+09,'baker','model','pi-2','createMany','added #2 And another','{"added":1}','a5e6e7a72ed2');
INSERT INTO "events" VALUES(1708786890,3,0,1.79820651256330013272e+09,'baker','model','pi-2','update','started #1 Over the bus','{"started":[1]}','56dbfe400969');
INSERT INTO "events" VALUES(1708786890,4,0,1.79820651256806468966e+09,'baker','model','pi-2','assign','edited #1 Over the bus','{"started":[1]}','e31aa976af5b');
INSERT INTO "events" VALUES(1708786890,5,0,1.79820651257153129578e+09,'baker','model','pi-2','block','waiting on #1 Over the bus (Which?)',NULL,'1becac8d843c');
INSERT INTO "events" VALUES(1708786890,6,0,1.79820651257579898832e+09,'baker','model','pi-2','unblock','started #1 Over the bus','{"started":[1]}','ddb5e84b27a2');
INSERT INTO "events" VALUES(1747119023,1,0,1.79820651041722226145e+09,'agent','model',NULL,'taskflow_flow','changed the list''s metadata','{"list_before":{"metadata":{}}}','46413c0e2fa8');
INSERT INTO "events" VALUES(1747119023,2,0,1.79820651042071986197e+09,'agent','model',NULL,'taskflow_flow','set the list''s status to cancelled','{"list_before":{"status":"active","metadata":{"taskflow":{"creator":"agent"}}}}','0f1e45eab6db');
INSERT INTO "events" VALUES(1756957810,1,0,1.79820651012455773355e+09,'person','person',NULL,'add','added #1 Paint','{"added":1}','0ab0e84874be');
INSERT INTO "events" VALUES(1756957810,2,0,1.79820651013243365283e+09,'person','person',NULL,'add','added #2 Sand','{"added":1}','ac0f0440ffa4');
INSERT INTO "events" VALUES(1756957810,3,0,1.79820651013899517056e+09,'person','person',NULL,'edit','edited #1 Paint',NULL,'654cd19522cf');
INSERT INTO "events" VALUES(1756957810,4,0,1.79820651017262244219e+09,'remote','person',NULL,'claim','started #2 Sand','{"claimed":[2]}','b3f685baacf3');
INSERT INTO "events" VALUES(1756957810,5,0,1.79820651018028688432e+09,'remote','person',NULL,'complete','completed #2 Sand','{"completed":[2]}','76d6e87a7973');
INSERT INTO "events" VALUES(1756957810,6,0,1.79820651018752765653e+09,'person','person',NULL,'wait','waiting on #1 Paint (Rain)',NULL,'8e5dc8acba09');
INSERT INTO "events" VALUES(1782702221,1,0,1.79820651092417454716e+09,'helper-1','model','helper-1','tasks','added #1 Find sources','{"added":1,"claimed":[1]}','1c0f0d9b8718');
INSERT INTO "events" VALUES(1835234876,1,0,1.7982065104004833698e+09,'agent','model',NULL,'taskflow_flow','changed the list''s metadata','{"list_before":{"metadata":{}}}','07e9e8ea56e8');
INSERT INTO "events" VALUES(1835234876,2,0,1.79820651040426373484e+09,'agent','model',NULL,'taskflow_flow','set the list''s status to done','{"list_before":{"status":"active","metadata":{"taskflow":{"creator":"agent"}}}}','5341ae67b4b9');
INSERT INTO "events" VALUES(1910166199,1,0,1.79820650710590314866e+09,'person','person',NULL,'add','added #1 Inherited','{"added":1}','32640a950e05');
INSERT INTO "events" VALUES(1923361993,1,0,1.7982065102058486938e+09,'agent','model',NULL,'todo_write','added #1 Sweep','{"added":1,"started":[1]}','1a8cf03b4ad3');
INSERT INTO "events" VALUES(1950151821,1,0,1.79820650986009764665e+09,'person','person',NULL,'add','added #1 Ship','{"added":1}','170ea5d07b3d');
INSERT INTO "events" VALUES(1950151821,1,1,1.79820651001015043264e+09,'person','person',NULL,'sign_off_failed','Not done: the sign-off failed (`false` exited 1 in 0.0s)','{"task":null,"output":""}',NULL);
INSERT INTO "events" VALUES(2061139140,1,0,1.7982065103932676315e+09,'agent','model',NULL,'taskflow_flow','changed the list''s metadata','{"list_before":{"metadata":{}}}','a77737b6bbd0');
INSERT INTO "events" VALUES(2061139140,2,0,1.79820651039700484278e+09,'agent','model',NULL,'taskflow_flow','set the list''s status to paused','{"list_before":{"status":"active","metadata":{"taskflow":{"creator":"agent"}}}}','a3cd59448787');
INSERT INTO "events" VALUES(2062532952,1,0,1.79820651137631964686e+09,'codex-1','model','codex-1','mirror','added #1 Mirrored, #2 Later','{"added":2,"started":[1]}','01767239543b');
INSERT INTO "events" VALUES(2062532952,2,0,1.798206511458994627e+09,'codex-1','model','codex-1','release','reassigned #1 Mirrored',NULL,'1c054bc55374');
INSERT INTO "events" VALUES(2109896263,1,0,1.79820651025097632408e+09,'agent','model',NULL,'todowrite','added #1 Ponder','{"added":1}','060615edcd56');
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
INSERT INTO "lists" VALUES(141102635,'runs',NULL,0,'active',NULL,NULL,NULL,15,5,0,NULL,NULL,1.79820651266363859175e+09,1.79820651391504406925e+09,0,1,0,2,1,1,1);
INSERT INTO "lists" VALUES(155542597,'kitchen','Bake bread',1,'active',NULL,1,1,21,6,0,NULL,NULL,1.79820650930174803731e+09,1.79820650977691936494e+09,3,1,0,1,0,0,0);
INSERT INTO "lists" VALUES(234660194,'write-the-book','Write the book',0,'active',NULL,NULL,NULL,3,3,0,'claude-1',NULL,1.79820651065932893752e+09,1.79820651114755892746e+09,1,1,0,1,0,0,0);
INSERT INTO "lists" VALUES(272173324,'paused','Await a yes',0,'active',NULL,NULL,NULL,1,1,0,NULL,NULL,1.79820651025630831717e+09,1.79820651025630831717e+09,1,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(361359791,'beans','Beans',0,'active','{"taskflow":{"creator":"agent","initial_state":{"plot":2}}}',NULL,NULL,5,3,0,NULL,NULL,1.79820651035627126698e+09,1.79820651038803792001e+09,1,1,0,1,0,0,0);
INSERT INTO "lists" VALUES(776872762,'fail',NULL,0,'failed','{"taskflow":{"creator":"agent","failure_reason":"Frost"}}',NULL,NULL,2,0,0,NULL,NULL,1.79820651040876913068e+09,1.79820651041283798218e+09,0,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(852940578,'trunk',NULL,0,'active',NULL,NULL,NULL,3,2,0,'pi-1',NULL,1.79820651238934612267e+09,1.79820651240017557147e+09,1,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(964327364,'garden','Grow beans — 豆',1,'active',NULL,NULL,NULL,25,8,0,NULL,NULL,1.79820650924987411505e+09,1.79820650929413795469e+09,2,1,1,1,1,0,1);
INSERT INTO "lists" VALUES(1146962209,'edb',NULL,0,'active',NULL,NULL,NULL,4,2,0,NULL,NULL,1.79820651022540688515e+09,1.79820651024176406855e+09,1,1,0,0,0,0,0);
INSERT INTO "lists" VALUES(1165221902,'amplifier',NULL,0,'active',NULL,NULL,NULL,2,2,0,NULL,NULL,1.79820651019474911694e+09,1.79820651020023298261e+09,1,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(1230985419,'shed','Build a shed',1,'active',NULL,NULL,NULL,1,3,0,NULL,NULL,1.79820651006802678106e+09,1.79820651006802678106e+09,2,0,0,1,0,0,0);
INSERT INTO "lists" VALUES(1276497696,'pify-task',NULL,0,'active',NULL,NULL,NULL,2,1,0,NULL,NULL,1.79820651021221756928e+09,1.79820651021661877637e+09,0,0,0,1,0,0,0);
INSERT INTO "lists" VALUES(1488809670,'tidy',NULL,0,'active',NULL,NULL,NULL,3,2,0,'claude-2',NULL,1.7982065117006824017e+09,1.79820651219285130499e+09,0,1,0,0,0,0,0);
INSERT INTO "lists" VALUES(1708786890,'over-the-bus',NULL,0,'active',NULL,NULL,NULL,6,2,0,'pi-2',NULL,1.79820651255074834828e+09,1.79820651257579898832e+09,1,1,0,0,0,0,0);
INSERT INTO "lists" VALUES(1747119023,'cancel',NULL,0,'cancelled','{"taskflow":{"creator":"agent","cancel_reason":"Frost"}}',NULL,NULL,2,0,0,NULL,NULL,1.79820651041722226145e+09,1.79820651042071986197e+09,0,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(1756957810,'web/é',NULL,0,'active',NULL,NULL,NULL,6,2,0,NULL,NULL,1.79820651012455773355e+09,1.79820651018752765653e+09,0,0,1,1,0,0,0);
INSERT INTO "lists" VALUES(1782702221,'find-sources',NULL,0,'active',NULL,NULL,NULL,1,1,0,'helper-1','write-the-book',1.79820651092417454716e+09,1.79820651092417454716e+09,0,1,0,0,0,0,0);
INSERT INTO "lists" VALUES(1835234876,'finish',NULL,0,'done','{"taskflow":{"creator":"agent","summary":"Over"}}',NULL,NULL,2,0,0,NULL,NULL,1.7982065104004833698e+09,1.79820651040426373484e+09,0,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(1910166199,'heirloom',NULL,0,'active',NULL,NULL,NULL,1,1,1,NULL,NULL,1.79820650710590314866e+09,1.79820650710590314866e+09,1,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(1923361993,'pify',NULL,0,'active',NULL,NULL,NULL,1,1,0,NULL,NULL,1.7982065102058486938e+09,1.7982065102058486938e+09,0,1,0,0,0,0,0);
INSERT INTO "lists" VALUES(1950151821,'gate',NULL,0,'active',NULL,NULL,NULL,1,1,0,NULL,NULL,1.79820650986009764665e+09,1.79820650986009764665e+09,1,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(2061139140,'set_waiting',NULL,0,'paused','{"taskflow":{"creator":"agent","wait_reason":"Thaw"}}',NULL,NULL,2,0,0,NULL,NULL,1.7982065103932676315e+09,1.79820651039700484278e+09,0,0,0,0,0,0,0);
INSERT INTO "lists" VALUES(2062532952,'mirrored',NULL,0,'active',NULL,NULL,NULL,2,2,0,'codex-1',NULL,1.79820651137631964686e+09,1.798206511458994627e+09,1,1,0,0,0,0,0);
INSERT INTO "lists" VALUES(2109896263,'sherry',NULL,0,'active',NULL,NULL,NULL,1,1,0,NULL,NULL,1.79820651025097632408e+09,1.79820651025097632408e+09,1,0,0,0,0,0,0);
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
INSERT INTO "operations" VALUES(155542597,'operation-26','cac4da8881c04db2dcd39fb5d4b0ba42','{"value":null,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(155542597,'operation-27','68c9529186bb50a9b3b285f21f71d8fb','{"value":[{"id":1,"content":"Mix","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":"Smooth","check":"test -e dough","run":"touch dough","evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{},"notes":[],"position":1,"uid":"11c5afeddd9c-1","archived":false,"created_at":"2026-12-25T13:48:29.307Z","updated_at":"2026-12-25T13:48:29.307Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":true,"run_approved":true,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]},"#1 Mix"],"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(155542597,'operation-28','6e2626eabb23ab78246d2c185c7d81b1','{"value":[{"id":2,"content":"Bake","status":"pending","priority":"high","active_form":"Baking","description":"Hot","reason":null,"after":[1],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{},"notes":[],"position":2,"uid":"28645bae0e59-2","archived":false,"created_at":"2026-12-25T13:48:29.312Z","updated_at":"2026-12-25T13:48:29.312Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[1],"blocks":[]},"#2 Bake"],"report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(155542597,'operation-29','50c52ae9e47bedeef7a3d5302b8a90d9','{"value":[{"id":3,"content":"Slice","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":2,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":3,"uid":"36156b2a3619-3","archived":false,"created_at":"2026-12-25T13:48:29.317Z","updated_at":"2026-12-25T13:48:29.317Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[1],"blocks":[]},"#3 Slice"],"report":{"added":[3],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(155542597,'operation-30','b14ddd5778de46cfa0e84d541653f0ac','{"value":[{"id":4,"content":"Wash up","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"9a5a73682850-4","archived":false,"created_at":"2026-12-25T13:48:29.322Z","updated_at":"2026-12-25T13:48:29.322Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[4],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(155542597,'operation-31','18003bc48c43a9b7017d6ea1581dbb07','{"value":[{"id":3,"content":"Cut","status":"pending","priority":"low","active_form":null,"description":null,"reason":null,"after":[],"parent":2,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":3,"uid":"36156b2a3619-3","archived":false,"created_at":"2026-12-25T13:48:29.317Z","updated_at":"2026-12-25T13:48:29.327Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[1],"blocks":[]},"#3 Cut"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(155542597,'operation-32','1ddb3a4e89f6337f514fb4c6416e1b38','{"value":[{"id":1,"content":"Mix","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":"Smooth","check":"test -e dough","run":"touch dough","evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{},"notes":[{"at":"2026-12-25T13:48:29.331Z","by":"person","text":"Use rye"}],"position":1,"uid":"11c5afeddd9c-1","archived":false,"created_at":"2026-12-25T13:48:29.307Z","updated_at":"2026-12-25T13:48:29.331Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":true,"run_approved":true,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[2]},"#1 Mix"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(155542597,'operation-33','af24566e0b85a6c35377f0ea80be4d67','{"value":[{"id":3,"content":"Cut","status":"completed","priority":"low","active_form":null,"description":null,"reason":null,"after":[],"parent":2,"acceptance":null,"check":null,"run":null,"evidence":"Cut","verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":3,"uid":"36156b2a3619-3","archived":false,"created_at":"2026-12-25T13:48:29.317Z","updated_at":"2026-12-25T13:48:29.336Z","started_at":null,"finished_at":"2026-12-25T13:48:29.336Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[1],"blocks":[]},"#3 Cut"],"report":{"added":[],"started":[],"claimed":[],"completed":[3],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":true,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(155542597,'operation-34','116affedd471eef5ebc6cfbd61666d96','{"value":[{"id":1,"content":"Mix","status":"in_progress","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":"Smooth","check":"test -e dough","run":"touch dough","evidence":null,"verified":false,"owner":"ada","attempt":1,"pinned":true,"metadata":{},"notes":[{"at":"2026-12-25T13:48:29.331Z","by":"person","text":"Use rye"}],"position":1,"uid":"11c5afeddd9c-1","archived":false,"created_at":"2026-12-25T13:48:29.307Z","updated_at":"2026-12-25T13:48:29.341Z","started_at":"2026-12-25T13:48:29.341Z","finished_at":null,"by_person":true,"check_approved":true,"run_approved":true,"lease_until":"2026-12-25T13:48:29.342Z","ready":false,"blocked_by":[],"blocks":[2]},"#1 Mix"],"report":{"added":[],"started":[],"claimed":[1],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(155542597,'operation-35','5c600f1a271be7c6436580129b7b7ebc','{"value":[{"id":4,"content":"Wash up","status":"waiting","priority":"medium","active_form":null,"description":null,"reason":"For water","after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"9a5a73682850-4","archived":false,"created_at":"2026-12-25T13:48:29.322Z","updated_at":"2026-12-25T13:48:29.345Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(155542597,'operation-36','4845399a7c8f2d673b26fdf63030beef','{"value":[{"id":4,"content":"Wash up","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"9a5a73682850-4","archived":false,"created_at":"2026-12-25T13:48:29.322Z","updated_at":"2026-12-25T13:48:29.349Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(155542597,'operation-37','625bc0e32769710796ab911f3b0aaa92','{"value":[{"id":4,"content":"Wash up","status":"in_progress","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"9a5a73682850-4","archived":false,"created_at":"2026-12-25T13:48:29.322Z","updated_at":"2026-12-25T13:48:29.353Z","started_at":"2026-12-25T13:48:29.353Z","finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[4],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(155542597,'operation-38','17f3b8d4969ca6f0711e4a8e07ce7d3c','{"value":[{"id":4,"content":"Wash up","status":"failed","priority":"medium","active_form":null,"description":null,"reason":"No water","after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"9a5a73682850-4","archived":false,"created_at":"2026-12-25T13:48:29.322Z","updated_at":"2026-12-25T13:48:29.358Z","started_at":"2026-12-25T13:48:29.353Z","finished_at":"2026-12-25T13:48:29.358Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(155542597,'operation-39','8bd1b06d8edfb151ec5b93ae2700f419','{"value":[{"id":4,"content":"Wash up","status":"cancelled","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"9a5a73682850-4","archived":false,"created_at":"2026-12-25T13:48:29.322Z","updated_at":"2026-12-25T13:48:29.363Z","started_at":"2026-12-25T13:48:29.353Z","finished_at":"2026-12-25T13:48:29.363Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(155542597,'operation-40','0091cf6b6e75706fe004dd746de4dcfc','{"value":[3,4],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(155542597,'operation-41','8222531a3a4b7fe046a727d1d0d43f80','{"value":{"revision":15,"at":"2026-12-25T13:48:29.366Z","actor":"person","kind":"person","session":null,"action":"clear","summary":"archived #3 Cut, #4 Wash up"},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":15}}');
INSERT INTO "operations" VALUES(155542597,'operation-42','1a93e45ee5b536ed8ea50f20746b8f25','{"value":[{"id":4,"content":"Wash up","status":"cancelled","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"person","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":4,"uid":"9a5a73682850-4","archived":false,"created_at":"2026-12-25T13:48:29.322Z","updated_at":"2026-12-25T13:48:29.370Z","started_at":"2026-12-25T13:48:29.353Z","finished_at":"2026-12-25T13:48:29.363Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]},"#4 Wash up"],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(155542597,'operation-43','24da151ec3c2bd87bb5d1d82a2f3edb0','{"value":"1/5 done. Added #5-#6. Next up: #1 Mix\nAcceptance: Smooth","report":{"added":[5,6],"started":[],"claimed":[1],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(155542597,'operation-44','97d0fc77238e7e89564c9333c792b3f3','{"value":[[{"id":5,"content":"Eat","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":"true","run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{},"notes":[],"position":5,"uid":"8e7d9c22f444-5","archived":false,"created_at":"2026-12-25T13:48:29.540Z","updated_at":"2026-12-25T13:48:29.549Z","started_at":null,"finished_at":null,"by_person":false,"check_approved":true,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]}],["kitchen: approved #5 Eat","  check: true"]],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(272173324,'operation-62','1c759c72574acfd331cb1e70244e332c','{"value":"Added #1. Paused.","report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":true,"undoes":null}}');
INSERT INTO "operations" VALUES(361359791,'operation-63','cd6af9be085beb695dc4ca9271548b96','{"value":"TaskFlow created: flow_id=beans, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(361359791,'operation-64','83016d3808656adfb72f1c0be75e5da5','{"value":["TaskFlow step dispatched: flow_id=beans, step_id=step-1, child_session_key=beans:step-1:1, revision=2\nNo agent is set, so delegate the work yourself, then resume with the step''s key.",[]],"report":{"added":[1],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(361359791,'operation-65','2b503e83aaa2682616cd46932aa1e557','{"value":["TaskFlow resumed: flow_id=beans, revision=3, results=1, status=running, step_id=step-1, unlocked=[], step_statuses=blocked=0,ready=0,dispatched=0,done=1,failed=0,cancelled=0\n  validation_criteria: Bare\n  auto_dispatched=[]",[]],"report":{"added":[],"started":[],"claimed":[],"completed":[1],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(361359791,'operation-66','f8d3b040351d920044de946a9441d16a','{"value":["TaskFlow step dispatched: flow_id=beans, step_id=step-2, child_session_key=beans:step-2:1, revision=4\nNo agent is set, so delegate the work yourself, then resume with the step''s key.",[]],"report":{"added":[2],"started":[2],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(361359791,'operation-67','c3977c41c2b86f6212eb935ac9144ae9','{"value":["TaskFlow step registered (blocked): flow_id=beans, step_id=step-3, pending=[step-2], revision=5",[]],"report":{"added":[3],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(776872762,'operation-72','620fcded0df8209bf863c0eb6a6408aa','{"value":"TaskFlow created: flow_id=fail, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(776872762,'operation-73','970846645c6c5630b9a21c79870d985c','{"value":"TaskFlow failed: flow_id=fail, revision=2, status=failed","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-1','ca90ecca323c436fd82f023c9f07a538','{"value":null,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-10','517845368a9cdfed09b3ef2f910b8529','{"value":[4,10],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-11','3e7f3b2040edaff59ad7af6b39cb58bc','{"value":[1,11],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-12','fb442b7e99fc16a7ffa2e52ba0473348','{"value":[1,12],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-13','57e6c5347cbe21255ce7e5ef41c4bd5b','{"value":[7,13],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-14','09a94f1f8517586da7d2cbbbcda8f085','{"value":7,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-15','900604552b4c0ebe738564ee9787f4b8','{"value":[6,15],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-16','fe56b31c2a227f2387d0e33e1a6a4d92','{"value":[6],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-17','694bbbc3ae52b8b5882e9fe865c1d637','{"value":[1,17],"report":{"added":[],"started":[],"claimed":[1],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-18','8f98fc091d7347e032235869a70bf949','{"value":[1,18],"report":{"added":[],"started":[],"claimed":[],"completed":[1],"unblocked":[3],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-19','0e24563b613909a71afbb9b39426ef77','{"value":[5,19],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-2','25534a7656864b00c58606dcb020e748','{"value":[1,2],"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-20','65a42d0115bd4a63ed2874cc41643486','{"value":[5,20],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-21','b39f4d218dd6281377bc9703cdae61a6','{"value":[5,21],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-22','e78ad52721af95c292404e6d0e2b9544','{"value":[8,22],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-23','31b52c965975491de5fe9c43441380d7','{"value":[3,23],"report":{"added":[],"started":[3],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-24','00a95a343f8647a8747e7b5cf91056ba','{"value":[8,24],"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-25','fe5acb85484b6b39bdd0bb21329a5f09','{"value":24,"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":24}}');
INSERT INTO "operations" VALUES(964327364,'operation-3','33f8be2a7fd8b8225b53e657be23f65a','{"value":[2,3],"report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-4','c03f546cb6eb88df4c27791461cf6466','{"value":[3,4],"report":{"added":[3],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-5','6df361447bf9e275a9969f6f14d128f9','{"value":[4,5],"report":{"added":[4],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-6','b2eb421b347e2ef63c6795374fd37437','{"value":[5,6],"report":{"added":[5],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-7','3aa1585aafeaa93c141c113a9833a0dc','{"value":[6,7],"report":{"added":[6],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-8','48a237108ae2c6ae817fe5a2e67bac19','{"value":[7,8],"report":{"added":[7],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(964327364,'operation-9','dbbcd282c0f9d4b1baefa04ea2fa9b8b','{"value":[8,9],"report":{"added":[8],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1146962209,'operation-57','9e53e860dc390c2be3ae643a4e000628','{"value":"Task #t1 created successfully: Saw","report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1146962209,'operation-58','2048fa408fb4189dc0e46c4fbd84fd22','{"value":"Task #t2 created successfully: Glue","report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1146962209,'operation-59','67cef43efa625edd37ce7c578c177ab2','{"value":"\u2192 Updated task #t1 status, owner","report":{"added":[],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1146962209,'operation-60','9754fb454450af6211c2fc55b16c651f','{"value":"\u2192 Updated task #t2 blockedByGroup","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1165221902,'operation-52','170e0ab8216af70448e1c80611effd6d','{"value":{"status":"created","count":2,"todos":[{"content":"Read","activeForm":"Reading","status":"pending"},{"content":"Draw","activeForm":"Drawing","status":"pending"}]},"report":{"added":[1,2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1165221902,'operation-53','9dd92216f722a1c1f01aa45c7757a733','{"value":{"status":"updated","count":1,"pending":1,"in_progress":0,"completed":0},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[1],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1230985419,'operation-45','207733ebdeca438f07754c2f262ba887','{"value":{"added":3,"updated":0,"unchanged":0,"archived":0,"ordered":false},"report":{"added":[1,2,3],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1276497696,'operation-55','2afa9bdb6b01cd5b59287e9d65721e0f','{"value":["Created #1: Mop","",{"id":1}],"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1276497696,'operation-56','1022cf9e346e9b4e3eb093463aabd59c','{"value":["#1 \u2192 completed","",{"id":1,"status":"completed","ready":[]}],"report":{"added":[],"started":[],"claimed":[],"completed":[1],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1708786890,'assign','10af983273f5b6a5275bd44e7e07559c','{"value":{"id":"t1","content":"Over the bus","status":"in_progress","priority":"medium","metadata":{"ownerRunId":"r1"},"blocks":[],"blockedBy":[],"createdAt":1798206512551,"updatedAt":1798206512568,"startedAt":1798206512563,"owner":"baker"},"report":{"added":[],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1708786890,'block','db7c0f1725db79683fd69e9bc5cd4e8a','{"value":{"id":"t1","content":"Over the bus","status":"blocked","priority":"medium","metadata":{"ownerRunId":"r1"},"blocks":[],"blockedBy":[],"createdAt":1798206512551,"updatedAt":1798206512572,"startedAt":1798206512563,"owner":"baker","blockQuestion":"Which?","blockMessageId":"q1","blockedAt":1798206512572},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1708786890,'create','9a96c6d7ef47c20494fd9d69eea2ad8d','{"value":{"id":"t1","content":"Over the bus","status":"pending","priority":"medium","metadata":{},"blocks":[],"blockedBy":[],"createdAt":1798206512551,"updatedAt":1798206512551},"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1708786890,'createMany','59583942bd9646f1afa1969efe36b591','{"value":[{"id":"t2","content":"And another","status":"pending","priority":"medium","metadata":{},"blocks":[],"blockedBy":[],"createdAt":1798206512557,"updatedAt":1798206512557}],"report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1708786890,'unblock','8cb481418423d7343ab3e47291a2f95b','{"value":{"id":"t1","content":"Over the bus","status":"in_progress","priority":"medium","metadata":{"ownerRunId":"r1"},"blocks":[],"blockedBy":[],"createdAt":1798206512551,"updatedAt":1798206512576,"startedAt":1798206512576,"owner":"baker","blockMessageId":"","blockQuestion":""},"report":{"added":[],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1708786890,'update','da423264f9b9b29cacfe1bc81c2627fd','{"value":{"task":{"id":"t1","content":"Over the bus","status":"in_progress","priority":"medium","metadata":{},"blocks":[],"blockedBy":[],"createdAt":1798206512551,"updatedAt":1798206512563,"startedAt":1798206512563,"owner":"baker"},"changedFields":["status"]},"report":{"added":[],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1747119023,'operation-74','5b33cb0eba9aaa5421ae30c0a63eb5d1','{"value":"TaskFlow created: flow_id=cancel, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1747119023,'operation-75','262c5f5c90efa2222368b3487fc12675','{"value":"TaskFlow cancelled: flow_id=cancel, revision=2, status=cancelled","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1756957810,'operation-46','c137e725bd3ea017203c9d5db101f6c3','{"value":{"revision":1,"changed":true,"task":{"id":1,"content":"Paint","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":"true","run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{"colour":"red"},"notes":[],"position":1,"uid":"0ab0e84874be-1","archived":false,"created_at":"2026-12-25T13:48:30.125Z","updated_at":"2026-12-25T13:48:30.125Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]}},"report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1756957810,'operation-47','d746a6baa6cc14c1947634e0d6a568fe','{"value":{"revision":2,"changed":true,"task":{"id":2,"content":"Sand","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":false,"metadata":{},"notes":[],"position":2,"uid":"ac0f0440ffa4-2","archived":false,"created_at":"2026-12-25T13:48:30.132Z","updated_at":"2026-12-25T13:48:30.132Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":true,"blocked_by":[],"blocks":[]}},"report":{"added":[2],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1756957810,'operation-48','d6a7f0661d8c906009fe36a117a9112a','{"value":{"revision":3,"changed":true,"task":{"id":1,"content":"Paint","status":"pending","priority":"medium","active_form":null,"description":null,"reason":null,"after":[2],"parent":null,"acceptance":null,"check":"true","run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{"colour":"red"},"notes":[],"position":1,"uid":"0ab0e84874be-1","archived":false,"created_at":"2026-12-25T13:48:30.125Z","updated_at":"2026-12-25T13:48:30.139Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[2],"blocks":[]}},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1756957810,'operation-49','2d88f42c61b7aee38c50d1ac5f8d258d','{"value":{"revision":4,"changed":true,"task":{"id":2,"content":"Sand","status":"in_progress","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":null,"verified":false,"owner":"remote","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":2,"uid":"ac0f0440ffa4-2","archived":false,"created_at":"2026-12-25T13:48:30.132Z","updated_at":"2026-12-25T13:48:30.173Z","started_at":"2026-12-25T13:48:30.173Z","finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":"2026-12-25T13:58:30.173Z","ready":false,"blocked_by":[],"blocks":[1]}},"report":{"added":[],"started":[],"claimed":[2],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1756957810,'operation-50','d3ecc44ef95ee752d6fd14d47f2e3afb','{"value":{"revision":5,"changed":true,"task":{"id":2,"content":"Sand","status":"completed","priority":"medium","active_form":null,"description":null,"reason":null,"after":[],"parent":null,"acceptance":null,"check":null,"run":null,"evidence":"Smooth","verified":false,"owner":"remote","attempt":1,"pinned":false,"metadata":{},"notes":[],"position":2,"uid":"ac0f0440ffa4-2","archived":false,"created_at":"2026-12-25T13:48:30.132Z","updated_at":"2026-12-25T13:48:30.180Z","started_at":"2026-12-25T13:48:30.173Z","finished_at":"2026-12-25T13:48:30.180Z","by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[1]}},"report":{"added":[],"started":[],"claimed":[],"completed":[2],"unblocked":[1],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1756957810,'operation-51','719ccfe1d4b9a04c7dc9b607f1004ef5','{"value":{"revision":6,"changed":true,"task":{"id":1,"content":"Paint","status":"waiting","priority":"medium","active_form":null,"description":null,"reason":"Rain","after":[2],"parent":null,"acceptance":null,"check":"true","run":null,"evidence":null,"verified":false,"owner":null,"attempt":0,"pinned":true,"metadata":{"colour":"red"},"notes":[],"position":1,"uid":"0ab0e84874be-1","archived":false,"created_at":"2026-12-25T13:48:30.125Z","updated_at":"2026-12-25T13:48:30.188Z","started_at":null,"finished_at":null,"by_person":true,"check_approved":false,"run_approved":false,"lease_until":null,"ready":false,"blocked_by":[],"blocks":[]}},"report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1835234876,'operation-70','40e6bb3549886d2f0e17b9c7a2ba0abf','{"value":"TaskFlow created: flow_id=finish, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1835234876,'operation-71','4d5bfef07d3a32614b2629c2636cf728','{"value":"TaskFlow finished: flow_id=finish, revision=2, status=done","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(1923361993,'operation-54','21432c8e648cbc29c4c3edc0b8a2cb5e','{"value":["0/1 done",{"count":1,"warnings":[]}],"report":{"added":[1],"started":[1],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(2061139140,'operation-68','5ca23e6b9b80099b56196031585447f6','{"value":"TaskFlow created: flow_id=set_waiting, status=running, revision=1","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(2061139140,'operation-69','73a07d2392af02642f39c074bff91b55','{"value":"TaskFlow waiting: flow_id=set_waiting, revision=2, status=waiting","report":{"added":[],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
INSERT INTO "operations" VALUES(2109896263,'operation-61','dae4734c1a9f3a4b109fe8e69c8fe996','{"value":"[\n  {\n    \"session_id\": null,\n    \"content\": \"Ponder\",\n    \"status\": \"pending\",\n    \"priority\": \"medium\",\n    \"position\": 0,\n    \"category\": \"deep\",\n    \"delegation\": \"subagent\",\n    \"subagent_id\": \"k\",\n    \"flow_id\": null,\n    \"step_id\": null,\n    \"plan_ref\": \"p\",\n    \"created_at\": \"2026-12-25 13:48:30\"\n  }\n]","report":{"added":[1],"started":[],"claimed":[],"completed":[],"unblocked":[],"stuck":[],"dropped":[],"warnings":[],"forced":false,"paused":false,"undoes":null}}');
CREATE TABLE sessions (
        id TEXT PRIMARY KEY,
        list TEXT,
        parent TEXT,
        host TEXT,
        state TEXT,
        seen_at DOUBLE PRECISION NOT NULL,
        ended INTEGER NOT NULL DEFAULT 0
    ) WITHOUT ROWID;
INSERT INTO "sessions" VALUES('claude-1','write-the-book',NULL,'claude','{"steering":{"native":{"list":"write-the-book","revision":2,"read_at":1798206511.0689995,"last_event_at":1798206510.7534804,"tools":13,"turns":1,"runs":1,"used_tools":true,"planned":true,"working":true,"continued":1,"stalls":1,"continued_at":1798206510.9947762,"idle_run":true}}}',1.79820651106899952889e+09,0);
INSERT INTO "sessions" VALUES('claude-2','tidy',NULL,'claude','{"steering":{"native":{"list":"tidy","revision":3,"read_at":1798206512.2651057,"last_event_at":1798206512.1928513,"turns":5}}}',1.79820651226510572432e+09,0);
INSERT INTO "sessions" VALUES('codex-1','mirrored',NULL,'codex','{"steering":{"native":{"list":"mirrored","revision":1,"read_at":1798206511.3811169,"last_event_at":1798206511.3763196,"used_tools":true,"planned":true,"working":true}},"mirror":{"mirrored":"in_progress","later":"pending"}}',1.79820651145265364648e+09,1);
INSERT INTO "sessions" VALUES('helper-1','find-sources','claude-1','claude','{"steering":{"native":{"read_at":1798206510.8284407,"owes_restore":true,"owes_offer":true}}}',1.79820651092417454716e+09,0);
INSERT INTO "sessions" VALUES('pi-1','trunk',NULL,'pi','{"steering":{"pify":{"list":"trunk","revision":3,"read_at":1798206512.4031603,"last_event_at":1798206512.4001756,"owes_offer":true}}}',1.79820651240509772304e+09,1);
INSERT INTO "sessions" VALUES('pi-2','over-the-bus',NULL,'pi','{"steering":{"edb":{"read_at":1798206512.5385563,"owes_restore":true,"owes_offer":true}}}',1798206512.57917,1);
INSERT INTO "sessions" VALUES('run-83812dacac',NULL,NULL,'runner',NULL,1.79820651367203426362e+09,1);
INSERT INTO "sessions" VALUES('run-9c8e747b9d',NULL,NULL,'runner',NULL,1.7982065131290507317e+09,1);
INSERT INTO "sessions" VALUES('run-9c8e747b9d-3-1',NULL,'run-9c8e747b9d','runner',NULL,1.79820651306021237368e+09,0);
INSERT INTO "sessions" VALUES('run-a62d286f77','runs',NULL,'runner',NULL,1.7982065139119143486e+09,0);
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
INSERT INTO "tasks" VALUES(141102635,1,'completed',1,1,NULL,0,1,0,0,0,'run-9c8e747b9d/1',NULL,1,NULL,1,1,1,1,1.79820651266363859175e+09,1.79820651296075749393e+09,1.79820651294954895974e+09,1.79820651296075749393e+09,'a66748f0fc68-1','Pass',NULL,NULL,NULL,'true','echo passé',NULL,'passé
`echo passé` exited 0
`true` exited 0 in 0.0s at 2026-12-25T13:48:32.961Z',NULL,NULL);
INSERT INTO "tasks" VALUES(141102635,2,'failed',1,2,NULL,0,0,0,0,0,'run-9c8e747b9d/1',NULL,2,NULL,0,1,0,1,1.79820651274309897425e+09,1.79820651305619478221e+09,1.79820651301119494437e+09,1.79820651305619478221e+09,'e1b831ffc177-2','Break',NULL,'`echo broke; exit 7` exited 7',NULL,NULL,'echo broke; exit 7',NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(141102635,3,'completed',1,3,NULL,0,0,0,0,0,'run-9c8e747b9d/1',NULL,1,NULL,0,1,0,0,1.79820651282423162467e+09,1.79820651306262922286e+09,1.79820651305853986736e+09,1.79820651306262922286e+09,'b349ed2736c9-3','Think',NULL,NULL,NULL,NULL,NULL,NULL,'thought',NULL,NULL);
INSERT INTO "tasks" VALUES(141102635,4,'cancelled',1,4,NULL,0,0,0,0,0,NULL,NULL,1,NULL,0,1,0,1,1.79820651321171331407e+09,1.79820651352811574936e+09,1.79820651331870841977e+09,1.79820651352811574936e+09,'da6a2b804078-4','Linger',NULL,'stopped',NULL,NULL,'sleep 60',NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(141102635,5,'in_progress',1,5,NULL,0,0,0,0,0,'run-a62d286f77/1',NULL,1,1.79820651931429433822e+09,0,1,0,1,1.79820651378571057322e+09,1.79820651391504406925e+09,1.79820651391504406925e+09,NULL,'7d42520f49ab-5','Crash',NULL,NULL,NULL,NULL,'test -e ../crashed || { touch ../crashed; sleep 60; }',NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(155542597,1,'in_progress',1,1,NULL,0,1,0,0,0,'agent',NULL,2,NULL,0,1,1,1,1.79820650930704879757e+09,1.79820650954019594196e+09,1.79820650954019594196e+09,NULL,'11c5afeddd9c-1','Mix',NULL,NULL,'Smooth','test -e dough','touch dough',NULL,NULL,NULL,'[[1798206509.3307216,"person","Use rye"]]');
INSERT INTO "tasks" VALUES(155542597,2,'pending',0,2,NULL,0,1,0,1,0,NULL,NULL,0,NULL,0,1,0,0,1.79820650931165385249e+09,1.79820650931165385249e+09,NULL,NULL,'28645bae0e59-2','Bake','Baking',NULL,NULL,NULL,NULL,'Hot',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(155542597,3,'completed',2,3,2,0,0,0,1,0,NULL,NULL,0,NULL,0,1,0,0,1.79820650931698918341e+09,1.79820650937028622632e+09,NULL,1.79820650933554148677e+09,'36156b2a3619-3','Cut',NULL,NULL,NULL,NULL,NULL,NULL,'Cut',NULL,NULL);
INSERT INTO "tasks" VALUES(155542597,5,'pending',1,5,NULL,0,1,1,0,0,NULL,NULL,0,NULL,0,0,1,0,1.79820650954019594196e+09,1.79820650954944562908e+09,NULL,NULL,'8e7d9c22f444-5','Eat',NULL,NULL,NULL,'true',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(155542597,6,'pending',1,6,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820650954019594196e+09,1.79820650954019594196e+09,NULL,NULL,'8e7d9c22f444-6','Nap',NULL,NULL,NULL,'true',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(234660194,1,'completed',1,1,NULL,0,0,0,0,0,'claude-1',NULL,1,NULL,0,0,0,0,1.79820651065932893752e+09,1.79820651075348043445e+09,1.79820651065932893752e+09,1.79820651075348043445e+09,'2ab60276c9fd-1','Outline',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(234660194,2,'in_progress',1,2,NULL,0,0,0,0,0,'claude-1',NULL,1,NULL,0,0,0,0,1.79820651065932893752e+09,1.79820651075348043445e+09,1.79820651075348043445e+09,NULL,'2ab60276c9fd-2','Draft',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(234660194,3,'pending',1,3,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820651065932893752e+09,1.79820651114755892746e+09,NULL,NULL,'2ab60276c9fd-3','Proofread',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[[1798206511.147559,"person","Mind the commas"]]');
INSERT INTO "tasks" VALUES(272173324,1,'pending',1,1,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820651025630831717e+09,1.79820651025630831717e+09,NULL,NULL,'7e03ce207e28-1','Plan',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(361359791,1,'completed',1,1,NULL,0,0,0,0,0,NULL,NULL,1,NULL,0,0,0,0,1.79820651037058901787e+09,1.79820651037731099129e+09,1.79820651037058901787e+09,1.79820651037731099129e+09,'3972eef70f33-1','Clear',NULL,NULL,'Bare',NULL,NULL,NULL,'Cleared','{"taskflow":{"label":"first"}}','[[1798206510.370589,"agent","Dispatched as beans:step-1:1"],[1798206510.377311,"agent","Result of beans:step-1:1:\nCleared"]]');
INSERT INTO "tasks" VALUES(361359791,2,'in_progress',1,2,NULL,0,0,0,0,0,'beans:step-2:1','agent',1,NULL,0,0,0,0,1.79820651038330125807e+09,1.79820651038330125807e+09,1.79820651038330125807e+09,NULL,'20ae1b18e8b6-2','Sow',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"taskflow":{"retry_policy":{"max_retries":1}}}','[[1798206510.3833013,"agent","Dispatched as beans:step-2:1"]]');
INSERT INTO "tasks" VALUES(361359791,3,'pending',1,3,NULL,0,0,0,1,0,NULL,NULL,0,NULL,0,0,0,0,1.79820651038803792001e+09,1.79820651038803792001e+09,NULL,NULL,'38ffd472f8ac-3','Water',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"taskflow":{"category":"quick"}}',NULL);
INSERT INTO "tasks" VALUES(852940578,1,'pending',1,1,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820651238934612267e+09,1.79820651238934612267e+09,NULL,NULL,'383ee0bab5bc-1','Trunk',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(852940578,2,'pending',1,2,NULL,1,0,0,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820651239476847647e+09,1.79820651240017557147e+09,NULL,NULL,'36badcad66e2-2','Branch',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(964327364,1,'completed',0,1,NULL,0,1,0,0,0,'ada',NULL,1,NULL,1,1,1,0,1.79820650925350499155e+09,1.79820650928345370294e+09,1.79820650927435016631e+09,1.79820650928345370294e+09,'196a9440b80d-1','Dig','Digging',NULL,NULL,'true',NULL,NULL,'Dug deep
`true` exited 0 in 0.0s at 2026-12-25T13:48:29.283Z',NULL,'[[1798206509.2671027,"person","Stony"],[1798206509.268151,"person","S\u00e4en \u7a2e\u307e\u304d \ud83c\udf31 \"it''s\" 100% \\ $HOME\n\tsecond line"]]');
INSERT INTO "tasks" VALUES(964327364,2,'pending',2,2,NULL,0,0,0,0,1,NULL,NULL,0,NULL,0,1,0,0,1.79820650925534582134e+09,1.79820650925534582134e+09,NULL,NULL,'fa706d1750db-2','Säen 種まき 🌱 "it''s" 100% \ $HOME
	second line',NULL,NULL,'Rows',NULL,NULL,'Säen 種まき 🌱 "it''s" 100% \ $HOME
	second line',NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(964327364,3,'in_progress',1,3,2,0,0,0,0,0,'grace',NULL,1,1.79820650929164838789e+09,0,1,0,1,1.79820650925763893127e+09,1.79820650929064846041e+09,1.79820650929064846041e+09,NULL,'a6fc97140414-3','Soak the seed',NULL,NULL,NULL,NULL,'echo soaked',NULL,NULL,'{"\u00e9":[1.5,null,{}]}',NULL);
INSERT INTO "tasks" VALUES(964327364,4,'pending',1,4,NULL,0,1,0,1,0,NULL,NULL,0,NULL,0,1,0,0,1.79820650925995707512e+09,1.79820650926546478269e+09,NULL,NULL,'b8e6fbe0119b-4','Pick',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(964327364,5,'failed',1,5,NULL,0,0,0,0,0,NULL,NULL,0,NULL,0,1,0,0,1.79820650926131772994e+09,1.79820650928831934933e+09,NULL,1.79820650928831934933e+09,'747569034ae0-5','Fence',NULL,'Still no posts',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(964327364,6,'cancelled',1,6,NULL,1,0,0,0,0,NULL,NULL,0,NULL,0,1,0,0,1.79820650926233601566e+09,1.79820650927293014531e+09,NULL,1.79820650927135300637e+09,'ca25fa7cd692-6','Scarecrow',NULL,'No crows',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(964327364,8,'waiting',1,8,NULL,0,0,0,0,0,NULL,NULL,0,NULL,0,1,0,0,1.79820650926438212399e+09,1.79820650929413795469e+09,NULL,NULL,'a65cca8edcf0-8','Compost',NULL,'For autumn',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1146962209,1,'in_progress',1,1,NULL,0,0,0,0,0,'joiner','agent',1,NULL,0,0,0,0,1.79820651022540688515e+09,1.79820651023581981661e+09,1.79820651023581981661e+09,NULL,'7532c768ff20-1','Saw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"teeth":7,"edb":{"groupId":"wood"}}',NULL);
INSERT INTO "tasks" VALUES(1146962209,2,'pending',1,2,NULL,0,0,0,1,0,NULL,NULL,0,NULL,0,0,0,0,1.79820651023101902004e+09,1.79820651024176406855e+09,NULL,NULL,'b7d7a6623af0-2','Glue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"edb":{"blockedByGroup":"wood","groupEdges":[1]}}',NULL);
INSERT INTO "tasks" VALUES(1165221902,1,'pending',1,1,NULL,1,0,0,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820651019474911694e+09,1.79820651020023298261e+09,NULL,NULL,'425f7bc1aebe-1','Read','Reading',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1165221902,2,'pending',1,2,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820651019474911694e+09,1.79820651019474911694e+09,NULL,NULL,'425f7bc1aebe-2','Draw','Drawing',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1230985419,1,'completed',1,1,NULL,0,0,0,0,0,NULL,NULL,0,NULL,0,1,0,0,1.79820651006802678106e+09,1.79820651006802678106e+09,NULL,1.79820651006802678106e+09,'154055e2ddbb-1','T1 Level',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"markdown":{},"import":{"file":"shed.md"}}',NULL);
INSERT INTO "tasks" VALUES(1230985419,2,'pending',1,2,NULL,0,0,0,0,1,NULL,NULL,0,NULL,0,1,0,0,1.79820651006802678106e+09,1.79820651006802678106e+09,NULL,NULL,'154055e2ddbb-2','T2 Frame',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"markdown":{},"import":{"file":"shed.md","after":[1]}}',NULL);
INSERT INTO "tasks" VALUES(1230985419,3,'pending',1,3,2,0,0,1,0,0,NULL,NULL,0,NULL,0,1,0,0,1.79820651006802678106e+09,1.79820651006802678106e+09,NULL,NULL,'154055e2ddbb-3','T3 Studs',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"markdown":{"under":"frame"},"import":{"file":"shed.md"}}',NULL);
INSERT INTO "tasks" VALUES(1276497696,1,'completed',1,1,NULL,0,0,0,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820651021221756928e+09,1.79820651021661877637e+09,NULL,1.79820651021661877637e+09,'35c7bdc442c2-1','Mop',NULL,NULL,NULL,NULL,NULL,NULL,'It shines',NULL,NULL);
INSERT INTO "tasks" VALUES(1488809670,1,'completed',1,1,NULL,1,0,0,0,0,'claude-2',NULL,1,NULL,0,0,0,0,1.7982065117006824017e+09,1.79820651219285130499e+09,1.7982065117006824017e+09,1.79820651179818439486e+09,'2393f016a004-1','Tidy',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1488809670,2,'in_progress',1,2,NULL,0,0,0,0,0,'claude-2',NULL,1,NULL,0,0,0,0,1.7982065117006824017e+09,1.79820651179818439486e+09,1.79820651179818439486e+09,NULL,'2393f016a004-2','Rest',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1708786890,1,'in_progress',1,1,NULL,0,0,0,0,0,'baker',NULL,2,NULL,0,0,0,0,1.79820651255074834828e+09,1.79820651257579898832e+09,1.79820651257579898832e+09,NULL,'c05ae0e222e1-1','Over the bus',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"ownerRunId":"r1","edb":{"blockMessageId":"","blockQuestion":""}}',NULL);
INSERT INTO "tasks" VALUES(1708786890,2,'pending',1,2,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820651255701017372e+09,1.79820651255701017372e+09,NULL,NULL,'a5e6e7a72ed2-2','And another',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1756957810,1,'waiting',1,1,NULL,0,1,0,0,0,NULL,NULL,0,NULL,0,1,0,0,1.79820651012455773355e+09,1.79820651018752765653e+09,NULL,NULL,'0ab0e84874be-1','Paint',NULL,'Rain',NULL,'true',NULL,NULL,NULL,'{"colour":"red"}',NULL);
INSERT INTO "tasks" VALUES(1756957810,2,'completed',1,2,NULL,0,0,0,0,0,'remote',NULL,1,NULL,0,1,0,0,1.79820651013243365283e+09,1.79820651018028688432e+09,1.79820651017262244219e+09,1.79820651018028688432e+09,'ac0f0440ffa4-2','Sand',NULL,NULL,NULL,NULL,NULL,NULL,'Smooth',NULL,NULL);
INSERT INTO "tasks" VALUES(1782702221,1,'in_progress',1,1,NULL,0,0,0,0,0,'helper-1',NULL,1,NULL,0,0,0,0,1.79820651092417454716e+09,1.79820651092417454716e+09,1.79820651092417454716e+09,NULL,'1c0f0d9b8718-1','Find sources',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1910166199,1,'pending',1,1,NULL,0,1,1,0,0,NULL,NULL,0,NULL,0,1,0,0,1.79820650710590314866e+09,1.79820650710590314866e+09,NULL,NULL,'32640a950e05-1','Inherited',NULL,NULL,NULL,'true',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1923361993,1,'in_progress',1,1,NULL,0,0,0,0,0,'agent',NULL,1,NULL,0,0,0,0,1.7982065102058486938e+09,1.7982065102058486938e+09,1.7982065102058486938e+09,NULL,'1a8cf03b4ad3-1','Sweep',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(1950151821,1,'pending',1,1,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,1,0,0,1.79820650986009764665e+09,1.79820650986009764665e+09,NULL,NULL,'170ea5d07b3d-1','Ship',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "tasks" VALUES(2062532952,1,'in_progress',1,1,NULL,0,0,0,0,0,NULL,NULL,1,NULL,0,0,0,0,1.79820651137631964686e+09,1.798206511458994627e+09,1.79820651137631964686e+09,NULL,'01767239543b-1','Mirrored',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"mirror":"codex-1","mirror_text":"mirrored"}',NULL);
INSERT INTO "tasks" VALUES(2062532952,2,'pending',1,2,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820651137631964686e+09,1.79820651137631964686e+09,NULL,NULL,'01767239543b-2','Later',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"mirror":"codex-1","mirror_text":"later"}',NULL);
INSERT INTO "tasks" VALUES(2109896263,1,'pending',1,1,NULL,0,0,1,0,0,NULL,NULL,0,NULL,0,0,0,0,1.79820651025097632408e+09,1.79820651025097632408e+09,NULL,NULL,'060615edcd56-1','Ponder',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"sherry":{"category":"deep","delegation":"subagent","subagent_id":"k","plan_ref":"p"}}',NULL);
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
