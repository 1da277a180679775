// One strategy's pane in the race.
import { sentence, wordsFor } from "explain/viewer/lane.js";
import { PUZZLES } from "explain/viewer/puzzles.js";
import { Snapshot } from "explain/viewer/snapshot.js";
import { TreePicture } from "explain/viewer/tree.js";
import { find, findAll, fromTemplate, make, part } from "web/dom.js";
import { count, plural } from "web/words.js";

/**
 * @import { Lane, Step } from "explain/viewer/lane.js"
 * @import { AnyBoard, Moment } from "explain/viewer/puzzles.js"
 */

/** How many entries of the queue or stack are listed. */
const LISTED = 12;
/** How many of a recursive search's last thresholds are listed. */
const LISTED_THRESHOLDS = 4;

export class Pane {
  /** @type {TreePicture | undefined} */
  #tree;
  #time = -1;

  /**
   * @param {Lane} lane
   * @param {AnyBoard} board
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
    const result = `${lane.isCut ? "The trace is cut here. In the end" : "Result"}: ${this.#outcome()}. `;
    part(".result", this.root).textContent = time === lane.length ? result : "";

    // A search may go on after its best win, to see that none is better. Its end shows that win.
    const isOver = time === lane.length;
    const win = isOver && !lane.isCut ? now.bestWin(lane.facts.cost) : undefined;
    const step = win ?? now.step;
    const opening = lane.length > 0 ? `${lane.facts.description}.` : "";
    const said = win && win !== now.step ? this.#afterword(win) : step && sentence(lane, step, this.board, now.bounds);
    part(".sentence", this.root).textContent = said ?? opening;
    const shown = step?.side === "bound" || step?.kind === "threshold" ? undefined : step;
    this.#draw({ now, step: shown, node: win ?? now.node, hasEnded: isOver && lane.facts.path !== null, duration });
  }

  /** The path of a grid is on its map, and too long for words. */
  #outcome() {
    const { outcome, cost, route } = this.lane.facts;
    return this.board.puzzle === "grid" && cost !== null ? `a cost of ${cost.toFixed(2)}, in ${plural(route.length - 1, "move")}` : outcome;
  }

  /** @param {Step} win one that came before the search's last step */
  #afterword(win) {
    const { path, isCheapest, hasUnitCosts } = this.lane.facts;
    const [when, better] = [`at step ${count(win.index + 1)}`, hasUnitCosts ? "shorter" : "cheaper"];
    const size = hasUnitCosts ? `in ${plural(win.number, "move")}` : `that costs ${win.cost / 100}`;
    if (path === null) return `It saw a win ${size} ${when}, but had not shown that none is ${better}.`;
    return `That win came ${when}.${isCheapest ? ` The rest showed that none is ${better}.` : ""}`;
  }

  /** @param {Moment} moment */
  #draw(moment) {
    PUZZLES[this.board.puzzle].drawSearch(find(".board", HTMLCanvasElement, this.root), this.board, moment);
    const canvas = find(".tree", HTMLCanvasElement, this.root);
    this.#tree = canvas.clientHeight > 0 ? new TreePicture(canvas, moment.now, moment.node) : undefined;
  }

  /** @param {Snapshot} now */
  #showFrontier(now) {
    const { recursive } = this.lane.facts;
    const { taken: nodes, neverTaken } = recursive ? { taken: now.stack(), neverTaken: 0 } : now.queue();
    const title = `${recursive ? "Stack, top first" : "Queue"} (${count(nodes.length)}):`;
    const rest = nodes.length > LISTED ? " …" : neverTaken > 0 ? ` ${count(neverTaken)} passed over` : "";
    // Each threshold of a recursive search is a new round. Any other search only learns that no win costs less.
    const rounds = now.thresholds.slice(recursive ? -LISTED_THRESHOLDS : -1);
    const threshold = rounds.length === 0 ? "" : `${recursive ? "Threshold" : "No win below"} ${rounds.join(" → ")}. `;
    const entries = now.nodes.length > 0 ? [title, ...nodes.slice(0, LISTED).map((node) => this.#frontierEntry(node)), rest] : [];
    part(".frontier", this.root).replaceChildren(make("strong", {}, threshold), ...entries);
  }

  /**
   * A node is shown on a grid by its cell, on a stack by its last move, and in a queue by its path.
   * @param {Step} node
   */
  #frontierEntry(node) {
    const { lane } = this;
    const path = lane.pathTo(node);
    const [, , f] = lane.costs(node);
    const byMoves = lane.facts.recursive ? (lane.facts.moves[node.way]?.[0] ?? "start") : path.length > 7 ? `…${path.slice(-6)}` : path;
    const text = this.board.puzzle === "grid" ? wordsFor(lane, node.state, this.board)[0] : byMoves;
    return make("span", { className: node.side, title: path }, f === undefined ? text : `${text} f ${f}`);
  }

  /** @param {Step | undefined} node of the tree, to be shown on the board */
  #inspect(node) {
    if (!node || !this.#tree) return;
    const { now } = this.#tree;
    const path = this.lane.pathTo(node);
    part(".result", this.root).textContent = `Node from step ${count(node.index + 1)}${path && `, path ${path}`}. `;
    part(".sentence", this.root).textContent = sentence(this.lane, node, this.board, now.bounds);
    this.#draw({ now, step: node, node, hasEnded: false, duration: 250 });
    this.#time = -1;
  }
}
