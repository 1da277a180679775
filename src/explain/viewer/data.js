// What the page was written with. page.rs writes it.
import { Lane } from "explain/viewer/lane.js";
import { findAll, part } from "web/dom.js";
import { unpack } from "web/packed.js";

/**
 * @import { Budget, Problem } from "explain/viewer/engine.js"
 *
 * @typedef {object} Page
 * @property {{ name: string, board: string, problem: Problem, budget: Budget, strategies: string[], view: string }} opening
 * @property {number} maxSteps the most steps of a search that are kept
 * @property {[group: string, name: string, board: string][]} boards the built-in ones on offer
 */

/** @type {Page} */
export const page = JSON.parse(part("#data").textContent ?? "");

/** Searches that the engine cannot run. They are for the opening board, problem and budget alone. */
export const recordings = await Promise.all(
  findAll(".recording", HTMLElement).map(async (element) => new Lane(await unpack(element).json())),
);

/**
 * The name of a board that has one.
 * @param {string} board
 */
export function nameOf(board) {
  if (board === page.opening.board) return page.opening.name;
  return page.boards.find(([, , other]) => other === board)?.slice(0, 2).join(" ");
}
