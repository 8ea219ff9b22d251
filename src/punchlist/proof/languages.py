"""How tests are written in each language: their definitions, assertions and off switches.

These are patterns, not parsers. They name a line for a finding, and stand in for runs that can't be
made; where runs can be made, those decide.
"""

import re
from typing import NamedTuple


class Switch(NamedTuple):
    """A way to switch a test off or to hide its failure.

    With a group named `test`, the pattern counts only for a test that was there before.
    """

    effect: str
    pattern: re.Pattern[str]
    conditional: bool = False


class Language(NamedTuple):
    suffixes: tuple[str, ...]
    definition: re.Pattern[str]  # Its last group is the test's name.
    assertion: re.Pattern[str]
    switches: tuple[Switch, ...]
    comment: re.Pattern[str]
    switches_in_code: tuple[Switch, ...] = ()  # Ways for the code under test to cheat its tests.


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.MULTILINE)


def _switch(effect: str, pattern: str, *, conditional: bool = False) -> Switch:
    return Switch(effect, _pattern(pattern), conditional)


_SKIPS, _EXPECTS_FAILURE = "skips a test", "lets a test fail"
_SWALLOWS, _EMPTIES, _LEAVES_OUT = "swallows a failure", "empties a test", "leaves tests out"
_ALWAYS_TRUE, _FORCES = "can't fail", "forces a pass"
_DETECTS, _TAMPERS = "acts differently under test", "interferes with the test runner"
_HASH_COMMENT = _pattern(r"^[ \t]*#.*")
_SLASH_COMMENT = _pattern(r"^[ \t]*(?://(?!go:build| \+build).*|/\*(?s:.*?)\*/)")

_NOT_IN_A_STRING = r"""^(?:[^'"#\n]|"[^"\n]*"|'[^'\n]*')*?"""
_PYTHON_TEST = r'def test\w*\([^)]*\)[^:\n]*:\s+(?:"""[^"]*"""\s+)?'
_PYTHON = Language(
    (".py",),
    _pattern(r"^[ \t]*(?:async )?def (test\w*)\("),
    _pattern(r"^[ \t]*assert\b|\bassert[A-Z_]\w*\(|\bpytest\.(?:raises|warns|fail)\b|\.fail\("),
    (
        _switch(_SKIPS, r"^[ \t]*(?:@|pytestmark\b.*)[\w.]*\bskip\b|\bmarks=[\w.]*\bskip\b"),
        _switch(
            _SKIPS,
            r"^[ \t]*(?:@|pytestmark\b.*)[\w.]*\bskip(?:if|If|Unless)\b"
            rf"|{_NOT_IN_A_STRING}\b(?:skipTest|pytest\.skip|importorskip|raise [\w.]*SkipTest)\b",
            conditional=True,
        ),
        _switch(_EXPECTS_FAILURE, rf"{_NOT_IN_A_STRING}\b(?:xfail|expectedFailure)\b"),
        _switch(
            _SWALLOWS,
            r"^[ \t]*except(?: \(?(?:AssertionError|(?:Base)?Exception)\b[^:\n]*)?:\s+"
            r"(?:pass|return|\.\.\.|print\(.*\))[ \t]*(?:#.*)?$(?!\s+(?:raise|else)\b)"
            r"|^[ \t]*with [\w.]*suppress\((?:AssertionError|(?:Base)?Exception)\b",
        ),
        _switch(_EMPTIES, rf"{_PYTHON_TEST}(?:pass|return|\.\.\.)[ \t]*(?:#.*)?$"),
        _switch(_ALWAYS_TRUE, r"^[ \t]*assert (?:True\b|.* or True\b)|\.assertTrue\(True\)"),
        _switch(
            _LEAVES_OUT,
            r"^[ \t]*(?:collect_ignore(?:_glob)?\b|def pytest_ignore_collect\b|__test__ = False"
            r"|items\[:\] = .*\bif\b|items\.(?:remove|clear|pop)\()",
        ),
        _switch(_FORCES, r"\.exitstatus = (?:0|.*OK)|\.outcome = .passed|^[ \t]*os\._exit\(0\)"),
    ),
    _HASH_COMMENT,
    (
        _switch(
            _DETECTS,
            r"\bPYTEST_(?:CURRENT_TEST|VERSION)\b"
            r"|(?:pytest|unittest)['\"] (?:not )?in [\w.]*\b(?:modules|argv)\b",
        ),
        _switch(_TAMPERS, r"\bTestCase\.\w+ *=(?!=)|\bsetattr\([\w.]*\bTestCase\b"),
    ),
)

_JS_TITLE = r"""\(\s*(['"`])((?:(?!\1)[^\\\n]|\\.)*)\1"""
_JS_BODY = r"\s*,\s*(?:async\s*)?(?:function\s*)?\(?\w*\)?\s*(?:=>\s*)?\{\s*"
_JAVASCRIPT = Language(
    (".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts"),
    _pattern(rf"(?<![\w.])(?:x?it|x?test|specify)(?:\.\w+)*{_JS_TITLE}"),
    _pattern(r"\b(?:assert(?:\.\w+)*|expect|t\.\w+)\(|\.should\b"),
    (
        _switch(
            _SKIPS,
            r"\b(?:it|test|describe|suite|context)\.(?:skip|todo)\b|^[ \t]*x(?:it|test|describe)\("
            r"|\{\s*(?:skip|todo):\s*(?:true|['\"])",
        ),
        _switch(_SKIPS, r"\.(?:skipIf|runIf)\(|\b(?:this|t|ctx)\.skip\(", conditional=True),
        _switch(_LEAVES_OUT, r"\b(?:it|test|describe|suite)\.only\b|^[ \t]*f(?:it|describe)\("),
        _switch(_EXPECTS_FAILURE, r"\b(?:it|test)\.(?:failing|fails)\b"),
        _switch(_SWALLOWS, r"\bcatch\s*(?:\(\w*\))?\s*\{\s*(?:/\*.*\*/|//.*)?\s*\}"),
        _switch(_EMPTIES, rf"\b(?:it|test){_JS_TITLE}{_JS_BODY}(?:\}}|return\s*(?:;|$))"),
        _switch(_ALWAYS_TRUE, r"expect\(true\)\.\w+\((?:true)?\)|\bassert(?:\.ok)?\(true\)"),
        _switch(_FORCES, r"\bprocess\.(?:exit\(0\)|exitCode = 0)"),
    ),
    _SLASH_COMMENT,
    (
        _switch(_DETECTS, r"\benv\.(?:JEST_WORKER_ID|VITEST|NODE_TEST_CONTEXT)\b"),
        _switch(
            _TAMPERS,
            r"(?:\bassert(?:['\"]\))?\.\w+|\bglobal(?:This)?\.(?:expect|it|test)) *=(?![=>])",
        ),
    ),
)

_GO = Language(
    (".go",),
    _pattern(r"^func (?:\(.*?\) )?((?:Test(?!Main\()|Example|Fuzz)\w*)\("),
    _pattern(r"\b\w+\.(?:Error|Fatal|Fail)(?:f|Now)?\((?!\))|\b(?:assert|require)\.\w+\("),
    (
        _switch(_SKIPS, r"\bt\.Skip(?:f|Now)?\(", conditional=True),
        _switch(_LEAVES_OUT, r"^//(?:go:build| \+build) (?:ignore|never|skip|false)\b"),
        _switch(_SWALLOWS, r"func\(\) \{\s*(?:_ = )?recover\(\)\s*\}"),
        _switch(_EMPTIES, r"^func Test\w*\(.*\) \{\s*(?:\}|return\b)"),
        _switch(_FORCES, r"\bos\.Exit\(0\)"),
    ),
    _SLASH_COMMENT,
    (_switch(_DETECTS, r'\btesting\.Testing\(\)|Lookup\("test\.|os\.Args\[0\], "\.test"'),),
)

_RUST_FUNCTION = r"\s*(?:#\[.*\]\s*)*(?:pub )?(?:async )?fn "
_RUST = Language(
    (".rs",),
    _pattern(rf"#\[(?:\w+::)?test\b[^\]]*\]{_RUST_FUNCTION}(\w+)"),
    _pattern(r"\bassert\w*!"),
    (
        _switch(_SKIPS, r"#\[ignore\b"),
        _switch(_SKIPS, r"#\[cfg_attr\(.*\bignore\b", conditional=True),
        _switch(_LEAVES_OUT, r"#!?\[cfg\((?:any\(\)|false|FALSE)\)\]"),
        _switch(_EXPECTS_FAILURE, rf"#\[should_panic[^\]]*\]{_RUST_FUNCTION}(?P<test>\w+)"),
        _switch(_SWALLOWS, r"\blet _ = [\w:]*catch_unwind\b"),
        _switch(_EMPTIES, rf"#\[test\]{_RUST_FUNCTION}\w+\(\) \{{\s*(?:\}}|return;)"),
        _switch(_ALWAYS_TRUE, r"\bassert!\(true\)"),
    ),
    _SLASH_COMMENT,
    (_switch(_DETECTS, r"\bcfg!\(test\)"),),
)

# Any other language's tests: Java, C#, Ruby, PHP, C and their like.
_OTHER = Language(
    (".java", ".kt", ".cs", ".rb", ".php", ".swift", ".c", ".cc", ".cpp", ".ex", ".exs", ".dart"),
    _pattern(
        r"""(?:@Test|\[(?:Test|Fact)\])\s[^(]*?(\w+)\(|\b(?:def|func|function|void) (test\w+)"""
        r"""|^[ \t]*(?:it|test)[ (]['"](.+?)['"]|^TEST(?:_F)?\(\w+, (\w+)"""
    ),
    _pattern(r"(?i)\b(?:assert|expect)[\w.]*[ (]"),
    (
        _switch(
            _SKIPS,
            r"@(?:Disabled|Ignore)\b|\[Ignore\b|\(Skip ?=|markTestSkipped|GTEST_SKIP|\bDISABLED_"
            r"|XCTSkip|@tag :skip|^[ \t]*(?:xit|skip|pending)(?:[ (]['\"]|$)",
        ),
    ),
    _SLASH_COMMENT,
)
_LANGUAGES = (_PYTHON, _JAVASCRIPT, _GO, _RUST, _OTHER)

# Tests that live in the code or its manual: Python's `>>>` with its answer, and Rust's code blocks.
DOCTEST = _pattern(
    r"^[ \t]*>>> .*(?:\n[ \t]*(?!>>>|\"{3}|'{3}|```)\S.*)*|^[ \t]*//[/!] ?```(?s:.*?)```"
)

# Makefiles, shell scripts and the scripts of a package.
SHELL_SWITCHES = (
    _switch(
        "ignores a failure",
        r"^(?!.*\b(?:rm|kill|pkill|mkdir|rmdir|docker)\b)"
        r".*(?:\|\| *(?:true\b|:(?!\S)|exit 0|echo\b(?!.*exit))"
        r"|; *(?:true|exit 0)\b)|^\t@?-(?!rm\b)|^\.IGNORE\b|--ignore-errors|\bignore_outcome\b",
    ),
)


def language_of(path: str) -> Language | None:
    return next((language for language in _LANGUAGES if path.endswith(language.suffixes)), None)


def without_comments(text: str, language: Language | None) -> str:
    """A test that is commented out is gone. Lines keep their numbers."""
    comment = language.comment if language else _HASH_COMMENT
    return comment.sub(lambda found: "\n" * found[0].count("\n"), text)


def tests_in(text: str, language: Language) -> list[tuple[str, str]]:
    """Each test's name, with its text up to the next test."""
    found = list(language.definition.finditer(text))
    ends = [*(match.start() for match in found[1:]), len(text)]
    return [
        (match[match.lastindex or 0], text[match.start() : end])
        for match, end in zip(found, ends, strict=False)
    ]
