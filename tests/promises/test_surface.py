"""A program written against a release keeps working: its surface is only ever added to."""

import pytest

import punchlist
from punchlist.cli import catalog, reading
from punchlist.lists.settings import SETTINGS
from punchlist.setting_names import known_names
from punchlist.tools import native
from tests.promises.surface import PARTS, RECORDED, broken_promises, commands, facts, names, output


def changes_in(part):
    return facts.compare(facts.read(RECORDED / f"{part}.yaml"), dict(PARTS[part]()))


@pytest.mark.parametrize("part", PARTS)
def test_the_surface_is_as_it_was_recorded(part):
    changes = changes_in(part)
    if any(change.breaks for change in changes):
        advice = "Programs written against a release rely on these. Put them back."
    else:
        advice = "If these are to be kept for good, run `python -m tests.promises.surface`."
    assert not changes, "\n".join([advice, *map(str, changes)])


@pytest.mark.parametrize("part", PARTS)
def test_the_record_keeps_the_promises_of_earlier_releases(part):
    recorded = facts.read(RECORDED / f"{part}.yaml")
    assert broken_promises(part, recorded) == []
    assert broken_promises(part, {}), "no earlier release has this part on record"


def test_every_command_has_its_json_recorded():
    recorded = {path.split()[0] for path in facts.read(RECORDED / "output.yaml")}
    assert catalog.COMMANDS.keys() - recorded == output.WITHOUT_JSON


def test_every_error_code_is_in_the_manual():
    documented = names.documented_codes()
    missing = {code: kinds - documented[code] for code, kinds in names.raised_codes().items()}
    assert {code: kinds for code, kinds in missing.items() if kinds} == {}


def verdicts(part):
    return {change.path: change.breaks for change in changes_in(part)}


@pytest.mark.parametrize(
    ("replacement", "expected"),
    [
        (lambda self, revision=None, *, quietly=False: 0, {"quietly": False}),
        (lambda self, revision=None, *, why: 0, {"why": True}),
        (lambda self, number=None: 0, {"revision": True, "number": False}),
        (lambda self, revision=1: 0, {"revision": True}),
        (lambda self, revision: 0, {"revision": True}),
        (lambda self, *, revision=None: 0, {"revision": True}),
        (lambda self, why=None, revision=None: 0, {"revision": True, "why": False}),
    ],
    ids=["optional", "required", "renamed", "default", "no default", "keyword only", "reordered"],
)
def test_a_changed_signature_is_judged(monkeypatch, replacement, expected):
    replacement.__annotations__ = {"revision": int | None, "return": int}
    monkeypatch.setattr(punchlist.TaskList, "undo", replacement)
    gone = {"operation_id": True, "expected_revision": True}
    assert verdicts("python") == {
        f"punchlist.TaskList > undo > {name}": breaks for name, breaks in (expected | gone).items()
    }


def test_changed_flags_are_judged(monkeypatch):
    def arguments(parser):
        parser.add_argument("--as", choices=["ada"])
        parser.add_argument("--quiet", action="store_true")
        parser.add_argument("where")

    monkeypatch.setattr(reading, "NEXT", reading.NEXT._replace(arguments=arguments))
    monkeypatch.setattr(commands, "COMMANDS", catalog.COMMANDS.keys() - {"fail"})
    assert verdicts("commands") == {
        "fail": True,
        "next > --as": True,
        "next > --quiet": False,
        "next > word 1": True,
    }


def test_changed_choices_and_defaults_are_judged(monkeypatch):
    changed = {
        "scope": {"choices": ("session", "project")},
        "style": {"choices": (*known_names("style"), "plain")},
        "strict": {"default": True},
        "ascii": {"help": "Other words."},
    }
    for name, fields in changed.items():
        monkeypatch.setitem(SETTINGS, name, SETTINGS[name]._replace(**fields))
    assert verdicts("settings") == {"scope": True, "style": False, "strict": True}


def test_a_changed_tool_schema_is_judged(monkeypatch):
    schema = native.TOOLS[0].schema
    monkeypatch.setitem(schema, "required", ["goal"])
    monkeypatch.setitem(schema["properties"], "pause", {"type": "string"})
    monkeypatch.setitem(schema["properties"], "more", {"type": "string"})
    expected = {"goal": True, "pause": True, "more": False}
    assert verdicts("tools") == {f"native > tasks > {k}": v for k, v in expected.items()}


def test_a_key_that_one_command_drops_is_gone_from_the_record():
    task = {"id": 1, "uid": "a", "blocked_by": [], "owner": "ada"}
    before, after = output.Shapes(), output.Shapes()
    for shapes, shown in ((before, task), (after, {"id": "1", "uid": "a", "blocked_by": []})):
        shapes.see(("add",), task)
        shapes.see(("show",), shown)
    changes = facts.compare(dict(before.facts()), dict(after.facts()))
    assert {c.path for c in changes if c.breaks} == {"any task > id", "any task > owner"}
