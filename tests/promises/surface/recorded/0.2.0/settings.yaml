# Written by `python -m tests.promises.surface`. Later releases may only add to it.
NO_COLOR: {}
PUNCHLIST_AGENT: {}
PUNCHLIST_AGENTS: {}
PUNCHLIST_ALLOW_COMMANDS: {}
PUNCHLIST_ASCII: {}
PUNCHLIST_ATTEMPT: {}
PUNCHLIST_AUTO_CLEAR: {}
PUNCHLIST_CHECK_AT_STOP: {}
PUNCHLIST_CHECK_TIMEOUT: {}
PUNCHLIST_DB: {}
PUNCHLIST_DEBUG: {}
PUNCHLIST_DIALECT: {}
PUNCHLIST_LIST: {}
PUNCHLIST_MUTE: {}
PUNCHLIST_NOTIFY: {}
PUNCHLIST_ON_DOUBT: {}
PUNCHLIST_PROOF: {}
PUNCHLIST_PROOF_TIMEOUT: {}
PUNCHLIST_REQUIRE_EVIDENCE: {}
PUNCHLIST_ROOT: {}
PUNCHLIST_SCOPE: {}
PUNCHLIST_SESSION: {}
PUNCHLIST_SIGN_OFF: {}
PUNCHLIST_STRICT: {}
PUNCHLIST_STYLE: {}
PUNCHLIST_TASK: {}
PUNCHLIST_TOKEN: {}
PUNCHLIST_WORKTREE_SETUP: {}
PUNCHLIST_YARDSTICK: {}
XDG_CACHE_HOME: {}
XDG_CONFIG_HOME: {}
XDG_DATA_HOME: {}
agent: {default: unset, kind: text, values: [claude, codex, copilot, gemini, opencode, pi]}
agents: {default: {}, kind: table}
allow_commands: {default: [], kind: list}
ascii: {default: false, kind: switch}
auto_clear: {accepts: [never, on_list_complete, on_task_complete], default: unset, kind: choice}
check_at_stop: {default: false, kind: switch}
check_timeout: {default: 600, kind: number}
dialect: {default: unset, kind: text, values: [amplifier, edb, native, pify, pify-task, sherry, taskflow]}
mute: {default: [], kind: list, values: [changes, continue, invite, mirror, nudge, offer, plan, restore, standing, sweep]}
notify: {default: unset, kind: text}
on_doubt: {accepts: [complete, wait], default: complete, kind: choice}
proof: {accepts: ['off', 'on'], default: 'on', kind: choice}
proof_timeout: {default: 60, kind: number}
require_evidence: {default: false, for_one_list: true, kind: switch}
scope: {accepts: [memory, project, session], default: session, kind: choice}
sign_off: {default: unset, kind: text}
strict: {default: false, for_one_list: true, kind: switch}
style: {accepts: [amplifier, edb, pify], default: unset, kind: choice}
worktree_setup: {default: unset, kind: text}
yardstick: {default: [], kind: list}
