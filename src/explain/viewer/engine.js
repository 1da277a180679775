// The engine: the project's Rust, compiled to WebAssembly. engine/mod.rs has the requests.
import { start } from "web/call.js";
import { part } from "web/dom.js";
import { unpack } from "web/packed.js";

/**
 * @typedef {{ error: string, places: [row: number, col: number][] }} Fault
 * @typedef {{ number: number | null, limit: number | null }} Problem
 * @typedef {{ max_expanded: number, max_memory: number, max_depth: number }} Budget
 * @typedef {{ name: string, description: string, usual: number, least: number, most: number, isWhole: boolean }} Parameter
 * @typedef {{ name: string, description: string, needsLimit: boolean, parameters: Parameter[], heuristics: [name: string, idea: string][] }} Strategy
 * @typedef {{ strategies: Strategy[], budget: Budget, problems: Problem[], takesLimit: boolean }} Catalogue
 *
 * @typedef {object} Survey
 * @property {[red: number, blue: number, depth: number, toWin: number | null, next: number[]][]} vertices in order of depth
 * @property {boolean} graphIsComplete
 * @property {string | null} best the moves of a cheapest win
 * @property {number | null} cost
 * @property {number[][]} route the states along that win
 * @property {boolean} bestIsKnown
 * @property {string | null} likelierGoal
 *
 * @typedef {{ request: object, done: (response: any) => void, progress?: (expanded: number) => void }} Job
 */

/** How long a search that is no longer wanted may go on, in milliseconds, before its worker is ended. */
const GRACE = 25;

const module = await WebAssembly.compile(await unpack(part("#engine")).arrayBuffer());

/** For requests that take no time. Searches go through a `Channel`. */
export const ask = await start(module);

/** @type {Map<string, Catalogue>} */
const catalogues = new Map(["marbles", "tiles", "grid"].map((puzzle) => [puzzle, ask({ puzzle, catalogue: {} })]));

/**
 * A puzzle of the user's own has an empty one.
 * @param {string} puzzle
 * @returns {Catalogue}
 */
export const catalogueOf = (puzzle) => catalogues.get(puzzle) ?? { strategies: [], problems: [], takesLimit: false, budget: { max_expanded: 0, max_memory: 0, max_depth: 0 } };

/**
 * The state at the start and after each move that can be played: the cells of red and blue, or the tiles.
 * @param {{ puzzle: string, board: string }} settings
 * @param {string} moves
 * @returns {number[][]}
 */
export const play = ({ puzzle, board }, moves) => ask({ puzzle, play: { board, moves } });

// A classic worker, since a page that is opened from a file may start no module worker. Its import
// fails if it is ended at once.
const workerSource = `const serve = import(${JSON.stringify(import.meta.resolve("web/call.js"))})
  .then((call) => call.serve, () => () => postMessage({ error: "the browser could not start the engine", places: [] }));
onmessage = async ({ data }) => (await serve)(data);`;
const workerAddress = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

/** A worker that does jobs in turn, and drops them when others are wanted. */
export class Channel {
  /** @type {Job[]} */
  #waiting = [];
  /** @type {{ key: string, job?: Job } | undefined} */
  #running;
  #timer = 0;
  #worker = this.#newWorker();

  #newWorker() {
    const worker = new Worker(workerAddress);
    worker.onmessage = ({ data }) => (data.progress ? this.#running?.job?.progress?.(data.progress) : this.#finish(data));
    return worker;
  }

  /** @param {Job[]} jobs they replace all earlier ones */
  run(jobs) {
    const same = jobs.find((job) => JSON.stringify(job.request) === this.#running?.key);
    this.#waiting = jobs.filter((job) => job !== same);
    if (!this.#running) return this.#startNext();
    const wasWanted = this.#running.job !== undefined;
    this.#running.job = same;
    if (same) clearTimeout(this.#timer);
    else if (wasWanted) this.#timer = setTimeout(() => this.#restart(), GRACE);
    return undefined;
  }

  #restart() {
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = this.#newWorker();
    this.#startNext();
  }

  /** @param {unknown} response */
  #finish(response) {
    const done = this.#running?.job?.done;
    clearTimeout(this.#timer);
    this.#startNext();
    done?.(response);
  }

  #startNext() {
    const job = this.#waiting.shift();
    this.#running = job && { key: JSON.stringify(job.request), job };
    if (job) this.#worker.postMessage({ module, request: job.request });
  }
}
