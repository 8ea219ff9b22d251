# Written by `python -m tests.promises.surface`. Later releases may only add to it.
punchlist.CheckFailed: {extends: [Exception, PunchlistError, Refused], kind: class}
punchlist.CheckFailed > (): {kind: function}
punchlist.CheckFailed > () > code: {accepts: [None, str], default: None, position: 2}
punchlist.CheckFailed > () > message: {accepts: [str], position: 1, required: true}
punchlist.CheckFailed > () > output: {accepts: [str], default: '', position: 3}
punchlist.CheckFailed > code: {kind: attribute}
punchlist.CheckFailed > output: {kind: attribute}
punchlist.Counts: {kind: record}
punchlist.Counts > cancelled: {gives: [int], kind: attribute}
punchlist.Counts > completed: {gives: [int], kind: attribute}
punchlist.Counts > failed: {gives: [int], kind: attribute}
punchlist.Counts > in_progress: {gives: [int], kind: attribute}
punchlist.Counts > open: {gives: [int], kind: attribute}
punchlist.Counts > pending: {gives: [int], kind: attribute}
punchlist.Counts > total: {gives: [int], kind: attribute}
punchlist.Counts > verified: {gives: [int], kind: attribute}
punchlist.Counts > waiting: {gives: [int], kind: attribute}
punchlist.Event: {kind: record}
punchlist.Event > action: {gives: [str], kind: attribute}
punchlist.Event > actor: {gives: [str], kind: attribute}
punchlist.Event > at: {gives: [float], kind: attribute}
punchlist.Event > kind: {kind: attribute, values: [model, person, runner]}
punchlist.Event > revision: {gives: [int], kind: attribute}
punchlist.Event > session: {gives: [None, str], kind: attribute}
punchlist.Event > summary: {gives: [str], kind: attribute}
punchlist.Event > to_dict: {gives: ['dict<str, Any>'], kind: function}
punchlist.InvalidInput: {extends: [Exception, PunchlistError], kind: class}
punchlist.InvalidInput > (): {kind: function}
punchlist.InvalidInput > () > code: {accepts: [None, str], default: None, position: 2}
punchlist.InvalidInput > () > message: {accepts: [str], position: 1, required: true}
punchlist.InvalidInput > code: {kind: attribute}
punchlist.ListInfo: {kind: record}
punchlist.ListInfo > counts: {gives: [Counts], kind: attribute}
punchlist.ListInfo > created_at: {gives: [float], kind: attribute}
punchlist.ListInfo > goal: {gives: [None, str], kind: attribute}
punchlist.ListInfo > name: {gives: [str], kind: attribute}
punchlist.ListInfo > notes: {gives: ['tuple<Note, ...>'], kind: attribute}
punchlist.ListInfo > parent: {gives: [None, str], kind: attribute}
punchlist.ListInfo > revision: {gives: [int], kind: attribute}
punchlist.ListInfo > status: {kind: attribute, values: [active, cancelled, done, failed, paused]}
punchlist.ListInfo > to_dict: {gives: ['dict<str, Any>'], kind: function}
punchlist.ListInfo > updated_at: {gives: [float], kind: attribute}
punchlist.MissingExtra: {extends: [Exception, ImportError, PunchlistError], kind: class}
punchlist.MissingExtra > (): {kind: function}
punchlist.MissingExtra > () > code: {accepts: [None, str], default: None, position: 2}
punchlist.MissingExtra > () > message: {accepts: [str], position: 1, required: true}
punchlist.MissingExtra > code: {kind: attribute}
punchlist.NotFound: {extends: [Exception, PunchlistError], kind: class}
punchlist.NotFound > (): {kind: function}
punchlist.NotFound > () > code: {accepts: [None, str], default: None, position: 2}
punchlist.NotFound > () > message: {accepts: [str], position: 1, required: true}
punchlist.NotFound > code: {kind: attribute}
punchlist.Note: {kind: record}
punchlist.Note > at: {gives: [float], kind: attribute}
punchlist.Note > by: {gives: [str], kind: attribute}
punchlist.Note > text: {gives: [str], kind: attribute}
punchlist.Note > to_dict: {gives: ['dict<str, Any>'], kind: function}
punchlist.PunchlistError: {extends: [Exception], kind: class}
punchlist.PunchlistError > (): {kind: function}
punchlist.PunchlistError > () > code: {accepts: [None, str], default: None, position: 2}
punchlist.PunchlistError > () > message: {accepts: [str], position: 1, required: true}
punchlist.PunchlistError > code: {kind: attribute}
punchlist.Refused: {extends: [Exception, PunchlistError], kind: class}
punchlist.Refused > (): {kind: function}
punchlist.Refused > () > code: {accepts: [None, str], default: None, position: 2}
punchlist.Refused > () > message: {accepts: [str], position: 1, required: true}
punchlist.Refused > code: {kind: attribute}
punchlist.Store: {kind: class}
punchlist.Store > __enter__: {gives: [Self], kind: function}
punchlist.Store > __exit__: {kind: function}
punchlist.Store > __exit__ > *: {}
punchlist.Store > close: {kind: function}
punchlist.Store > delete_list: {kind: function}
punchlist.Store > delete_list > name: {accepts: [str], position: 1, required: true}
punchlist.Store > lists: {gives: [list<ListInfo>], kind: function}
punchlist.Store > location: {gives: [str], kind: attribute}
punchlist.Store > task_list: {gives: [TaskList], kind: function}
punchlist.Store > task_list > name: {accepts: [str], default: main, position: 1}
punchlist.Store > task_list > verifier: {accepts: ['Callable<(Task), bool | str>', None], default: None}
punchlist.StoreError: {extends: [Exception, PunchlistError], kind: class}
punchlist.StoreError > (): {kind: function}
punchlist.StoreError > () > code: {accepts: [None, str], default: None, position: 2}
punchlist.StoreError > () > message: {accepts: [str], position: 1, required: true}
punchlist.StoreError > code: {kind: attribute}
punchlist.Task: {kind: record}
punchlist.Task > acceptance: {gives: [None, str], kind: attribute}
punchlist.Task > active_form: {gives: [None, str], kind: attribute}
punchlist.Task > after: {gives: ['tuple<int, ...>'], kind: attribute}
punchlist.Task > archived: {gives: [bool], kind: attribute}
punchlist.Task > attempt: {gives: [int], kind: attribute}
punchlist.Task > blocked_by: {gives: ['tuple<int, ...>'], kind: attribute}
punchlist.Task > blocks: {gives: ['tuple<int, ...>'], kind: attribute}
punchlist.Task > by_person: {gives: [bool], kind: attribute}
punchlist.Task > check: {gives: [None, str], kind: attribute}
punchlist.Task > check_approved: {gives: [bool], kind: attribute}
punchlist.Task > content: {gives: [str], kind: attribute}
punchlist.Task > created_at: {gives: [float], kind: attribute}
punchlist.Task > description: {gives: [None, str], kind: attribute}
punchlist.Task > evidence: {gives: [None, str], kind: attribute}
punchlist.Task > findings: {gives: ['tuple<str, ...>'], kind: attribute}
punchlist.Task > finished_at: {gives: [None, float], kind: attribute}
punchlist.Task > has_doubt: {gives: [bool], kind: attribute}
punchlist.Task > id: {gives: [int], kind: attribute}
punchlist.Task > is_in_question: {gives: [bool], kind: attribute}
punchlist.Task > is_open: {gives: [bool], kind: attribute}
punchlist.Task > lease_until: {gives: [None, float], kind: attribute}
punchlist.Task > metadata: {gives: ['Mapping<str, Any>'], kind: attribute}
punchlist.Task > notes: {gives: ['tuple<Note, ...>'], kind: attribute}
punchlist.Task > objection: {gives: [None, str], kind: attribute}
punchlist.Task > owner: {gives: [None, str], kind: attribute}
punchlist.Task > parent: {gives: [None, int], kind: attribute}
punchlist.Task > pinned: {gives: [bool], kind: attribute}
punchlist.Task > position: {gives: [int], kind: attribute}
punchlist.Task > priority: {kind: attribute, values: [high, low, medium]}
punchlist.Task > proof: {gives: [None, doubtful, passed, proven, unchanged], kind: attribute}
punchlist.Task > ready: {gives: [bool], kind: attribute}
punchlist.Task > reason: {gives: [None, str], kind: attribute}
punchlist.Task > run: {gives: [None, str], kind: attribute}
punchlist.Task > run_approved: {gives: [bool], kind: attribute}
punchlist.Task > stale: {gives: [bool], kind: attribute}
punchlist.Task > started_at: {gives: [None, float], kind: attribute}
punchlist.Task > status: {kind: attribute, values: [cancelled, completed, failed, in_progress, pending, waiting]}
punchlist.Task > to_dict: {gives: ['dict<str, Any>'], kind: function}
punchlist.Task > uid: {gives: [str], kind: attribute}
punchlist.Task > updated_at: {gives: [float], kind: attribute}
punchlist.Task > verified: {gives: [bool], kind: attribute}
punchlist.TaskList: {kind: class}
punchlist.TaskList > accept: {gives: [Task], kind: function}
punchlist.TaskList > accept > expected_revision: {accepts: [None, int]}
punchlist.TaskList > accept > operation_id: {accepts: [None, str]}
punchlist.TaskList > accept > task_id: {accepts: [int, str], position: 1, required: true}
punchlist.TaskList > accept > why: {accepts: [None, str], default: None, position: 2}
punchlist.TaskList > add: {gives: [Task], kind: function}
punchlist.TaskList > add > acceptance: {accepts: [None, str]}
punchlist.TaskList > add > active_form: {accepts: [None, str]}
punchlist.TaskList > add > after: {accepts: [Iterable<int | str>]}
punchlist.TaskList > add > check: {accepts: [None, str]}
punchlist.TaskList > add > content: {accepts: [str], position: 1, required: true}
punchlist.TaskList > add > description: {accepts: [None, str]}
punchlist.TaskList > add > expected_revision: {accepts: [None, int]}
punchlist.TaskList > add > metadata: {accepts: ['Mapping<str, Any>', None]}
punchlist.TaskList > add > operation_id: {accepts: [None, str]}
punchlist.TaskList > add > parent: {accepts: [None, int, str]}
punchlist.TaskList > add > pinned: {accepts: [bool]}
punchlist.TaskList > add > priority: {accepts: [high, low, medium]}
punchlist.TaskList > add > run: {accepts: [None, str]}
punchlist.TaskList > answer: {gives: [Task], kind: function}
punchlist.TaskList > answer > expected_revision: {accepts: [None, int]}
punchlist.TaskList > answer > operation_id: {accepts: [None, str]}
punchlist.TaskList > answer > task_id: {accepts: [int, str], position: 1, required: true}
punchlist.TaskList > answer > text: {accepts: [str], position: 2, required: true}
punchlist.TaskList > approve: {gives: [Task], kind: function}
punchlist.TaskList > approve > expected_revision: {accepts: [None, int]}
punchlist.TaskList > approve > operation_id: {accepts: [None, str]}
punchlist.TaskList > approve > task_id: {accepts: [int, str], position: 1, required: true}
punchlist.TaskList > at: {gives: [list<Task>], kind: function}
punchlist.TaskList > at > revision: {accepts: [int], position: 1, required: true}
punchlist.TaskList > cancel: {gives: [Task], kind: function}
punchlist.TaskList > cancel > attempt: {accepts: [None, int], default: None}
punchlist.TaskList > cancel > expected_revision: {accepts: [None, int]}
punchlist.TaskList > cancel > operation_id: {accepts: [None, str]}
punchlist.TaskList > cancel > owner: {accepts: [None, str], default: None}
punchlist.TaskList > cancel > reason: {accepts: [None, str], default: None, position: 2}
punchlist.TaskList > cancel > task_id: {accepts: [int, str], position: 1, required: true}
punchlist.TaskList > claim: {gives: [None, Task], kind: function}
punchlist.TaskList > claim > expected_revision: {accepts: [None, int]}
punchlist.TaskList > claim > lease: {accepts: [None, float], default: None}
punchlist.TaskList > claim > operation_id: {accepts: [None, str]}
punchlist.TaskList > claim > owner: {accepts: [None, str], default: None}
punchlist.TaskList > clear: {gives: [list<int>], kind: function}
punchlist.TaskList > clear > all: {accepts: [bool], default: false}
punchlist.TaskList > clear > expected_revision: {accepts: [None, int]}
punchlist.TaskList > clear > operation_id: {accepts: [None, str]}
punchlist.TaskList > complete: {gives: [Task], kind: function}
punchlist.TaskList > complete > attempt: {accepts: [None, int], default: None}
punchlist.TaskList > complete > evidence: {accepts: [None, str], default: None}
punchlist.TaskList > complete > expected_revision: {accepts: [None, int]}
punchlist.TaskList > complete > force: {accepts: [bool], default: false}
punchlist.TaskList > complete > operation_id: {accepts: [None, str]}
punchlist.TaskList > complete > owner: {accepts: [None, str], default: None}
punchlist.TaskList > complete > task_id: {accepts: [int, str], position: 1, required: true}
punchlist.TaskList > diff: {gives: [TaskDiff], kind: function}
punchlist.TaskList > diff > task_id: {accepts: [int, str], position: 1, required: true}
punchlist.TaskList > edit: {gives: [Task], kind: function}
punchlist.TaskList > edit > acceptance: {accepts: [None, str]}
punchlist.TaskList > edit > active_form: {accepts: [None, str]}
punchlist.TaskList > edit > after: {accepts: [Iterable<int | str>]}
punchlist.TaskList > edit > check: {accepts: [None, str]}
punchlist.TaskList > edit > content: {accepts: [None, str], default: None}
punchlist.TaskList > edit > description: {accepts: [None, str]}
punchlist.TaskList > edit > expected_revision: {accepts: [None, int]}
punchlist.TaskList > edit > metadata: {accepts: ['Mapping<str, Any>', None]}
punchlist.TaskList > edit > operation_id: {accepts: [None, str]}
punchlist.TaskList > edit > parent: {accepts: [None, int, str]}
punchlist.TaskList > edit > pinned: {accepts: [bool]}
punchlist.TaskList > edit > priority: {accepts: [high, low, medium]}
punchlist.TaskList > edit > run: {accepts: [None, str]}
punchlist.TaskList > edit > task_id: {accepts: [int, str], position: 1, required: true}
punchlist.TaskList > fail: {gives: [Task], kind: function}
punchlist.TaskList > fail > attempt: {accepts: [None, int], default: None}
punchlist.TaskList > fail > expected_revision: {accepts: [None, int]}
punchlist.TaskList > fail > operation_id: {accepts: [None, str]}
punchlist.TaskList > fail > owner: {accepts: [None, str], default: None}
punchlist.TaskList > fail > reason: {accepts: [None, str], default: None, position: 2}
punchlist.TaskList > fail > task_id: {accepts: [int, str], position: 1, required: true}
punchlist.TaskList > forget: {kind: function}
punchlist.TaskList > forget > expected_revision: {accepts: [None, int]}
punchlist.TaskList > forget > number: {accepts: [int], position: 1, required: true}
punchlist.TaskList > forget > operation_id: {accepts: [None, str]}
punchlist.TaskList > get: {gives: [Task], kind: function}
punchlist.TaskList > get > task_id: {accepts: [int, str], position: 1, required: true}
punchlist.TaskList > info: {gives: [ListInfo], kind: function}
punchlist.TaskList > last_check: {gives: [LastCheck, None], kind: function}
punchlist.TaskList > last_check > task_id: {accepts: [int, str], position: 1, required: true}
punchlist.TaskList > log: {gives: [list<Event>], kind: function}
punchlist.TaskList > log > limit: {accepts: [None, int], default: None}
punchlist.TaskList > log > since: {accepts: [None, int], default: None}
punchlist.TaskList > log > task: {accepts: [None, int, str], default: None}
punchlist.TaskList > name: {gives: [str], kind: attribute}
punchlist.TaskList > next: {gives: [None, Task], kind: function}
punchlist.TaskList > next > owner: {accepts: [None, str], default: None}
punchlist.TaskList > note: {gives: [Task], kind: function}
punchlist.TaskList > note > expected_revision: {accepts: [None, int]}
punchlist.TaskList > note > operation_id: {accepts: [None, str]}
punchlist.TaskList > note > task_id: {accepts: [int, str], position: 1, required: true}
punchlist.TaskList > note > text: {accepts: [str], position: 2, required: true}
punchlist.TaskList > ready: {gives: [list<Task>], kind: function}
punchlist.TaskList > ready > limit: {accepts: [None, int], default: None}
punchlist.TaskList > remember: {kind: function}
punchlist.TaskList > remember > expected_revision: {accepts: [None, int]}
punchlist.TaskList > remember > operation_id: {accepts: [None, str]}
punchlist.TaskList > remember > text: {accepts: [str], position: 1, required: true}
punchlist.TaskList > remove: {kind: function}
punchlist.TaskList > remove > expected_revision: {accepts: [None, int]}
punchlist.TaskList > remove > operation_id: {accepts: [None, str]}
punchlist.TaskList > remove > task_id: {accepts: [int, str], position: 1, required: true}
punchlist.TaskList > renew: {gives: [bool], kind: function}
punchlist.TaskList > renew > attempt: {accepts: [int], required: true}
punchlist.TaskList > renew > lease: {accepts: [float], required: true}
punchlist.TaskList > renew > owner: {accepts: [str], required: true}
punchlist.TaskList > renew > task_id: {accepts: [int, str], position: 1, required: true}
punchlist.TaskList > reopen: {gives: [Task], kind: function}
punchlist.TaskList > reopen > attempt: {accepts: [None, int], default: None}
punchlist.TaskList > reopen > expected_revision: {accepts: [None, int]}
punchlist.TaskList > reopen > operation_id: {accepts: [None, str]}
punchlist.TaskList > reopen > owner: {accepts: [None, str], default: None}
punchlist.TaskList > reopen > task_id: {accepts: [int, str], position: 1, required: true}
punchlist.TaskList > report: {gives: ['dict<str, Any>'], kind: function}
punchlist.TaskList > report > all: {accepts: [bool], default: false}
punchlist.TaskList > set_goal: {kind: function}
punchlist.TaskList > set_goal > expected_revision: {accepts: [None, int]}
punchlist.TaskList > set_goal > goal: {accepts: [None, str], position: 1, required: true}
punchlist.TaskList > set_goal > operation_id: {accepts: [None, str]}
punchlist.TaskList > start: {gives: [Task], kind: function}
punchlist.TaskList > start > attempt: {accepts: [None, int], default: None}
punchlist.TaskList > start > expected_revision: {accepts: [None, int]}
punchlist.TaskList > start > force: {accepts: [bool], default: false}
punchlist.TaskList > start > lease: {accepts: [None, float], default: None}
punchlist.TaskList > start > operation_id: {accepts: [None, str]}
punchlist.TaskList > start > owner: {accepts: [None, str], default: None}
punchlist.TaskList > start > task_id: {accepts: [int, str], position: 1, required: true}
punchlist.TaskList > subscribe: {gives: ['Callable<(), None>'], kind: function}
punchlist.TaskList > subscribe > listener: {accepts: ['Callable<(Event), None>'], position: 1, required: true}
punchlist.TaskList > tasks: {gives: [list<Task>], kind: function}
punchlist.TaskList > tasks > archived: {accepts: [bool], default: false}
punchlist.TaskList > tasks > limit: {accepts: [None, int], default: None}
punchlist.TaskList > tasks > status: {accepts: [None, cancelled, completed, failed, in_progress, pending, waiting], default: None}
punchlist.TaskList > undo: {gives: [int], kind: function}
punchlist.TaskList > undo > expected_revision: {accepts: [None, int]}
punchlist.TaskList > undo > operation_id: {accepts: [None, str]}
punchlist.TaskList > undo > revision: {accepts: [None, int], default: None, position: 1}
punchlist.TaskList > verify: {gives: [Verification], kind: function}
punchlist.TaskList > verify > *: {}
punchlist.TaskList > verify > since: {accepts: [None, str], default: None}
punchlist.TaskList > wait: {gives: [Task], kind: function}
punchlist.TaskList > wait > attempt: {accepts: [None, int], default: None}
punchlist.TaskList > wait > expected_revision: {accepts: [None, int]}
punchlist.TaskList > wait > operation_id: {accepts: [None, str]}
punchlist.TaskList > wait > owner: {accepts: [None, str], default: None}
punchlist.TaskList > wait > reason: {accepts: [str], position: 2, required: true}
punchlist.TaskList > wait > task_id: {accepts: [int, str], position: 1, required: true}
punchlist.__version__: {}
punchlist.connect: {gives: [Store], kind: function}
punchlist.connect > db: {accepts: [None, PathLike<str>, str], default: None, position: 1}
punchlist.connect > settings: {accepts: ['Mapping<str, Any>', None], default: None}
