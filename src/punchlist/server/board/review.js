// What a task changed, and what its check printed.

import { get, taskPath } from "./api.js";
import { isInQuestion } from "./cards.js";
import { changeSize, drawDiff } from "./diff.js";
import { $, el, plural, same, time } from "./dom.js";
import { coalesced } from "./loading.js";
import { cutNotice, ending } from "./long_text.js";

const OUTPUT_AT_FIRST = 6000;
const ABSENT = ["no_snapshot", "not_run"];

// A part of the panel that is read again when `version` changes, and redrawn only if it differs.
function part(section, route, version, draw) {
  let task = null;
  let read = null;
  let drawn = null;
  const load = coalesced(async () => {
    if (!task) return;
    const asked = [taskPath(task), version(task)];
    if (same(asked, read)) return;
    const isMissed = isInQuestion(task); // Someone who must judge it is told why there is none.
    const found = await get(`${asked[0]}/${route}`).catch((error) => {
      if (!ABSENT.includes(error.code)) throw error;
      return isMissed && { absent: error.message };
    });
    if (!task || taskPath(task) !== asked[0]) return;
    read = asked;
    if (same(found, drawn)) return;
    drawn = found;
    section.hidden = !found;
    const nodes = found.absent ? [el("p.hint", {}, found.absent)] : found && draw(found);
    section.replaceChildren(...(nodes || []).filter(Boolean));
    for (const pre of section.querySelectorAll("pre")) pre.scrollTop = pre.scrollHeight;
  });
  return (shown) => {
    task = shown;
    if (task) return load();
    read = drawn = null;
    section.hidden = true;
  };
}

function change(diff) {
  const sum = (name) => diff.files.reduce((total, file) => total + file[name], 0);
  const size = changeSize({ added: sum("added"), removed: sum("removed") });
  if (!diff.files.length) return [el("h3", {}, "Change"), el("p", {}, "No file changed.")];
  const heading = el("h3", {}, `Change · ${plural(diff.files.length, "file")} `, size);
  const others = diff.shared_with.map((id) => `#${id}`).join(", ");
  const warning = el("p", {}, `This may also hold work on ${others}, done in the same folder.`);
  return others ? [heading, warning, drawDiff(diff)] : [heading, drawDiff(diff)];
}

function lastCheck({ passed, exit_code: code, seconds, at, output, cut }) {
  const verdict = code === null ? "timed out" : passed ? "passed" : `failed with exit ${code}`;
  return [
    el("h3", {}, "Last check"),
    el(`p.verdict.${passed ? "completed" : "failed"}`, {}, `It ${verdict} `, [
      `in ${seconds.toFixed(1)}s, at `,
      time(at),
    ]),
    cut && cutNotice("It printed more than is kept, so the start is missing."),
    ...(output ? ending(output, OUTPUT_AT_FIRST) : []),
  ];
}

const showChange = part($("#change"), "diff", (task) => task.updated_at, change);
// A check that fails changes no field of its task, so this is read each time.
const showCheck = part($("#last-check"), "check", () => performance.now(), lastCheck);

export function showReview(task) {
  showChange(task);
  showCheck(task?.check ? task : null);
}
