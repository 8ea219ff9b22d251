// Placing a dependency graph in layers. No DOM here.
//
// Inside this file layers advance along x and spread along y. A graph that fits better running
// down the page has the two swapped on the way out.

const CARD = { width: 216, height: 76 };
const RIGHTWARDS = { length: CARD.width, breadth: CARD.height, step: 56, turn: (x, y) => [x, y] };
const DOWNWARDS = { length: CARD.height, breadth: CARD.width, step: 40, turn: (x, y) => [y, x] };
const GAP = 14;
const SWEEPS = 4;
const LANES_AT_MOST = 3000; // Past this many, long edges go straight instead of round the cards.

// Returns each task's place, each edge's SVG path, and the size of the whole.
export function layOut(tasks, room) {
  const overflow = ({ width, height }) => Math.max(width / room.width, height / room.height, 1);
  const [down, right] = [DOWNWARDS, RIGHTWARDS].map((flow) => layered(tasks, flow));
  const graph = overflow(right) < overflow(down) ? right : down;

  // Tasks without links go in a grid below.
  const [across, drop] = [CARD.width + GAP, CARD.height + GAP];
  const perRow = Math.max(1, Math.floor((room.width + GAP) / across));
  const top = graph.nodes.length ? graph.height + 3 * GAP : 0;
  const loose = graph.loose.map((task, at) => ({
    task,
    x: (at % perRow) * across,
    y: top + Math.floor(at / perRow) * drop,
  }));
  const nodes = [...graph.nodes, ...loose];
  return { nodes, edges: graph.edges, ...extent(nodes, graph) };
}

const extent = (nodes, least) => ({
  width: Math.max(least.width, ...nodes.map(({ x }) => x + CARD.width)),
  height: Math.max(least.height, ...nodes.map(({ y }) => y + CARD.height)),
});

function layered(tasks, flow) {
  const nodes = new Map(tasks.map((task) => [task.id, slot(flow.breadth, task)]));
  const edges = edgesAmong(nodes);
  assignLayers(nodes, edges);
  const span = edges.reduce((sum, edge) => sum + edge.to.layer - edge.from.layer - 1, 0);
  for (const edge of edges) edge.route = thread(edge, span <= LANES_AT_MOST);

  const groups = components(nodes.values());
  const linked = groups.filter((group) => group.length > 1);
  let end = 0;
  for (const group of linked) end = place(group, end && end + 3 * GAP, flow);
  const cards = linked.flat().filter((node) => node.task);
  const placed = cards
    .sort((a, b) => a.x - b.x || a.y - b.y)
    .map((node) => {
      const [x, y] = flow.turn(node.x, node.y - flow.breadth / 2);
      return { task: node.task, x, y };
    });
  const [width, height] = flow.turn(0, end);
  return {
    nodes: placed,
    edges: edges.map(({ kind, from, to, route }) => {
      return { kind, from: from.task, to: to.task, path: path(route, flow) };
    }),
    loose: groups.filter((group) => group.length === 1).map(([node]) => node.task),
    ...extent(placed, { width, height }),
  };
}

function path(route, { length, turn }) {
  const at = (x, y) => turn(x, y).join(" ");
  const curves = route.slice(1).map((next, index) => {
    const [x, y] = [route[index].x + length, route[index].y];
    const [end, middle] = [next.x - 8, (x + next.x - 8) / 2];
    return `${index ? "L" : "M"}${at(x, y)}C${at(middle, y)} ${at(middle, next.y)} ${at(end, next.y)}`;
  });
  const { x, y } = route.at(-1);
  return `${curves.join("")}L${at(x - 1, y)}M${at(x - 6, y - 4)}L${at(x - 1, y)}L${at(x - 6, y + 4)}`;
}

// A place in a layer, for a task or for an edge passing through. `y` is its middle.
const slot = (breadth, task, layer = 0) => ({
  task,
  breadth,
  layer,
  x: 0,
  y: 0,
  left: [],
  right: [],
});

function edgesAmong(nodes) {
  return [...nodes.values()]
    .flatMap((node) => [
      ...node.task.after.map((id) => ({ kind: "order", from: nodes.get(id), to: node })),
      { kind: "nesting", from: node, to: nodes.get(node.task.parent) },
    ])
    .filter((edge) => edge.from && edge.to);
}

// A task stands beyond all that must finish first, which includes its ancestors' blockers.
function assignLayers(nodes, edges) {
  const earlier = new Map([...nodes.values()].map((node) => [node, []]));
  for (const { from, to } of edges) earlier.get(to).push(from);
  for (const node of nodes.values()) {
    for (let above = node; (above = nodes.get(above.task.parent));) {
      earlier.get(node).push(...above.task.after.map((id) => nodes.get(id)).filter(Boolean));
    }
  }
  const visited = new Set();
  const visit = (node) => {
    if (!visited.has(node)) {
      visited.add(node);
      node.layer = Math.max(-1, ...earlier.get(node).map(visit)) + 1;
    }
    return node.layer;
  };
  nodes.forEach(visit);
}

function thread({ from, to }, withLanes) {
  const route = [from];
  for (let layer = from.layer + 1; withLanes && layer < to.layer; layer++) {
    route.push(slot(0, null, layer));
  }
  route.push(to);
  route.slice(1).forEach((next, at) => {
    route[at].right.push(next);
    next.left.push(route[at]);
  });
  return route;
}

function components(nodes) {
  const seen = new Set();
  const groups = [];
  for (const start of nodes) {
    if (seen.has(start)) continue;
    const group = new Set([start]); // A set's loop also visits what is added during it.
    for (const node of group) {
      seen.add(node);
      for (const other of [...node.left, ...node.right]) group.add(other);
    }
    groups.push([...group]);
  }
  return groups;
}

// Sweep back and forth, drawing each node level with its neighbours. Returns where it ends.
function place(group, top, flow) {
  const byLayer = Map.groupBy(group, (node) => node.layer);
  const layers = [...byLayer.keys()].sort((a, b) => a - b).map((layer) => byLayer.get(layer));
  for (const layer of layers) spread(layer, (node) => (node.task?.position ?? 0) / 1e9);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const layer of layers.toReversed()) spread(layer, levelWith("right"));
    for (const layer of layers) spread(layer, levelWith("left"));
  }
  const highest = Math.min(...group.map((node) => node.y - node.breadth / 2));
  for (const node of group) {
    node.x = (node.layer - layers[0][0].layer) * (flow.length + flow.step);
    node.y = Math.round(node.y - highest + top);
  }
  return Math.max(...group.map((node) => node.y + node.breadth / 2));
}

const levelWith = (side) => (node) =>
  node[side].length ? node[side].reduce((sum, { y }) => sum + y, 0) / node[side].length : node.y;

// Put each node as near as it can be to where it wants: runs that would overlap share the shift.
function spread(layer, wanted) {
  for (const node of layer) node.wanted = wanted(node);
  layer.sort((a, b) => a.wanted - b.wanted);
  const runs = [];
  let stacked = 0;
  for (const node of layer) {
    node.y = stacked + node.breadth / 2;
    stacked += node.breadth + GAP;
    let run = { nodes: [node], pull: node.wanted - node.y };
    while (runs.length && shift(runs.at(-1)) > shift(run)) {
      const above = runs.pop();
      run = { nodes: [...above.nodes, ...run.nodes], pull: above.pull + run.pull };
    }
    runs.push(run);
  }
  for (const run of runs) for (const node of run.nodes) node.y += shift(run);
}

const shift = (run) => run.pull / run.nodes.length;
