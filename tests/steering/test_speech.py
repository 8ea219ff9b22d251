"""Which last words end a turn, and which prompts say not to stop."""

import pytest

from punchlist.steering.speech import asks_or_waits, says_to_the_end

HANDS_OVER = [
    "Shall the map show miles or kilometres?",
    "The lexer is in.\n\n**Ready to go on with the parser?**",
    "Which store do you prefer? I lean towards SQLite, since it needs no server.",
    "Two ways. Which one?\n\n1. Keep the table\n2. Drop it\n\nThe first is safer. It is slower.",
    "Do you want me to:\n- A) merge now\n- B) wait for the review",
    "Should I delete `old.db`? (It is 2 GB.)",
    'Is the right name "quokka"?',
    "Want the changelog too? 🙂",
    "Step one is in. Ready for feedback before I move on.",
    "Go ahead and rebase. I’ll pause here and wait for you.",
    "I need the staging password from you to go further.",
    "Let me know which of the two you want.",
    "Please restart the database, then tell me.",
    "The branch is ready to push when you are.",
    "Waiting for the benchmark to finish.",
    "The build is running; I will go on when it ends.",
    "Once the migration finishes, I'll run the tests.",
    "第一步已完成。要继续第二步吗？",
    "次に進んでもよろしいでしょうか。",
    "¿Sigo con el analizador?",
    "هل أكمل؟",
]
LEAVES_WORK_OPEN = [
    "",
    "Done with the lexer. The parser and the docs remain.",
    "Next I'll write the parser.",
    "Why did it fail? The path was wrong. That is mended, and two tasks remain.",
    "The lexer is in. Let me know if you have any questions.",
    "I changed it to:\n```js\nconst n = ok ? 1 : 0; // sure?\n```",
    "The pattern is now `colou?r`",
    "See https://example.invalid/search?q=lexer",
    'The dialog now reads "Delete this file?"',
    "| test | passes? |\n| --- | --- |\n| lexer | yes |",
    "The worker no longer hangs while waiting for the lock. Task 3 remains.",
    "I'll go ahead and write the parser next.",
    "Please note that the parser is still missing.",
    "The cache is cleared when you run `make clean`.",
    "The tests are running faster now.",
    "第一步已完成。",
]


@pytest.mark.parametrize("said", HANDS_OVER)
def test_a_question_or_a_stated_wait_hands_over(said):
    assert asks_or_waits(said)


@pytest.mark.parametrize("said", LEAVES_WORK_OPEN)
def test_a_report_does_not(said):
    assert not asks_or_waits(said)


def test_work_that_still_runs_is_a_wait_unless_it_is_a_server():
    assert asks_or_waits("The slow suite is still running.", background=True)
    assert not asks_or_waits("The dev server is running on port 3000.", background=True)


@pytest.mark.parametrize(
    ("prompt", "says_so"),
    [
        ("Go on to the end.", True),
        ("Add the parser, and keep going until everything is done", True),
        ("Don’t stop until the tests pass", True),
        ("Do all six. Don't ask me anything.", True),
        ("Work through the plan without stopping.", True),
        ("Don't go on to the end yet", False),
        ("Don't stop the server", False),
        ("Don't ask me why, but the lexer fails on tabs", False),
        ("Never delete a file without asking me", False),
        ("Go to the end of the file and add a line", False),
        ('The button should say "Go on to the end"', False),
        ("Keep going", False),
    ],
)
def test_a_person_can_say_not_to_stop(prompt, says_so):
    assert says_to_the_end(prompt) == says_so
