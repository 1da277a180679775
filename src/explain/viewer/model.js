// The recorded data, and what follows from a prefix of one trace.
/* exported data, HOLE, START, LETTERS, count, plural, sentence, snapshot, pathTo */

const data = JSON.parse(document.getElementById("data").textContent);
const HOLE = data.tiles.indexOf("O");
const START = { red: data.tiles.indexOf("R"), blue: data.tiles.indexOf("B") };
const LETTERS = "UDLR";

const count = (number) => number.toLocaleString("en");
const plural = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;

for (const lane of data.lanes) {
  lane.steps = lane.steps.map(([phrase, link, way, red, blue, number], index) => (
    { ...data.phrases[phrase], index, link, way, red, blue, number }
  ));
}

function sentence(step, bounds) {
  const place = (cell) => (cell === HOLE ? "the hole" : `(${Math.floor(cell / data.cols)}, ${cell % data.cols})`);
  const blanks = {
    red: place(step.red),
    blue: place(step.blue),
    way: ["up", "down", "left", "right"][step.way],
    n: step.number,
    bound: bounds.get(step.red),
  };
  return step.text.replace(/\{(\w+)\}/g, (_, blank) => blanks[blank]);
}

// The tilts that lead from the root to a node, as letters.
function pathTo(lane, node) {
  let path = "";
  for (let step = node; step.link >= 0; step = lane.steps[step.link]) {
    path = step.side === "forward" ? LETTERS[step.way] + path : path + LETTERS[step.way];
  }
  return path;
}

// Everything known after the first `time` steps. It is worked out afresh for each frame, so
// going back is no different from going forward.
function snapshot(lane, time) {
  const now = {
    counters: [0, 0, 0],
    heat: new Map(),
    bounds: new Map(),
    threshold: null,
    nodes: [],
    opened: new Uint8Array(time),
    step: lane.steps[time - 1],
    node: null,
  };
  for (let index = 0; index < time; index += 1) {
    const step = lane.steps[index];
    if (step.kind === "threshold") {
      now.threshold = step.number;
      continue;
    }
    now.counters[step.kind === "expand" ? 0 : 1] += 1;
    if (step.kind === "duplicate") now.counters[2] += 1;
    if (step.side === "bound") {
      if (step.kind !== "duplicate") now.bounds.set(step.red, step.number);
      continue;
    }
    now.node = step.kind === "expand" && step.link >= 0 ? lane.steps[step.link] : step;
    if (step.kind === "expand") {
      now.opened[now.node.index] = 1;
      now.heat.set(step.red, (now.heat.get(step.red) ?? 0) + 1);
      // Iterative deepening begins a new tree each time it returns to the start.
      if (step.side === "forward" && step.number === 0) now.nodes = [];
    }
    if (now.node === step) now.nodes.push(step);
  }
  return now;
}
