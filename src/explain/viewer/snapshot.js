// What follows from the first steps of a search. It is worked out afresh for each frame, so going
// back is no different from going forward.

/** @import { Lane, Step } from "explain/viewer/lane.js" */

export class Snapshot {
  /** Expanded, generated, duplicates and repeats. */
  counters = [0, 0, 0, 0];
  /** @type {Map<number, number>} how often a state with red on each cell, or on a grid each cell, was expanded */
  heat = new Map();
  /** @type {Map<number, number>} for each cell, the least moves that red needs from there, as far as that is known */
  bounds = new Map();
  /** @type {number[]} each one so far */
  thresholds = [];
  /** @type {Step[]} the tree, parents before their children */
  nodes = [];
  /** @type {Step | undefined} the node that was last made or expanded */
  node;

  /**
   * @param {Lane} lane
   * @param {number} time how many steps have been taken
   */
  constructor(lane, time) {
    this.lane = lane;
    this.time = time;
    /** @type {Step | undefined} */
    this.step = lane.steps[time - 1];
    this.expanded = new Uint8Array(time);
    this.replaced = new Uint8Array(time);
    for (let index = 0; index < time; index += 1) this.#add(lane.steps[index]);
  }

  /** @param {Step} step */
  #add(step) {
    if (step.kind === "threshold") {
      this.thresholds.push(step.cost / 100);
      return;
    }
    this.counters[step.kind === "expand" ? 0 : 1] += 1;
    if (step.kind === "duplicate") this.counters[2] += 1;
    if (step.kind === "repeat") this.counters[3] += 1;
    if (step.side === "bound") {
      if (step.kind !== "duplicate") this.bounds.set(step.cell, step.number);
      return;
    }
    if (step.kind === "kept" && step.twin >= 0) this.replaced[step.twin] = 1;
    this.node = step.kind === "expand" && step.link >= 0 ? this.lane.steps[step.link] : step;
    if (step.kind === "expand") {
      this.expanded[this.node.index] = 1;
      this.heat.set(step.cell, (this.heat.get(step.cell) ?? 0) + 1);
      // Iterative deepening begins a new tree each time it returns to the start.
      if (step.side === "forward" && step.number === 0) this.nodes = this.nodes.filter(({ side }) => side === "backward");
    }
    if (this.node === step) this.nodes.push(step);
  }

  /**
   * The latest win of this cost, or with `null` the cheapest so far.
   * @param {number | null} [cost]
   */
  bestWin(cost = null) {
    const wins = this.nodes.filter(({ kind }) => kind === "won");
    const wanted = cost === null ? wins.reduce((least, win) => Math.min(least, win.cost), Infinity) : 100 * cost;
    return wins.findLast((win) => Math.abs(win.cost - wanted) < 1);
  }

  /** The nodes that have been kept, and not expanded. */
  waiting() {
    return this.nodes.filter(({ kind, index }) => (kind === "kept" || kind === "repeat") && !this.expanded[index]);
  }

  /**
   * The nodes that wait. Their order is that in which the recording goes on to take them, so it is
   * right for any strategy. Those that it never takes are counted apart.
   */
  queue() {
    const waiting = this.waiting();
    const taken = waiting.filter(({ takenAt }) => takenAt >= 0).sort((a, b) => a.takenAt - b.takenAt);
    return { taken, neverTaken: waiting.filter(({ takenAt, index }) => takenAt < 0 && !this.replaced[index]).length };
  }

  /** The calls of a recursive search, top first. The top is the node that the next step works on. */
  stack() {
    /** @type {Step | undefined} */
    const next = this.lane.steps[this.time];
    return next?.side === "forward" && next.link >= 0 ? this.lane.ancestry(this.lane.steps[next.link]) : [];
  }
}
