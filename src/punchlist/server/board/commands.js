// What the page's buttons and keys do.

import { ACTIONS, attempt, editGoal, offered, undo } from "./actions.js";
import { token } from "./api.js";
import { ask } from "./dialogs.js";
import { $, el } from "./dom.js";
import { openEditor } from "./editor.js";
import { zoom } from "./graph.js";
import { infoOf } from "./lists.js";
import { panel } from "./panel.js";
import { go, route } from "./route.js";

const COMMANDS = {
  add: () => openEditor(),
  goal: () => editGoal(infoOf(route.list)?.goal ?? ""),
  help: () => $("#help").showModal(),
  close: () => go({ task: null }),
  dismiss: (button) => button.closest("dialog").close(),
  sidebar: () => $("#app").classList.toggle("choosing"),
  zoomIn: () => zoom(1.25),
  zoomOut: () => zoom(0.8),
  signOut: () => (token.forget(), location.reload()),
  async newList() {
    const name = await ask({ title: "New list", label: "Name", confirm: "Open", required: true });
    if (name?.trim()) go({ list: name.trim(), view: "board", task: null });
  },
};

function chooseList() {
  $("#app").classList.add("choosing");
  ($("#lists [aria-current]") ?? $("#lists a"))?.focus();
}

const PAGE_KEYS = {
  n: ["New task", COMMANDS.add],
  "/": ["Search", () => $("#search").focus()],
  u: ["Undo", undo],
  1: ["Board", () => go({ view: "board" })],
  2: ["Graph", () => go({ view: "graph" })],
  3: ["History", () => go({ view: "history" })],
  L: ["Lists", chooseList],
  "?": ["These keys", COMMANDS.help],
};
const STEPS = {
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowUp: "up",
  ArrowRight: "right",
  h: "left",
  j: "down",
  k: "up",
  l: "right",
  Home: "first",
  End: "last",
  PageUp: "pageUp",
  PageDown: "pageDown",
};
const EDIT = { label: "Edit", key: "e", run: openEditor };

// Returns what the key does now, if anything.
function meaningOf({ key, target, repeat }, view) {
  if (key === "Escape") return () => retreat(target);
  if (target.id === "search" && ["Enter", "ArrowDown"].includes(key))
    return () => view.step("down");
  if (target.matches("input, textarea, select")) return null;
  if (key in STEPS) return movement(STEPS[key], target, view);
  if (repeat) return null;
  if (key in PAGE_KEYS) return PAGE_KEYS[key][1];
  const task = target.dataset.task ? view.find(Number(target.dataset.task)) : panel.task();
  const action = task && [EDIT, ...offered(task)].find((offer) => offer.key === key);
  return action && (() => attempt(() => action.run(task)));
}

function movement(direction, target, view) {
  const row = target.closest("#lists li");
  const sibling = { up: row?.previousElementSibling, down: row?.nextElementSibling }[direction];
  if (sibling) return () => $("a, button", sibling).focus();
  if (!view.step || target.closest("#panel")) return null; // There the keys scroll.
  return () => view.step(direction);
}

function retreat(target) {
  $("#app").classList.remove("choosing");
  if (target.id === "search") {
    target.value = "";
    target.dispatchEvent(new Event("input"));
    target.blur();
  } else if (route.task) COMMANDS.close();
}

export function listenForCommands(currentView) {
  addEventListener("click", ({ target }) => {
    const button = target.closest("[data-command]");
    if (button) COMMANDS[button.dataset.command](button);
    if (target.closest("#lists a")) $("#app").classList.remove("choosing");
  });
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || $("dialog[open], #app[hidden]")) return;
    const act = meaningOf(event, currentView());
    if (!act) return;
    event.preventDefault();
    act();
  });
  const rows = [
    ["← ↓ ↑ →", "Move (or h j k l)"],
    ["Home End", "First, last"],
    ["Enter", "Open the task"],
    ["Esc", "Close"],
    ...[EDIT, ...ACTIONS].map(({ key, label }) => [key, label]),
    ...Object.entries(PAGE_KEYS).map(([key, [label]]) => [key, label]),
  ];
  const row = ([key, label]) =>
    el("div", {}, el("dt", {}, el("kbd", {}, key)), el("dd", {}, label));
  $("#help dl").append(...rows.map(row));
}
