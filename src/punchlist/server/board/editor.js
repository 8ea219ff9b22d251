// The form that adds or edits a task.

import { announce } from "./actions.js";
import { Refusal, get, listPath, taskPath, write } from "./api.js";
import { submitOnEnter } from "./dialogs.js";
import { $ } from "./dom.js";
import { route } from "./route.js";

const dialog = $("#editor");
const form = $("form", dialog);
const FIELDS = [...form.elements].filter((field) => field.name);
const GUARDED_TRIES = 3;
let editing = null;

export function openEditor(task = null) {
  form.reset();
  if (task) for (const field of FIELDS) fill(field, task[field.name]);
  editing = { list: route.list, task, opened: entered() };
  $("h2", form).textContent = task ? `Edit #${task.id}` : "New task";
  $(".problem", form).textContent = "";
  dialog.showModal();
}

function fill(field, value) {
  if (field.type === "checkbox") field.checked = value;
  else field.value = Array.isArray(value) ? value.join(", ") : (value ?? "");
}

function entered() {
  const read = ({ name, type, checked, value }) => {
    if (type === "checkbox") return checked;
    return name === "after" ? value.split(/[\s,]+/).filter(Boolean) : value.trim() || null;
  };
  return Object.fromEntries(FIELDS.map((field) => [field.name, read(field)]));
}

const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

async function save() {
  const { list, task, opened } = editing;
  const changed = Object.entries(entered()).filter(([name, value]) => differ(value, opened[name]));
  const fields = Object.fromEntries(changed);
  if (!task) {
    const change = await write("POST", `${listPath(list)}/tasks`, fields);
    announce(list, change, `Added #${change.task.id}.`);
  } else if (changed.length) {
    announce(list, await saveEdit(fields), `Saved #${task.id}.`);
  }
}

// Only a change to the same field is a clash. A revision is the whole list's, so on a list that
// never rests the last try relies on the comparison alone.
async function saveEdit(fields) {
  const path = taskPath(editing.list, editing.task.id);
  for (let tries = 0; ; tries++) {
    const { task, revision } = await get(path);
    requireNoClash(task, Object.keys(fields));
    const guard = tries < GUARDED_TRIES ? { expected_revision: revision } : {};
    try {
      return await write("PATCH", path, { ...fields, ...guard });
    } catch (error) {
      if (error.code !== "conflict" || tries >= GUARDED_TRIES) throw error;
    }
  }
}

function requireNoClash(task, names) {
  const clashes = names.filter((name) => differ(task[name], editing.task[name]));
  if (!clashes.length) return;
  editing.task = task;
  const theirs = clashes.map((name) => `${name} is now “${task[name] ?? ""}”`).join("; ");
  const message = `Someone changed this while you edited: ${theirs}. Save again to replace that.`;
  throw new Refusal({ code: "clash", message });
}

form.addEventListener("keydown", (event) => {
  const multiline = event.target.name === "description" && !event.ctrlKey && !event.metaKey;
  if (event.target.matches("textarea") && !multiline) submitOnEnter(event);
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  try {
    await save();
    dialog.close();
  } catch (error) {
    $(".problem", form).textContent = error.message;
  } finally {
    form.ariaBusy = null;
  }
});
