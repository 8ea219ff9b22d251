# Written by `python -m tests.promises.surface`. Later releases may only add to it.
ambiguous_list: {classes: [Refused], statuses: [409]}
archived: {classes: [Refused], statuses: [409]}
blocked: {classes: [Refused], statuses: [409]}
check_failed: {classes: [CheckFailed], statuses: [409]}
confined: {classes: [Refused], statuses: [409]}
conflict: {classes: [Refused], statuses: [409]}
cycle: {classes: [InvalidInput, Refused], statuses: [400, 409]}
delegated: {classes: [Refused], statuses: [409]}
ended: {classes: [Refused], statuses: [409]}
error: {classes: [PunchlistError]}
evidence_required: {classes: [Refused], statuses: [409]}
file_error: {classes: [PunchlistError]}
finished: {classes: [Refused], statuses: [409]}
foreign_host: {classes: [Refused], statuses: [403]}
foreign_origin: {classes: [Refused], statuses: [403]}
git_failed: {classes: [PunchlistError]}
group_waiting: {classes: [Refused], statuses: [409]}
held: {classes: [Refused], statuses: [409]}
invalid: {classes: [InvalidInput], statuses: [400]}
left_out: {classes: [InvalidInput], statuses: [400]}
missing_extra: {classes: [MissingExtra]}
no_agent: {classes: [InvalidInput, Refused], statuses: [400, 409]}
no_repository: {classes: [Refused], statuses: [409]}
not_empty: {classes: [Refused], statuses: [409]}
not_found: {classes: [NotFound], statuses: [404]}
not_run: {classes: [NotFound]}
not_running: {classes: [Refused], statuses: [409]}
not_started: {classes: [PunchlistError]}
open_steps: {classes: [Refused], statuses: [409]}
open_subtasks: {classes: [Refused], statuses: [409]}
operation_reused: {classes: [Refused], statuses: [409]}
person_only: {classes: [Refused], statuses: [403]}
pinned: {classes: [Refused], statuses: [409]}
refused: {classes: [Refused], statuses: [409]}
running: {classes: [Refused], statuses: [409]}
sign_off_failed: {classes: [CheckFailed], statuses: [409]}
stale_attempt: {classes: [Refused], statuses: [409]}
store_bad_url: {classes: [StoreError], statuses: [503]}
store_busy: {classes: [StoreError], statuses: [503]}
store_closed: {classes: [StoreError], statuses: [503]}
store_contended: {classes: [StoreError], statuses: [503]}
store_corrupt: {classes: [StoreError], statuses: [503]}
store_error: {classes: [StoreError], statuses: [503]}
store_foreign: {classes: [StoreError], statuses: [503]}
store_full: {classes: [StoreError], statuses: [503]}
store_io: {classes: [StoreError], statuses: [503]}
store_missing: {classes: [StoreError], statuses: [503]}
store_read_only: {classes: [StoreError], statuses: [503]}
store_too_new: {classes: [StoreError], statuses: [503]}
store_unreachable: {classes: [StoreError], statuses: [503]}
strict: {classes: [Refused], statuses: [409]}
subtasks_failed: {classes: [Refused], statuses: [409]}
too_large: {classes: [InvalidInput], statuses: [413]}
unapproved: {classes: [Refused], statuses: [409]}
unauthorized: {classes: [Refused], statuses: [401]}
unexpected: {classes: [PunchlistError]}
wrong_method: {classes: [PunchlistError]}
