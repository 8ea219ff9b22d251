// The graph view. A long list is shown as the neighbourhood of one task.

import { get, listPath, taskPath } from "./api.js";
import { card } from "./cards.js";
import { $, el, number, patch, setText } from "./dom.js";
import { layOut } from "./layout.js";
import { coalesced } from "./loading.js";
import { route } from "./route.js";

const NODES_AT_MOST = 150;
const PADDING = 48;
const viewport = $("#viewport");
const canvas = $("#canvas");
let drawn = { list: null, centre: null, nodes: [] };
let total = 0;
let chosenScale = null; // Until the person zooms, the graph shrinks to fit, while it stays legible.

async function currentTask(list) {
  for (const query of [{ status: "in_progress" }, { ready: true }, {}]) {
    const { tasks } = await get(`${listPath(list)}/tasks`, { ...query, limit: 1 });
    if (tasks.length) return tasks[0].id;
  }
  return null;
}

const load = coalesced(async () => {
  const { list, task } = route;
  const previous = drawn.list === list ? drawn.centre : null;
  const centre = task ?? previous ?? (await currentTask(list));
  const whole = total <= NODES_AT_MOST;
  const path = whole ? `${listPath(list)}/tasks` : `${taskPath(list, centre)}/linked`;
  const { tasks } = await get(path, { limit: NODES_AT_MOST }).catch((error) => {
    if (error.code === "not_found" && drawn.centre) {
      drawn.centre = null; // It was deleted, so look for another.
      load();
    }
    throw error;
  });
  if (list !== route.list) return;
  const scope = `${number(tasks.length)} of ${number(total)} tasks: those linked to #${centre}`;
  setText($("#graph-scope"), whole ? "" : scope);
  drawn = { list, centre, nodes: draw(tasks) };
  if (centre !== previous) reveal(nodeOf(centre));
});

function draw(tasks) {
  const { nodes, edges, width, height } = layOut(tasks, {
    width: viewport.clientWidth - PADDING,
    height: viewport.clientHeight - PADDING,
  });
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  rescale();
  patch(canvas, [
    el("svg", { "data-key": "edges", "aria-hidden": true, width, height }, edges.map(line)),
    ...nodes.map(({ task, x, y }) => card(task, { style: { left: `${x}px`, top: `${y}px` } })),
  ]);
  return nodes;
}

function line({ kind, from, to, path }) {
  const met = from.status === "completed" ? ".met" : "";
  const chosen = [from.id, to.id].includes(route.task) ? ".chosen" : "";
  return el(`path.${kind}${met}${chosen}`, { d: path });
}

const nodeOf = (id) => $(`[data-task="${id}"]`, canvas);
const reveal = (node) => node?.scrollIntoView({ block: "nearest", inline: "nearest" });

function step(direction) {
  const here = drawn.nodes.find(({ task }) => nodeOf(task.id) === document.activeElement);
  const [dx, dy] = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] }[direction] ?? [];
  const ahead = (node) => (node.x - here.x) * dx + (node.y - here.y) * dy;
  const aside = (node) => Math.abs((node.x - here.x) * dy + (node.y - here.y) * dx);
  const cost = (node) => ahead(node) + 3 * aside(node);
  const next = here
    ? drawn.nodes.filter((node) => ahead(node) > 0).sort((a, b) => cost(a) - cost(b))[0]?.task.id
    : drawn.centre;
  nodeOf(next)?.focus({ preventScroll: true });
  reveal(nodeOf(next));
}

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

function rescale() {
  const fitting = (viewport.clientWidth - 1) / (Number.parseInt(canvas.style.width) + PADDING);
  canvas.style.zoom = chosenScale ?? clamp(fitting, 0.7, 1);
}

export function zoom(factor) {
  chosenScale = clamp(canvas.style.zoom * factor, 0.2, 1.6);
  rescale();
}

// The panel opens after the graph is drawn, and may take the room that the chosen task was in.
new ResizeObserver(() => {
  rescale();
  reveal(nodeOf(route.task));
}).observe(viewport);

viewport.addEventListener("pointermove", (event) => {
  if (event.pointerType !== "mouse" || event.buttons !== 1) return;
  viewport.scrollBy(-event.movementX, -event.movementY);
});

export const graph = {
  refresh(info) {
    total = info.total;
    return load();
  },
  step,
  find: (id) => drawn.nodes.find(({ task }) => task.id === id)?.task,
};
