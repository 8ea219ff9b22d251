// One task in full: its fields, evidence, output, notes and history.

import { attempt, note, offered } from "./actions.js";
import { get, taskPath } from "./api.js";
import { STATUSES, awaitsApproval, mark, tags } from "./cards.js";
import { $, el, number, patch, setText, time } from "./dom.js";
import { openEditor } from "./editor.js";
import { coalesced } from "./loading.js";
import { entry, logIn, withLinks } from "./log.js";
import { go, route } from "./route.js";

const LINKS_AT_MOST = 30;
const OUTPUT_POLL_MS = 1000; // Output grows without changing the store, so no event tells of it.
const node = $("#panel");
let shown = { path: null, task: null };
let outputTimer = null;

const pathNow = () => route.task && taskPath(route.list, route.task);
const loadHistory = logIn($("#task-history .events"), 20, () => ({ task: route.task ?? 0 }));

const loadTask = coalesced(async () => {
  const path = pathNow();
  if (!path) return;
  const { task } = await get(path).catch((error) => {
    if (error.code === "not_found" && path === pathNow()) go({ task: null });
    throw error;
  });
  if (path !== pathNow()) return;
  const opening = path !== shown.path;
  shown = { path, task };
  draw(task);
  if (opening) {
    node.hidden = false;
    node.scrollTop = 0;
    node.focus();
    $("#output").hidden = true;
    $("#notes form").reset();
  }
  loadOutput();
});

const loadOutput = coalesced(async () => {
  clearTimeout(outputTimer);
  const { path, task } = shown;
  if (!task?.attempt) return;
  const { output, running } = await get(`${path}/output`);
  if (path !== shown.path) return;
  const pre = $("#output pre");
  const following = $("#output").hidden || pre.scrollHeight - pre.scrollTop < pre.clientHeight + 30;
  $("#output").hidden = !output && !running;
  setText($("#output h3"), running ? "Output · running" : "Output");
  setText(pre, output);
  if (following) pre.scrollTop = pre.scrollHeight;
  if (running || task.status === "in_progress")
    outputTimer = setTimeout(loadOutput, OUTPUT_POLL_MS);
});

function draw(task) {
  const section = (title, ...body) =>
    el("section", { "data-key": title }, el("h3", {}, title), body);
  const prose = (title, text) => text && section(title, el("p", { dir: "auto" }, text));
  const command = (title, name) =>
    task[name] && section(title, el("pre", {}, exposed(task[name])), approvalHint(task, name));
  const metadata = Object.keys(task.metadata).length && JSON.stringify(task.metadata, null, 2);
  patch($("#details"), [
    heading(task),
    el("h2", { "data-key": "content", dir: "auto" }, task.content),
    buttons(task),
    facts(task),
    prose("Reason", task.reason),
    prose("Description", task.description),
    prose("Done means", task.acceptance),
    command("Check", "check"),
    command("Run", "run"),
    task.evidence && section("Evidence", el(task.verified ? "p.proof" : "p", {}, task.evidence)),
    metadata && section("Metadata", el("pre", {}, metadata)),
  ]);
  const noted = ({ by, at, text }, key) => entry(key, by, at, el("p", { dir: "auto" }, text));
  patch($("#notes .events"), task.notes.map(noted));
}

function heading(task) {
  const close = { "data-command": "close", "aria-label": "Close the task" };
  return el(
    "header",
    { "data-key": "heading" },
    mark(task.status),
    el("span.id", {}, `#${task.id} · ${STATUSES[task.status]}`),
    tags(task),
    el("button.quiet.icon", close, "✕"),
  );
}

function buttons(task) {
  // A button outlives the reading that it was drawn from, so it acts on the latest.
  const button = ({ label, key, run }, at) =>
    el(
      at === 0 && task.status !== "completed" ? "button.primary" : "button",
      { "data-key": label, title: `Key: ${key}`, onclick: () => attempt(() => run(shown.task)) },
      label,
    );
  const edit = !task.archived && { label: "Edit", key: "e", run: openEditor };
  const [first, ...rest] = offered(task);
  return el(
    "div.buttons",
    { "data-key": "buttons" },
    [first, edit, ...rest].filter(Boolean).map(button),
  );
}

function facts(task) {
  const links = (ids) =>
    ids.length && [
      withLinks(
        ids
          .slice(0, LINKS_AT_MOST)
          .map((id) => `#${id}`)
          .join(" "),
      ),
      ids.length > LINKS_AT_MOST && ` and ${number(ids.length - LINKS_AT_MOST)} more`,
    ];
  const rows = {
    Owner: task.owner && el("bdi", {}, task.owner),
    Attempt: task.attempt > 1 && String(task.attempt),
    Pinned: task.pinned && "Models can't change or drop it",
    "Part of": task.parent && links([task.parent]),
    After: links(task.after),
    "Blocked by": links(task.blocked_by),
    Before: links(task.blocks),
    Added: time(task.created_at),
    Started: task.started_at && time(task.started_at),
    Finished: task.finished_at && time(task.finished_at),
  };
  const row = ([name, value]) => value && [el("dt", {}, name), el("dd", {}, value)];
  return el("dl", { "data-key": "facts" }, Object.entries(rows).map(row));
}

// A command is read here before it is approved, so nothing in it may hide or reorder the rest.
const exposed = (text) => text.replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, "\ufffd");

function approvalHint(task, name) {
  const list = /^\w[\w.-]*$/.test(route.list)
    ? route.list
    : `'${route.list.replaceAll("'", "'\\''")}'`;
  const words = el("code", {}, `punchlist approve ${task.id} --list ${list}`);
  return awaitsApproval(task, name) && el("p.hint", {}, "Not approved yet. In a terminal: ", words);
}

$("#notes form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const field = event.target.elements.text;
  const text = field.value;
  field.value = "";
  if (!(await note(shown.task.id, text))) field.value = text;
});

function close() {
  const focusWasHere = node.contains(document.activeElement);
  const id = shown.task?.id;
  shown = { path: null, task: null };
  node.hidden = true;
  if (focusWasHere) $(`main > section:not([hidden]) [data-task="${id}"]`)?.focus();
}

export const panel = {
  refresh: () => (route.task ? Promise.all([loadTask(), loadHistory()]) : close()),
  task: () => (shown.path === pathNow() ? shown.task : null),
};
