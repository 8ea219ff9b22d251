"""The sizes past which input is refused, and what follows from them."""

CONTENT_CHARACTERS = 4_000
FIELD_BYTES = 256 * 1024
NAME_CHARACTERS = 200
CALL_BYTES = 1024 * 1024
CALL_TASKS = 1_000
NESTING_LEVELS = 32
OWN_AT_MOST = NESTING_LEVELS + 8  # Of an owner's tasks in progress: enough to see past ancestors.
MESSAGE_BYTES = 64 * 1024 * 1024  # From a host: a hook's input may hold a whole conversation.
IMPORT_BYTES = 256 * 1024 * 1024
LARGEST_ID = 2**53 - 1  # Larger integers don't survive JSON.
