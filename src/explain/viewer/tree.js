// Lays out and draws a search tree.
import { GREEN, arrowDown, arrowUp, bar, diamond, dot, paint, square } from "explain/viewer/marks.js";
import { clear, colour } from "web/board.js";

/**
 * @import { Step } from "explain/viewer/lane.js"
 * @import { Mark } from "explain/viewer/marks.js"
 * @import { Snapshot } from "explain/viewer/snapshot.js"
 */

/** @type {Record<string, Mark>} in drawing order: the rarer kinds go on top */
export const MARKS = {
  duplicate: { label: "seen, dropped", colour: "#999", shape: square },
  cut: { label: "cut off", colour: "#aa4499", shape: bar },
  repeat: { label: "seen, kept", colour: "red", shape: arrowUp },
  lost: { label: "loses", colour: "#2b8fd0", shape: arrowDown },
  expanded: { label: "expanded", colour: "ink", shape: dot },
  passed: { label: "passed over", colour: "#56b4e9", shape: dot },
  kept: { label: "waiting", colour: "#e69f00", shape: dot },
  won: { label: "win", colour: GREEN, shape: diamond },
};
const MARGIN = 10;
/** The room that the figures of a node need, in pixels. */
const [LABEL_WIDTH, LABEL_HEIGHT] = [54, 13];

export class TreePicture {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Snapshot} now
   * @param {Step | undefined} ringed
   */
  constructor(canvas, now, ringed) {
    const { context, width, height } = clear(canvas);
    this.context = context;
    this.now = now;
    /** The place of each node. */
    this.x = new Float32Array(now.time);
    this.y = new Float32Array(now.time);
    this.radius = this.#layOut(width, height);
    this.#drawNodes();
    if (ringed) this.#drawPath(ringed, colour("red"));
    const win = now.nodes.findLast(({ kind }) => kind === "meeting") ?? now.bestWin();
    if (win) this.#drawWin(win);
    if (now.lane.facts.estimates) this.#writeCosts(ringed, width);
  }

  /**
   * Gives each leaf an equal share of the width, and centres each node over its leaves. A backward
   * tree grows up from the bottom, toward the forward one. Returns the radius of a node.
   * @param {number} width
   * @param {number} height
   */
  #layOut(width, height) {
    const { nodes, time } = this.now;
    const [leaves, next] = [new Uint32Array(time), new Uint32Array(time)];
    const sides = { forward: { leaves: 0, depth: 0, next: 0 }, backward: { leaves: 0, depth: -1, next: 0 } };
    const sideOf = (/** @type {Step} */ node) => (node.side === "forward" ? sides.forward : sides.backward);
    for (const node of nodes.toReversed()) {
      leaves[node.index] ||= 1;
      if (node.link >= 0) leaves[node.link] += leaves[node.index];
      else sideOf(node).leaves += leaves[node.index];
      sideOf(node).depth = Math.max(sideOf(node).depth, node.number);
    }
    const rows = Math.max(3, sides.forward.depth + sides.backward.depth + 1);
    const [across, row] = [width - 2 * MARGIN, (height - 2 * MARGIN) / rows];
    for (const node of nodes) {
      const first = node.link >= 0 ? next[node.link] : sideOf(node).next;
      if (node.link >= 0) next[node.link] += leaves[node.index];
      else sideOf(node).next += leaves[node.index];
      next[node.index] = first;
      this.x[node.index] = MARGIN + ((first + leaves[node.index] / 2) * across) / sideOf(node).leaves;
      this.y[node.index] = MARGIN + (node.side === "forward" ? node.number : rows - node.number) * row;
    }
    return Math.max(1.5, Math.min(5, (0.6 * across) / Math.max(sides.forward.leaves, sides.backward.leaves), 0.4 * row));
  }

  /** @param {number} node */
  #place(node) {
    return /** @type {[number, number]} */ ([this.x[node], this.y[node]]);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #edge(from, to) {
    if (to < 0) return;
    this.context.moveTo(...this.#place(from));
    this.context.lineTo(...this.#place(to));
  }

  /** @param {Step} node */
  #markOf({ kind, index, takenAt }) {
    if (kind !== "kept" && kind !== "expand") return kind === "meeting" ? "won" : kind;
    if (this.now.expanded[index]) return "expanded";
    return takenAt < 0 ? "passed" : "kept";
  }

  #drawNodes() {
    const { context, now } = this;
    // Thousands of nodes share a few pixels. Drawing one of a kind on each keeps playing smooth.
    /** @type {Record<string, Map<number, Step>>} */
    const byMark = Object.fromEntries(Object.keys(MARKS).map((mark) => [mark, new Map()]));
    for (const node of now.nodes) {
      byMark[this.#markOf(node)].set(Math.round(this.y[node.index]) * 4096 + Math.round(this.x[node.index] / 2), node);
    }
    context.beginPath();
    Object.values(byMark).forEach((nodes) => nodes.forEach((node) => this.#edge(node.index, node.link)));
    context.strokeStyle = colour("line");
    context.stroke();
    for (const [name, mark] of Object.entries(MARKS)) {
      const places = [...byMark[name].values()].map((node) => this.#place(node.index));
      paint(context, mark, places, name === "won" ? Math.max(3.5, this.radius) : this.radius);
    }
  }

  /**
   * Rings a node, and draws the way to it from its root.
   * @param {Step} node
   * @param {string} style
   */
  #drawPath(node, style) {
    const { context } = this;
    context.beginPath();
    this.now.lane.ancestry(node).forEach(({ index, link }) => this.#edge(index, link));
    dot(context, ...this.#place(node.index), this.radius + 4);
    context.strokeStyle = style;
    context.lineWidth = 2;
    context.stroke();
  }

  /**
   * Writes g + h = f beside the ringed node, then those on the way to it, then all others that have room.
   * @param {Step | undefined} ringed
   * @param {number} width
   */
  #writeCosts(ringed, width) {
    const { context, now } = this;
    /** @type {[number, number][]} */
    const taken = [];
    Object.assign(context, { font: "11px system-ui, sans-serif", strokeStyle: colour("shade"), fillStyle: colour("ink"), lineWidth: 3 });
    for (const node of [...(ringed ? now.lane.ancestry(ringed) : []), ...(now.nodes.length <= 40 ? now.nodes : [])]) {
      const [[g, h, f], [x, y]] = [now.lane.costs(node), this.#place(node.index)];
      const offset = this.radius + 2 + LABEL_WIDTH / 2;
      const middle = x + offset + LABEL_WIDTH / 2 < width ? x + offset : x - offset;
      if (f === undefined || taken.some(([left, top]) => Math.abs(left - middle) < LABEL_WIDTH && Math.abs(top - y) < LABEL_HEIGHT)) continue;
      taken.push([middle, y]);
      context.strokeText(`${g}+${h}=${f}`, middle, y);
      context.fillText(`${g}+${h}=${f}`, middle, y);
    }
  }

  /** @param {Step} win a node that wins, or by which one side came upon a node of the other */
  #drawWin(win) {
    this.#drawPath(win, GREEN);
    if (win.twin < 0) return;
    this.#drawPath(this.now.lane.steps[win.twin], GREEN);
    this.context.beginPath();
    this.#edge(win.index, win.twin);
    this.context.lineWidth = 4;
    this.context.stroke();
  }

  /**
   * The node nearest to a point, if there is any.
   * @param {number} x
   * @param {number} y
   */
  nodeAt(x, y) {
    const distance = (/** @type {Step} */ { index }) => Math.hypot(this.x[index] - x, this.y[index] - y);
    const { nodes } = this.now;
    return nodes.length === 0 ? undefined : nodes.reduce((best, other) => (distance(other) < distance(best) ? other : best));
  }
}
