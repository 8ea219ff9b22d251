"""The board changes the task that was meant, over nobody's work, and loses nothing typed."""

import pytest
from playwright.sync_api import expect

from benchmarks.common import fill
from tests.server.browsing import Delay, button, card, column, losing_answers


def opened(visit, task_id):
    page = visit(task=task_id)
    expect(page.locator("#details h2")).to_be_visible()
    return page


def alert(page):
    return page.get_by_role("dialog").get_by_role("alert")


def statuses(tasks):
    return {task.id: task.status for task in tasks.tasks() if task.status != "pending"}


def test_a_clash_shows_every_field_that_changed_and_keeps_the_untouched(tasks, visit):
    tasks.add("Draft")
    tasks.add("Other")
    page = opened(visit, 1)
    page.keyboard.press("e")
    editor = page.locator("#editor")
    editor.get_by_label("Task").fill("Mine")
    tasks.edit(1, content="Theirs", acceptance="It builds", after=[2])

    button(page, "Save").click()

    for told in ("Task is now “Theirs”", "Done means is now “It builds”", "After is now “2”"):
        expect(alert(page)).to_contain_text(told)
    expect(editor.get_by_label("Done means")).to_have_value("It builds")
    editor.get_by_label("Done means").fill("It builds twice")
    tasks.edit(1, acceptance="It ships")
    button(page, "Save").click()
    expect(alert(page)).to_contain_text("Done means is now “It ships”")
    button(page, "Save").click()
    expect(editor).to_be_hidden()
    task = tasks.get(1)
    assert (task.content, task.acceptance, task.after) == ("Mine", "It builds twice", (2,))


def test_a_reason_or_a_goal_replaces_another_only_when_that_was_shown(tasks, visit):
    tasks.add("Deploy")
    page = opened(visit, 1)
    for open_dialog, meanwhile, stored in [
        (button(page, "Wait"), lambda: tasks.wait(1, "Theirs"), lambda: tasks.get(1).reason),
        (button(page, "Fail"), lambda: tasks.fail(1, "Theirs"), lambda: tasks.get(1).reason),
        (page.locator("#goal"), lambda: tasks.set_goal("Theirs"), lambda: tasks.info().goal),
    ]:
        open_dialog.click()
        meanwhile()
        page.keyboard.type("Mine\n")
        expect(alert(page)).to_contain_text("“Theirs”")
        assert stored() == "Theirs"
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_be_hidden()
        assert stored() == "Mine"


def test_a_key_does_nothing_once_its_card_has_left_the_drawn_rows(tasks, visit):
    fill(tasks, 200, lambda number: {})
    tasks.complete(200)
    page = opened(visit, 1)
    card(page, 200).focus()
    page.keyboard.press("r")
    expect(card(page, 200)).to_have_count(0)

    page.keyboard.press("d")

    expect(page.locator("#toasts")).to_contain_text("No task is selected")
    assert statuses(tasks) == {}


@pytest.mark.parametrize(
    ("keys", "meant"), [(["/", *"#323", "Enter"], 323), (["j", "End"], 400), (["j", "Enter"], 1)]
)
def test_keys_typed_ahead_of_a_slow_server_reach_the_task_meant(tasks, visit, keys, meant):
    fill(tasks, 400, lambda number: {})
    tasks.edit(2, content="Mentions #323")
    page = visit()
    expect(card(page, 1)).to_be_visible()
    slow = Delay(page, "/tasks")

    for key in [*keys, "s"]:
        page.keyboard.press(key)
    slow.release()

    expect(page.locator("#toasts")).to_contain_text(f"Started #{meant}.")
    assert statuses(tasks) == {meant: "in_progress"}


def test_a_dialog_acts_on_its_own_list_after_going_back(served, tasks, visit):
    other = served.store.task_list(f"{tasks.name}-other")
    tasks.add("Keep this")
    other.add("Drop this")
    page = opened(visit, 1)
    page.evaluate("name => location.hash = `list=${name}&task=1`", other.name)
    expect(page.locator("#details")).to_contain_text("Drop this")
    page.keyboard.press("c")
    page.go_back()
    expect(page.locator("#details")).to_contain_text("Keep this")

    page.keyboard.press("Enter")

    expect(page.locator("#toasts")).to_contain_text(f"Cancelled #1 in {other.name}.")
    assert (statuses(tasks), statuses(other)) == ({}, {1: "cancelled"})


def test_advice_to_approve_names_the_list(api, tasks, visit):
    api.post("/tasks", json={"content": "Guarded", "check": "true"})
    page = opened(visit, 1)
    page.keyboard.press("d")
    expect(page.locator("#toasts")).to_contain_text(f"punchlist approve 1 --list {tasks.name}")


def test_an_undo_that_fails_is_not_passed_over(served, tasks, visit):
    tasks.add("First")
    tasks.add("Second")
    served.store.task_list(f"{tasks.name}-other").add("Elsewhere")
    page = visit()
    press, toasts = page.keyboard.press, page.locator("#toasts")
    for task_id in (1, 2):
        card(page, task_id).focus()
        press("d")
        expect(toasts).to_contain_text(f"Completed #{task_id}")

    page.route("**/undo", lambda route: route.abort())
    press("u")
    expect(toasts).to_contain_text("“Completed #2” was not undone. The server can't be reached")
    page.unroute("**/undo")
    tasks.reopen(2)
    for _ in range(2):
        with page.expect_response("**/undo"):
            press("u")
        expect(toasts).to_contain_text("“Completed #2” was not undone. Revision")
    assert statuses(tasks) == {1: "completed"}

    button(page, "Skip it").click()
    page.locator("#lists").get_by_text(f"{tasks.name}-other").click()
    expect(card(page, 1)).to_contain_text("Elsewhere")
    press("u")
    expect(toasts).to_contain_text("Nothing that you did here is left to undo")
    page.go_back()
    expect(card(page, 1)).to_contain_text("First")
    press("u")
    expect(toasts).to_contain_text("Undid “Completed #1”")
    assert statuses(tasks) == {}


def test_an_undo_says_that_an_approval_was_dropped(tasks, visit):
    tasks.add("Approved", check="true")
    page = opened(visit, 1)
    page.keyboard.press("Delete")
    button(page, "Undo").click()
    expect(page.locator("#toasts")).to_contain_text("Undid “Deleted #1”")
    expect(page.locator("#toasts")).to_contain_text(f"punchlist approve 1 --list {tasks.name}")


def test_typed_text_outlasts_a_refusal_escape_another_card_and_a_reload(tasks, visit):
    tasks.add("Blocker")
    tasks.add("Blocked", after=[1])
    page = opened(visit, 2)
    press, dialog, box = (
        page.keyboard.press,
        page.get_by_role("dialog"),
        page.locator("#reply textarea"),
    )
    press("D")
    page.keyboard.type("I saw it work\n")
    expect(alert(page)).to_contain_text("blocked by #1")
    expect(dialog.get_by_role("textbox")).to_have_value("I saw it work")
    press("Escape")
    press("n")
    page.keyboard.type("Half a thought")
    press("Escape")
    box.fill("An unsent note")
    card(page, 1).click()
    expect(page.locator("#details h2")).to_have_text("Blocker")
    expect(box).to_have_value("")

    page.reload()
    card(page, 2).click()

    expect(box).to_have_value("An unsent note")
    press("D")
    expect(dialog.get_by_role("textbox")).to_have_value("I saw it work")
    press("Escape")
    press("n")
    expect(dialog.get_by_label("Task")).to_have_value("Half a thought")
    dialog.get_by_role("button", name="Cancel").click()
    button(page, "New task").click()
    expect(dialog.get_by_label("Task")).to_have_value("")


def test_a_key_counts_in_the_moment_after_a_form_has_closed(tasks, visit):
    tasks.add("There already")
    page = visit()
    expect(card(page, 1)).to_be_visible()
    page.keyboard.type("n")
    page.evaluate("""() => {
        const field = document.activeElement;
        field.closest("dialog").close();
        field.dispatchEvent(new KeyboardEvent("keydown", { key: "n", bubbles: true }));
    }""")
    expect(page.locator("dialog[open]")).to_have_count(1)


def test_a_slow_save_leaves_the_next_form_alone(tasks, visit):
    tasks.add("There already")
    page = visit()
    expect(card(page, 1)).to_be_visible()
    slow = Delay(page, "/tasks$", "POST")
    page.keyboard.type("nFirst\n")
    slow.reached()
    page.keyboard.press("Escape")
    page.keyboard.type("nSecond")

    slow.release()

    expect(card(page, 2)).to_contain_text("First")
    expect(page.locator("#toasts")).to_contain_text("Added #2")
    page.keyboard.type(", finished\n")
    expect(card(page, 3).locator(".content")).to_have_text("Second, finished")


def test_saving_again_after_a_lost_answer_adds_nothing_twice(tasks, visit):
    tasks.add("There already")
    page = opened(visit, 1)
    with losing_answers(page, "/(tasks|note)$"):
        page.locator("#reply textarea").fill("Said once")
        button(page, "Add note").click()
        expect(page.locator("#toasts")).to_contain_text("can't be reached")
        button(page, "New task").click()
        page.keyboard.type("Once\n")
        expect(alert(page)).to_contain_text("can't be reached")

    page.keyboard.type(" only\n")
    button(page, "Add note").click()

    expect(page.locator("#reply textarea")).to_have_value("")
    assert [task.content for task in tasks.tasks()] == ["There already", "Once only"]
    assert [note.text for note in tasks.get(1).notes] == ["Said once"]


def test_a_slow_checks_failure_interrupts_nobody_and_shows_on_the_card(served, tasks, visit):
    go_on = served.project / tasks.name
    tasks.add("Slow", check=f"until [ -e {go_on} ]; do sleep 0.1; done; echo 3 failed; exit 1")
    page = opened(visit, 1)
    box = page.locator("#reply textarea")
    try:
        page.keyboard.press("d")
        expect(card(page, 1)).to_contain_text("checking…")
        box.click()
        page.keyboard.type("Still")
    finally:
        go_on.touch()
    expect(page.locator("#toasts")).to_contain_text("#1 is not done. The check failed.")

    page.keyboard.type(" typing\n")

    expect(page.locator("#task-history li").first).to_contain_text("Still typing")
    expect(card(page, 1)).to_contain_text("check failed")
    button(page, "Show").click()
    page.keyboard.press("Space")
    expect(page.get_by_role("dialog").locator("pre")).to_have_text("3 failed")


def test_errors_use_the_forms_labels(tasks, visit):
    tasks.add("Draft")
    page = opened(visit, 1)
    page.keyboard.press("e")
    for label, text, told in [("Part of", "x", "Part of: 'x' is not"), ("Task", " ", "Task can't")]:
        page.locator("#editor").get_by_label(label).fill(text)
        button(page, "Save").click()
        expect(alert(page)).to_contain_text(told)
        page.locator("#editor").get_by_label(label).fill("")


def test_a_search_says_what_it_hides_and_archiving_obeys_it(served, tasks, visit):
    for content in ("Old apples", "Old pears", "Fresh plums"):
        tasks.add(content)
    tasks.complete(1)
    tasks.complete(2)
    served.store.task_list(f"{tasks.name}-other").add("Elsewhere")
    page = visit()
    search = page.get_by_role("searchbox")
    search.fill("apples")
    expect(page.locator("#matches")).to_contain_text("1 of 3 tasks match “apples”")

    button(page, "Archive these").click()
    expect(page.locator("#matches")).to_contain_text("0 of 2")
    assert [task.id for task in tasks.tasks()] == [2, 3]

    button(page, "New task").click()
    page.keyboard.type("Figs\n")
    expect(column(page, "To do")).to_contain_text("Figs")
    search.fill("figs")
    page.locator("#lists").get_by_text(f"{tasks.name}-other").click()
    expect(card(page, 1)).to_contain_text("Elsewhere")
    expect(search).to_have_value("")
