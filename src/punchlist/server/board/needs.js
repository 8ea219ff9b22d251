// What needs the person, which the board shows before anything else.

import { get, listPath } from "./api.js";
import { $, el, number, patch, setText, time } from "./dom.js";
import { coalesced } from "./loading.js";
import { link, route } from "./route.js";

// `tone` is a class of controls.css. A kind with no `action` is dealt with in a terminal.
export const KINDS = {
  run: { name: "run stopped", tone: "failed" },
  question: { name: "question", tone: "waiting", action: "Answer" },
  failure: { name: "failed", tone: "failed", action: "Send back" },
  doubt: { name: "doubt", tone: "failed", action: "Review" },
  objection: { name: "objection", tone: "failed", action: "Review" },
  stale: { name: "stale", tone: "failed", action: "Review" },
  approval: { name: "to approve", tone: "waiting" },
  runner_died: { name: "runner died", tone: "failed" },
  no_agent: { name: "no agent", tone: "waiting" },
  removed: { name: "removed", tone: "waiting" },
};
const NOTHING = { needs_you: [], more_needs: false, run: null };
const DETAIL_AT_MOST = 600;
let known = NOTHING;

export const needsOf = (task) => known.needs_you.filter((need) => need.task === task.id);
export const runState = () => known.run?.state;
export const needsTab = el("button", {
  hidden: true,
  onclick: () => $("#needs").scrollIntoView({ inline: "start" }),
});

// The server's advice has its commands between backticks.
export const advice = ({ advice: text }) =>
  el(
    "p.hint",
    {},
    text.split(/`(punchlist [^`]*)`/).map((part, at) => (at % 2 ? el("code", {}, part) : part)),
  );

export function needItem(need) {
  const { name, tone, action } = KINDS[need.kind];
  const opens = need.task && need.kind !== "removed";
  const href = opens && link({ task: need.task });
  const subject = need.task ? `#${need.task} ${need.title}` : need.title;
  const removal = (command, label) =>
    el("button", { "data-command": command, "data-id": need.task, value: need.revision }, label);
  return el(
    `li.${tone}`,
    { "data-key": `${need.kind} ${need.task}`, "data-kind": need.kind },
    el("span.tag", {}, name),
    el(
      "div",
      {},
      el(opens ? "a.subject" : "span.subject", { href, dir: "auto" }, subject),
      el("p.detail", { dir: "auto" }, need.detail.slice(0, DETAIL_AT_MOST)),
      !action && need.kind !== "removed" && advice(need),
    ),
    action && el("a.button", { href, "aria-label": `${action} #${need.task}` }, action),
    need.kind === "removed" &&
      el("span.choices", {}, removal("bringBack", "Bring back"), removal("letGo", "Let it go")),
  );
}

function draw() {
  const { needs_you: needs, more_needs: hasMore, run } = known;
  const count = `${number(needs.length)}${hasMore ? "+" : ""}`;
  const appears = $("#needs").hidden && needs.length;
  $("#needs").hidden = needsTab.hidden = !needs.length;
  setText($("#needs .count"), count);
  setText(needsTab, `Needs you ${count}`);
  patch($("#needs ul"), needs.map(needItem));
  const waits = run?.resumes_at && ["The run waits until ", time(run.resumes_at), `: ${run.cause}`];
  $("#run").replaceChildren(...(waits || []));
  return appears;
}

const load = coalesced(async () => {
  const { list } = route;
  const found = await get(`${listPath(list)}/needs`);
  if (list !== route.list) return;
  const [before, isFirst] = [JSON.stringify(known), known === NOTHING];
  known = found;
  if (draw() && isFirst) $("#columns").scrollLeft = 0; // On a phone it is the first column.
  if (JSON.stringify(known) !== before) dispatchEvent(new Event("written")); // Cards show them too.
});

export const needs = {
  refresh: load,
  clear() {
    known = NOTHING;
    draw();
  },
};
