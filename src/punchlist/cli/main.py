"""The entry point. Agents start this hundreds of times an hour, so it loads only what is called."""

import atexit
import gc
import os
import sys

from punchlist.core.errors import PunchlistError

_INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    if argv is None:
        # Collecting while modules load, and again at exit, is a tenth of a short command's time.
        gc.set_threshold(50_000)
        atexit.register(gc.freeze)
    words = sys.argv[1:] if argv is None else argv
    if words[:1] in (["hook"], ["statusline"]) and not {"-h", "--help"}.intersection(words):
        from punchlist.cli.hooks import answer

        return answer(words)
    # A stream that was closed before the start is None, and would fail a write that succeeded.
    sys.stdout, sys.stderr = (s or open(os.devnull, "w") for s in (sys.stdout, sys.stderr))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")
    try:
        from punchlist.cli.parsing import dispatch

        exit_code = dispatch(words)
        sys.stdout.flush()
        return exit_code
    except BrokenPipeError:
        # Python flushes once more on the way out, which would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return _INTERRUPTED
    except PunchlistError as error:
        return _failed(str(error), error.code, words)
    except Exception as error:
        if os.environ.get("PUNCHLIST_DEBUG"):
            raise
        hint = "" if isinstance(error, OSError) else " (a bug; PUNCHLIST_DEBUG=1 shows where)"
        return _failed(f"{type(error).__name__}: {error}{hint}", "unexpected", words)


def _failed(message: str, code: str, words: list[str]) -> int:
    import json

    from punchlist.core.text import inert

    as_json = json.dumps({"error": {"code": code, "message": message}})
    print(as_json if "--json" in words else f"punchlist: {inert(message)}", file=sys.stderr)
    return 1
