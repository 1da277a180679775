// The reachable states in rows by distance from the start, once for each strategy.
/* global data, count, plural, pen, MARKS, keyEntry */
/* exported drawGraphs */

// Above this many states the edges would be one grey sheet.
const MOST_STATES_WITH_EDGES = 1500;

// Indexed by a lane's `touches`, capped at 3.
const TOUCHES = [
  { label: "never reached", colour: "#bbb", shape: MARKS.kept.shape, scale: 0.6 },
  { label: "generated only", colour: "#e69f00", shape: MARKS.duplicate.shape, scale: 1 },
  { label: "expanded once", colour: "#1a1a1a", shape: MARKS.kept.shape, scale: 1 },
  { label: "expanded again and again", colour: "#d55e00", shape: MARKS.lost.shape, scale: 1.15 },
];

const vertices = data.vertices.map(([, , depth, toWin, next]) => ({ depth, wins: toWin === 1, next }));
const layers = [];
for (const vertex of vertices) (layers[vertex.depth] ??= []).push(vertex);

const graphCanvases = data.lanes.map((lane) => {
  const root = document.getElementById("graph-pane").content.firstElementChild.cloneNode(true);
  const expanded = lane.touches.filter((touches) => touches > 1);
  const times = expanded.reduce((sum, touches) => sum + touches - 1, 0);
  root.querySelector("h2").textContent = lane.name;
  root.querySelector("p").textContent = `Expanded ${count(expanded.length)} of these states, ${plural(times, "time")} in all.`;
  document.querySelector("#graph .panes").append(root);
  return root.querySelector("canvas");
});

document.getElementById("graph-note").textContent = `${
  data.graphIsComplete ? `All ${plural(vertices.length, "reachable state")}` : `The ${count(vertices.length)} states nearest the start, of more`
}. The start is at the top, and each row is one move further from it. Colours are for the whole search, even where its trace is cut.`;
for (const mark of [...TOUCHES, { ...MARKS.won, label: "one tilt from a win" }]) keyEntry(document.getElementById("graph-key"), mark);

function drawGraph(canvas, lane) {
  const { context, width, height } = pen(canvas);
  const row = Math.min(70, (height - 24) / Math.max(1, layers.length - 1));
  const widest = Math.max(...layers.map((layer) => layer.length));
  const radius = Math.max(1.2, Math.min(6, row * 0.35, (width / widest) * 0.35));
  layers.forEach((layer, depth) => layer.forEach((vertex, place) => {
    [vertex.x, vertex.y] = [8 + ((place + 0.5) / layer.length) * (width - 16), 12 + depth * row];
    // A crowded row spreads over several lines.
    if (layer.length * 3 > width) vertex.y += ((place % 5) - 2) * Math.min(3, row / 6);
  }));
  for (const vertex of vertices.length <= MOST_STATES_WITH_EDGES ? vertices : []) {
    for (const to of vertex.next.map((index) => vertices[index])) {
      context.strokeStyle = to.depth > vertex.depth ? "#0003" : "#00000012";
      context.beginPath();
      context.moveTo(vertex.x, vertex.y);
      context.lineTo(to.x, to.y);
      context.stroke();
    }
  }
  const paint = ({ colour, shape }, size, chosen) => {
    context.beginPath();
    vertices.forEach((vertex, index) => chosen(vertex, index) && shape(context, vertex.x, vertex.y, size));
    context.fillStyle = colour;
    context.fill();
  };
  paint(MARKS.won, radius * 1.35, (vertex) => vertex.wins);
  TOUCHES.forEach((mark, level) => paint(mark, Math.max(level > 0 ? 2 : 1, radius * mark.scale), (_, index) => Math.min(3, lane.touches[index]) === level));
}

function drawGraphs() {
  data.lanes.forEach((lane, index) => drawGraph(graphCanvases[index], lane));
}
