"""What an agent's words mean: its report, and trouble that is not the task's."""

import json
import time
from datetime import UTC, datetime

import pytest

from punchlist.runner.answers import read_answer
from punchlist.runner.outages import outage_as_answer, outage_in_last_lines, outage_of_host
from punchlist.runner.presets import HostError
from punchlist.runner.reset_times import reset_time

FAILED = "No wire here.\nPUNCHLIST: failed: no wire"


@pytest.mark.parametrize(
    ("printed", "verdict", "reason"),
    [
        ("All good.", None, ""),
        ("**PUNCHLIST: Waiting** — the key", "waiting", "the key"),
        ("`PUNCHLIST: failed: no disk`\n", "failed", "no disk"),
        ("PUNCHLIST: failed: at first\nPUNCHLIST: done", "done", ""),
        ("PUNCHLIST: ✅ done", "done", ""),
        ("Punchlist: failed - no disk", "failed", "no disk"),
        ("I can't. PUNCHLIST: failed: no disk", "failed", "no disk"),
        ("PUNCHLIST: blocked: no key", "waiting", "no key"),
        ("PUNCHLIST: waiting: Which one?\n- red\n- blue\n", "waiting", "Which one?\n- red\n- blue"),
        ("I looked.\n\nRed or blue?\nPUNCHLIST: waiting", "waiting", "Red or blue?"),
        ("make it `PUNCHLIST: failed: <why>`", None, ""),
        ("PUNCHLIST: failed: <why>", None, ""),
        ("punchlist: there is no command 'x'.", None, ""),
        (json.dumps({"type": "result", "result": FAILED}), "failed", "no wire"),
        (json.dumps([{"a": {"text": FAILED}}], indent=2), "failed", "no wire"),
        (f'Starting\n{json.dumps({"text": FAILED})}\n{{"type": "end"}}', "failed", "no wire"),
        (f"{json.dumps({'text': FAILED})}\nPUNCHLIST: done", "done", ""),
        ('{"PUNCHLIST": "waiting: the key"}', "waiting", "the key"),
    ],
)
def test_reports_are_read_as_models_write_them(printed, verdict, reason):
    assert read_answer(printed)[:2] == (verdict, reason)


@pytest.mark.parametrize("word", ["partial", "not done", "skipped: later", "complete", "完了"])
def test_an_unknown_word_is_a_failure_that_quotes_it(word):
    verdict, reason, _ = read_answer(f"PUNCHLIST: {word}")
    assert verdict == "failed" and word in reason


def test_the_answer_keeps_all_but_the_label():
    assert read_answer("I did it.\nPUNCHLIST: done\n").text == "I did it."
    assert read_answer("PUNCHLIST: done").text == ""


@pytest.mark.parametrize(
    ("said", "kind"),
    [
        ("Usage limit reached. It resets at 4pm.", "limit"),
        ("You've hit your limit · resets 3am (Europe/Lisbon)", "limit"),
        ("Claude AI usage limit reached|1798300000", "limit"),
        ("litellm.RateLimitError: too fast", "limit"),
        ("API Error: 429 slow down", "limit"),
        ("HTTP 429 Too Many Requests", "limit"),
        ('Error: {"type":"overloaded_error"}', "overloaded"),
        ("Invalid API key · Please run /login", "not logged in"),
        ("Credit balance is too low", "out of credit"),
        ("SyntaxError on line 429", None),
        ("429 tests failed", None),
        ("psql: connection refused", None),
        ("RecursionError: maximum recursion limit", None),
        ("FAILED test_rate_limit_exceeded\n" + "more\n" * 5 + "Segmentation fault", None),
    ],
)
def test_a_failed_commands_last_words_tell_an_outage_from_an_error(said, kind):
    outage = outage_in_last_lines(said)
    assert kind in outage.cause if kind else outage is None


def test_a_command_that_exits_well_must_say_nothing_but_the_limit():
    assert outage_as_answer("Usage limit reached. It resets at 4pm.").exited_well
    assert outage_as_answer("You've hit your usage limit.")
    assert outage_as_answer("Requests now get 429 Too Many Requests.") is None
    assert outage_as_answer("Fixed the rate limit exceeded page.") is None


@pytest.mark.parametrize(
    ("error", "kind", "needs_person"),
    [
        (HostError("no", 429), "limit", False),
        (HostError("insufficient_quota", 429), "out of credit", True),
        (HostError("no", 529), "overloaded", False),
        (HostError("no", 403), "not logged in", True),
        (HostError("unexpected status 401 Unauthorized"), "not logged in", True),
        (HostError("stream disconnected before completion"), "can't reach", False),
    ],
)
def test_a_hosts_error_is_told_by_its_status_else_by_its_words(error, kind, needs_person):
    outage = outage_of_host(error)
    assert kind in outage.cause and outage.needs_person == needs_person
    assert outage_of_host(HostError("prompt is too long", 400)) is None


NOON = datetime(2027, 3, 5, 12, tzinfo=UTC).timestamp()
HOUR = 3600


@pytest.mark.parametrize(
    ("said", "seconds"),
    [
        ("try again in 45 seconds", 45),
        ("Try again in 1 day 2 hours and 3 minutes.", 26 * HOUR + 180),
        ("Your quota will reset after 1h2m3s.", 3723),
        ("Please retry in 250ms", 0.25),
        ("(retry-after: 20)", 20),
        (f"usage limit reached|{NOON + 90:.0f}", 90),
        ("resets at 2027-03-05T13:00:00Z", HOUR),
        ("It resets at 4pm.", 4 * HOUR),
        ("try again at 3:05 PM", 3 * HOUR + 300),
        ("resets 12am (UTC)", 12 * HOUR),
        ("resets 9am", 21 * HOUR),
        ("resets 11:59", -60),
        ("resets 9am (America/New_York)", 2 * HOUR),
        ("resets Mar 7, 1pm", 49 * HOUR),
        ("try again at Mar 7th, 2027 1:00 PM", 49 * HOUR),
        ("resets 25:00", None),
        ("resets 9am (Nowhere/Land)", None),
        ("try again later", None),
    ],
)
def test_reset_times(said, seconds, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "UTC")
        time.tzset()
        found = reset_time(said, NOON)
    time.tzset()
    assert found == (None if seconds is None else NOON + seconds)
