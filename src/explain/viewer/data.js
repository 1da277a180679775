// What the page was written with. page.rs writes it.
import { Lane } from "explain/viewer/lane.js";
import { findAll, part } from "web/dom.js";
import { unpack } from "web/packed.js";

/**
 * @import { Budget, Problem } from "explain/viewer/engine.js"
 *
 * @typedef {{ title: string, name: string, board: string, problem: Problem, budget: Budget, strategies: string[] }} Opening
 *
 * @typedef {object} Page
 * @property {string} puzzle the one that it opens on
 * @property {string} view
 * @property {Record<string, Opening>} openings for each puzzle
 * @property {number} maxSteps the most steps of a search that are kept
 * @property {{ puzzle: string, name: string, board: string }[]} boards the built-in ones on offer
 */

/** @type {Page} */
export const page = JSON.parse(part("#data").textContent ?? "");

/** Searches that the engine cannot run. They are for the opening board, problem and budget alone. */
export const recordings = await Promise.all(
  findAll(".recording", HTMLElement).map(async (element) => new Lane(await unpack(element).json())),
);

/**
 * The name of a board that has one.
 * @param {{ puzzle: string, board: string }} settings
 */
export const nameOf = ({ puzzle, board }) => [page.openings[puzzle], ...page.boards].find((other) => other.board === board)?.name;

/**
 * The part of some settings that says what is searched, and by whom.
 * @param {Omit<Opening, "title" | "name"> & { puzzle: string }} settings
 */
export const setupOf = ({ puzzle, board, problem, budget, strategies }) => ({ puzzle, board, problem, budget, strategies });

/**
 * The settings that a puzzle opens with.
 * @param {string} puzzle
 */
export const openingOf = (puzzle) => setupOf({ ...page.openings[puzzle], puzzle });
