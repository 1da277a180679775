// Undo and redo, of changes to the board.
import { change, settings } from "explain/viewer/settings.js";

/** @type {string[]} */
export const earlier = [];
/** @type {string[]} */
export const later = [];

/**
 * Changes the board, in a way that can be undone.
 * @param {string} board
 */
export function edit(board) {
  if (board === settings.board) return;
  earlier.push(settings.board);
  later.length = 0;
  change({ board });
}

/**
 * @param {string[]} from
 * @param {string[]} to
 */
function travel(from, to) {
  const board = from.pop();
  if (board === undefined) return;
  to.push(settings.board);
  change({ board });
}

export const undo = () => travel(earlier, later);
export const redo = () => travel(later, earlier);
