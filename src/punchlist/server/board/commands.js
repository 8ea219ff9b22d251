// What the page's buttons and keys do.

import { ACTIONS, bringBack, editGoal, letGo, offered } from "./actions.js";
import { token } from "./api.js";
import { attempt, undoLast } from "./changes.js";
import { $, el } from "./dom.js";
import { openEditor, openNewTask } from "./editor.js";
import { ask } from "./forms.js";
import { zoom } from "./graph.js";
import { infoOf } from "./lists.js";
import { panel } from "./panel.js";
import { focusReply, reply } from "./reply.js";
import { go, route } from "./route.js";
import { clearSearch } from "./search.js";
import { toast } from "./toasts.js";

const COMMANDS = {
  add: () => openNewTask(route.list),
  goal: () => editGoal(route.list, infoOf(route.list)?.goal ?? ""),
  help: () => $("#help").showModal(),
  close: () => go({ task: null }),
  dismiss: (button) => button.closest("dialog").close(),
  sidebar: () => $("#app").classList.toggle("choosing"),
  clearSearch,
  bringBack: ({ dataset, value }) =>
    attempt(() => bringBack(route.list, dataset.id, Number(value))),
  letGo: ({ dataset }) => attempt(() => letGo(route.list, dataset.id)),
  zoomIn: () => zoom(1.25),
  zoomOut: () => zoom(0.8),
  signOut: () => (token.forget(), sessionStorage.clear(), location.reload()),
  newList: () =>
    ask({
      title: "New list",
      field: { name: "list", label: "Name", required: true },
      confirm: "Open",
      key: ["new list"],
      save: (name) => name.trim() && go({ list: name.trim(), view: "board", task: null }),
    }),
};

function chooseList() {
  if (!$("#sidebar").checkVisibility()) $("#app").classList.add("choosing");
  ($("#lists [aria-current]") ?? $("#lists a"))?.focus();
}

function focusNeeds() {
  const first = $("#board:not([hidden]) #needs:not([hidden]) :is(a, button)");
  if (first) first.focus();
  else go({ view: "board" });
}

const PAGE_KEYS = {
  n: ["New task", COMMANDS.add],
  "/": ["Search", () => $("#search").focus()],
  u: ["Undo", undoLast],
  1: ["Board", () => go({ view: "board" })],
  2: ["Graph", () => go({ view: "graph" })],
  3: ["History", () => go({ view: "history" })],
  4: ["Report", () => go({ view: "report" })],
  "!": ["What needs you", focusNeeds],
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
const ANSWER = { label: "Answer, or send back", key: "a", run: answer };
const ACCEPT = { label: "Accept", key: "A", run: (task) => reply(task, "accept") };
const TASK_KEYS = [ANSWER, ACCEPT, EDIT, ...ACTIONS];

// What is typed while the panel loads is the start of the answer, not commands.
function answer(task) {
  if (panel.task()?.id === task.id) return focusReply();
  const moved = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  const opened = route.task === task.id ? panel.loaded() : moved.then(panel.loaded);
  go({ task: task.id });
  holdKeysUntil(opened.then((loaded) => (loaded && focusReply(), loaded)));
}

let currentView = null;
let heldKeys = null; // Typed while the focus is on its way to a task that is still loading.

// `arrival` resolves to whether the focus got there. If not, the keys were meant for no other task.
async function holdKeysUntil(arrival, keys = []) {
  if (!(arrival instanceof Promise)) return;
  heldKeys = keys;
  const arrived = await arrival;
  if (heldKeys !== keys) return;
  heldKeys = null;
  if (arrived) keys.forEach(replay);
}

function replay(key) {
  const target = document.activeElement;
  if (press({ key, target }) || key.length > 1 || !target.matches("input, textarea")) return;
  target.setRangeText(key, target.selectionStart, target.selectionEnd, "end");
  target.dispatchEvent(new Event("input", { bubbles: true }));
}

// Returns whether the key was taken.
function press(event) {
  if ($("dialog[open], #app[hidden]")) return false;
  if (event.key === "Escape") heldKeys = null;
  if (heldKeys) return heldKeys.push(event.key);
  // The field of a dialog that has just closed keeps the focus until the next frame.
  const target = event.target.closest("dialog") ? document.body : event.target;
  const act = meaningOf({ key: event.key, repeat: event.repeat, target }, currentView());
  if (act) act();
  return Boolean(act);
}

// Returns what the key does now, if anything.
function meaningOf({ key, target, repeat }, view) {
  if (key === "Escape") return () => retreat(target);
  if (target.id === "search" && ["Enter", "ArrowDown"].includes(key))
    return () => holdKeysUntil(view.focusMatch());
  if (target.matches("input, textarea, select")) return null;
  if (key in STEPS) return movement(STEPS[key], target, view);
  if (repeat) return null;
  if (key in PAGE_KEYS) return PAGE_KEYS[key][1];
  if (key === "Enter" && target.dataset.task) return () => target.click();
  return TASK_KEYS.some((action) => action.key === key) && (() => actOn(target, key, view));
}

// A key acts on the task that has the focus, in a card or in the panel, and never on another.
function actOn(target, key, view) {
  const inPanel = target.closest("#panel");
  if (inPanel && !panel.task()) return holdKeysUntil(panel.loaded(), [key]);
  const task = inPanel ? panel.task() : view.find?.(Number(target.dataset.task));
  if (!task) return toast("No task is selected. Click one, or move to one with the arrow keys.");
  const action = [ANSWER, ACCEPT, EDIT, ...offered(task)].find((offer) => offer.key === key);
  if (action) attempt(() => action.run(task));
}

function movement(direction, target, view) {
  const row = target.closest("#lists li");
  const sibling = { up: row?.previousElementSibling, down: row?.nextElementSibling }[direction];
  if (sibling) return () => $("a, button", sibling).focus();
  if (!view.step || target.closest("#panel")) return null; // There the keys scroll.
  return () => holdKeysUntil(view.step(direction));
}

function retreat(target) {
  $("#app").classList.remove("choosing");
  if (target.id === "search") {
    clearSearch();
    target.blur();
  } else if (route.task) COMMANDS.close();
}

export function listenForCommands(viewNow) {
  currentView = viewNow;
  addEventListener("click", ({ target }) => {
    const button = target.closest("[data-command]");
    if (button) COMMANDS[button.dataset.command](button);
    if (target.closest("#lists a")) $("#app").classList.remove("choosing");
  });
  addEventListener("pointerdown", () => (heldKeys = null));
  addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && press(event)) event.preventDefault();
  });
  const rows = [
    ["← ↓ ↑ →", "Move (or h j k l)"],
    ["Home End", "First, last"],
    ["Enter", "Open the task"],
    ["Esc", "Close"],
    ...TASK_KEYS.map(({ key, label }) => [key, label]),
    ...Object.entries(PAGE_KEYS).map(([key, [label]]) => [key, label]),
  ];
  const row = ([key, label]) =>
    el("div", {}, el("dt", {}, el("kbd", {}, key)), el("dd", {}, label));
  $("#help dl").append(...rows.map(row));
}
