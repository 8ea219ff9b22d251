"""Calls that carry an operation id, as data, so that a later release can make them again."""

import io
import json
from contextlib import redirect_stdout

import punchlist
from punchlist.cli.main import main


def make(call, served):
    """The call's answer. `served` is a running server, and its store is the one meant."""
    match call:
        case {"python": method, "list": name, "args": args, "kwargs": kwargs}:
            result = getattr(served.store.task_list(name), method)(*args, **kwargs)
            return result.to_dict() if isinstance(result, punchlist.Task) else result
        case {"command": words}:
            with redirect_stdout(io.StringIO()) as printed:
                assert main([*words, "--db", served.db, "--json"]) == 0, printed.getvalue()
            answer = json.loads(printed.getvalue())
            return {"ok": answer["ok"]} if words[0] == "call" else answer  # The rest is wording.
        case {"http": method, "address": address, "body": body}:
            answer = served.http.request(method, address, json=body)
            assert answer.is_success, answer.text
            return answer.json()
    raise AssertionError(f"{call} is no kind of call")
