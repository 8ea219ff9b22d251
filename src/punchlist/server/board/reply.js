// The panel's one text box: a note, an answer, or why a task is sent back or accepted. What is
// typed stays with its task until it is sent.

import { postOnce, taskPath } from "./api.js";
import { canBeAccepted, isInQuestion } from "./cards.js";
import { attempt, change } from "./changes.js";
import { $, same, setText } from "./dom.js";
import { drafts } from "./drafts.js";
import { submitOnEnter } from "./forms.js";
import { toast } from "./toasts.js";

const form = $("#reply");
const box = form.elements.text;
const buttons = Object.fromEntries([...form.querySelectorAll("button")].map((b) => [b.value, b]));
const sending = new Set();
let shown = null;

const keyOf = (task) => task && [task.list, task.id, "reply"];
const draftOf = (task) => drafts.get(keyOf(task)) ?? { text: "", memo: {} };
const isQuestion = (task) => task.status === "waiting" && !isInQuestion(task);

export const awaitsReply = (task) =>
  !task.archived && (["waiting", "failed"].includes(task.status) || isInQuestion(task));

export function showReply(task) {
  if (task && !same(keyOf(task), keyOf(shown))) box.value = draftOf(task).text;
  shown = task;
  if (!task) return;
  const awaited = awaitsReply(task);
  setText(buttons.answer, isQuestion(task) ? "Answer" : "Send back");
  buttons.answer.hidden = !awaited && task.status !== "completed";
  buttons.answer.classList.toggle("primary", awaited);
  buttons.accept.hidden = !canBeAccepted(task);
  const prompt = isQuestion(task) ? "Your answer" : "What should be done differently?";
  box.placeholder = awaited ? prompt : "Leave a note";
  box.ariaLabel = isQuestion(task) ? "Your answer" : "Note";
}

export const focusReply = () => box.focus();

async function send(task, verb) {
  const { text, memo } = draftOf(task);
  const fields = verb === "accept" ? { reason: text } : { text };
  const answered = isQuestion(task) ? "Answered" : "Sent back";
  const done = { note: "Noted on", answer: answered, accept: "Accepted" }[verb];
  // A reply is to the attempt that the person read, not to one that has begun since.
  const guard = verb === "answer" && { attempt: task.attempt };
  const post = () => postOnce(memo, `${taskPath(task)}/${verb}`, { ...fields, ...guard });
  const sent = await attempt(() => change(task.list, post, () => `${done} #${task.id}`));
  // More may have been typed while this was on its way.
  const typed = draftOf(task).text;
  const rest = sent && typed.startsWith(text) ? typed.slice(text.length).trimStart() : typed;
  if (rest) drafts.set(keyOf(task), { text: rest, memo });
  else drafts.forget(keyOf(task));
  if (same(keyOf(task), keyOf(shown))) box.value = rest;
}

export async function reply(task, verb) {
  const path = taskPath(task);
  if (sending.has(path)) return;
  if (verb !== "accept" && !draftOf(task).text.trim()) {
    toast("Write what the agent should know first.");
    return focusReply();
  }
  sending.add(path);
  await send(task, verb).finally(() => sending.delete(path));
}

// A phone's keyboard has no Shift+Enter, so there Enter makes a new line.
if (matchMedia("(pointer: coarse)").matches) box.dataset.long = "";
box.addEventListener("input", () =>
  drafts.set(keyOf(shown), { ...draftOf(shown), text: box.value }),
);
box.addEventListener("keydown", submitOnEnter);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  reply(shown, event.submitter?.value ?? "note");
});
