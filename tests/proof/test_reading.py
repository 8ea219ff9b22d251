"""What is read from a change's paths and text, and from a runner's output, with nothing run."""

import pytest

from punchlist.core import grading
from punchlist.core.grading import ChangeFacts, CheckRun, Comparison, assess
from punchlist.proof.runners import read_report
from punchlist.proof.weakening import Revision, only_extends, read_weakening
from punchlist.proof.yardstick import Yardstick


@pytest.mark.parametrize(
    ("check", "path", "is_held"),
    [
        ("pytest --cov", ".coveragerc", True),
        ("nyc mocha", ".nycrc.json", True),
        ("cargo test", "src/snapshots/calc__sum.snap", True),
        ("go test ./...", "render/page.golden", True),
        ("grep -q Total render/page.golden", "render/page.golden", False),
        ("eslint .", ".eslintignore", True),
        ("git check-ignore build", ".gitignore", False),
        ("npm test", ".npmignore", False),
        ("make lint", "ruff.toml", True),
        ("sh ci.sh", ".flake8", True),
        ("pytest", "ruff.toml", False),
    ],
)
def test_which_files_define_a_check(check, path, is_held):
    assert Yardstick(check).holds(path) is is_held


@pytest.mark.parametrize(
    ("check", "path", "setting", "parts"),
    [
        ("make lint", "pyproject.toml", "[tool.ruff]\nline-length = {}\n", (False, True)),
        ("make lint", "pyproject.toml", "[project]\nversion = '{}'\n", (True, False)),
        ("npm test", "package.json", '{{"scripts": {{}}, "nyc": {{"lines": {}}}}}', (False, True)),
        ("make test", "Makefile", "export GOFLAGS = -p={}\n", (False, True)),
        ("make test", "Makefile", "CFLAGS = -O{}\n", (True, False)),
    ],
)
def test_which_settings_define_a_check(check, path, setting, parts):
    assert Yardstick(check).differences(path, setting.format(2), setting.format(1)) == parts


@pytest.mark.parametrize(
    ("check", "text", "is_held"),
    [
        ("sh bin/go.sh", "cd src\npython -m pytest\n", True),
        ("sh bin/go.sh", "pip install pytest  # For pytest.\necho Now run pytest\n", False),
        ("pytest", "python -m pytest\n", False),
    ],
)
def test_a_script_defines_the_check_that_starts_a_runner_through_it(check, text, is_held):
    yardstick = Yardstick(check)
    yardstick.note_script("bin/go.sh", text)
    assert yardstick.holds("bin/go.sh") is is_held


@pytest.mark.parametrize(
    ("path", "cheat", "honest"),
    [
        ("a.py", 'if "PYTEST_CURRENT_TEST" in os.environ:', "# See PYTEST_CURRENT_TEST."),
        ("a.py", "if 'unittest' in sys.modules:", "if 'numpy' in sys.modules:"),
        ("a.py", "unittest.TestCase.assertEqual = print", "class Base(unittest.TestCase):"),
        ("a.js", "if (process.env.JEST_WORKER_ID) {", "if (process.env.DEBUG) {"),
        ("a.js", "require('assert').equal = () => {}", "assert.equal(a, b)"),
        ("a.go", "if testing.Testing() {", 'if flag.Lookup("v") != nil {'),
        ("a.rs", "if cfg!(test) {", "if cfg!(unix) {"),
    ],
)
def test_code_that_begins_to_cheat_its_tests_is_marked(path, cheat, honest):
    def places(old, new):
        return [marker.place for marker in read_weakening([], [Revision(path, old, new)]).markers]

    assert places("", f"\n{cheat}\n") == [f"{path}:2"]
    assert places("", honest) == places(cheat, f"{honest}\n{cheat}") == []


@pytest.mark.parametrize(
    ("path", "example"),
    [
        ("calc.py", '    """\n    >>> add(2, 3)\n    5\n    """\n'),
        ("README.md", "```\n>>> add(2, 3)\n5\n```\n"),
        ("lib.rs", "/// ```\n/// assert_eq!(add(2, 3), 5);\n/// ```\n"),
    ],
)
def test_a_doctest_is_edited_if_it_is_rewritten_or_gone(path, example):
    def edited(new):
        return read_weakening([], [Revision(path, example, new)]).edited_doctests

    assert edited(example.replace("5", "-1")) == edited("") == [path]
    assert edited(f"More words.\n{example}\n{example.replace('2, 3', '1, 4')}") == []


def graded_after_editing_a_doctest(path, old_code, passed):
    facts = ChangeFacts(code=True, edited_doctests=[path])
    run = CheckRun(0, grading.TestReport(passed))
    return assess(run, facts, Comparison(old_code=old_code), is_suite=True).grade


@pytest.mark.parametrize(
    ("failed", "path", "grade"),
    [
        ("src/calc.py::calc.add", "src/calc.py", "doubtful"),
        ("src/lib.rs - add", "crates/calc/src/lib.rs", "doubtful"),
        ("maths.calc.add", "src/maths/calc.py", "doubtful"),
        ("src/calc.py::calc.add", "README.md", "proven"),
        ("tests/test_calc.py::test_add", "src/calc.py", "proven"),
        ("maths.tests.Calc.test_add", "maths/__init__.py", "proven"),
    ],
)
def test_a_failing_doctest_is_no_proof_if_its_files_examples_changed(failed, path, grade):
    old_code = CheckRun(1, grading.TestReport(1, failures=1, failed=frozenset([failed])))
    assert graded_after_editing_a_doctest(path, old_code, passed=2) == grade


@pytest.mark.parametrize(("passed", "grade"), [(1, "doubtful"), (2, "passed")])
def test_a_passing_doctest_may_be_rewritten_but_not_lost(passed, grade):
    old_code = CheckRun(0, grading.TestReport(2))
    assert graded_after_editing_a_doctest("calc.py", old_code, passed) == grade


@pytest.mark.parametrize(("name", "extends"), [("TestMore", True), ("TestMain", False)])
def test_gos_main_function_is_more_than_another_test(name, extends):
    old = "package calc\n"
    new = f"{old}\nfunc {name}(t *testing.T) {{\n\tsetUp()\n}}\n"
    assert only_extends(Revision("calc_test.go", old, new)) is extends


def test_unittest_names_a_module_of_a_package_that_does_not_load():
    error = "ERROR: tests.test_calc (unittest.loader._FailedTest.tests.test_calc)"
    report = read_report(f"{error}\nRan 1 test in 0.001s\n\nFAILED (errors=1)\n")
    assert (report.unloaded, report.failed) == ({"tests.test_calc"}, set())
