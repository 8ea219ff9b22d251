"""Reviewing a model's work on the board."""

import pytest
from playwright.sync_api import expect

import punchlist
from punchlist.core import editing, lifecycle
from punchlist.core.model import OBJECTION
from tests.lists.test_needs import grade
from tests.proof.support import MENDED, RED, TEST_DOUBLE, TESTS, Session, commit, write
from tests.server.browsing import button, card
from tests.server.serving import Served
from tests.support import Model, git


@pytest.fixture
def here(project):
    commit(RED)
    with Served(project.parent) as served:
        yield served


@pytest.fixture
def session(here):
    return Session(here.store.task_list(), Model(here.store))


def test_grades_show_on_cards_and_in_the_report_and_a_doubt_is_accepted(here, session, visit):
    session.does({"calc.py": MENDED})
    session.does({"calc.py": RED["calc.py"], TESTS: TEST_DOUBLE})
    session.model.does(editing.remove, session.plan.add("Deleted").id)
    session.model.does(lifecycle.cancel, session.plan.add("Cancelled").id, "Too hard")
    page = visit(here.board(list="main"))
    expect(card(page, 1).locator(".tag")).to_have_text(["✓ proven"])
    expect(card(page, 2).locator(".tag.alarm")).to_have_text("doubtful")

    page.get_by_role("link", name="Report").click()
    expect(page.locator("#report .tasks li").first).to_contain_text("1 file +1 −1")
    expect(page.locator("#report .tasks li").nth(1)).to_contain_text("test_add")
    page.get_by_role("link", name="Review #2").click()
    page.get_by_label("Note", exact=True).fill("That test was wrong")
    button(page, "Accept").click()
    expect(page.locator("#about")).to_contain_text("That test was wrong")

    page.get_by_role("link", name="Board", exact=True).click()
    button(page, "Bring back").first.click()
    expect(card(page, 3)).to_be_visible()
    expect(page.locator("#needs li")).to_have_count(1)
    button(page, "Let it go").click()
    expect(page.locator("#needs")).to_be_hidden()


def test_a_reviewers_objection_is_read_and_overruled(tasks, visit):
    tasks.complete(tasks.add("Count").id)
    grade(tasks, 1, None, [f"{OBJECTION}it counts nothing"])
    page = visit()
    expect(card(page, 1).locator(".tag")).to_have_text(["objection", "unverified"])
    page.get_by_role("link", name="Review #1").click()
    expect(page.locator("#panel .attention")).to_contain_text("it counts nothing")
    expect(page.locator("#change")).to_contain_text("#1 has no snapshot here")
    button(page, "Accept").click()
    expect(card(page, 1).locator(".tag")).to_have_text(["unverified"])


def test_a_change_that_holds_another_tasks_work_says_so(here, session, visit):
    session.start(check=None)
    session.model.does(lifecycle.wait, 1, "Which name?")
    session.does({"calc.py": MENDED})
    session.plan.answer(1, "Any")
    session.model.does(lifecycle.start, 1)
    page = visit(here.board(list="main", task=1))
    expect(page.locator("#change")).to_contain_text("may also hold work on #2")


def test_a_repository_that_is_made_after_the_server_started_is_found(project):
    git("init", "-q", project.parent)  # As in a home folder that is kept in git.
    db = str(project.parent / "store.db")
    with Served(project.parent, db=db) as served:
        commit(RED)
        with punchlist.connect(db) as store, served.api("main") as api:
            Session(store.task_list(), Model(store)).does({"calc.py": MENDED})
            assert "+    return a + b" in api.get("/tasks/1/diff").text
            store.task_list().add("Is checked here", check="test -e calc.py")
            assert api.post("/tasks/2/complete").json()["task"]["verified"]


def test_a_huge_diff_is_drawn_a_little_at_a_time_and_stays_text(here, session, visit):
    markup = "<script>window.ran=1</script><img src=x onerror='window.ran=1'>"
    part = "".join(f"{number} {markup}\n" for number in range(12_000))
    files = {f"data-{number}.txt": part for number in range(6)}
    session.start(check=None)
    write({**files, "line.txt": "x" * 800_000, "z<b>.txt": markup})
    session.done()
    page = visit(here.board(list="main", task=1))

    expect(page.locator("#change summary")).to_have_count(8)
    expect(page.locator("#change .added")).to_have_text([f"+{markup}"])
    assert len(here.api("main").get("/tasks/1/diff").json()["patch"]) > 5_000_000
    page.locator("#change summary").first.click()
    expect(page.locator("#change .cut")).to_contain_text("11,602 more lines")
    page.get_by_text("line.txt", exact=True).click()
    button(page, "Show all").click()
    assert page.locator("#change .block").count() > 30
    assert page.evaluate("document.querySelectorAll('*').length") < 1_500
    assert (page.evaluate("window.ran"), page.locator("#change :is(b, script, img)").count()) == (
        None,
        0,
    )


def test_output_that_is_cut_says_so_and_can_be_read_whole(served, tasks, visit):
    tasks.add("Talk", run="echo opening; seq 30000", check="echo first; seq 5000; exit 1")
    served.punchlist("run", "--list", tasks.name, "--retries", 0, code=1)
    page = visit(task=1)
    for name, start in (("#output", "opening"), ("#last-check", "first")):
        expect(page.locator(name)).to_contain_text("cut")
        expect(page.locator(f"{name} pre")).not_to_contain_text(start)
        page.locator(name).get_by_role("button", name="Show all").click()
        expect(page.locator(f"{name} pre")).to_contain_text(start)


def test_what_is_typed_after_the_answer_key_is_the_answer(tasks, visit):
    tasks.wait(tasks.add("Deploy").id, "Which port?")
    page = visit()
    card(page, 1).focus()
    page.keyboard.type("add 8443")
    expect(page.get_by_label("Your answer")).to_have_value("dd 8443")
    page.keyboard.press("Enter")
    expect(page.locator("#toasts")).to_contain_text("Answered #1")
    assert (tasks.get(1).status, tasks.get(1).notes[0].text) == ("pending", "dd 8443")
