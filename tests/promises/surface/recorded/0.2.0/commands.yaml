# Written by `python -m tests.promises.surface`. Later releases may only add to it.
accept: {}
accept > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
accept > --operation-id: {takes: [1]}
accept > word 1: {required: true, takes: [1]}
accept > word 2: {takes: [0, 1, more]}
add: {}
add > --acceptance: {takes: [1]}
add > --active-form: {takes: [1]}
add > --after: {repeats: true, takes: [1]}
add > --check: {takes: [1]}
add > --description: {takes: [1]}
add > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
add > --operation-id: {takes: [1]}
add > --parent: {takes: [1]}
add > --pin: {takes: [0]}
add > --priority: {accepts: [high, low, medium], takes: [1]}
add > --run: {takes: [1]}
add > word 1: {required: true, takes: [1, more]}
answer: {}
answer > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
answer > --operation-id: {takes: [1]}
answer > word 1: {required: true, takes: [1]}
answer > word 2: {required: true, takes: [1, more]}
approve: {}
approve > --all: {takes: [0]}
approve > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
approve > --operation-id: {takes: [1]}
approve > word 1: {takes: [0, 1]}
call: {}
call > --dialect: {accepts: [amplifier, edb, native, pify, pify-task, sherry, taskflow], repeats: true, takes: [1]}
call > word 1: {required: true, takes: [1]}
call > word 2: {default: '{}', takes: [0, 1]}
cancel: {}
cancel > --as: {takes: [1]}
cancel > --attempt: {accepts: ['0', '3', '65535'], takes: [1]}
cancel > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
cancel > --operation-id: {takes: [1]}
cancel > word 1: {required: true, takes: [1]}
cancel > word 2: {takes: [0, 1, more]}
claim: {}
claim > --as: {takes: [1]}
claim > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
claim > --lease: {accepts: ['0', '3', '0.5', 20s, 20m, 8h, 2d, '65535'], takes: [1]}
claim > --operation-id: {takes: [1]}
clear: {}
clear > --all: {takes: [0]}
clear > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
clear > --operation-id: {takes: [1]}
completion: {}
completion > word 1: {accepts: [bash, fish, zsh], required: true, takes: [1]}
config: {}
config > --unset: {takes: [0]}
config > --user: {takes: [0]}
config > word 1: {takes: [0, 1]}
config > word 2: {takes: [0, 1, more]}
copy: {}
copy > word 1: {takes: [0, 1]}
copy > word 2: {required: true, takes: [1]}
diff: {}
diff > --stat: {takes: [0]}
diff > word 1: {required: true, takes: [1]}
doctor: {}
done: {}
done > --as: {takes: [1]}
done > --attempt: {accepts: ['0', '3', '65535'], takes: [1]}
done > --evidence: {takes: [1]}
done > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
done > --force: {takes: [0]}
done > --operation-id: {takes: [1]}
done > word 1: {required: true, takes: [1]}
edit: {}
edit > --acceptance: {takes: [1]}
edit > --active-form: {takes: [1]}
edit > --after: {repeats: true, takes: [1]}
edit > --check: {takes: [1]}
edit > --content: {takes: [1]}
edit > --description: {takes: [1]}
edit > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
edit > --not-after: {repeats: true, takes: [1]}
edit > --operation-id: {takes: [1]}
edit > --parent: {takes: [1]}
edit > --pin: {takes: [0]}
edit > --priority: {accepts: [high, low, medium], takes: [1]}
edit > --run: {takes: [1]}
edit > --unpin: {takes: [0]}
edit > word 1: {required: true, takes: [1]}
edit > word 2: {takes: [0, 1]}
every command: {}
every command > --db: {takes: [1]}
every command > --global: {takes: [0]}
every command > --help: {takes: [0]}
every command > --json: {takes: [0]}
every command > --list: {takes: [1]}
every command > --session: {takes: [1]}
every command > -h: {takes: [0]}
export: {}
export > --encoding: {takes: [1]}
export > --format: {accepts: [backlog, beads, bullets, cursor, edb, gsd, headings, jsonl, markdown, mermaid, ralph, table, taskmaster, taskwarrior, todotxt, tpipe], takes: [1]}
export > --into: {takes: [1]}
export > --output: {takes: [1]}
export > -o: {takes: [1]}
fail: {}
fail > --as: {takes: [1]}
fail > --attempt: {accepts: ['0', '3', '65535'], takes: [1]}
fail > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
fail > --operation-id: {takes: [1]}
fail > word 1: {required: true, takes: [1]}
fail > word 2: {takes: [0, 1, more]}
goal: {}
goal > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
goal > --operation-id: {takes: [1]}
goal > word 1: {takes: [0, 1, more]}
hook: {}
hook > --dialect: {repeats: true, takes: [1]}
hook > --plugin: {takes: [0]}
hook > word 1: {accepts: [claude, codex, copilot, gemini, opencode, pi], required: true, takes: [1]}
import: {}
import > --check: {takes: [1]}
import > --dry-run: {takes: [0]}
import > --encoding: {takes: [1]}
import > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
import > --format: {accepts: [backlog, beads, bullets, cursor, edb, gsd, headings, jsonl, markdown, pify, ralph, table, taskmaster, taskwarrior, todotxt, tpipe], takes: [1]}
import > --no-ordered: {takes: [0]}
import > --operation-id: {takes: [1]}
import > --ordered: {takes: [0]}
import > word 1: {required: true, takes: [1]}
list: {}
list > --all: {takes: [0]}
list > --limit: {accepts: ['0', '3', '65535'], takes: [1]}
list > --ready: {takes: [0]}
lists: {}
lists > --all: {takes: [0]}
lists > --delete: {takes: [1]}
lists > --dry-run: {takes: [0]}
lists > --prune: {accepts: ['0', '3', '0.5', '65535'], takes: [1]}
lists > --unfinished: {takes: [0]}
log: {}
log > --at: {accepts: ['0', '3', '65535'], takes: [1]}
log > --limit: {accepts: ['0', '3', '65535'], takes: [1]}
log > word 1: {takes: [0, 1]}
mcp: {}
mcp > --dialect: {accepts: [amplifier, edb, native, pify, pify-task, sherry, taskflow], repeats: true, takes: [1]}
mcp > --plugin: {takes: [1]}
next: {}
next > --as: {takes: [1]}
note: {}
note > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
note > --operation-id: {takes: [1]}
note > word 1: {required: true, takes: [1]}
note > word 2: {required: true, takes: [1, more]}
output: {}
output > --follow: {takes: [0]}
output > --tail: {accepts: ['0', '3', '65535'], takes: [1]}
output > -f: {takes: [0]}
output > word 1: {required: true, takes: [1]}
remember: {}
remember > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
remember > --forget: {accepts: ['0', '3', '65535'], takes: [1]}
remember > --operation-id: {takes: [1]}
remember > word 1: {takes: [0, 1, more]}
reopen: {}
reopen > --as: {takes: [1]}
reopen > --attempt: {accepts: ['0', '3', '65535'], takes: [1]}
reopen > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
reopen > --operation-id: {takes: [1]}
reopen > word 1: {required: true, takes: [1]}
report: {}
report > --all: {takes: [0]}
report > --format: {accepts: [markdown, text], default: text, takes: [1]}
rm: {}
rm > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
rm > --operation-id: {takes: [1]}
rm > word 1: {required: true, takes: [1]}
run: {}
run > --agent: {takes: [1]}
run > --check: {takes: [1]}
run > --dry-run: {takes: [0]}
run > --encoding: {takes: [1]}
run > --follow: {takes: [0]}
run > --format: {takes: [1]}
run > --idle-time: {accepts: ['0', '3', '0.5', 20s, 20m, 8h, 2d, '65535'], takes: [1]}
run > --jobs: {accepts: ['0', '3', '65535'], default: 1, takes: [1]}
run > --lease: {accepts: ['0', '3', '0.5', 20s, 20m, 8h, 2d, '65535'], default: 60.0, takes: [1]}
run > --limit-wait: {accepts: ['0', '3', '0.5', 20s, 20m, 8h, 2d, '65535'], default: 21600.0, takes: [1]}
run > --max-cost: {accepts: ['0', '3', '0.5', '65535'], takes: [1]}
run > --max-time: {accepts: ['0', '3', '0.5', 20s, 20m, 8h, 2d, '65535'], takes: [1]}
run > --max-tokens: {accepts: ['0', '3', '65535'], takes: [1]}
run > --no-ordered: {takes: [0]}
run > --no-worktrees: {takes: [0]}
run > --ordered: {takes: [0]}
run > --remote: {takes: [1]}
run > --retries: {accepts: ['0', '3', '65535'], takes: [1]}
run > --retry-delay: {accepts: ['0', '3', '0.5', 20s, 20m, 8h, 2d, '65535'], default: 2.0, takes: [1]}
run > --retry-failed: {takes: [0]}
run > --review: {takes: [1]}
run > --task-time: {accepts: ['0', '3', '0.5', 20s, 20m, 8h, 2d, '65535'], takes: [1]}
run > --tick: {takes: [0]}
run > --unrestricted: {takes: [0]}
run > --worktrees: {takes: [0]}
run > -j: {accepts: ['0', '3', '65535'], default: 1, takes: [1]}
run > word 1: {takes: [0, 1]}
serve: {}
serve > --allow-host: {repeats: true, takes: [1]}
serve > --dialect: {accepts: [amplifier, edb, native, pify, pify-task, sherry, taskflow], repeats: true, takes: [1]}
serve > --host: {default: 127.0.0.1, takes: [1]}
serve > --port: {accepts: ['0', '3', '65535'], default: 7865, takes: [1]}
setup: {}
setup > --allow: {repeats: true, takes: [0, 1]}
setup > --check-at-stop: {takes: [0]}
setup > --dialect: {accepts: [amplifier, edb, native, pify, pify-task, sherry, taskflow], repeats: true, takes: [1]}
setup > --dry-run: {takes: [0]}
setup > --env: {accepts: [r3], repeats: true, takes: [1]}
setup > --remove: {takes: [0]}
setup > --sign-off: {takes: [0, 1]}
setup > --user: {takes: [0]}
setup > word 1: {accepts: [agents, claude, codex, copilot, gemini, opencode, pi], required: true, takes: [1]}
show: {}
show > word 1: {required: true, takes: [1]}
start: {}
start > --as: {takes: [1]}
start > --attempt: {accepts: ['0', '3', '65535'], takes: [1]}
start > --background: {takes: [0]}
start > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
start > --force: {takes: [0]}
start > --lease: {accepts: ['0', '3', '0.5', 20s, 20m, 8h, 2d, '65535'], takes: [1]}
start > --operation-id: {takes: [1]}
start > word 1: {required: true, takes: [1]}
statusline: {}
statusline > --after: {takes: [1]}
statusline > --dialect: {repeats: true, takes: [1]}
stop: {}
stop > word 1: {required: true, takes: [1]}
ui: {}
ui > --style: {accepts: [amplifier, edb, pify], takes: [1]}
undo: {}
undo > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
undo > --operation-id: {takes: [1]}
undo > word 1: {accepts: ['0', '3', r3, '65535'], takes: [0, 1]}
use: {}
use > --auto: {takes: [0]}
use > word 1: {takes: [0, 1]}
verify: {}
verify > --since: {takes: [1]}
verify > word 1: {takes: [0, 1, more]}
wait: {}
wait > --as: {takes: [1]}
wait > --attempt: {accepts: ['0', '3', '65535'], takes: [1]}
wait > --expected-revision: {accepts: ['0', '3', '65535'], takes: [1]}
wait > --operation-id: {takes: [1]}
wait > word 1: {required: true, takes: [1]}
wait > word 2: {required: true, takes: [1, more]}
watch: {}
watch > --style: {accepts: [amplifier, edb, pify], takes: [1]}
