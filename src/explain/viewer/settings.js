// All that the page shows follows from these settings.
import { openingOf, page } from "explain/viewer/data.js";

/**
 * @import { Budget, Problem } from "explain/viewer/engine.js"
 *
 * @typedef {object} Settings
 * @property {string} puzzle
 * @property {string} board its rows, joined by `/`. It need not be legal
 * @property {Problem} problem
 * @property {Budget} budget
 * @property {string[]} strategies each with its parameters, as in `beam:width=8`
 * @property {string} view
 * @property {number} step of the race
 * @property {number} state the one picked in the graph
 * @property {string} moves those played
 * @property {boolean} showsBest whether the game shows the best win
 * @property {number} lesson its step, from 1
 */

export const VIEWS = ["edit", "race", "graph", "play", "lesson"];
/** Where the views stand on a board that is new. */
export const AFRESH = { step: 0, state: 0, moves: "", showsBest: false };

/** @type {Settings} */
export const settings = { ...openingOf(page.puzzle), ...AFRESH, view: page.view, lesson: 1 };

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onSettings = (listener) => listeners.push(listener);

/** @param {Partial<Settings>} changes */
export function change(changes) {
  const isNewBoard = changes.board !== undefined && changes.board !== settings.board;
  Object.assign(settings, isNewBoard ? AFRESH : {}, changes);
  listeners.forEach((listener) => listener());
}
