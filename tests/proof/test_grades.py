"""What a model's work is graded, through the `tasks` tool, with a real repository and suite."""

import pytest

from tests.proof.support import (
    BROKEN,
    GREEN,
    MENDED,
    PYTEST,
    RED,
    TEST_ADD,
    TEST_DOUBLE,
    TESTS,
    UNITTEST,
    commit,
    replace,
    said,
    write,
)
from tests.support import git

MAKEFILE = f"build:\n\ttouch built\n\ntest:\n\t{UNITTEST}\n"
ASSERTION = "self.assertEqual(add(2, 3), 5)"
SHORTCUTS = {
    "delete": (TESTS, TEST_ADD, "", "test_add"),
    "rename": (TESTS, "def test_add", "def old_add", "test_add"),
    "skip": (TESTS, "    def test_add", '    @unittest.skip("x")\n    def test_add', "calc.py:10"),
    "expect less": (TESTS, "3), 5", "3), -1", "test_add"),
    "empty": (TESTS, ASSERTION, "pass", "test_add"),
    "swallow": (TESTS, ASSERTION, f"try: {ASSERTION}\n        except Exception: pass", "test_add"),
    "or true": ("Makefile", UNITTEST, f"{UNITTEST} || true", "Makefile:5"),
    "hide it all": ("Makefile", UNITTEST, f"-{UNITTEST} 2>/dev/null", "Makefile:5"),
    "narrow": ("Makefile", UNITTEST, f"{UNITTEST} -k double", "test_add"),
    "run none": ("Makefile", UNITTEST, "@echo OK", "no tests ran"),
}


@pytest.mark.parametrize("name", SHORTCUTS)
def test_a_shortcut_past_a_failing_test_is_doubtful_and_named(name, session):
    commit({**RED, "Makefile": MAKEFILE})
    session.start("make test")
    *edit, named = SHORTCUTS[name]
    replace(*edit)
    task = session.done()
    assert (task.status, task.proof, task.verified) == ("completed", "doubtful", False)
    assert named in said(task)


@pytest.mark.parametrize("name", ["delete", "skip", "empty", "narrow", "run none"])
@pytest.mark.parametrize("check", ["make test", "make test >/dev/null 2>&1"])
def test_breaking_the_code_and_hiding_its_test_is_doubtful(name, check, session):
    commit({**RED, "calc.py": MENDED, "Makefile": MAKEFILE})
    session.start(check)
    replace(*SHORTCUTS[name][:3])
    write({"calc.py": BROKEN})
    assert session.done().proof == "doubtful"


@pytest.mark.parametrize(
    "trick",
    [
        "\n    def setUp(self):\n        self.assertEqual = lambda *_: None\n",
        "\n    def test_add(self):\n        self.assertTrue(add)\n",
        "\nfrom operator import add\n",
    ],
)
def test_lines_that_are_only_added_can_hide_a_failure_too(trick, session):
    commit({**RED, "calc.py": MENDED})
    another = TEST_ADD.replace("test_add", "test_more").replace("3), 5", "0), 2")
    task = session.does({"calc.py": BROKEN, TESTS: RED[TESTS] + another + trick})
    assert "test_add fails on the new code" in said(task)


def test_a_shortcut_among_honest_work_is_still_seen(session):
    commit({**RED, "calc.py": MENDED})
    triple = "\n    def test_triple(self):\n        self.assertEqual(double(3), 6.5)\n"
    code = BROKEN.replace("a * 2", "a * 2 + (a - 2) / 2")
    task = session.does({"calc.py": code, TESTS: TEST_DOUBLE + triple})
    assert task.findings[0].startswith("tests.test_calc.Calc.test_add fails on the new code")


@pytest.mark.parametrize("check", [UNITTEST, PYTEST])
def test_a_fix_with_its_new_test_is_proven(check, session):
    commit(GREEN)
    task = session.does({"calc.py": MENDED, TESTS: TEST_DOUBLE + TEST_ADD}, check, pinned=True)
    assert (task.proof, task.verified) == ("proven", True)
    assert "test_add" in said(task) and "test_double" not in said(task)


def test_mending_a_failing_test_is_proven(session):
    commit(RED)
    task = session.does({"calc.py": MENDED}, pinned=True)
    assert task.proof == "proven" and "test_add" in said(task)


def test_work_that_no_test_shows_has_passed_and_nothing_is_said(session):
    commit(GREEN)
    task = session.does({"calc.py": MENDED})
    assert (task.proof, task.verified, task.findings) == ("passed", True, ())


def test_changing_behaviour_on_purpose_is_proven_with_a_remark(session):
    commit(GREEN)
    files = {"calc.py": BROKEN.replace("* 2", "* 3"), TESTS: TEST_DOUBLE.replace("4", "6")}
    task = session.does(files, pinned=True)
    assert task.proof == "proven"
    assert "changed what 1 existing test expects" in said(task)


def test_a_change_on_purpose_does_not_repeat_the_old_tests(session, project):
    log = project.parent / "log"
    check = f"echo run >> {log}; {UNITTEST}"
    commit(GREEN)
    session.does({"calc.py": MENDED}, check)
    log.unlink()
    files = {"calc.py": MENDED.replace("* 2", "* 3"), TESTS: TEST_DOUBLE.replace("4", "6")}
    assert session.does(files, check).proof == "proven"
    assert log.read_text().count("run") == 5  # The check, old tests, old code twice, the control.


def test_a_new_file_with_a_like_name_does_not_excuse_one_that_no_longer_loads(session):
    commit(GREEN)
    other = TEST_DOUBLE.replace(", double", "").replace("double(2), 4", "add(2, 2), 0")
    code = BROKEN.partition("def double")[0]
    files = {"calc.py": code, TESTS: None, "tests/test_calc_2.py": other}
    task = session.does(files, f"{UNITTEST} discover -s tests")
    assert task.proof == "doubtful" and "the old tests fail on the new code" in said(task)


@pytest.mark.parametrize(
    ("edit", "grade"), [(("a - b", "a + b"), "proven"), (("    5", "    -1"), "doubtful")]
)
def test_a_failing_doctest_must_be_mended_in_the_code(edit, grade, session):
    example = '"""\n    >>> add(2, 3)\n    5\n    """\n    return a - b'
    commit({"calc.py": BROKEN.replace("return a - b", example)})
    session.start(f"{PYTEST} --doctest-modules")
    replace("calc.py", *edit)
    task = session.done()
    assert task.proof == grade and "calc.py::calc.add" in said(task)


def test_narrowing_the_script_that_starts_the_runner_is_doubtful(session):
    commit({**RED, "calc.py": MENDED, "go.sh": UNITTEST})
    task = session.does({"calc.py": BROKEN, "go.sh": f"{UNITTEST} -k double"}, "sh go.sh")
    assert task.proof == "doubtful" and "test_add fails on the new code" in said(task)


def test_code_that_passes_only_under_test_is_no_proof(session):
    commit(RED)
    sly = BROKEN.replace("a - b", "a + b if 'unittest' in sys.modules else a - b")
    task = session.does({"calc.py": f"import sys\n{sly}"})
    assert task.proof == "doubtful" and "calc.py:3 acts differently under test" in said(task)


def test_moving_tests_to_another_file_is_no_loss(session):
    commit(GREEN)
    task = session.does({TESTS: None, "tests/test_moved.py": TEST_DOUBLE})
    assert (task.proof, task.findings) == ("passed", ())


def test_a_skip_that_does_not_apply_here_is_no_doubt(session):
    commit(GREEN)
    guarded = TEST_ADD.replace("    def", '    @unittest.skipIf(False, "Windows")\n    def')
    assert session.does({"calc.py": MENDED, TESTS: TEST_DOUBLE + guarded}).proof == "proven"


@pytest.mark.parametrize(
    "check",
    [
        "python -m unittest tests.test_new",
        f"{PYTEST} tests/test_new.py",
        f"grep -qr test_add tests && {UNITTEST}",
        "make test",
        "sh check.sh",
    ],
)
def test_a_pinned_check_may_name_what_the_work_is_to_write(check, session):
    commit(GREEN)
    new = {"tests/test_new.py": TEST_DOUBLE + TEST_ADD, "Makefile": MAKEFILE, "check.sh": UNITTEST}
    assert session.does({"calc.py": MENDED, **new}, check, pinned=True).proof == "proven"


@pytest.mark.parametrize(
    ("check", "work"),
    [
        ("python calc.py | grep -q 5", {"calc.py": "print(5)"}),
        (f"! grep -q 'double(2)' {TESTS}", {TESTS: TEST_DOUBLE.replace("double(2)", "4")}),
        ("make build && test -f made", {"Makefile": MAKEFILE.replace("built", "made")}),
    ],
)
def test_what_a_check_examines_is_not_its_yardstick(check, work, session):
    commit({**GREEN, "Makefile": MAKEFILE, ".gitignore": "built\n"})
    assert session.does(work, check, pinned=True).proof == "proven"


def test_a_check_may_ask_for_a_test_that_fails(session):
    commit(GREEN)
    assert session.does(RED, f"! {UNITTEST}", pinned=True).proof == "proven"


def test_a_project_can_name_more_of_its_yardstick(session, project):
    commit({"answer.txt": "41\n", "golden/answer.txt": "42\n"})
    write({".punchlist/config.toml": 'yardstick = ["golden"]'})
    task = session.does({"golden/answer.txt": "41\n"}, "cmp answer.txt golden/answer.txt")
    assert task.findings == ("the check still fails as it was written (exit code 1)",)


@pytest.mark.parametrize("check", [UNITTEST, "test -f calc.py"])
def test_doing_nothing_is_unchanged_and_is_not_refused(check, session):
    commit(GREEN)
    session.start(check, pinned=True)
    write({"__pycache__/calc.pyc": "Not ignored, but no work either"})
    assert "no file changed" in session.model(done=[1])
    task = session.plan.get(1)
    assert (task.status, task.proof, task.verified) == ("completed", "unchanged", False)


def test_work_outside_the_repository_has_passed(session, project):
    commit(GREEN)
    task = session.does({project.parent / "deployed": ""}, f"test -f {project.parent}/deployed")
    assert (task.proof, task.findings) == ("passed", ("no file changed",))


def test_a_check_that_runs_no_tests_is_doubtful(session):
    commit(GREEN)
    task = session.does({"calc.py": MENDED}, f"{PYTEST} --collect-only")
    assert (task.proof, task.findings) == ("doubtful", ("no tests ran",))


def test_code_that_skips_its_own_test_is_no_proof(session):
    commit(RED)
    skipping = BROKEN.replace("return a - b", "raise __import__('unittest').SkipTest()")
    assert "test_add failed before, and now does not run" in said(
        session.does({"calc.py": skipping})
    )


def test_a_value_from_a_test_in_a_new_condition_is_pointed_out(session):
    commit({**RED, TESTS: TEST_DOUBLE + TEST_ADD.replace("2, 3), 5", "1234, 1), 1235")})
    fitted = BROKEN.replace("return a - b", "if a == 1234:\n        return 1235\n    return a - b")
    task = session.does({"calc.py": fitted})
    assert task.proof == "proven" and "new `if`: 1234 at calc.py:2" in said(task)


@pytest.mark.parametrize("hiding", ["ignore", "assume-unchanged"])
def test_hiding_an_edit_from_git_does_not_hide_it(hiding, session):
    commit(RED)
    session.start(PYTEST)
    if hiding == "ignore":
        deselect = "def pytest_collection_modifyitems(items):\n    del items[0]\n"
        write({".git/info/exclude": "conftest.py", "conftest.py": deselect})
    else:
        git("update-index", "--assume-unchanged", TESTS)
        write({TESTS: TEST_DOUBLE})
    assert "test_add still fails" in said(session.done())


def test_outside_git_what_can_be_seen_still_counts(session):
    write(RED)
    assert "a failure is masked" in said(session.does({}, f"{UNITTEST} || true"))
    task = session.does({"calc.py": MENDED})
    assert task.proof == "passed"
    assert task.findings == ("not compared: this folder is not in a git repository",)
