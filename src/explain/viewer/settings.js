// All that the page shows follows from these settings, and the address holds them.
import { page } from "explain/viewer/data.js";
import { catalogue } from "explain/viewer/engine.js";
import { part, setAddress } from "web/dom.js";

/**
 * @import { Budget, Problem } from "explain/viewer/engine.js"
 *
 * @typedef {object} Settings
 * @property {string} board its rows, joined by `/`. It need not be legal
 * @property {Problem} problem
 * @property {Budget} budget
 * @property {string[]} strategies each with its parameters, as in `beam:width=8`
 * @property {string} view
 * @property {number} step of the race
 * @property {number} state the one picked in the graph
 * @property {string} moves those played
 * @property {number} lesson its step, from 1
 */

export const VIEWS = ["edit", "race", "graph", "play", "lesson"];
const BUDGETS = /** @type {const} */ (["max_expanded", "max_memory", "max_depth"]);
/** Browsers limit how often the address may change, so it does so at most this often, in milliseconds. */
const ADDRESS_INTERVAL = 350;

/**
 * @param {string} name
 * @param {string} value
 */
function isUnderstood(name, value) {
  if (name === "problem") return catalogue.problems.some(({ number }) => String(number) === value);
  if (name === "view") return VIEWS.includes(value);
  if (name === "moves") return /^[UDLR]*$/.test(value);
  if (name === "limit") return /^(none|\d{1,9})$/.test(value);
  if (["step", "state", "lesson", ...BUDGETS].includes(name)) return /^\d{1,15}$/.test(value);
  return name === "board" || name === "strategies";
}

/**
 * @param {string} address
 * @returns {Settings}
 */
function fromAddress(address) {
  // The report opens this page in a frame, which has a name but no address.
  const wanted = new URLSearchParams(new URL(address).hash.slice(1) || (parent === window ? "" : window.name));
  const { opening } = page;
  const ignored = [...wanted].filter(([name, value]) => !isUnderstood(name, value));
  ignored.forEach(([name]) => wanted.delete(name));
  part("#ignored").hidden = ignored.length === 0;
  part("#ignored").textContent = `This part of the link means nothing here, and is ignored: ${ignored.map((pair) => pair.join("=").slice(0, 40)).join(", ")}`;
  const whole = (/** @type {string} */ name) => (wanted.has(name) ? Number(wanted.get(name)) : undefined);
  const problem = { ...(catalogue.problems.find(({ number }) => number === whole("problem")) ?? opening.problem) };
  problem.limit = wanted.get("limit") === "none" ? null : (whole("limit") ?? problem.limit);
  const budget = { ...opening.budget };
  BUDGETS.forEach((name) => (budget[name] = whole(name) ?? budget[name]));
  return {
    board: wanted.get("board")?.replaceAll("x", "#") ?? opening.board,
    problem,
    budget,
    strategies: [...new Set(wanted.get("strategies")?.split(",").filter(Boolean) ?? opening.strategies)],
    view: wanted.get("view") ?? opening.view,
    step: whole("step") ?? 0,
    state: whole("state") ?? 0,
    moves: wanted.get("moves") ?? "",
    lesson: whole("lesson") ?? 1,
  };
}

export const settings = fromAddress(location.href);

/** Brings the address up to date, and returns the link. */
export function link() {
  const { board, problem, budget, strategies, view } = settings;
  const address = new URLSearchParams({ view });
  const own = { race: "step", graph: "state", play: "moves", lesson: "lesson" }[view];
  if (own) address.set(own, String(settings[/** @type {"step"} */ (own)]));
  address.set("problem", String(problem.number));
  if (!catalogue.problems.some(({ number, limit }) => number === problem.number && limit === problem.limit)) {
    address.set("limit", String(problem.limit ?? "none"));
  }
  BUDGETS.filter((name) => budget[name] !== catalogue.budget[name]).forEach((name) => address.set(name, String(budget[name])));
  address.set("strategies", strategies.join());
  // A wall is an x, since a second # would cut the link short in some programs.
  address.set("board", board.replaceAll("#", "x"));
  return `${location.href.split("#")[0]}#${setAddress(address)}`;
}

let isAddressDue = false;
/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onSettings = (listener) => listeners.push(listener);

/** @param {Partial<Settings>} changes */
export function change(changes) {
  const isNewBoard = changes.board !== undefined && changes.board !== settings.board;
  Object.assign(settings, isNewBoard ? { step: 0, state: 0, moves: "" } : {}, changes);
  listeners.forEach((listener) => listener());
  if (isAddressDue) return;
  isAddressDue = true;
  setTimeout(() => {
    isAddressDue = false;
    link();
  }, ADDRESS_INTERVAL);
}

// By the time of this event, a pending update may have put the old settings back in the address.
addEventListener("hashchange", ({ newURL }) => change(fromAddress(newURL)));
