"""The part of the story that agents tell, in a repository: grades, snapshots, costs and needs."""

import os
import subprocess
from contextlib import chdir
from pathlib import Path

from tests.proof.support import GREEN, MENDED, TEST_ADD, TESTS, UNITTEST, commit, write
from tests.support import PUNCHLIST, Cli, eventually

REPOSITORY = "app"
# It prints what Claude Code does, since only a preset's tokens, price and limits are read.
_AGENT = f"""#!/bin/sh
report() {{
    printf '{{"type": "result", "result": "%s", "total_cost_usd": %s, ' "$1" "$2"
    echo '"usage": {{"input_tokens": 1200}}}}'
}}
case $PUNCHLIST_TASK in
1) printf %s '{MENDED}' > calc.py; printf %s '{TEST_ADD}' >> {TESTS}; report Mended 0.25 ;;
2) sed -i 's/self.assertEqual(double.*/pass/' {TESTS}; report Tidied 0 ;;
3) echo Draft > LIMITS.md; report 'PUNCHLIST: waiting: Which limit?' 0.5 ;;
*) echo '{{"type": "rate_limit_event", "rate_limit_info": {{"status": "rejected", "resetsAt":' \\
        $(($(date +%s) + 3600)) '}}}}'
   echo '{{"type": "result", "is_error": true, "result": "Limit", "api_error_status": 429}}'
   exit 1 ;;
esac
"""
cli = Cli()


def tell():
    root = Path.cwd().parent
    (root / "claude").write_text(_AGENT)
    (root / "claude").chmod(0o755)
    os.mkdir(REPOSITORY)
    with chdir(REPOSITORY):
        commit({**GREEN, ".gitignore": "__pycache__/\n"})
        _in_a_run({"PATH": f"{root}{os.pathsep}{os.environ['PATH']}"})
        _in_a_session()


def _in_a_run(variables):
    def night(*words, **how):
        return cli(*words, "--list", "night", **how)

    night("add", "Mend add", "--check", UNITTEST)
    night("add", "Tidy the tests", "--check", UNITTEST)
    night("add", "Set the limit")
    night("remember", "Keep the names")
    options = ["--agent", "claude", "--worktrees", "--retries", "0"]
    night("run", *options, env=variables, code=1)
    night("add", "Meet a rate limit")
    words = [PUNCHLIST, "run", "--list", "night", *options]
    with subprocess.Popen(words, env=os.environ | variables, stdout=subprocess.DEVNULL) as runner:
        eventually(lambda: cli.json("report", "--list", "night")["run"]["resumes_at"])
        runner.kill()


def _in_a_session():
    def day(*words, **how):
        return cli(*words, "--list", "day", **how)

    day("add", "Sign", "--check", "test -e SIGNED")
    day("add", "Look", "--check", UNITTEST)
    day("add", "Ask")
    day("add", "Dull")
    day("add", "Shout", "--check", "printf %070000d 0; exit 3")
    day("call", "tasks", '{"start": 1}')
    write({"SIGNED": "Ada\n"})
    day("call", "tasks", '{"done": [1], "start": 2}')
    day("call", "tasks", '{"done": [2], "start": 3}')
    day("accept", 2, "Nothing was wrong")
    day("call", "tasks", '{"wait": [3], "reason": "Which?"}')
    day("answer", 3, "The first")
    day("call", "tasks", '{"cancel": [4], "reason": "Dull"}')
    day("done", 5, code=1)
    write({"SIGNED": None})
    day("verify", code=1)
    cli("add", "Pass", "--list", "signed")
    cli("done", 1, "--list", "signed", env={"PUNCHLIST_SIGN_OFF": "true"})
