// Short messages, and questions.

import { $, el } from "./dom.js";

const TOAST_MS = 7000;

// A new message replaces the last. `lasting` is for one that says what is under way.
export function toast(text, { action, lasting = false } = {}) {
  const act = () => (node.remove(), action.run());
  const node = el(
    "div.toast",
    {},
    el("span", {}, text),
    action && el("button", { onclick: act }, action.label),
  );
  $("#toasts").replaceChildren(node);
  if (!lasting) setTimeout(() => node.remove(), TOAST_MS);
  return node;
}

// Resolves to the text that was entered, or to null if the person backed out.
export function ask({ title, label, confirm, value = "", required = false }) {
  const field = el("textarea", { rows: 2, required, autofocus: true, onkeydown: submitOnEnter });
  field.value = value;
  const buttons = [dismissal("Back"), el("button.primary", { value: "yes" }, confirm)];
  return open(title, el("label", {}, label, field), buttons).then((yes) =>
    yes ? field.value : null,
  );
}

export function confirmDespite({ title, text, output, confirm }) {
  const body = [el("p", {}, text), output && el("pre", {}, output)];
  const back = dismissal("Close");
  back.autofocus = true;
  return open(title, body, [el("button.danger", { value: "yes" }, confirm), back]);
}

const dismissal = (text) => el("button", { type: "button", "data-command": "dismiss" }, text);

function open(title, body, buttons) {
  const form = el(
    "form",
    { method: "dialog" },
    el("h2", {}, title),
    body,
    el("footer", {}, buttons),
  );
  const dialog = el("dialog", { "aria-label": title }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

export function submitOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  event.target.form.requestSubmit($("button.primary", event.target.form));
}
