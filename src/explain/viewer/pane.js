// One strategy's pane in the race.
import { LETTERS, sentence } from "explain/viewer/lane.js";
import { roll } from "explain/viewer/scene.js";
import { Snapshot } from "explain/viewer/snapshot.js";
import { TreePicture } from "explain/viewer/tree.js";
import { startOf } from "web/board.js";
import { find, findAll, fromTemplate, make, part } from "web/dom.js";
import { count, plural } from "web/words.js";

/**
 * @import { Lane, Step } from "explain/viewer/lane.js"
 * @import { Board } from "web/board.js"
 */

/** How many entries of the queue or stack are listed. */
const LISTED = 12;

export class Pane {
  /** @type {TreePicture | undefined} */
  #tree;
  #time = -1;

  /**
   * @param {Lane} lane
   * @param {Board} board
   * @param {{ goTo: (step: number) => void, pause: () => void }} timeline
   */
  constructor(lane, board, timeline) {
    const { name, description, totals, totalSteps } = lane.facts;
    this.lane = lane;
    this.board = board;
    this.root = fromTemplate("#race-pane");
    Object.assign(part("h2", this.root), { textContent: name, title: description });
    const repeats = lane.isCut ? undefined : lane.steps.filter(({ kind }) => kind === "repeat").length;
    this.#fill(".total", [...totals, repeats]);
    const ending = part(".ending", this.root);
    ending.textContent = lane.isCut ? `Cut at ${count(lane.length)} of ${count(totalSteps)}` : `End: ${plural(totalSteps, "step")}`;
    ending.addEventListener("click", () => timeline.goTo(lane.length));
    part(".tree", this.root).addEventListener("click", (event) => {
      timeline.pause();
      this.#inspect(this.#tree?.nodeAt(event.offsetX, event.offsetY));
    });
  }

  /**
   * @param {string} column
   * @param {(number | undefined)[]} numbers
   */
  #fill(column, numbers) {
    findAll(`td${column}`, HTMLElement, this.root).forEach((cell, index) => {
      const number = numbers[index];
      cell.textContent = number === undefined ? "not known" : count(number);
    });
  }

  /**
   * Shows a step of the timeline. A search that has ended stays on its last.
   * @param {number} timeline
   * @param {number} duration for how many milliseconds the marbles roll
   * @param {boolean} force whether to draw again what is shown already
   */
  show(timeline, duration, force) {
    const { lane } = this;
    const time = Math.min(timeline, lane.length);
    if (time === this.#time && !force) return;
    this.#time = time;
    const now = new Snapshot(lane, time);
    this.#fill(".now", now.counters);
    this.#showFrontier(now);
    const result = `${lane.isCut ? "The trace is cut here. In the end" : "Result"}: ${lane.facts.outcome}. `;
    part(".result", this.root).textContent = time === lane.length ? result : "";

    // A depth-first search goes on after its best win, to see that none is shorter. Its end shows that win.
    const win = time === lane.length && !lane.isCut ? now.nodes.findLast(({ kind }) => kind === "won") : undefined;
    const step = win ?? now.step;
    const opening = lane.length > 0 ? `${lane.facts.description}.` : "";
    const earlier = step !== now.step && `That win came at step ${count((step?.index ?? 0) + 1)}. The rest showed that none is shorter.`;
    part(".sentence", this.root).textContent = earlier || (step ? sentence(step, this.board, now.bounds) : opening);
    this.#draw(now, step?.side === "bound" || step?.kind === "threshold" ? undefined : step, win ?? now.node, duration);
  }

  /**
   * @param {Snapshot} now
   * @param {Step | undefined} step the one whose state the board shows
   * @param {Step | undefined} ringed
   * @param {number} duration
   */
  #draw(now, step, ringed, duration) {
    const { board } = this;
    const to = step ?? startOf(board);
    const from = step?.side === "forward" && step.way >= 0 && step.link >= 0 ? this.lane.steps[step.link] : to;
    const focus = !step && now.step?.side === "bound" ? now.step.red : -1;
    roll(find(".board", HTMLCanvasElement, this.root), { board, from, to, heat: now.heat, bounds: now.bounds, focus }, duration);
    this.#tree = new TreePicture(find(".tree", HTMLCanvasElement, this.root), now, ringed);
  }

  /** @param {Snapshot} now */
  #showFrontier(now) {
    const { lane } = this;
    const { taken: nodes, neverTaken } = lane.facts.recursive ? { taken: now.stack(), neverTaken: 0 } : now.queue();
    const chip = (/** @type {Step} */ node) => {
      const path = lane.pathTo(node);
      const text = lane.facts.recursive ? (LETTERS[node.way] ?? "start") : path.length > 7 ? `…${path.slice(-6)}` : path;
      return make("span", { className: node.side, title: path }, text);
    };
    const title = `${lane.facts.recursive ? "Stack, top first" : "Queue"} (${count(nodes.length)}):`;
    const rest = nodes.length > LISTED ? " …" : neverTaken > 0 ? ` ${count(neverTaken)} passed over` : "";
    const threshold = now.threshold === undefined ? "" : `Threshold ${now.threshold}. `;
    const entries = now.nodes.length > 0 ? [title, ...nodes.slice(0, LISTED).map(chip), rest] : [];
    part(".frontier", this.root).replaceChildren(make("strong", {}, threshold), ...entries);
  }

  /** @param {Step | undefined} node of the tree, to be shown on the board */
  #inspect(node) {
    if (!node || !this.#tree) return;
    const { now } = this.#tree;
    const path = this.lane.pathTo(node);
    part(".result", this.root).textContent = `Node from step ${count(node.index + 1)}${path && `, path ${path}`}. `;
    part(".sentence", this.root).textContent = sentence(node, this.board, now.bounds);
    this.#draw(now, node, node, 250);
    this.#time = -1;
  }
}
