// The board view: a column for each status, and moving among them by key or by dragging.

import { archiveFinished, attempt, offered } from "./actions.js";
import { STATUSES } from "./cards.js";
import { Column } from "./column.js";
import { $, el } from "./dom.js";

const ONLY_WHEN_USED = ["failed", "cancelled"];
const PAGE_ROWS = 10;
const archive = el(
  "button.quiet",
  { onclick: archiveFinished, title: "Archive the done, failed and cancelled tasks" },
  "Archive",
);
const columns = Object.keys(STATUSES).map(
  (status) => new Column(status, status === "completed" && archive),
);
$("#columns").append(...columns.map((column) => column.node));
$("#column-tabs").append(...columns.map((column) => column.tab));

const columnOf = (node) => columns.find((column) => column.node.contains(node));
const shown = () => columns.filter((column) => !column.node.hidden);
const find = (id) =>
  shown()
    .map((column) => column.task(id))
    .find(Boolean);

let lastFocused = null;
$("#columns").addEventListener("pointerdown", () => (lastFocused = null));
$("#columns").addEventListener("focusin", ({ target }) => {
  lastFocused = target.dataset.task ?? lastFocused;
});

async function refresh(info) {
  for (const { status, node, tab } of columns) {
    node.hidden = tab.hidden = ONLY_WHEN_USED.includes(status) && !info[status];
  }
  archive.hidden = info.total === info.open;
  await Promise.all(shown().map((column) => column.show($("#search").value.trim())));
  // A card that has changed column takes the focus with it.
  if (document.activeElement.matches(".scroller")) {
    $(`#columns [data-task="${lastFocused}"]`)?.focus({ preventScroll: true });
  }
}

function step(direction) {
  const filled = shown().filter((column) => column.total);
  const here = columnOf(document.activeElement);
  if (!here) return filled[0]?.focusRow(filled[0].cursor);
  const rows = {
    up: -1,
    down: 1,
    pageUp: -PAGE_ROWS,
    pageDown: PAGE_ROWS,
    first: -Infinity,
    last: Infinity,
  };
  if (direction in rows) return here.focusRow(here.cursor + rows[direction]);
  const beyond = (column) => Math.sign(columns.indexOf(column) - columns.indexOf(here));
  const next =
    direction === "right"
      ? filled.find((c) => beyond(c) > 0)
      : filled.findLast((c) => beyond(c) < 0);
  next?.focusRow(next.cursor);
}

let dragged = null;
const dropAction = (event) =>
  dragged && offered(dragged).find((action) => action.to === columnOf(event.target)?.status);
const highlight = (target) =>
  columns.forEach((column) => column.node.classList.toggle("target", column === target));

$("#columns").addEventListener("dragstart", (event) => {
  dragged = find(Number(event.target.dataset?.task));
});
$("#columns").addEventListener("dragover", (event) => {
  const allowed = dropAction(event);
  if (allowed) event.preventDefault();
  highlight(allowed && columnOf(event.target));
});
$("#columns").addEventListener("drop", (event) => {
  event.preventDefault();
  const [action, task] = [dropAction(event), dragged];
  if (action) attempt(() => action.run(task));
});
addEventListener("dragend", () => highlight((dragged = null)));

// On a phone one column fills the screen, and its tab is marked.
const onScreen = new IntersectionObserver(
  (entries) => {
    for (const { target, intersectionRatio } of entries) {
      const { tab } = columnOf(target);
      tab.ariaCurrent = intersectionRatio >= 0.6 ? "true" : null;
      if (tab.ariaCurrent) tab.parentElement.scrollLeft = tab.offsetLeft - innerWidth / 3;
    }
  },
  { root: $("#columns"), threshold: 0.6 },
);
for (const column of columns) onScreen.observe(column.node);

export const board = { refresh, step, find };
