// Lays out and draws a search tree. Each kind of node has a shape as well as a colour.
/* global pen */
/* exported MARKS, drawTree, keyEntry */

const dot = (context, x, y, r) => {
  context.moveTo(x + r, y);
  context.arc(x, y, r, 0, 2 * Math.PI);
};
const polygon = (corners) => (context, x, y, r) => {
  context.moveTo(x + corners[0][0] * r, y + corners[0][1] * r);
  corners.forEach(([dx, dy]) => context.lineTo(x + dx * r, y + dy * r));
  context.closePath();
};

// In drawing order: the rarer kinds go on top.
const MARKS = {
  duplicate: { label: "duplicate", colour: "#aaa", shape: polygon([[-0.8, -0.8], [0.8, -0.8], [0.8, 0.8], [-0.8, 0.8]]) },
  cut: { label: "cut off", colour: "#aa4499", shape: polygon([[-1.3, -0.5], [1.3, -0.5], [1.3, 0.5], [-1.3, 0.5]]) },
  lost: { label: "blue drops", colour: "#0072b2", shape: polygon([[-1.2, -1], [1.2, -1], [0, 1.3]]) },
  opened: { label: "expanded", colour: "#1a1a1a", shape: dot },
  kept: { label: "waiting", colour: "#e69f00", shape: dot },
  won: { label: "win", colour: "#009e73", shape: polygon([[0, -1.8], [1.6, 0], [0, 1.8], [-1.6, 0]]) },
};

// One entry of a key: a mark and its label.
function keyEntry(parent, { label, colour, shape }) {
  const [entry, canvas] = [document.createElement("span"), document.createElement("canvas")];
  [canvas.width, canvas.height] = [32, 32];
  const context = canvas.getContext("2d");
  context.fillStyle = colour;
  shape(context, 16, 16, 9);
  context.fill();
  entry.append(canvas, label);
  parent.append(entry);
}

// Gives each leaf an equal share of the width, and centres each node over its leaves. Parents
// come before their children in `nodes`, so one pass each way is enough.
function layOut(nodes, width, height) {
  const last = nodes.at(-1).index;
  const [leaves, next] = [new Uint32Array(last + 1), new Uint32Array(last + 1)];
  let [total, deepest] = [0, 3];
  for (const node of nodes.toReversed()) {
    leaves[node.index] ||= 1;
    if (node.link >= 0) leaves[node.link] += leaves[node.index];
    else total += leaves[node.index];
    deepest = Math.max(deepest, node.number);
  }
  const margin = 10;
  const [slot, row] = [(width - 2 * margin) / total, (height - 2 * margin) / deepest];
  let nextRoot = 0;
  for (const node of nodes) {
    const first = node.link >= 0 ? next[node.link] : nextRoot;
    if (node.link >= 0) next[node.link] += leaves[node.index];
    else nextRoot += leaves[node.index];
    next[node.index] = first;
    node.x = margin + (first + leaves[node.index] / 2) * slot;
    // A backward tree grows up from the bottom.
    node.y = margin + (node.side === "forward" ? node.number : deepest - node.number) * row;
  }
  return Math.max(1.5, Math.min(5, slot * 0.6, row * 0.4));
}

function drawTree(canvas, lane, now, ringed) {
  const { context, width, height } = pen(canvas);
  if (now.nodes.length === 0) return;
  const radius = layOut(now.nodes, width, height);
  // Thousands of nodes share a few pixels. Drawing one of a kind on each keeps playing smooth.
  const byMark = Object.fromEntries(Object.keys(MARKS).map((mark) => [mark, new Map()]));
  for (const node of now.nodes) {
    const mark = now.opened[node.index] ? "opened" : node.kind;
    byMark[mark].set(Math.round(node.y) * 4096 + Math.round(node.x / 2), node);
  }
  const edge = (node) => {
    context.moveTo(node.x, node.y);
    context.lineTo(lane.steps[node.link].x, lane.steps[node.link].y);
  };
  context.beginPath();
  Object.values(byMark).forEach((nodes) => nodes.forEach((node) => node.link >= 0 && edge(node)));
  context.strokeStyle = "#d0d0d0";
  context.stroke();
  for (const [mark, { colour, shape }] of Object.entries(MARKS)) {
    context.beginPath();
    byMark[mark].forEach((node) => shape(context, node.x, node.y, mark === "won" ? Math.max(3.5, radius) : radius));
    context.fillStyle = colour;
    context.fill();
  }
  context.beginPath();
  for (let node = ringed; node.link >= 0; node = lane.steps[node.link]) edge(node);
  dot(context, ringed.x, ringed.y, radius + 4);
  context.strokeStyle = "#d55e00";
  context.lineWidth = 2;
  context.stroke();
}
