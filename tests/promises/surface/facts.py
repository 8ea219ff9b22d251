"""A surface as facts, and what tells a break from an addition.

A fact is a path, such as `add > --priority`, with its traits. A file holds one fact to a line.
"""

import json
import re
from typing import NamedTuple

import yaml

STEP = " > "
_HEADING = "# Written by `python -m tests.promises.surface`. Later releases may only add to it.\n"


class Change(NamedTuple):
    path: str
    what: str
    breaks: bool

    def __str__(self):
        return f"{'BREAK' if self.breaks else 'addition'}: {self.path}: {self.what}"


def fact(*path, **traits):
    """A trait that is None is left out. A set is sorted, since its order promises nothing."""
    kept = {name: value for name, value in traits.items() if value is not None}
    kept = {k: sorted(v, key=str) if isinstance(v, set) else v for k, v in kept.items()}
    return STEP.join(path), json.loads(json.dumps(kept))


def compare(promised, found):
    changes = []
    for path in {**promised, **found}:
        parent = path.rpartition(STEP)[0]
        if parent in promised.keys() ^ found.keys():
            continue  # It came or went with its parent, which is reported.
        if path not in found:
            changes.append(Change(path, "gone", True))
        elif path not in promised:
            required = bool(found[path].get("required"))
            changes.append(Change(path, "new, and required" if required else "new", required))
        else:
            changes += _changed_traits(path, promised[path], found[path])
    return changes


def _changed_traits(path, promised, found):
    for trait in {**promised, **found}:
        old, new = promised.get(trait), found.get(trait)
        if old != new:
            what = f"{trait} was {_flow(old)}, is {_flow(new)}"
            yield Change(path, what, _breaks(trait, old, new))


def _breaks(trait, old, new):
    """A caller may be allowed more and told less than before, but not the reverse."""
    match trait:
        case "required":
            return bool(new)
        case "accepts" | "takes":  # Without the trait, anything is accepted.
            return new is not None and (old is None or not set(old) <= set(new))
        case "gives":
            return old is not None and (new is None or not set(new) <= set(old))
        case "values" | "extends":
            return not set(old or ()) <= set(new or ())
        case "most":
            return new is not None and (old is None or new < old)
        case "least":
            return new is not None and (old is None or new > old)
    return old is not None


def read(file):
    return yaml.safe_load(file.read_text("utf-8")) if file.exists() else {}


def write(file, facts):
    def place(path):
        return path.split(STEP)

    lines = [f"{_key(path)}: {_flow(facts[path])}\n" for path in sorted(facts, key=place)]
    file.write_text(_HEADING + "".join(lines), "utf-8")


def _key(path):
    return json.dumps(path) if re.search(r": | #|^\W", path) else path


def _flow(value):
    return yaml.safe_dump([value], default_flow_style=True, width=10_000).strip()[1:-1]
