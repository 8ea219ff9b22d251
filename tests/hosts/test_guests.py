"""Copilot CLI and Cursor, when they run the hooks that `setup claude` wrote."""

import json

import pytest

from tests.hosts.replay import Claude, Copilot, Gemini


class GuestCopilot(Copilot):
    name = "claude"


def doctor(cli, subject):
    found = json.loads(cli.run("doctor", "--json").stdout)
    return [one["text"] for one in found if one["subject"] == subject]


def test_copilots_shell_is_a_models_and_claude_gets_no_credit(cli):
    cli("setup", "claude")
    cli("add", "Lex", "--check", "false")
    host = GuestCopilot()
    host.begins()
    host.send("", sessionId="session-1", session_id=None, agent_id="a1")  # Its SubagentStart.

    for session in ("session-1", "a subagent's shell has an id of its own"):
        shell = {"COPILOT_AGENT_SESSION_ID": session}
        for words in (["approve", 1], ["done", 1, "--force"]):
            assert "person" in cli(*words, "--list", "main", env=shell, code=1)

    assert any("have not fired" in text for text in doctor(cli, "claude"))
    assert "runs another host's hooks" in doctor(cli, "copilot")[0]
    assert doctor(cli, "hooks") == ["no failures in the last day"]


def test_copilots_stop_is_judged_by_its_transcript():
    host = GuestCopilot()
    host.begins()
    host.tasks(add=["Lex", "Parse"])
    edit = ("tool.execution_start", {"toolName": "edit"})

    assert host.stops() == ""
    assert host.stops(before=[edit, ("session.mode_changed", {"newMode": "plan"})]) == ""
    assert host.stops("Which parser do you want?", [edit]) == ""
    assert "Not finished" in host.stops(before=[edit])


@pytest.mark.parametrize("own", ["setup", "plugin"])
def test_copilots_own_wiring_silences_claudes(cli, project, own):
    host = GuestCopilot()
    host.tasks(add=["Lex"])
    if own == "setup":
        cli("setup", "copilot")
    else:
        (project / "../home/.copilot").mkdir()
        settings = {"enabledPlugins": {"punchlist@punchlist": True}}
        (project / "../home/.copilot/settings.json").write_text(json.dumps(settings))

    assert host.begins("resume") == ""
    assert "#1 Lex" in Copilot().begins("resume")


def test_a_host_that_was_started_from_copilots_shell_is_still_itself():
    claude, gemini, inherited = Claude("c"), Gemini("g"), {"COPILOT_CLI": "1"}
    claude.tasks(add=["Lex"])

    assert "#1 Lex" in claude.told("SessionStart", source="compact", env=inherited)
    assert gemini.send("BeforeTool", inherited, tool_name="mcp_punchlist_tasks", timestamp="now")


def test_cursor_is_told_nothing_and_its_agent_is_no_person(cli, project):
    """The fields and variables are those of Cursor's documentation."""
    cli("setup", "claude")
    cli("add", "Lex", "--check", "false")
    common = {"conversation_id": "c1", "cursor_version": "2.4", "workspace_roots": [str(project)]}

    for event in ("sessionStart", "beforeSubmitPrompt", "preToolUse", "postToolUse", "stop"):
        sent = json.dumps({**common, "hook_event_name": event})
        assert cli("hook", "claude", stdin=sent, env={"CURSOR_VERSION": "2.4"}) == ""

    forced = ("done", 1, "--force", "--list", "main")
    assert "person" in cli(*forced, env={"CURSOR_AGENT": "1"}, code=1)
    assert any("have not fired" in text for text in doctor(cli, "claude"))
    assert doctor(cli, "hooks") == ["no failures in the last day"]
    cli(*forced)
