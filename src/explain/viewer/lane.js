// One recorded search, as engine/lane.rs writes it. It imports nothing, so that Node can load it.

/**
 * A node of the search tree is known by the index of the step that made it. -1 is "none".
 * @typedef {object} Step
 * @property {number} index
 * @property {"expand" | "kept" | "repeat" | "duplicate" | "cut" | "lost" | "won" | "meeting" | "threshold"} kind
 * @property {"forward" | "backward" | "bound"} side
 * @property {string} text its sentence, with blanks
 * @property {number} link the node that was tilted or expanded
 * @property {number} way
 * @property {number} red
 * @property {number} blue
 * @property {number} number the depth, bound or threshold
 * @property {number} twin the node that this one replaces or meets
 * @property {number} takenAt the step that expands this node
 *
 * @typedef {object} Message
 * @property {string} name
 * @property {string} description
 * @property {string} outcome
 * @property {string | null} path
 * @property {[expanded: number, generated: number, duplicates: number]} totals
 * @property {number | null} peakBytes
 * @property {number} totalSteps
 * @property {boolean} recursive
 * @property {number[]} touches for each state of the graph: 0 if never reached, else one more than its expansions
 * @property {Pick<Step, "kind" | "side" | "text">[]} phrases
 * @property {ArrayLike<number>} steps
 */

export const LETTERS = "UDLR";
const NUMBERS_PER_STEP = 8;

export class Lane {
  /** @type {Step[] | undefined} */
  #steps;

  /** @param {Message} message */
  constructor(message) {
    this.facts = message;
    this.length = message.steps.length / NUMBERS_PER_STEP;
    this.isCut = this.length < message.totalSteps;
  }

  /** They are read when first needed, since the editor shows only the totals. */
  get steps() {
    const { steps: numbers, phrases } = this.facts;
    this.#steps ??= Array.from({ length: this.length }, (_, index) => {
      const at = (/** @type {number} */ place) => numbers[index * NUMBERS_PER_STEP + place];
      const { kind, side, text } = phrases[at(0)];
      return { index, kind, side, text, link: at(1), way: at(2), red: at(3), blue: at(4), number: at(5), twin: at(6), takenAt: at(7) };
    });
    return this.#steps;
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
   * The tilts between a node and its root, in the order in which they are played.
   * @param {Step} node
   */
  pathTo(node) {
    const letters = this.ancestry(node).map(({ way }) => LETTERS[way] ?? "");
    return (node.side === "forward" ? letters.reverse() : letters).join("");
  }
}

/**
 * @param {Step} step
 * @param {{ cols: number, tiles: string }} board
 * @param {Map<number, number>} bounds of each cell
 */
export function sentence(step, { cols, tiles }, bounds) {
  const place = (/** @type {number} */ cell) => (tiles[cell] === "O" ? "the hole" : `(${Math.floor(cell / cols)}, ${cell % cols})`);
  /** @type {Record<string, unknown>} */
  const blanks = {
    red: place(step.red),
    blue: place(step.blue),
    way: ["up", "down", "left", "right"][step.way],
    n: step.number,
    bound: bounds.get(step.red),
  };
  return step.text.replace(/\{(\w+)\}/g, (_, blank) => String(blanks[blank]));
}
