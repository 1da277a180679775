// One recorded search, as engine/lane.rs writes it. It imports nothing, so that Node can load it.

/**
 * A node of the search tree is known by the index of the step that made it. -1 is "none".
 * @typedef {object} Step
 * @property {number} index
 * @property {"expand" | "kept" | "repeat" | "duplicate" | "cut" | "lost" | "won" | "meeting" | "threshold"} kind
 * @property {"forward" | "backward" | "bound"} side
 * @property {string} text its sentence, with blanks
 * @property {number} link the node that was moved from or expanded
 * @property {number} way the number of its move
 * @property {number} state the number of its state
 * @property {number} cell that of red, or on a grid the state's own
 * @property {number} number the depth or the bound
 * @property {number} cost of its path, or the threshold, in hundredths
 * @property {number} twin the node that this one replaces or meets
 * @property {number} takenAt the step that expands this node
 *
 * @typedef {object} Message
 * @property {string} name
 * @property {string} description
 * @property {string} outcome
 * @property {string | null} path
 * @property {number | null} cost
 * @property {number[]} route the states along that path
 * @property {boolean} isCheapest whether it has shown that no path is cheaper
 * @property {boolean} hasUnitCosts
 * @property {[expanded: number, generated: number, duplicates: number]} totals
 * @property {number | null} peakBytes
 * @property {number | null} preparedBytes
 * @property {number} totalSteps
 * @property {boolean} recursive
 * @property {number[]} touches for each state of the graph: 0 if never reached, else one more than its expansions
 * @property {[inPath: string, inSentence: string][]} moves
 * @property {string} separator what stands between the moves of a path
 * @property {number[]} pictures the numbers of each state in turn
 * @property {string[]} texts of each state, where there are no pictures
 * @property {number} stateCount
 * @property {number[] | null} estimates the heuristic's for each state, in hundredths
 * @property {[Step["kind"], Step["side"], string][]} phrases
 * @property {ArrayLike<number>} steps
 */

const NUMBERS_PER_STEP = 8;

export class Lane {
  /** @type {Step[] | undefined} */
  #steps;

  /** @param {Message} message */
  constructor(message) {
    this.facts = message;
    this.length = message.steps.length / NUMBERS_PER_STEP;
    this.isCut = this.length < message.totalSteps;
    this.stride = message.pictures.length / message.stateCount;
  }

  /** They are read when first needed, since the editor shows only the totals. */
  get steps() {
    const { steps: numbers, phrases, pictures } = this.facts;
    this.#steps ??= Array.from({ length: this.length }, (_, index) => {
      const at = (/** @type {number} */ place) => numbers[index * NUMBERS_PER_STEP + place];
      const [[kind, side, text], cell] = [phrases[at(0)], pictures[at(3) * this.stride]];
      return { index, kind, side, text, link: at(1), way: at(2), state: at(3), cell, number: at(4), cost: at(5), twin: at(6), takenAt: at(7) };
    });
    return this.#steps;
  }

  /**
   * What a state is drawn from. The start is state 0.
   * @param {number} state
   */
  picture(state) {
    return this.facts.pictures.slice(state * this.stride, (state + 1) * this.stride);
  }

  /**
   * A node's cost so far and, if the search has a heuristic, the estimate of the rest and their sum.
   * @param {Step} node
   * @returns {[g: number, h?: number, f?: number]}
   */
  costs({ cost, state, side }) {
    const left = side === "forward" ? (this.facts.estimates?.[state] ?? -1) : -1;
    return left < 0 ? [cost / 100] : [cost / 100, left / 100, (cost + left) / 100];
  }

  /**
   * The nodes from this one up to its root.
   * @param {Step} node
   */
  ancestry(node) {
    const nodes = [node];
    while (nodes[nodes.length - 1].link >= 0) nodes.push(this.steps[nodes[nodes.length - 1].link]);
    return nodes;
  }

  /**
   * The moves between a node and its root, in the order in which they are played.
   * @param {Step} node
   */
  pathTo(node) {
    const moves = this.ancestry(node).flatMap(({ way }) => (way < 0 ? [] : [this.facts.moves[way][0]]));
    return (node.side === "forward" ? moves.reverse() : moves).join(this.facts.separator);
  }
}

/**
 * What a sentence calls a state, or each of its marbles.
 * @param {Lane} lane
 * @param {number} state
 * @param {{ puzzle: string, cols: number, tiles: string }} board
 * @returns {string[]}
 */
export function wordsFor(lane, state, { puzzle, cols, tiles }) {
  const numbers = lane.picture(state);
  if (puzzle === "marbles") return numbers.map((cell) => (tiles[cell] === "O" ? "the hole" : `(${Math.floor(cell / cols)}, ${cell % cols})`));
  if (puzzle === "grid") return [`(${numbers[0] % cols}, ${Math.floor(numbers[0] / cols)})`];
  if (puzzle === "tiles") return [numbers.map((tile, cell) => (cell > 0 && cell % cols === 0 ? `/ ${tile}` : tile)).join(" ")];
  return [lane.facts.texts[state].trim().split("\n").map((line) => line.trim().replace(/\s+/g, " ")).join(" / ")];
}

/**
 * @param {Lane} lane
 * @param {Step} step
 * @param {{ puzzle: string, cols: number, tiles: string }} board
 * @param {Map<number, number>} bounds of each cell
 */
export function sentence(lane, step, board, bounds) {
  const [[red, blue], costs] = [wordsFor(lane, step.state, board), lane.costs(step)];
  /** @type {Record<string, unknown>} */
  const blanks = {
    red,
    blue,
    state: red,
    way: lane.facts.moves[step.way]?.[1],
    n: step.number,
    bound: bounds.get(step.cell),
    g: costs[0],
    costs: costs.map((cost, place) => `${"ghf"[place]} = ${cost}`).join(", "),
  };
  return step.text.replace(/\{(\w+)\}/g, (_, blank) => String(blanks[blank]));
}
