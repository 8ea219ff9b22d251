// One task in full: what it needs, its change and its check, then its fields and history.

import { force, offered } from "./actions.js";
import { getTask, taskPath } from "./api.js";
import { STATUSES, awaitsApproval, hasDoubt, isInQuestion, mark, tags } from "./cards.js";
import { attempt } from "./changes.js";
import { $, el, number, patch, time } from "./dom.js";
import { openEditor } from "./editor.js";
import { coalesced } from "./loading.js";
import { entry, logIn, taskLink } from "./log.js";
import { exposed } from "./long_text.js";
import { KINDS, advice, needsOf } from "./needs.js";
import { followOutput } from "./output.js";
import { awaitsReply, showReply } from "./reply.js";
import { showReview } from "./review.js";
import { replaceRoute, route } from "./route.js";
import { toast } from "./toasts.js";

const LINKS_AT_MOST = 30;
const node = $("#panel");
let shown = { path: null, id: null, task: null }; // `task` is null until it has loaded.

const taskHistory = logIn($("#task-history .events"), 20, () => ({ task: route.task ?? 0 }));

const loadTask = coalesced(async () => {
  const asked = shown;
  if (!asked.path) return;
  const { task } = await getTask(asked).catch((error) => {
    if (error.code === "not_found" && asked === shown) leaveMissingTask();
    throw error;
  });
  if (asked !== shown) return;
  shown.task = task;
  node.ariaBusy = null;
  draw(task);
  showReply(task);
  showReview(task);
  followOutput(task);
});

// The address is replaced, since Back would otherwise return to it, and be sent on again.
function leaveMissingTask() {
  if (!shown.task) toast(`There is no task #${shown.id} in ${shown.list}.`);
  replaceRoute({ task: null });
}

// The last task goes at once, so that nothing of it shows, or is acted on, under the next one's id.
function turnTo(list, id) {
  const [focusWasHere, before] = [node.contains(document.activeElement), shown.id];
  shown = { path: id && taskPath({ list, id }), list, id, task: null };
  showReply(null);
  showReview(null);
  followOutput(null);
  taskHistory.clear();
  node.hidden = !id;
  $("#app").classList.toggle("reading", Boolean(id));
  if (id) {
    node.ariaBusy = "true";
    patch($("#summary"), [heading(el("span.id", {}, `#${id} · Loading…`))]);
    node.scrollTop = 0;
    node.focus();
  } else if (focusWasHere) $(`main > section:not([hidden]) [data-task="${before}"]`)?.focus();
}

function draw(task) {
  const section = (title, ...body) =>
    el("section", { "data-key": title }, el("h3", {}, title), body);
  const prose = (title, text) => text && section(title, el("p", { dir: "auto" }, text));
  const command = (title, name) =>
    task[name] && section(title, el("pre", {}, exposed(task[name])), approvalHint(task, name));
  const metadata = Object.keys(task.metadata).length && JSON.stringify(task.metadata, null, 2);
  patch($("#summary"), [
    heading(
      mark(task.status),
      el("span.id", {}, `#${task.id} · ${STATUSES[task.status]}`),
      tags(task),
    ),
    el("h2", { "data-key": "content", dir: "auto" }, task.content),
    ...attention(task),
  ]);
  patch($("#about"), [
    buttons(task),
    !awaitsReply(task) && prose("Reason", task.reason),
    !isInQuestion(task) && task.findings.length && section("Findings", findings(task)),
    prose("Description", task.description),
    prose("Done means", task.acceptance),
  ]);
  patch($("#fields"), [
    command("Check", "check"),
    command("Run", "run"),
    task.evidence && section("Evidence", el(task.verified ? "p.proof" : "p", {}, task.evidence)),
  ]);
  patch($("#facts"), [
    section("Details", facts(task)),
    metadata && section("Metadata", el("pre", {}, metadata)),
  ]);
  $("#notes").hidden = !task.notes.length;
  const noted = ({ by, at, text }, key) => entry(key, by, at, el("p", { dir: "auto" }, text));
  patch($("#notes .events"), task.notes.map(noted));
}

function findings(task) {
  const items = task.findings.map((finding) => el("li", {}, finding));
  return el("ul.findings", {}, items);
}

// Why the task needs the person. Its own fields are asked first, since a long list's needs are cut.
function attention(task) {
  const box = (kind, ...body) => {
    const { name, tone } = KINDS[kind];
    return el(`section.attention.${tone}`, { "data-key": kind }, el("h3", {}, name), body);
  };
  const said = (text) => el("p", { dir: "auto" }, text);
  const boxes = needsOf(task)
    .filter(({ kind }) => !KINDS[kind].action)
    .map((need) => box(need.kind, said(exposed(need.detail)), advice(need)));
  if (!awaitsReply(task)) return boxes;
  if (isInQuestion(task)) {
    const kind = task.stale ? "stale" : hasDoubt(task) ? "doubt" : "objection";
    return [box(kind, findings(task)), ...boxes];
  }
  const reason = said(task.reason ?? "No reason was given.");
  return [box(task.status === "failed" ? "failure" : "question", reason), ...boxes];
}

function heading(...parts) {
  const close = { "data-command": "close", "aria-label": "Close the task" };
  return el("header", { "data-key": "heading" }, parts, el("button.quiet.icon", close, "✕"));
}

function buttons(task) {
  const leads = task.status !== "completed" && !attention(task).length;
  // A button outlives the reading that it was drawn from, so it acts on the latest.
  const button = ({ label, key, run }, at) =>
    el(
      at === 0 && leads ? "button.primary" : "button",
      {
        "data-key": label,
        title: key && `Key: ${key}`,
        onclick: () => attempt(() => run(shown.task)),
      },
      label,
    );
  const edit = !task.archived && { label: "Edit", key: "e", run: openEditor };
  const forced = task.flags.includes("check_failed") && { label: "Complete anyway", run: force };
  const [first, ...rest] = offered(task);
  return el(
    "div.buttons",
    { "data-key": "buttons" },
    [first, edit, ...rest, forced].filter(Boolean).map(button),
  );
}

function facts(task) {
  const links = (ids) =>
    ids.length && [
      ids.slice(0, LINKS_AT_MOST).map((id) => [taskLink(id), " "]),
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
  return el("dl", {}, Object.entries(rows).map(row));
}

function approvalHint(task, name) {
  const list = /^\w[\w.-]*$/.test(route.list)
    ? route.list
    : `'${route.list.replaceAll("'", "'\\''")}'`;
  const words = el("code", {}, `punchlist approve ${task.id} --list ${list}`);
  return awaitsApproval(task, name) && el("p.hint", {}, "Not approved yet. In a terminal: ", words);
}

export const panel = {
  refresh() {
    const { list, task: id } = route;
    if ((id && taskPath({ list, id })) !== shown.path) turnTo(list, id);
    if (!id) return;
    loadTask();
    taskHistory.refresh();
  },
  task: () => shown.task,
  loaded: async () => (await loadTask()) && Boolean(shown.task),
};
