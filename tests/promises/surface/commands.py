"""Commands and their flags, read from the parsers."""

import argparse

from punchlist.cli.catalog import COMMANDS
from punchlist.cli.parsing import load
from tests.promises.surface.facts import fact

# What a value's type accepts is found by trying these, since the type's name promises nothing.
_SAMPLES = ("0", "3", "0.5", "20s", "20m", "8h", "2d", "r3", "65535")
_COUNTS = {None: [1], 0: [0], "?": [0, 1], "*": [0, 1, "more"], "+": [1, "more"]}


def commands():
    arguments = {name: dict(arguments_of(load(name)[1])) for name in COMMANDS}
    shared = {
        flag: traits
        for flag, traits in arguments["add"].items()
        if all(own.get(flag) == traits for own in arguments.values())
    }
    for name, own in {"every command": shared, **arguments}.items():
        yield fact(name)
        for argument, traits in own.items():
            if own is shared or argument not in shared:
                yield fact(name, argument, **traits)


def arguments_of(parser):
    for position, action in enumerate(parser._get_positional_actions(), 1):
        yield f"word {position}", _traits(action, required=action.nargs in (None, "+"))
    for action in parser._get_optional_actions():
        for flag in action.option_strings:
            yield flag, _traits(action, required=action.required)


def _traits(action, required):
    is_unset = action.default is False or action.default in (None, [], argparse.SUPPRESS)
    return {
        "takes": _COUNTS[action.nargs],
        "required": required or None,
        "repeats": isinstance(action, argparse._AppendAction) or None,
        "default": None if is_unset else action.default,
        "accepts": set(action.choices) if action.choices else _accepted_samples(action.type),
    }


def _accepted_samples(convert):
    def is_accepted(sample):
        try:
            convert(sample)
        except (argparse.ArgumentTypeError, ValueError):
            return False
        return True

    return convert and [sample for sample in _SAMPLES if is_accepted(sample)]
