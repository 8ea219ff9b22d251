# Written by `python -m tests.promises.surface`. Later releases may only add to it.
DELETE /api/lists/{list}/notes/{number}: {named: forget}
DELETE /api/lists/{list}/notes/{number} > answer 200: {gives: [Change]}
DELETE /api/lists/{list}/notes/{number} > answer 4XX: {gives: [Refusal]}
DELETE /api/lists/{list}/notes/{number} > answer 503: {gives: [Refusal]}
DELETE /api/lists/{list}/notes/{number} > path list: {accepts: [string], required: true}
DELETE /api/lists/{list}/notes/{number} > path number: {accepts: [integer], required: true}
DELETE /api/lists/{list}/notes/{number} > query expected_revision: {accepts: [integer, 'null'], least: 0, most: 9007199254740991}
DELETE /api/lists/{list}/notes/{number} > query operation_id: {accepts: ['null', string], least: 1, most: 200}
DELETE /api/lists/{list}/tasks/{id}: {named: remove_task}
DELETE /api/lists/{list}/tasks/{id} > answer 200: {gives: [Change]}
DELETE /api/lists/{list}/tasks/{id} > answer 4XX: {gives: [Refusal]}
DELETE /api/lists/{list}/tasks/{id} > answer 503: {gives: [Refusal]}
DELETE /api/lists/{list}/tasks/{id} > path id: {accepts: [integer], least: 1, most: 9007199254740991, required: true}
DELETE /api/lists/{list}/tasks/{id} > path list: {accepts: [string], required: true}
DELETE /api/lists/{list}/tasks/{id} > query expected_revision: {accepts: [integer, 'null'], least: 0, most: 9007199254740991}
DELETE /api/lists/{list}/tasks/{id} > query operation_id: {accepts: ['null', string], least: 1, most: 200}
GET /: {status: 200}
GET /api/events: {named: watch_lists}
GET /api/events > answer 200: {}
GET /api/events > answer 4XX: {gives: [Refusal]}
GET /api/events > answer 503: {gives: [Refusal]}
GET /api/events > query needs: {accepts: [boolean], default: false}
GET /api/lists: {named: get_lists}
GET /api/lists > answer 200: {gives: [Lists]}
GET /api/lists > answer 4XX: {gives: [Refusal]}
GET /api/lists > answer 503: {gives: [Refusal]}
GET /api/lists/{list}: {named: get_list}
GET /api/lists/{list} > answer 200: {gives: [ListInfo]}
GET /api/lists/{list} > answer 4XX: {gives: [Refusal]}
GET /api/lists/{list} > answer 503: {gives: [Refusal]}
GET /api/lists/{list} > path list: {accepts: [string], required: true}
GET /api/lists/{list}/log: {named: get_log}
GET /api/lists/{list}/log > answer 200: {gives: [Log]}
GET /api/lists/{list}/log > answer 4XX: {gives: [Refusal]}
GET /api/lists/{list}/log > answer 503: {gives: [Refusal]}
GET /api/lists/{list}/log > path list: {accepts: [string], required: true}
GET /api/lists/{list}/log > query limit: {accepts: [integer, 'null'], least: 0, most: 9007199254740991}
GET /api/lists/{list}/log > query since: {accepts: [integer, 'null'], least: 0, most: 9007199254740991}
GET /api/lists/{list}/log > query task: {accepts: [integer, 'null'], least: 0, most: 9007199254740991}
GET /api/lists/{list}/needs: {named: get_needs}
GET /api/lists/{list}/needs > answer 200: {gives: [Needs]}
GET /api/lists/{list}/needs > answer 4XX: {gives: [Refusal]}
GET /api/lists/{list}/needs > answer 503: {gives: [Refusal]}
GET /api/lists/{list}/needs > path list: {accepts: [string], required: true}
GET /api/lists/{list}/report: {named: get_report}
GET /api/lists/{list}/report > answer 200: {gives: [Report]}
GET /api/lists/{list}/report > answer 4XX: {gives: [Refusal]}
GET /api/lists/{list}/report > answer 503: {gives: [Refusal]}
GET /api/lists/{list}/report > path list: {accepts: [string], required: true}
GET /api/lists/{list}/report > query all: {accepts: [boolean], default: false}
GET /api/lists/{list}/tasks: {named: get_tasks}
GET /api/lists/{list}/tasks > answer 200: {gives: [Page]}
GET /api/lists/{list}/tasks > answer 4XX: {gives: [Refusal]}
GET /api/lists/{list}/tasks > answer 503: {gives: [Refusal]}
GET /api/lists/{list}/tasks > path list: {accepts: [string], required: true}
GET /api/lists/{list}/tasks > query archived: {accepts: [boolean], default: false}
GET /api/lists/{list}/tasks > query limit: {accepts: [integer], default: 100, least: 0, most: 1000}
GET /api/lists/{list}/tasks > query offset: {accepts: [integer], default: 0, least: 0, most: 9007199254740991}
GET /api/lists/{list}/tasks > query ready: {accepts: [boolean], default: false}
GET /api/lists/{list}/tasks > query search: {accepts: [string], default: '', most: 200}
GET /api/lists/{list}/tasks > query status: {accepts: [array]}
GET /api/lists/{list}/tasks > query status > each: {accepts: [cancelled, completed, failed, in_progress, pending, waiting]}
GET /api/lists/{list}/tasks/{id}: {named: get_task}
GET /api/lists/{list}/tasks/{id} > answer 200: {gives: [OneTask]}
GET /api/lists/{list}/tasks/{id} > answer 4XX: {gives: [Refusal]}
GET /api/lists/{list}/tasks/{id} > answer 503: {gives: [Refusal]}
GET /api/lists/{list}/tasks/{id} > path id: {accepts: [integer], least: 1, most: 9007199254740991, required: true}
GET /api/lists/{list}/tasks/{id} > path list: {accepts: [string], required: true}
GET /api/lists/{list}/tasks/{id}/check: {named: get_last_check}
GET /api/lists/{list}/tasks/{id}/check > answer 200: {gives: [LastCheck]}
GET /api/lists/{list}/tasks/{id}/check > answer 4XX: {gives: [Refusal]}
GET /api/lists/{list}/tasks/{id}/check > answer 503: {gives: [Refusal]}
GET /api/lists/{list}/tasks/{id}/check > path id: {accepts: [integer], least: 1, most: 9007199254740991, required: true}
GET /api/lists/{list}/tasks/{id}/check > path list: {accepts: [string], required: true}
GET /api/lists/{list}/tasks/{id}/diff: {named: get_diff}
GET /api/lists/{list}/tasks/{id}/diff > answer 200: {gives: [Diff]}
GET /api/lists/{list}/tasks/{id}/diff > answer 4XX: {gives: [Refusal]}
GET /api/lists/{list}/tasks/{id}/diff > answer 503: {gives: [Refusal]}
GET /api/lists/{list}/tasks/{id}/diff > path id: {accepts: [integer], least: 1, most: 9007199254740991, required: true}
GET /api/lists/{list}/tasks/{id}/diff > path list: {accepts: [string], required: true}
GET /api/lists/{list}/tasks/{id}/linked: {named: get_linked_tasks}
GET /api/lists/{list}/tasks/{id}/linked > answer 200: {gives: [Tasks]}
GET /api/lists/{list}/tasks/{id}/linked > answer 4XX: {gives: [Refusal]}
GET /api/lists/{list}/tasks/{id}/linked > answer 503: {gives: [Refusal]}
GET /api/lists/{list}/tasks/{id}/linked > path id: {accepts: [integer], least: 1, most: 9007199254740991, required: true}
GET /api/lists/{list}/tasks/{id}/linked > path list: {accepts: [string], required: true}
GET /api/lists/{list}/tasks/{id}/linked > query limit: {accepts: [integer], default: 100, least: 0, most: 1000}
GET /api/lists/{list}/tasks/{id}/output: {named: get_output}
GET /api/lists/{list}/tasks/{id}/output > answer 200: {gives: [Output]}
GET /api/lists/{list}/tasks/{id}/output > answer 4XX: {gives: [Refusal]}
GET /api/lists/{list}/tasks/{id}/output > answer 503: {gives: [Refusal]}
GET /api/lists/{list}/tasks/{id}/output > path id: {accepts: [integer], least: 1, most: 9007199254740991, required: true}
GET /api/lists/{list}/tasks/{id}/output > path list: {accepts: [string], required: true}
GET /api/lists/{list}/tasks/{id}/output > query limit: {accepts: [integer], default: 65536, least: 1, most: 16777216}
GET /api/openapi.json: {status: 200}
PATCH /api/lists/{list}: {named: set_goal}
PATCH /api/lists/{list} > answer 200: {gives: [Change]}
PATCH /api/lists/{list} > answer 4XX: {gives: [Refusal]}
PATCH /api/lists/{list} > answer 503: {gives: [Refusal]}
PATCH /api/lists/{list} > body: {accepts: [object], required: true}
PATCH /api/lists/{list} > body > expected_revision: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
PATCH /api/lists/{list} > body > goal: {accepts: ['null', string], required: true}
PATCH /api/lists/{list} > body > operation_id: {accepts: ['null', string], least: 1, most: 200}
PATCH /api/lists/{list} > path list: {accepts: [string], required: true}
PATCH /api/lists/{list}/tasks/{id}: {named: edit_task}
PATCH /api/lists/{list}/tasks/{id} > answer 200: {gives: [Change]}
PATCH /api/lists/{list}/tasks/{id} > answer 4XX: {gives: [Refusal]}
PATCH /api/lists/{list}/tasks/{id} > answer 503: {gives: [Refusal]}
PATCH /api/lists/{list}/tasks/{id} > body: {accepts: [object], required: true}
PATCH /api/lists/{list}/tasks/{id} > body > acceptance: {accepts: ['null', string]}
PATCH /api/lists/{list}/tasks/{id} > body > active_form: {accepts: ['null', string]}
PATCH /api/lists/{list}/tasks/{id} > body > after: {accepts: [array, 'null']}
PATCH /api/lists/{list}/tasks/{id} > body > after > each: {accepts: [integer, string]}
PATCH /api/lists/{list}/tasks/{id} > body > check: {accepts: ['null', string]}
PATCH /api/lists/{list}/tasks/{id} > body > content: {accepts: ['null', string], least: 1, most: 4000}
PATCH /api/lists/{list}/tasks/{id} > body > description: {accepts: ['null', string]}
PATCH /api/lists/{list}/tasks/{id} > body > expected_revision: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
PATCH /api/lists/{list}/tasks/{id} > body > metadata: {accepts: ['null', object]}
PATCH /api/lists/{list}/tasks/{id} > body > operation_id: {accepts: ['null', string], least: 1, most: 200}
PATCH /api/lists/{list}/tasks/{id} > body > parent: {accepts: [integer, 'null', string]}
PATCH /api/lists/{list}/tasks/{id} > body > pinned: {accepts: [boolean, 'null']}
PATCH /api/lists/{list}/tasks/{id} > body > priority: {accepts: [high, low, medium, 'null']}
PATCH /api/lists/{list}/tasks/{id} > body > run: {accepts: ['null', string]}
PATCH /api/lists/{list}/tasks/{id} > path id: {accepts: [integer], least: 1, most: 9007199254740991, required: true}
PATCH /api/lists/{list}/tasks/{id} > path list: {accepts: [string], required: true}
POST /api/lists/{list}/claim: {named: claim_task}
POST /api/lists/{list}/claim > answer 200: {gives: [Change]}
POST /api/lists/{list}/claim > answer 4XX: {gives: [Refusal]}
POST /api/lists/{list}/claim > answer 503: {gives: [Refusal]}
POST /api/lists/{list}/claim > body: {accepts: [object], required: true}
POST /api/lists/{list}/claim > body > expected_revision: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/claim > body > lease: {accepts: ['null', number], least: 0.0}
POST /api/lists/{list}/claim > body > operation_id: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/claim > body > owner: {accepts: [string], least: 1, most: 200, required: true}
POST /api/lists/{list}/claim > path list: {accepts: [string], required: true}
POST /api/lists/{list}/clear: {named: clear_list}
POST /api/lists/{list}/clear > answer 200: {gives: [Change]}
POST /api/lists/{list}/clear > answer 4XX: {gives: [Refusal]}
POST /api/lists/{list}/clear > answer 503: {gives: [Refusal]}
POST /api/lists/{list}/clear > body: {accepts: [object]}
POST /api/lists/{list}/clear > body > all: {accepts: [boolean], default: false}
POST /api/lists/{list}/clear > body > expected_revision: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/clear > body > operation_id: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/clear > body > search: {accepts: [string], default: '', most: 200}
POST /api/lists/{list}/clear > path list: {accepts: [string], required: true}
POST /api/lists/{list}/notes: {named: remember}
POST /api/lists/{list}/notes > answer 200: {gives: [Change]}
POST /api/lists/{list}/notes > answer 4XX: {gives: [Refusal]}
POST /api/lists/{list}/notes > answer 503: {gives: [Refusal]}
POST /api/lists/{list}/notes > body: {accepts: [object], required: true}
POST /api/lists/{list}/notes > body > expected_revision: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/notes > body > operation_id: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/notes > body > text: {accepts: [string], required: true}
POST /api/lists/{list}/notes > path list: {accepts: [string], required: true}
POST /api/lists/{list}/tasks: {named: add_task}
POST /api/lists/{list}/tasks > answer 201: {gives: [Change]}
POST /api/lists/{list}/tasks > answer 4XX: {gives: [Refusal]}
POST /api/lists/{list}/tasks > answer 503: {gives: [Refusal]}
POST /api/lists/{list}/tasks > body: {accepts: [object], required: true}
POST /api/lists/{list}/tasks > body > acceptance: {accepts: ['null', string]}
POST /api/lists/{list}/tasks > body > active_form: {accepts: ['null', string]}
POST /api/lists/{list}/tasks > body > after: {accepts: [array, 'null']}
POST /api/lists/{list}/tasks > body > after > each: {accepts: [integer, string]}
POST /api/lists/{list}/tasks > body > check: {accepts: ['null', string]}
POST /api/lists/{list}/tasks > body > content: {accepts: [string], least: 1, most: 4000, required: true}
POST /api/lists/{list}/tasks > body > description: {accepts: ['null', string]}
POST /api/lists/{list}/tasks > body > expected_revision: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/tasks > body > metadata: {accepts: ['null', object]}
POST /api/lists/{list}/tasks > body > operation_id: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/tasks > body > parent: {accepts: [integer, 'null', string]}
POST /api/lists/{list}/tasks > body > pinned: {accepts: [boolean, 'null']}
POST /api/lists/{list}/tasks > body > priority: {accepts: [high, low, medium, 'null']}
POST /api/lists/{list}/tasks > body > run: {accepts: ['null', string]}
POST /api/lists/{list}/tasks > path list: {accepts: [string], required: true}
POST /api/lists/{list}/tasks/{id}/accept: {named: accept_task}
POST /api/lists/{list}/tasks/{id}/accept > answer 200: {gives: [Change]}
POST /api/lists/{list}/tasks/{id}/accept > answer 4XX: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/accept > answer 503: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/accept > body: {accepts: [object]}
POST /api/lists/{list}/tasks/{id}/accept > body > expected_revision: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/tasks/{id}/accept > body > operation_id: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/tasks/{id}/accept > body > reason: {accepts: ['null', string]}
POST /api/lists/{list}/tasks/{id}/accept > path id: {accepts: [integer], least: 1, most: 9007199254740991, required: true}
POST /api/lists/{list}/tasks/{id}/accept > path list: {accepts: [string], required: true}
POST /api/lists/{list}/tasks/{id}/answer: {named: answer_task}
POST /api/lists/{list}/tasks/{id}/answer > answer 200: {gives: [Change]}
POST /api/lists/{list}/tasks/{id}/answer > answer 4XX: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/answer > answer 503: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/answer > body: {accepts: [object], required: true}
POST /api/lists/{list}/tasks/{id}/answer > body > attempt: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/tasks/{id}/answer > body > expected_revision: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/tasks/{id}/answer > body > operation_id: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/tasks/{id}/answer > body > text: {accepts: [string], required: true}
POST /api/lists/{list}/tasks/{id}/answer > path id: {accepts: [integer], least: 1, most: 9007199254740991, required: true}
POST /api/lists/{list}/tasks/{id}/answer > path list: {accepts: [string], required: true}
POST /api/lists/{list}/tasks/{id}/cancel: {named: cancel_task}
POST /api/lists/{list}/tasks/{id}/cancel > answer 200: {gives: [Change]}
POST /api/lists/{list}/tasks/{id}/cancel > answer 4XX: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/cancel > answer 503: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/cancel > body: {accepts: [object]}
POST /api/lists/{list}/tasks/{id}/cancel > body > attempt: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/tasks/{id}/cancel > body > expected_revision: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/tasks/{id}/cancel > body > operation_id: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/tasks/{id}/cancel > body > owner: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/tasks/{id}/cancel > body > reason: {accepts: ['null', string]}
POST /api/lists/{list}/tasks/{id}/cancel > path id: {accepts: [integer], least: 1, most: 9007199254740991, required: true}
POST /api/lists/{list}/tasks/{id}/cancel > path list: {accepts: [string], required: true}
POST /api/lists/{list}/tasks/{id}/complete: {named: complete_task}
POST /api/lists/{list}/tasks/{id}/complete > answer 200: {gives: [Change]}
POST /api/lists/{list}/tasks/{id}/complete > answer 4XX: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/complete > answer 503: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/complete > body: {accepts: [object]}
POST /api/lists/{list}/tasks/{id}/complete > body > attempt: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/tasks/{id}/complete > body > evidence: {accepts: ['null', string]}
POST /api/lists/{list}/tasks/{id}/complete > body > expected_revision: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/tasks/{id}/complete > body > force: {accepts: [boolean], default: false}
POST /api/lists/{list}/tasks/{id}/complete > body > operation_id: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/tasks/{id}/complete > body > owner: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/tasks/{id}/complete > path id: {accepts: [integer], least: 1, most: 9007199254740991, required: true}
POST /api/lists/{list}/tasks/{id}/complete > path list: {accepts: [string], required: true}
POST /api/lists/{list}/tasks/{id}/fail: {named: fail_task}
POST /api/lists/{list}/tasks/{id}/fail > answer 200: {gives: [Change]}
POST /api/lists/{list}/tasks/{id}/fail > answer 4XX: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/fail > answer 503: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/fail > body: {accepts: [object]}
POST /api/lists/{list}/tasks/{id}/fail > body > attempt: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/tasks/{id}/fail > body > expected_revision: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/tasks/{id}/fail > body > operation_id: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/tasks/{id}/fail > body > owner: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/tasks/{id}/fail > body > reason: {accepts: ['null', string]}
POST /api/lists/{list}/tasks/{id}/fail > path id: {accepts: [integer], least: 1, most: 9007199254740991, required: true}
POST /api/lists/{list}/tasks/{id}/fail > path list: {accepts: [string], required: true}
POST /api/lists/{list}/tasks/{id}/note: {named: note_task}
POST /api/lists/{list}/tasks/{id}/note > answer 200: {gives: [Change]}
POST /api/lists/{list}/tasks/{id}/note > answer 4XX: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/note > answer 503: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/note > body: {accepts: [object], required: true}
POST /api/lists/{list}/tasks/{id}/note > body > expected_revision: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/tasks/{id}/note > body > operation_id: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/tasks/{id}/note > body > text: {accepts: [string], required: true}
POST /api/lists/{list}/tasks/{id}/note > path id: {accepts: [integer], least: 1, most: 9007199254740991, required: true}
POST /api/lists/{list}/tasks/{id}/note > path list: {accepts: [string], required: true}
POST /api/lists/{list}/tasks/{id}/renew: {named: renew_lease}
POST /api/lists/{list}/tasks/{id}/renew > answer 204: {}
POST /api/lists/{list}/tasks/{id}/renew > answer 4XX: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/renew > answer 503: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/renew > body: {accepts: [object], required: true}
POST /api/lists/{list}/tasks/{id}/renew > body > attempt: {accepts: [integer], least: 0.0, most: 9007199254740991.0, required: true}
POST /api/lists/{list}/tasks/{id}/renew > body > lease: {accepts: [number], least: 0.0, required: true}
POST /api/lists/{list}/tasks/{id}/renew > body > owner: {accepts: [string], least: 1, most: 200, required: true}
POST /api/lists/{list}/tasks/{id}/renew > path id: {accepts: [integer], least: 1, most: 9007199254740991, required: true}
POST /api/lists/{list}/tasks/{id}/renew > path list: {accepts: [string], required: true}
POST /api/lists/{list}/tasks/{id}/reopen: {named: reopen_task}
POST /api/lists/{list}/tasks/{id}/reopen > answer 200: {gives: [Change]}
POST /api/lists/{list}/tasks/{id}/reopen > answer 4XX: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/reopen > answer 503: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/reopen > body: {accepts: [object]}
POST /api/lists/{list}/tasks/{id}/reopen > body > attempt: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/tasks/{id}/reopen > body > expected_revision: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/tasks/{id}/reopen > body > operation_id: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/tasks/{id}/reopen > body > owner: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/tasks/{id}/reopen > path id: {accepts: [integer], least: 1, most: 9007199254740991, required: true}
POST /api/lists/{list}/tasks/{id}/reopen > path list: {accepts: [string], required: true}
POST /api/lists/{list}/tasks/{id}/start: {named: start_task}
POST /api/lists/{list}/tasks/{id}/start > answer 200: {gives: [Change]}
POST /api/lists/{list}/tasks/{id}/start > answer 4XX: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/start > answer 503: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/start > body: {accepts: [object]}
POST /api/lists/{list}/tasks/{id}/start > body > attempt: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/tasks/{id}/start > body > expected_revision: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/tasks/{id}/start > body > force: {accepts: [boolean], default: false}
POST /api/lists/{list}/tasks/{id}/start > body > lease: {accepts: ['null', number], least: 0.0}
POST /api/lists/{list}/tasks/{id}/start > body > operation_id: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/tasks/{id}/start > body > owner: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/tasks/{id}/start > path id: {accepts: [integer], least: 1, most: 9007199254740991, required: true}
POST /api/lists/{list}/tasks/{id}/start > path list: {accepts: [string], required: true}
POST /api/lists/{list}/tasks/{id}/wait: {named: wait_on_task}
POST /api/lists/{list}/tasks/{id}/wait > answer 200: {gives: [Change]}
POST /api/lists/{list}/tasks/{id}/wait > answer 4XX: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/wait > answer 503: {gives: [Refusal]}
POST /api/lists/{list}/tasks/{id}/wait > body: {accepts: [object], required: true}
POST /api/lists/{list}/tasks/{id}/wait > body > attempt: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/tasks/{id}/wait > body > expected_revision: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/tasks/{id}/wait > body > operation_id: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/tasks/{id}/wait > body > owner: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/tasks/{id}/wait > body > reason: {accepts: [string], required: true}
POST /api/lists/{list}/tasks/{id}/wait > path id: {accepts: [integer], least: 1, most: 9007199254740991, required: true}
POST /api/lists/{list}/tasks/{id}/wait > path list: {accepts: [string], required: true}
POST /api/lists/{list}/undo: {named: undo_change}
POST /api/lists/{list}/undo > answer 200: {gives: [Change]}
POST /api/lists/{list}/undo > answer 4XX: {gives: [Refusal]}
POST /api/lists/{list}/undo > answer 503: {gives: [Refusal]}
POST /api/lists/{list}/undo > body: {accepts: [object]}
POST /api/lists/{list}/undo > body > expected_revision: {accepts: [integer, 'null'], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/undo > body > operation_id: {accepts: ['null', string], least: 1, most: 200}
POST /api/lists/{list}/undo > body > revision: {accepts: [integer, 'null'], least: 1.0, most: 9007199254740991.0}
POST /api/lists/{list}/undo > path list: {accepts: [string], required: true}
POST /api/lists/{list}/verify: {named: verify_list}
POST /api/lists/{list}/verify > answer 200: {gives: [Verification]}
POST /api/lists/{list}/verify > answer 4XX: {gives: [Refusal]}
POST /api/lists/{list}/verify > answer 503: {gives: [Refusal]}
POST /api/lists/{list}/verify > body: {accepts: [object]}
POST /api/lists/{list}/verify > body > ids: {accepts: [array], default: []}
POST /api/lists/{list}/verify > body > ids > each: {accepts: [integer], least: 0.0, most: 9007199254740991.0}
POST /api/lists/{list}/verify > path list: {accepts: [string], required: true}
POST /mcp: {status: 200}
any Change: {}
any Change > changed: {always: true, gives: [boolean]}
any Change > revision: {always: true, gives: [integer]}
any Change > stuck: {always: true, gives: [array]}
any Change > stuck > each: {gives: [integer]}
any Change > task: {always: true, gives: [Task, 'null']}
any Change > unblocked: {always: true, gives: [array]}
any Change > unblocked > each: {gives: [integer]}
any Change > warnings: {always: true, gives: [array]}
any Change > warnings > each: {gives: [string]}
any ChangeSize: {}
any ChangeSize > added: {always: true, gives: [integer]}
any ChangeSize > files: {always: true, gives: [integer]}
any ChangeSize > removed: {always: true, gives: [integer]}
any Diff: {}
any Diff > files: {always: true, gives: [array]}
any Diff > files > each: {gives: [FileChange]}
any Diff > patch: {always: true, gives: [string]}
any Diff > shared_with: {always: true, gives: [array]}
any Diff > shared_with > each: {gives: [integer]}
any Event: {}
any Event > action: {always: true, gives: [string]}
any Event > actor: {always: true, gives: [string]}
any Event > at: {always: true, gives: [string]}
any Event > kind: {always: true, gives: [string], values: [model, person, runner]}
any Event > output: {always: true, gives: ['null', string]}
any Event > revision: {always: true, gives: [integer]}
any Event > session: {always: true, gives: ['null', string]}
any Event > summary: {always: true, gives: [string]}
any Event > tasks: {always: true, gives: [array]}
any Event > tasks > each: {gives: [integer]}
any FileChange: {}
any FileChange > added: {always: true, gives: [integer, 'null']}
any FileChange > path: {always: true, gives: [string]}
any FileChange > removed: {always: true, gives: [integer, 'null']}
any KeptWork: {}
any KeptWork > branch: {always: true, gives: ['null', string]}
any KeptWork > folder: {always: true, gives: ['null', string]}
any KeptWork > task: {always: true, gives: [integer]}
any KeptWork > text: {always: true, gives: [string]}
any KeptWork > why: {always: true, gives: ['null', string]}
any LastCheck: {}
any LastCheck > at: {always: true, gives: [string]}
any LastCheck > attempt: {always: true, gives: [integer]}
any LastCheck > command: {always: true, gives: [string]}
any LastCheck > cut: {always: true, gives: [boolean]}
any LastCheck > exit_code: {always: true, gives: [integer, 'null']}
any LastCheck > output: {always: true, gives: [string]}
any LastCheck > passed: {always: true, gives: [boolean]}
any LastCheck > seconds: {always: true, gives: [number]}
any ListInfo: {}
any ListInfo > cancelled: {always: true, gives: [integer]}
any ListInfo > completed: {always: true, gives: [integer]}
any ListInfo > failed: {always: true, gives: [integer]}
any ListInfo > goal: {always: true, gives: ['null', string]}
any ListInfo > in_progress: {always: true, gives: [integer]}
any ListInfo > name: {always: true, gives: [string]}
any ListInfo > notes: {always: true, gives: [array]}
any ListInfo > notes > each: {gives: [Note]}
any ListInfo > open: {always: true, gives: [integer]}
any ListInfo > parent: {always: true, gives: ['null', string]}
any ListInfo > pending: {always: true, gives: [integer]}
any ListInfo > revision: {always: true, gives: [integer]}
any ListInfo > status: {always: true, gives: [string], values: [active, cancelled, done, failed, paused]}
any ListInfo > total: {always: true, gives: [integer]}
any ListInfo > updated_at: {always: true, gives: [string]}
any ListInfo > verified: {always: true, gives: [integer]}
any ListInfo > waiting: {always: true, gives: [integer]}
any Lists: {}
any Lists > lists: {always: true, gives: [array]}
any Lists > lists > each: {gives: [ListInfo]}
any Log: {}
any Log > events: {always: true, gives: [array]}
any Log > events > each: {gives: [Event]}
any Log > revision: {always: true, gives: [integer]}
any Need: {}
any Need > advice: {always: true, gives: [string]}
any Need > detail: {always: true, gives: [string]}
any Need > kind: {always: true, gives: [string], values: [approval, doubt, failure, no_agent, objection, question, removed, run, runner_died, stale]}
any Need > revision: {always: true, gives: [integer, 'null']}
any Need > task: {always: true, gives: [integer, 'null']}
any Need > text: {always: true, gives: [string]}
any Need > title: {always: true, gives: [string]}
any Needs: {}
any Needs > more_needs: {always: true, gives: [boolean]}
any Needs > needs_you: {always: true, gives: [array]}
any Needs > needs_you > each: {gives: [Need]}
any Needs > run: {always: true, gives: [RunState, 'null']}
any Note: {}
any Note > at: {always: true, gives: [string]}
any Note > by: {always: true, gives: [string]}
any Note > text: {always: true, gives: [string]}
any OneTask: {}
any OneTask > flags: {always: true, gives: [object]}
any OneTask > revision: {always: true, gives: [integer]}
any OneTask > task: {always: true, gives: [Task]}
any Output: {}
any Output > cut: {always: true, gives: [boolean]}
any Output > output: {always: true, gives: [string]}
any Output > running: {always: true, gives: [boolean]}
any Page: {}
any Page > flags: {always: true, gives: [object]}
any Page > revision: {always: true, gives: [integer]}
any Page > tasks: {always: true, gives: [array]}
any Page > tasks > each: {gives: [Task]}
any Page > total: {always: true, gives: [integer]}
any Problem: {}
any Problem > code: {always: true, gives: [string]}
any Problem > message: {always: true, gives: [string]}
any Problem > output: {gives: [string]}
any Refusal: {}
any Refusal > error: {always: true, gives: [Problem]}
any Report: {}
any Report > done: {always: true, gives: [array]}
any Report > done > each: {gives: [ReportedTask]}
any Report > kept_work: {always: true, gives: [array]}
any Report > kept_work > each: {gives: [KeptWork]}
any Report > list: {always: true, gives: [ListInfo]}
any Report > more_needs: {always: true, gives: [boolean]}
any Report > needs_you: {always: true, gives: [array]}
any Report > needs_you > each: {gives: [Need]}
any Report > not_done: {always: true, gives: [array]}
any Report > not_done > each: {gives: [ReportedTask]}
any Report > run: {always: true, gives: [Run, 'null']}
any ReportedTask: {}
any ReportedTask > attempt: {always: true, gives: [integer]}
any ReportedTask > change: {always: true, gives: [ChangeSize, 'null']}
any ReportedTask > content: {always: true, gives: [string]}
any ReportedTask > cost: {always: true, gives: ['null', number]}
any ReportedTask > findings: {always: true, gives: [array]}
any ReportedTask > findings > each: {gives: [string]}
any ReportedTask > id: {always: true, gives: [integer]}
any ReportedTask > proof: {always: true, gives: ['null', string], values: [doubtful, passed, proven, unchanged]}
any ReportedTask > seconds: {always: true, gives: ['null', number]}
any ReportedTask > stale: {always: true, gives: [boolean]}
any ReportedTask > status: {always: true, gives: [string], values: [cancelled, completed, failed, in_progress, pending, waiting]}
any ReportedTask > tokens: {always: true, gives: [integer]}
any ReportedTask > unpriced_tokens: {always: true, gives: [integer]}
any ReportedTask > verified: {always: true, gives: [boolean]}
any ReportedTask > why: {always: true, gives: ['null', string]}
any Run: {}
any Run > branch: {always: true, gives: ['null', string]}
any Run > cause: {always: true, gives: ['null', string]}
any Run > cost: {always: true, gives: ['null', number]}
any Run > ended_at: {always: true, gives: ['null', string]}
any Run > id: {always: true, gives: [string]}
any Run > options: {always: true, gives: [object]}
any Run > resumes_at: {always: true, gives: ['null', string]}
any Run > started_at: {always: true, gives: [string]}
any Run > state: {always: true, gives: [string], values: [died, finished, running, stopped, waiting]}
any Run > tokens: {always: true, gives: [integer]}
any Run > unpriced_tokens: {always: true, gives: [integer]}
any RunState: {}
any RunState > cause: {always: true, gives: ['null', string]}
any RunState > resumes_at: {always: true, gives: ['null', string]}
any RunState > state: {always: true, gives: [string], values: [died, finished, running, stopped, waiting]}
any Task: {}
any Task > acceptance: {always: true, gives: ['null', string]}
any Task > active_form: {always: true, gives: ['null', string]}
any Task > after: {always: true, gives: [array]}
any Task > after > each: {gives: [integer]}
any Task > archived: {always: true, gives: [boolean]}
any Task > attempt: {always: true, gives: [integer]}
any Task > blocked_by: {always: true, gives: [array]}
any Task > blocked_by > each: {gives: [integer]}
any Task > blocks: {always: true, gives: [array]}
any Task > blocks > each: {gives: [integer]}
any Task > by_person: {always: true, gives: [boolean]}
any Task > check: {always: true, gives: ['null', string]}
any Task > check_approved: {always: true, gives: [boolean]}
any Task > content: {always: true, gives: [string]}
any Task > created_at: {always: true, gives: [string]}
any Task > description: {always: true, gives: ['null', string]}
any Task > evidence: {always: true, gives: ['null', string]}
any Task > findings: {always: true, gives: [array]}
any Task > findings > each: {gives: [string]}
any Task > finished_at: {always: true, gives: ['null', string]}
any Task > id: {always: true, gives: [integer]}
any Task > lease_until: {always: true, gives: ['null', string]}
any Task > metadata: {always: true, gives: [object]}
any Task > notes: {always: true, gives: [array]}
any Task > notes > each: {gives: [Note]}
any Task > owner: {always: true, gives: ['null', string]}
any Task > parent: {always: true, gives: [integer, 'null']}
any Task > pinned: {always: true, gives: [boolean]}
any Task > position: {always: true, gives: [integer]}
any Task > priority: {always: true, gives: [string], values: [high, low, medium]}
any Task > proof: {always: true, gives: ['null', string], values: [doubtful, passed, proven, unchanged]}
any Task > ready: {always: true, gives: [boolean]}
any Task > reason: {always: true, gives: ['null', string]}
any Task > run: {always: true, gives: ['null', string]}
any Task > run_approved: {always: true, gives: [boolean]}
any Task > stale: {always: true, gives: [boolean]}
any Task > started_at: {always: true, gives: ['null', string]}
any Task > status: {always: true, gives: [string], values: [cancelled, completed, failed, in_progress, pending, waiting]}
any Task > uid: {always: true, gives: [string]}
any Task > updated_at: {always: true, gives: [string]}
any Task > verified: {always: true, gives: [boolean]}
any Tasks: {}
any Tasks > flags: {always: true, gives: [object]}
any Tasks > revision: {always: true, gives: [integer]}
any Tasks > tasks: {always: true, gives: [array]}
any Tasks > tasks > each: {gives: [Task]}
any Verification: {}
any Verification > checked: {always: true, gives: [array]}
any Verification > checked > each: {gives: [integer]}
any Verification > doubtful: {always: true, gives: [array]}
any Verification > doubtful > each: {gives: [integer]}
any Verification > findings: {always: true, gives: [array]}
any Verification > findings > each: {gives: [string]}
any Verification > ok: {always: true, gives: [boolean]}
any Verification > stale: {always: true, gives: [array]}
any Verification > stale > each: {gives: [integer]}
any Verification > unapproved: {always: true, gives: [array]}
any Verification > unapproved > each: {gives: [integer]}
any list: {}
any list > cancelled: {gives: [number]}
any list > completed: {gives: [number]}
any list > failed: {gives: [number]}
any list > goal: {}
any list > in_progress: {gives: [number]}
any list > name: {gives: [string]}
any list > notes: {gives: [array]}
any list > open: {gives: [number]}
any list > parent: {}
any list > pending: {gives: [number]}
any list > revision: {gives: [number]}
any list > status: {gives: [string]}
any list > total: {gives: [number]}
any list > updated_at: {gives: [string]}
any list > verified: {gives: [number]}
any list > waiting: {gives: [number]}
server-sent event deleted: {gives: [object]}
server-sent event deleted > name: {gives: [string]}
server-sent event list: {gives: [list]}
