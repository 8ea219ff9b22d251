"""The board in headless Chromium on long lists, against the same steps on a list of 100.

python -m benchmarks.board [SIZE...]
"""

import time

from benchmarks.common import fill, medians, scratch, table
from benchmarks.report import against_the_first, sizes_asked, with_needs
from tests.server.browsing import DESKTOP, chromium, tangled
from tests.server.serving import Served

RUNS = 9
STEPS = ("first screen", "jump to the end", "a change appears", "open a task", "search")
FIRST_SCREEN = '#board:has(#needs li):has([data-task="1"])'
# Playwright's own waits poll, which would round these up.
APPEARS = """([selector, text]) => new Promise((resolve) => {
    const look = () => document.querySelector(selector)?.textContent.includes(text) && resolve();
    new MutationObserver(look).observe(document, {subtree: true, childList: true});
    look();
})"""


def one_visit(browser, served, size, run):
    last, plan = f'#board [data-task="{size}"]', served.store.task_list(str(size))
    with browser.new_context(**DESKTOP) as context:
        page = context.new_page()

        def timed(act, selector, text=""):
            began = time.perf_counter()
            act()
            page.evaluate(APPEARS, [selector, text])
            return time.perf_counter() - began

        press, text = page.keyboard.press, f"Changed {run}"
        return (
            timed(lambda: page.goto(served.board(list=plan.name)), FIRST_SCREEN),
            timed(lambda: (press("j"), press("End")), last),
            timed(lambda: plan.edit(size, content=text), last, text),
            timed(lambda: press("Enter"), "#details", text),
            timed(lambda: page.fill("#search", text), f"{last}:only-child"),
            page.evaluate("document.querySelectorAll('*').length"),
        )


def main(sizes):
    with scratch() as folder, Served(folder) as served, chromium(folder) as browser:
        for size in sizes:
            fill(served.store.task_list(str(size)), size, with_needs(tangled))
        runs = [[one_visit(browser, served, size, run) for size in sizes] for run in range(RUNS)]
    by_size = [medians(samples) for samples in zip(*runs, strict=True)]
    *by_step, elements = zip(*by_size, strict=True)
    rows = [[step, *against_the_first(row)] for step, row in zip(STEPS, by_step, strict=True)]
    rows.append(["elements on the page", *(f"{count:,.0f}" for count in elements)])
    table(["step", *(f"{size:,} tasks" for size in sizes)], rows)


if __name__ == "__main__":
    main(sizes_asked())
