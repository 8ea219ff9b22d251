"""From a program's `Policy` to the one that steering follows."""

from collections.abc import Mapping
from typing import Any

from punchlist.core import values
from punchlist.core.errors import InvalidInput
from punchlist.frameworks import Policy
from punchlist.steering import policies

_COUNTS = {"max_stalls": "stalls", "max_continuations": "per_prompt", "nudge_after": "nudge_after"}
_WRITING_TOOLS = ("write_file", "edit_file", "apply_patch")


def steering_policy(dialect: str, given: Mapping[str, Any]) -> policies.Policy:
    require_known(given, Policy.__optional_keys__, "policy")
    policy = policies.for_framework(policies.policy_named(dialect))
    known = (*policies.MESSAGES, "all")
    muted = [values.choice(name, "mute", known) for name in _names(given, "mute", ())]
    continues = given.get("continues", policy.continues)
    changes: dict[str, Any] = {
        "muted": (*policy.muted, *muted),
        "continues": values.choice(continues, "continues", ("working", "planning", "open")),
    }
    for key in given.keys() & _COUNTS.keys():
        if type(given[key]) is not int or given[key] < 0:
            raise InvalidInput(f"{key} must be a whole number, not {values.quoted(given[key])}.")
        changes[_COUNTS[key]] = given[key]
    return policy._replace(**changes)


def writing_tools(given: Mapping[str, Any]) -> frozenset[str]:
    return frozenset(_names(given, "writing_tools", _WRITING_TOOLS))


def require_known(given: object, known: frozenset[str], what: str) -> None:
    if not isinstance(given, Mapping):
        raise InvalidInput(f"{what} must be a dict, not {values.quoted(given)}.")
    for key in given:
        if key not in known:
            raise InvalidInput(
                f"{what} has no key {values.quoted(key)}. These exist: {', '.join(sorted(known))}."
            )


def _names(given: Mapping[str, Any], key: str, default: tuple[str, ...]) -> tuple[str, ...]:
    names = given.get(key, default)
    return (names,) if isinstance(names, str) else tuple(names)
