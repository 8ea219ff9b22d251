# Written by `python -m tests.promises.surface`. Later releases may only add to it.
accept (no doubt): {exits: 1}
accept (no doubt) > on stderr: {gives: [object]}
accept (no doubt) > on stderr > error: {gives: [object]}
accept (no doubt) > on stderr > error > code: {gives: [string]}
accept (no doubt) > on stderr > error > message: {gives: [string]}
add: {exits: 0, gives: [task]}
add (wrong usage): {exits: 2}
answer: {exits: 0, gives: [task]}
any event: {}
any event > action: {gives: [string]}
any event > actor: {gives: [string]}
any event > at: {gives: [string]}
any event > kind: {gives: [string]}
any event > revision: {gives: [number]}
any event > session: {gives: ['null', string]}
any event > summary: {gives: [string]}
any list: {}
any list > cancelled: {gives: [number]}
any list > completed: {gives: [number]}
any list > failed: {gives: [number]}
any list > goal: {gives: ['null', string]}
any list > in_progress: {gives: [number]}
any list > name: {gives: [string]}
any list > notes: {gives: [array]}
any list > notes > each: {gives: [object]}
any list > notes > each > at: {gives: [string]}
any list > notes > each > by: {gives: [string]}
any list > notes > each > text: {gives: [string]}
any list > open: {gives: [number]}
any list > parent: {}
any list > pending: {gives: [number]}
any list > revision: {gives: [number]}
any list > status: {gives: [string]}
any list > total: {gives: [number]}
any list > updated_at: {gives: [string]}
any list > verified: {gives: [number]}
any list > waiting: {gives: [number]}
any task: {}
any task > acceptance: {gives: ['null', string]}
any task > active_form: {gives: ['null', string]}
any task > after: {gives: [array]}
any task > after > each: {gives: [number]}
any task > archived: {gives: [boolean]}
any task > attempt: {gives: [number]}
any task > blocked_by: {gives: [array]}
any task > blocked_by > each: {gives: [number]}
any task > blocks: {gives: [array]}
any task > blocks > each: {gives: [number]}
any task > by_person: {gives: [boolean]}
any task > check: {gives: ['null', string]}
any task > check_approved: {gives: [boolean]}
any task > content: {gives: [string]}
any task > created_at: {gives: [string]}
any task > description: {gives: ['null', string]}
any task > evidence: {gives: ['null', string]}
any task > findings: {gives: [array]}
any task > finished_at: {gives: ['null', string]}
any task > id: {gives: [number]}
any task > lease_until: {gives: ['null', string]}
any task > metadata: {gives: [object]}
any task > notes: {gives: [array]}
any task > notes > each: {gives: [object]}
any task > notes > each > at: {gives: [string]}
any task > notes > each > by: {gives: [string]}
any task > notes > each > text: {gives: [string]}
any task > owner: {gives: ['null', string]}
any task > parent: {gives: ['null', number]}
any task > pinned: {gives: [boolean]}
any task > position: {gives: [number]}
any task > priority: {gives: [string]}
any task > proof: {gives: ['null', string]}
any task > ready: {gives: [boolean]}
any task > reason: {gives: ['null', string]}
any task > run: {gives: ['null', string]}
any task > run_approved: {gives: [boolean]}
any task > stale: {gives: [boolean]}
any task > started_at: {gives: ['null', string]}
any task > status: {gives: [string]}
any task > uid: {gives: [string]}
any task > updated_at: {gives: [string]}
any task > verified: {gives: [boolean]}
approve: {exits: 0, gives: [task]}
approve --all: {exits: 0, gives: [array]}
call: {exits: 0, gives: [object]}
call > code: {}
call > details: {}
call > ok: {gives: [boolean]}
call > text: {gives: [string]}
call (refused): {exits: 1, gives: [object]}
call (refused) > code: {gives: [string]}
call (refused) > details: {}
call (refused) > ok: {gives: [boolean]}
call (refused) > text: {gives: [string]}
call todo (its text): {gives: [object]}
call todo (its text) > error: {}
call todo (its text) > output: {gives: [object]}
call todo (its text) > output > count: {gives: [number]}
call todo (its text) > output > status: {gives: [string]}
call todo (its text) > output > todos: {gives: [array]}
call todo (its text) > output > todos > each: {gives: [object]}
call todo (its text) > output > todos > each > activeForm: {gives: [string]}
call todo (its text) > output > todos > each > content: {gives: [string]}
call todo (its text) > output > todos > each > status: {gives: [string]}
call todo (its text) > success: {gives: [boolean]}
call todoread (its text): {gives: [array]}
call todoread (its text) > each: {gives: [object]}
call todoread (its text) > each > category: {gives: [string]}
call todoread (its text) > each > content: {gives: [string]}
call todoread (its text) > each > created_at: {gives: [string]}
call todoread (its text) > each > delegation: {gives: [string]}
call todoread (its text) > each > flow_id: {}
call todoread (its text) > each > plan_ref: {}
call todoread (its text) > each > position: {gives: [number]}
call todoread (its text) > each > priority: {gives: [string]}
call todoread (its text) > each > session_id: {}
call todoread (its text) > each > status: {gives: [string]}
call todoread (its text) > each > step_id: {}
call todoread (its text) > each > subagent_id: {}
call todowrite (its text): {gives: [array]}
call todowrite (its text) > each: {gives: [object]}
call todowrite (its text) > each > category: {gives: [string]}
call todowrite (its text) > each > content: {gives: [string]}
call todowrite (its text) > each > created_at: {gives: [string]}
call todowrite (its text) > each > delegation: {gives: [string]}
call todowrite (its text) > each > flow_id: {}
call todowrite (its text) > each > plan_ref: {}
call todowrite (its text) > each > position: {gives: [number]}
call todowrite (its text) > each > priority: {gives: [string]}
call todowrite (its text) > each > session_id: {}
call todowrite (its text) > each > status: {gives: [string]}
call todowrite (its text) > each > step_id: {}
call todowrite (its text) > each > subagent_id: {}
cancel: {exits: 0, gives: [task]}
claim: {exits: 0, gives: [task]}
claim (nothing free): {exits: 3, gives: ['null']}
clear: {exits: 0, gives: [object]}
clear > archived: {gives: [array]}
clear > archived > each: {gives: [number]}
clear > list: {gives: [string]}
config: {exits: 0, gives: [object]}
config > agent: {}
config > agents: {gives: [object]}
config > allow_commands: {gives: [array]}
config > ascii: {gives: [boolean]}
config > auto_clear: {}
config > check_at_stop: {gives: [boolean]}
config > check_timeout: {gives: [number]}
config > dialect: {}
config > mute: {gives: [array]}
config > notify: {}
config > on_doubt: {gives: [string]}
config > proof: {gives: [string]}
config > proof_timeout: {gives: [number]}
config > require_evidence: {gives: [boolean]}
config > scope: {gives: [string]}
config > sign_off: {}
config > strict: {gives: [boolean]}
config > style: {}
config > worktree_setup: {}
config > yardstick: {gives: [array]}
config KEY: {exits: 0, gives: [boolean]}
config KEY VALUE: {exits: 0, gives: [object]}
config KEY VALUE > strict: {gives: [boolean]}
copy: {exits: 0, gives: [object]}
copy > events: {gives: [number]}
copy > lists: {gives: [number]}
copy > tasks: {gives: [number]}
copy > to: {gives: [string]}
diff: {gives: [object]}
diff > files: {gives: [array]}
diff > files > each: {gives: [object]}
diff > files > each > added: {gives: [number]}
diff > files > each > path: {gives: [string]}
diff > files > each > removed: {gives: [number]}
diff > patch: {gives: [string]}
diff > shared_with: {gives: [array]}
diff (no snapshot): {exits: 1}
diff (no snapshot) > on stderr: {gives: [object]}
diff (no snapshot) > on stderr > error: {gives: [object]}
diff (no snapshot) > on stderr > error > code: {gives: [string]}
diff (no snapshot) > on stderr > error > message: {gives: [string]}
doctor: {exits: 0, gives: [array]}
doctor > each: {gives: [object]}
doctor > each > ok: {gives: [boolean]}
doctor > each > subject: {gives: [string]}
doctor > each > text: {gives: [string]}
done: {exits: 0, gives: [task]}
done (refused): {exits: 1}
done (refused) > on stderr: {gives: [object]}
done (refused) > on stderr > error: {gives: [object]}
done (refused) > on stderr > error > code: {gives: [string]}
done (refused) > on stderr > error > message: {gives: [string]}
edit: {exits: 0, gives: [task]}
export (a line of JSONL): {}
export (a line of JSONL) > acceptance: {gives: [string]}
export (a line of JSONL) > active_form: {gives: [string]}
export (a line of JSONL) > after: {gives: [array]}
export (a line of JSONL) > after > each: {gives: [string]}
export (a line of JSONL) > archived: {gives: [boolean]}
export (a line of JSONL) > attempt: {gives: [number]}
export (a line of JSONL) > by_person: {gives: [boolean]}
export (a line of JSONL) > check: {gives: [string]}
export (a line of JSONL) > check_approved: {gives: [boolean]}
export (a line of JSONL) > content: {gives: [string]}
export (a line of JSONL) > created_at: {gives: [string]}
export (a line of JSONL) > description: {gives: [string]}
export (a line of JSONL) > evidence: {gives: [string]}
export (a line of JSONL) > finished_at: {gives: [string]}
export (a line of JSONL) > goal: {gives: [string]}
export (a line of JSONL) > goal_by_person: {gives: [boolean]}
export (a line of JSONL) > id: {gives: [number]}
export (a line of JSONL) > notes: {gives: [array]}
export (a line of JSONL) > notes > each: {gives: [object]}
export (a line of JSONL) > notes > each > at: {gives: [string]}
export (a line of JSONL) > notes > each > by: {gives: [string]}
export (a line of JSONL) > notes > each > text: {gives: [string]}
export (a line of JSONL) > owner: {gives: [string]}
export (a line of JSONL) > parent: {gives: [string]}
export (a line of JSONL) > pinned: {gives: [boolean]}
export (a line of JSONL) > position: {gives: [number]}
export (a line of JSONL) > priority: {gives: [string]}
export (a line of JSONL) > proof: {gives: [string]}
export (a line of JSONL) > punchlist: {gives: [number]}
export (a line of JSONL) > run: {gives: [string]}
export (a line of JSONL) > run_approved: {gives: [boolean]}
export (a line of JSONL) > started_at: {gives: [string]}
export (a line of JSONL) > status: {gives: [string]}
export (a line of JSONL) > uid: {gives: [string]}
export (a line of JSONL) > updated_at: {gives: [string]}
export (a line of JSONL) > verified: {gives: [boolean]}
export --into: {exits: 0, gives: [object]}
export --into > file: {gives: [string]}
export --into > list: {gives: [string]}
export --into > ticked: {gives: [number]}
export --into > unticked: {gives: [number]}
export --into > warnings: {gives: [array]}
export -o: {exits: 0, gives: [object]}
export -o > file: {gives: [string]}
export -o > format: {gives: [string]}
export -o > list: {gives: [string]}
fail: {exits: 0, gives: [task]}
goal: {exits: 0, gives: [list]}
goal (none): {exits: 0, gives: [list]}
import: {exits: 0, gives: [object]}
import > added: {gives: [number]}
import > archived: {gives: [number]}
import > list: {gives: [string]}
import > ordered: {gives: [boolean]}
import > unchanged: {gives: [number]}
import > updated: {gives: [number]}
import > warnings: {gives: [array]}
import (several lists): {exits: 0, gives: [object]}
import (several lists) > added: {gives: [number]}
import (several lists) > archived: {gives: [number]}
import (several lists) > lists: {gives: [array]}
import (several lists) > lists > each: {gives: [object]}
import (several lists) > lists > each > added: {gives: [number]}
import (several lists) > lists > each > archived: {gives: [number]}
import (several lists) > lists > each > list: {gives: [string]}
import (several lists) > lists > each > ordered: {gives: [boolean]}
import (several lists) > lists > each > unchanged: {gives: [number]}
import (several lists) > lists > each > updated: {gives: [number]}
import (several lists) > lists > each > warnings: {gives: [array]}
import (several lists) > unchanged: {gives: [number]}
import (several lists) > updated: {gives: [number]}
import (several lists) > warnings: {gives: [array]}
list: {exits: 0, gives: [array]}
list > each: {gives: [task]}
list --ready: {exits: 0, gives: [array]}
list --ready > each: {gives: [task]}
lists: {exits: 0, gives: [array]}
lists > each: {gives: [list]}
lists --delete: {exits: 0, gives: [object]}
lists --delete > deleted: {gives: [array]}
lists --delete > deleted > each: {gives: [string]}
lists --prune: {exits: 0, gives: [object]}
lists --prune > deleted: {gives: [array]}
lists --prune > deleted > each: {gives: [string]}
lists --prune > kept: {gives: [array]}
lists --prune > kept > each: {gives: [string]}
log: {exits: 0, gives: [array]}
log > each: {gives: [event]}
log --at: {exits: 0, gives: [array]}
log --at > each: {gives: [task]}
next: {exits: 0, gives: [task]}
next (nothing ready): {exits: 3, gives: ['null']}
note: {exits: 0, gives: [task]}
output: {exits: 0, gives: [object]}
output > attempt: {gives: [number]}
output > cause: {}
output > ended_at: {gives: [string]}
output > exit_code: {gives: [number]}
output > key: {gives: [string]}
output > log: {gives: [string]}
output > output: {gives: [string]}
output > result: {gives: [string]}
output > started_at: {gives: [string]}
output > state: {gives: [string]}
output > task: {gives: [number]}
output (it failed): {exits: 1, gives: [object]}
output (it failed) > attempt: {gives: [number]}
output (it failed) > cause: {gives: [string]}
output (it failed) > ended_at: {gives: [string]}
output (it failed) > exit_code: {gives: [number]}
output (it failed) > key: {gives: [string]}
output (it failed) > log: {}
output (it failed) > output: {gives: [string]}
output (it failed) > result: {gives: [string]}
output (it failed) > started_at: {gives: [string]}
output (it failed) > state: {gives: [string]}
output (it failed) > task: {gives: [number]}
output (of a check): {exits: 0, gives: [object]}
output (of a check) > at: {gives: [string]}
output (of a check) > attempt: {gives: [number]}
output (of a check) > command: {gives: [string]}
output (of a check) > cut: {gives: [boolean]}
output (of a check) > exit_code: {gives: [number]}
output (of a check) > output: {gives: [string]}
output (of a check) > passed: {gives: [boolean]}
output (of a check) > seconds: {gives: [number]}
output (of a check) > task: {gives: [number]}
output (running): {exits: 0, gives: [object]}
output (running) > attempt: {gives: [number]}
output (running) > cause: {}
output (running) > ended_at: {}
output (running) > exit_code: {}
output (running) > key: {gives: [string]}
output (running) > log: {}
output (running) > output: {gives: [string]}
output (running) > result: {gives: [string]}
output (running) > started_at: {gives: [string]}
output (running) > state: {gives: [string]}
output (running) > task: {gives: [number]}
punchlist --help: {exits: 0}
punchlist --version: {exits: 0}
punchlist -h: {exits: 0}
punchlist help: {exits: 0}
punchlist help add: {exits: 0}
remember: {exits: 0, gives: [list]}
reopen: {exits: 0, gives: [task]}
report: {exits: 0, gives: [object]}
report > done: {gives: [array]}
report > done > each: {gives: [object]}
report > done > each > attempt: {gives: [number]}
report > done > each > change: {}
report > done > each > content: {gives: [string]}
report > done > each > cost: {}
report > done > each > findings: {gives: [array]}
report > done > each > id: {gives: [number]}
report > done > each > proof: {}
report > done > each > seconds: {gives: [number]}
report > done > each > stale: {gives: [boolean]}
report > done > each > status: {gives: [string]}
report > done > each > tokens: {gives: [number]}
report > done > each > unpriced_tokens: {gives: [number]}
report > done > each > verified: {gives: [boolean]}
report > done > each > why: {}
report > kept_work: {gives: [array]}
report > list: {gives: [list]}
report > more_needs: {gives: [boolean]}
report > needs_you: {gives: [array]}
report > needs_you > each: {gives: [object]}
report > needs_you > each > advice: {gives: [string]}
report > needs_you > each > detail: {gives: [string]}
report > needs_you > each > kind: {gives: [string]}
report > needs_you > each > revision: {}
report > needs_you > each > task: {gives: [number]}
report > needs_you > each > text: {gives: [string]}
report > needs_you > each > title: {gives: [string]}
report > not_done: {gives: [array]}
report > not_done > each: {gives: [object]}
report > not_done > each > attempt: {gives: [number]}
report > not_done > each > change: {}
report > not_done > each > content: {gives: [string]}
report > not_done > each > cost: {}
report > not_done > each > findings: {gives: [array]}
report > not_done > each > id: {gives: [number]}
report > not_done > each > proof: {}
report > not_done > each > seconds: {gives: ['null', number]}
report > not_done > each > stale: {gives: [boolean]}
report > not_done > each > status: {gives: [string]}
report > not_done > each > tokens: {gives: [number]}
report > not_done > each > unpriced_tokens: {gives: [number]}
report > not_done > each > verified: {gives: [boolean]}
report > not_done > each > why: {gives: [string]}
report > run: {gives: [object]}
report > run > branch: {}
report > run > cause: {}
report > run > cost: {}
report > run > ended_at: {gives: [string]}
report > run > id: {gives: [string]}
report > run > options: {gives: [object]}
report > run > resumes_at: {}
report > run > started_at: {gives: [string]}
report > run > state: {gives: [string]}
report > run > tokens: {gives: [number]}
report > run > unpriced_tokens: {gives: [number]}
rm: {exits: 0, gives: [task]}
run: {exits: 0, gives: [object]}
run > branch: {}
run > cancelled: {gives: [number]}
run > cost: {}
run > denials: {gives: [array]}
run > ended_early: {}
run > failed: {gives: [number]}
run > failures: {gives: [array]}
run > kept: {gives: [array]}
run > left_changes: {gives: [array]}
run > list: {gives: [string]}
run > remaining: {gives: [number]}
run > stuck: {gives: [number]}
run > stuck_tasks: {gives: [array]}
run > task_usage: {gives: [array]}
run > tokens: {gives: [number]}
run > total: {gives: [number]}
run > unpriced_tokens: {gives: [number]}
run > unverified: {gives: [number]}
run > verification: {}
run > verified: {gives: [number]}
run > waiting: {gives: [number]}
run > waiting_tasks: {gives: [array]}
run (unfinished): {exits: 1, gives: [object]}
run (unfinished) > branch: {}
run (unfinished) > cancelled: {gives: [number]}
run (unfinished) > cost: {}
run (unfinished) > denials: {gives: [array]}
run (unfinished) > ended_early: {}
run (unfinished) > failed: {gives: [number]}
run (unfinished) > failures: {gives: [array]}
run (unfinished) > failures > each: {gives: [object]}
run (unfinished) > failures > each > cause: {gives: [string]}
run (unfinished) > failures > each > content: {gives: [string]}
run (unfinished) > failures > each > id: {gives: [number]}
run (unfinished) > failures > each > log: {}
run (unfinished) > failures > each > output: {gives: [string]}
run (unfinished) > kept: {gives: [array]}
run (unfinished) > left_changes: {gives: [array]}
run (unfinished) > list: {gives: [string]}
run (unfinished) > remaining: {gives: [number]}
run (unfinished) > stuck: {gives: [number]}
run (unfinished) > stuck_tasks: {gives: [array]}
run (unfinished) > stuck_tasks > each: {gives: [object]}
run (unfinished) > stuck_tasks > each > blocked_by: {gives: [array]}
run (unfinished) > stuck_tasks > each > blocked_by > each: {gives: [number]}
run (unfinished) > stuck_tasks > each > content: {gives: [string]}
run (unfinished) > stuck_tasks > each > id: {gives: [number]}
run (unfinished) > task_usage: {gives: [array]}
run (unfinished) > tokens: {gives: [number]}
run (unfinished) > total: {gives: [number]}
run (unfinished) > unpriced_tokens: {gives: [number]}
run (unfinished) > unverified: {gives: [number]}
run (unfinished) > verification: {}
run (unfinished) > verified: {gives: [number]}
run (unfinished) > waiting: {gives: [number]}
run (unfinished) > waiting_tasks: {gives: [array]}
run (unfinished) > waiting_tasks > each: {gives: [object]}
run (unfinished) > waiting_tasks > each > content: {gives: [string]}
run (unfinished) > waiting_tasks > each > id: {gives: [number]}
run (unfinished) > waiting_tasks > each > reason: {gives: [string]}
run --dry-run: {exits: 0, gives: [object]}
run --dry-run > groups: {gives: [array]}
run --dry-run > list: {gives: [string]}
run --dry-run > stuck_tasks: {gives: [array]}
run --dry-run > waiting_tasks: {gives: [array]}
run --dry-run > waves: {gives: [array]}
run --dry-run > waves > each: {gives: [array]}
run --dry-run > waves > each > each: {gives: [object]}
run --dry-run > waves > each > each > content: {gives: [string]}
run --dry-run > waves > each > each > id: {gives: [number]}
serve: {gives: [object]}
serve > board: {gives: [string]}
serve > token_file: {gives: [string]}
serve > url: {gives: [string]}
setup: {exits: 0, gives: [object]}
setup > files: {gives: [array]}
setup > files > each: {gives: [object]}
setup > files > each > action: {gives: [string]}
setup > files > each > path: {gives: [string]}
setup > host: {gives: [string]}
setup > next: {gives: [array]}
setup > next > each: {gives: [string]}
setup > settings: {gives: [object]}
setup > settings > allow_commands: {gives: [array]}
setup > settings > allow_commands > each: {gives: [string]}
setup > settings > sign_off: {gives: [string]}
show: {exits: 0, gives: [task]}
show (no such task): {exits: 1}
show (no such task) > on stderr: {gives: [object]}
show (no such task) > on stderr > error: {gives: [object]}
show (no such task) > on stderr > error > code: {gives: [string]}
show (no such task) > on stderr > error > message: {gives: [string]}
start: {exits: 0, gives: [task]}
start --background: {exits: 0, gives: [task]}
stop: {exits: 0, gives: [task]}
undo: {exits: 0, gives: [event]}
unknown command: {exits: 2}
use: {exits: 0, gives: [list]}
verify: {exits: 0, gives: [object]}
verify > checked: {gives: [array]}
verify > checked > each: {gives: [number]}
verify > doubtful: {gives: [array]}
verify > findings: {gives: [array]}
verify > ok: {gives: [boolean]}
verify > stale: {gives: [array]}
verify > unapproved: {gives: [array]}
wait: {exits: 0, gives: [task]}
watch: {gives: [list]}
watch > tasks: {gives: [array]}
watch > tasks > each: {gives: [task]}
