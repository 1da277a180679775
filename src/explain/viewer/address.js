// The address holds the settings, and each view has a place in the browser's history.
import { openingOf, page, setupOf } from "explain/viewer/data.js";
import { ask, catalogueOf } from "explain/viewer/engine.js";
import { changeUndoably } from "explain/viewer/history.js";
import { AFRESH, VIEWS, change, onSettings, settings } from "explain/viewer/settings.js";
import { hasAddress, part, setAddress } from "web/dom.js";

/** @import { Settings } from "explain/viewer/settings.js" */

const BUDGETS = /** @type {const} */ (["max_expanded", "max_memory", "max_depth"]);
/** Browsers limit how often the address may change, so it does so at most this often, in milliseconds. */
const ADDRESS_INTERVAL = 350;
/** They limit its length too. */
const LONGEST_BOARD = 300_000;

/**
 * Whether a part of a link, other than its `text`, means something for this puzzle.
 * @param {string} name
 * @param {string} value
 * @param {string} puzzle
 */
function isUnderstood(name, value, puzzle) {
  if (name === "puzzle") return value === puzzle;
  if (name === "problem") return catalogueOf(puzzle).problems.some(({ number }) => String(number) === value);
  if (name === "view") return VIEWS.includes(value);
  if (name === "moves") return /^[UDLR]*$/.test(value);
  if (name === "limit") return value === "none" || (/^\d{1,9}$/.test(value) && catalogueOf(puzzle).takesLimit);
  if (["step", "state", "lesson", ...BUDGETS].includes(name)) return /^\d{1,15}$/.test(value);
  return name === "strategies" || (name === "board" && puzzle !== "own");
}

/**
 * @param {string} address
 * @returns {Settings}
 */
function fromAddress(address) {
  // The report opens this page in a frame, which has a name but no address.
  const wanted = new URLSearchParams(new URL(address).hash.slice(1) || (parent === window ? "" : window.name));
  const puzzle = Object.keys(page.openings).find((name) => name === wanted.get("puzzle")) ?? page.puzzle;
  const opening = openingOf(puzzle);
  const boardOfText = new Map(wanted.getAll("text").map((text) => [text, ask({ puzzle, read: { text } })]));
  const ignored = [...wanted].filter(([name, value]) => (name === "text" ? boardOfText.get(value).error : !isUnderstood(name, value, puzzle)));
  ignored.forEach(([name]) => wanted.delete(name));
  part("#ignored").hidden = ignored.length === 0;
  part("#ignored").textContent = `This part of the link means nothing here, and is ignored: ${ignored.map((pair) => pair.join("=").slice(0, 40)).join(", ")}`;
  const whole = (/** @type {string} */ name) => (wanted.has(name) ? Number(wanted.get(name)) : undefined);
  const problem = { ...(catalogueOf(puzzle).problems.find(({ number }) => number === whole("problem")) ?? opening.problem) };
  problem.limit = wanted.get("limit") === "none" ? null : (whole("limit") ?? problem.limit);
  const budget = { ...opening.budget };
  BUDGETS.forEach((name) => (budget[name] = whole(name) ?? budget[name]));
  const board = wanted.has("text") ? boardOfText.get(wanted.get("text") ?? "") : wanted.get("board")?.replaceAll("x", "#");
  return {
    ...AFRESH,
    puzzle,
    board: board ?? opening.board,
    problem,
    budget,
    strategies: [...new Set(wanted.get("strategies")?.split(",").filter(Boolean) ?? opening.strategies)],
    view: wanted.get("view") ?? page.view,
    step: whole("step") ?? 0,
    state: whole("state") ?? 0,
    moves: wanted.get("moves") ?? "",
    lesson: whole("lesson") ?? 1,
  };
}

/** Whether a link can hold the board. */
export const isLinkable = () => settings.board.length <= LONGEST_BOARD || settings.board === page.openings[settings.puzzle].board;

/** Brings the address up to date, and returns the link. */
export function link() {
  const { puzzle, board, problem, budget, strategies, view } = settings;
  const [address, catalogue] = [new URLSearchParams({ view }), catalogueOf(puzzle)];
  const position = { race: "step", graph: "state", play: "moves", lesson: "lesson" }[view];
  if (position) address.set(position, String(settings[/** @type {"step"} */ (position)]));
  if (puzzle !== "marbles" || page.puzzle !== "marbles") address.set("puzzle", puzzle);
  if (puzzle !== "own") {
    if (problem.number !== null) address.set("problem", String(problem.number));
    if (!catalogue.problems.some(({ number, limit }) => number === problem.number && limit === problem.limit)) {
      address.set("limit", String(problem.limit ?? "none"));
    }
    BUDGETS.filter((name) => budget[name] !== catalogue.budget[name]).forEach((name) => address.set(name, String(budget[name])));
  }
  address.set("strategies", strategies.join());
  // A wall is an x, since a second # would cut the link short in some programs.
  if (puzzle !== "own" && board.length <= LONGEST_BOARD) address.set("board", board.replaceAll("#", "x"));
  return `${location.href.split("#")[0]}#${setAddress(address)}`;
}

// Each entry of the browser's history carries an id. Entries with the same id are views of one board,
// so going back among them changes only the view and keeps the edits. The lesson, or a link that is
// followed, starts a new id.
let boardId = history.state?.boardId ?? Math.random();

/** @param {string} view */
export function goToView(view) {
  if (view !== settings.view && hasAddress) {
    history.replaceState({ boardId }, "", link());
    if (view === "lesson") boardId = Math.random();
    history.pushState({ boardId }, "");
  }
  change({ view });
  link();
}

let isAddressDue = false;
onSettings(() => {
  if (isAddressDue) return;
  isAddressDue = true;
  setTimeout(() => {
    isAddressDue = false;
    link();
  }, ADDRESS_INTERVAL);
});

// By the time of this event, a pending update may have put the old settings back in the address.
addEventListener("hashchange", ({ newURL }) => {
  const wanted = fromAddress(newURL);
  if (history.state?.boardId === boardId) return change({ view: wanted.view });
  boardId = history.state?.boardId ?? Math.random();
  if (wanted.board !== settings.board) return changeUndoably(setupOf(wanted), wanted);
  return change(wanted);
});

Object.assign(settings, fromAddress(location.href));
