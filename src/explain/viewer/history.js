// Undo and redo, of changes to the board and of what the lesson changes.
import { change, settings } from "explain/viewer/settings.js";

/** @typedef {Partial<import("explain/viewer/settings.js").Settings>} Changes */

/** @type {Changes[]} */
export const earlier = [];
/** @type {Changes[]} */
export const later = [];

/**
 * Makes changes, and keeps what would take them back.
 * @param {Changes | undefined} changes
 * @param {Changes[]} kept
 */
function apply(changes, kept) {
  if (!changes) return;
  kept.push(Object.fromEntries(Object.entries(settings).filter(([name]) => name in changes)));
  change(changes);
}

/** @param {Changes} changes */
export function changeUndoably(changes) {
  later.length = 0;
  apply(changes, earlier);
}

/** @param {string} board */
export function edit(board) {
  if (board !== settings.board) changeUndoably({ board });
}

export const undo = () => apply(earlier.pop(), later);
export const redo = () => apply(later.pop(), earlier);
