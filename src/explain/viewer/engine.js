// The engine: the project's Rust, compiled to WebAssembly. engine/mod.rs has the requests.
import { start } from "web/call.js";
import { part } from "web/dom.js";
import { unpack } from "web/packed.js";

/**
 * @typedef {{ error: string, places: [row: number, col: number][] }} Fault
 * @typedef {{ number: number, limit: number | null }} Problem
 * @typedef {{ max_expanded: number, max_memory: number, max_depth: number }} Budget
 * @typedef {{ name: string, description: string, usual: number, least: number, most: number, isWhole: boolean }} Parameter
 * @typedef {{ name: string, description: string, needsLimit: boolean, parameters: Parameter[] }} Strategy
 *
 * @typedef {object} Survey
 * @property {[red: number, blue: number, depth: number, toWin: number | null, next: number[]][]} vertices in order of depth
 * @property {boolean} graphIsComplete
 * @property {string | null} best
 * @property {boolean} bestIsKnown
 *
 * @typedef {{ request: object, done: (response: any) => void }} Job
 * @import { State } from "web/board.js"
 */

/** How long a search that is no longer wanted may go on, in milliseconds, before its worker is ended. */
const GRACE = 25;

const module = await WebAssembly.compile(await unpack(part("#engine")).arrayBuffer());

/** For requests that take no time. Searches go through a `Channel`. */
export const ask = await start(module);

/** @type {{ strategies: Strategy[], budget: Budget, problems: Problem[] }} */
export const catalogue = ask({ catalogue: {} });

/**
 * The state at the start and after each tilt.
 * @param {string} board
 * @param {string} moves
 * @returns {State[]}
 */
export function play(board, moves) {
  return ask({ play: { board, moves } }).map((/** @type {number[]} */ [red, blue]) => ({ red, blue }));
}

// A classic worker, since a page that is opened from a file may start no module worker.
const workerSource = `const call = import(${JSON.stringify(import.meta.resolve("web/call.js"))});
onmessage = async ({ data }) => (await call).serve(data);`;
const workerAddress = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

/** A worker that does jobs in turn, and drops them when others are wanted. */
export class Channel {
  /** @type {Job[]} */
  #waiting = [];
  /** @type {{ key: string, done?: Job["done"] } | undefined} */
  #running;
  #timer = 0;
  #worker = this.#newWorker();

  #newWorker() {
    const worker = new Worker(workerAddress);
    worker.onmessage = ({ data }) => this.#finish(data);
    return worker;
  }

  /** @param {Job[]} jobs they replace all earlier ones */
  run(jobs) {
    const same = jobs.find((job) => JSON.stringify(job.request) === this.#running?.key);
    this.#waiting = jobs.filter((job) => job !== same);
    if (!this.#running) return this.#startNext();
    const wasWanted = this.#running.done !== undefined;
    this.#running.done = same?.done;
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
    const done = this.#running?.done;
    clearTimeout(this.#timer);
    this.#startNext();
    done?.(response);
  }

  #startNext() {
    const job = this.#waiting.shift();
    this.#running = job && { key: JSON.stringify(job.request), done: job.done };
    if (job) this.#worker.postMessage({ module, request: job.request });
  }
}
