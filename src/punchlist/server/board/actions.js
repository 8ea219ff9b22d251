// The changes that a person can make. The server decides what is allowed; this only asks.

import { Refusal, listPath, taskPath, write } from "./api.js";
import { ask, confirmDespite, toast } from "./dialogs.js";
import { route } from "./route.js";

// Only this page's own changes: "the last person's change" may be a worker's.
const undoable = [];

// Say what a write did, offer to undo it, and have the page redrawn.
export function announce(list, change, text) {
  if (change.changed) undoable.push({ list, revision: change.revision });
  const ids = (some) =>
    some
      .slice(0, 5)
      .map((id) => `#${id}`)
      .join(", ") + (some[5] ? "…" : "");
  const more = [
    change.unblocked.length && `Now ready: ${ids(change.unblocked)}.`,
    change.stuck.length && `Now stuck: ${ids(change.stuck)}.`,
    ...change.warnings,
  ];
  const told = [change.changed ? text : "Nothing changed.", ...more].filter(Boolean).join(" ");
  toast(told, { action: change.changed && { label: "Undo", run: undo } });
  dispatchEvent(new Event("written"));
}

// Run something that the server may refuse. Resolves to whether it went through.
export async function attempt(action) {
  try {
    await action();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message).classList.add("problem");
    return false;
  }
}

export const undo = () =>
  attempt(async () => {
    const last = undoable.pop();
    if (!last) return toast("Nothing that you did on this page is left to undo.");
    await write("POST", `${listPath(last.list)}/undo`, { revision: last.revision });
    toast("Undone.");
    dispatchEvent(new Event("written"));
  });

// Naming the attempt keeps a person from ending work that began after they looked.
async function move(task, verb, done, fields = {}, list = route.list) {
  const path = `${taskPath(list, task.id)}/${verb}`;
  const change = await write("POST", path, { attempt: task.attempt, ...fields });
  announce(list, change, `${done} #${task.id}${change.task.verified ? ", verified" : ""}.`);
}

async function complete(task, fields = {}, list = route.list) {
  const checking = task.check && toast(`Running the check of #${task.id}…`, { lasting: true });
  try {
    await move(task, "complete", "Completed", fields, list);
  } catch (error) {
    if (checking) checking.remove();
    if (error.code === "evidence_required" && !fields.evidence) return completeWithEvidence(task);
    if (error.output === undefined) throw error;
    const forced = await confirmDespite({
      title: error.code === "check_failed" ? "The check failed" : "The sign-off failed",
      text: error.message.split("\n")[0],
      output: error.output,
      confirm: "Complete anyway, unverified",
    });
    if (forced) await move(task, "complete", "Forced", { ...fields, force: true }, list);
  }
}

async function completeWithEvidence(task) {
  const question = { label: "What shows that it is done?", confirm: "Complete", required: true };
  const evidence = await ask({ title: `Complete #${task.id}`, ...question });
  if (evidence !== null) await complete(task, { evidence });
}

const withReason = (verb, confirm, done) => async (task) => {
  const question = { label: "Why?", confirm, required: verb === "wait" };
  const reason = await ask({ title: `${confirm}: #${task.id}`, ...question });
  if (reason !== null) await move(task, verb, done, { reason });
};

async function remove(task) {
  const { list } = route;
  announce(list, await write("DELETE", taskPath(list, task.id)), `Deleted #${task.id}.`);
}

// `to` is the status that an action leads to. It is offered for a task in any other `from` status.
const UNSETTLED = ["pending", "in_progress", "waiting", "failed"];
const ANY = [...UNSETTLED, "completed", "cancelled"];
export const ACTIONS = [
  { label: "Start", key: "s", to: "in_progress", run: (task) => move(task, "start", "Started") },
  { label: "Complete", key: "d", to: "completed", run: (task) => complete(task) },
  {
    label: "Reopen",
    key: "r",
    to: "pending",
    from: ANY,
    run: (t) => move(t, "reopen", "Reopened"),
  },
  { label: "Complete with evidence", key: "D", to: "completed", run: completeWithEvidence },
  { label: "Wait", key: "w", to: "waiting", run: withReason("wait", "Wait", "Waiting on") },
  { label: "Fail", key: "f", to: "failed", run: withReason("fail", "Mark as failed", "Failed") },
  { label: "Cancel", key: "c", to: "cancelled", run: withReason("cancel", "Give up", "Cancelled") },
  { label: "Delete", key: "Delete", from: ANY, run: remove },
];

export function offered(task) {
  if (task.archived) return ACTIONS.filter((action) => action.from);
  return ACTIONS.filter(
    ({ from = UNSETTLED, to }) => from.includes(task.status) && to !== task.status,
  );
}

export const note = (id, text) =>
  attempt(async () => {
    const { list } = route;
    announce(list, await write("POST", `${taskPath(list, id)}/note`, { text }), `Noted on #${id}.`);
  });

export const editGoal = (old) =>
  attempt(async () => {
    const { list } = route;
    const label = "What is this list for? A new goal on a finished list archives its tasks.";
    const goal = await ask({ title: "Goal", label, confirm: "Save", value: old });
    if (goal === null || goal.trim() === old) return;
    announce(list, await write("PATCH", listPath(list), { goal }), "Saved the goal.");
  });

export const archiveFinished = () =>
  attempt(async () => {
    const { list } = route;
    announce(list, await write("POST", `${listPath(list)}/clear`), "Archived the finished tasks.");
  });
