// How a task looks in brief, in a column or in the graph.

import { taskPath } from "./api.js";
import { el } from "./dom.js";
import { KINDS, needsOf, runState } from "./needs.js";
import { link, route } from "./route.js";

export const STATUSES = {
  pending: "To do",
  in_progress: "In progress",
  waiting: "Waiting",
  completed: "Done",
  failed: "Failed",
  cancelled: "Cancelled",
};

export const awaitsApproval = (task, name) => task.flags.includes(`${name}_unapproved`);
export const hasDoubt = (task) => ["doubtful", "unchanged"].includes(task.proof);
const hasObjection = (task) => task.flags.includes("objection");
export const canBeAccepted = (task) => hasDoubt(task) || hasObjection(task);
export const isInQuestion = (task) => canBeAccepted(task) || task.stale;

// The tasks whose checks this page is waiting for.
const checking = new Set();
const redraw = () => dispatchEvent(new Event("written"));
export const checksUnderWay = {
  add: (task) => (checking.add(taskPath(task)), redraw()),
  delete: (task) => (checking.delete(taskPath(task)), redraw()),
};

export const mark = (status) =>
  el(`span.mark.${status}`, { role: "img", "aria-label": STATUSES[status] });

const tag = (kind, text) => el(`span.tag.${kind}`, {}, text);

// What a task's check showed. Only a doubt looks like a warning.
export function gradeTag(task) {
  if (task.stale) return tag("alarm", "stale");
  if (hasDoubt(task)) return tag("alarm", task.proof);
  if (task.verified) return tag("completed", task.proof === "proven" ? "✓ proven" : "✓ verified");
  return task.status === "completed" && tag("plain", "unverified");
}

// A task is called ready only if nothing is known to keep it from being done.
function standing(task) {
  const [blocker, ...others] = task.blocked_by;
  const idle = needsOf(task).find(({ kind }) => ["runner_died", "no_agent"].includes(kind));
  if (idle) return tag(KINDS[idle.kind].tone, KINDS[idle.kind].name);
  if (blocker) return tag("plain", `after #${blocker}${others.length ? ` +${others.length}` : ""}`);
  if (task.flags.includes("subtask_failed")) return tag("failed", "subtask failed");
  if (!task.ready) return task.status === "pending" && tag("plain", "subtasks");
  if (awaitsApproval(task, "run")) return null;
  if (runState() === "waiting") return tag("waiting", "run waits");
  if (["stopped", "died"].includes(runState())) return tag("waiting", "run stopped");
  return tag("ready", "ready");
}

export function tags(task) {
  const open = ["pending", "in_progress", "waiting"].includes(task.status) && !task.archived;
  const unapproved = awaitsApproval(task, "check") || awaitsApproval(task, "run");
  const isChecking = checking.has(taskPath(task));
  return [
    isChecking && tag("in_progress", "checking…"),
    !isChecking && task.flags.includes("check_failed") && tag("failed", "check failed"),
    open && task.priority !== "medium" && tag(task.priority, task.priority),
    open && standing(task),
    open && unapproved && tag("waiting", "unapproved"),
    hasObjection(task) && tag("alarm", "objection"),
    gradeTag(task),
    task.archived && tag("plain", "archived"),
  ];
}

export function card(task, attributes = {}) {
  const owner = task.status === "completed" ? null : task.owner;
  const aside = task.reason ?? owner ?? (task.parent ? `part of #${task.parent}` : "");
  const id = el("span.id", {}, `#${task.id}`);
  const shared = {
    href: link({ task: task.id }),
    "data-key": task.id,
    "data-task": task.id,
    "aria-current": route.task === task.id && "true",
    title: task.content.slice(0, 500),
  };
  return el(
    `a.card.${task.status}`,
    { ...shared, ...attributes },
    el("span.top", {}, mark(task.status), id, el("bdi.aside", {}, aside.slice(0, 200)), tags(task)),
    el("span.content", { dir: "auto" }, task.content.slice(0, 300)),
  );
}
