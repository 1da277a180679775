// Undo and redo, of changes to the board and of what the lesson changes.
import { change, settings } from "explain/viewer/settings.js";

/** @typedef {Partial<import("explain/viewer/settings.js").Settings>} Changes */

/** What can be undone outlasts a reload, up to this many characters of it. */
const MOST_STORED = 1_000_000;
const STORE = `tiltbench undo ${location.pathname}`;

/**
 * A browser may refuse a page its storage, and a page within another keeps nothing.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return parent === window ? use(sessionStorage) : undefined;
  } catch {
    return undefined;
  }
}

const isReloadOrReturn = performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type !== "navigate");
/** @type {Changes[]} */
export const earlier = (isReloadOrReturn && withStorage((storage) => JSON.parse(storage.getItem(STORE) ?? "[]"))) || [];
/** @type {Changes[]} */
export const later = [];

addEventListener("pagehide", () => {
  let room = MOST_STORED;
  const first = earlier.findLastIndex((changes) => (room -= JSON.stringify(changes).length) < 0) + 1;
  withStorage((storage) => storage.setItem(STORE, JSON.stringify(earlier.slice(first))));
});

/**
 * Makes changes, and keeps what would take them back.
 * @param {Changes | undefined} changes
 * @param {Changes[]} kept
 * @param {Changes} [others] made at the same time, and never taken back
 */
function apply(changes, kept, others) {
  if (!changes) return;
  kept.push(Object.fromEntries(Object.entries(settings).filter(([name]) => name in changes)));
  change({ ...changes, ...others });
}

/**
 * @param {Changes} changes
 * @param {Changes} [others]
 */
export function changeUndoably(changes, others) {
  later.length = 0;
  apply(changes, earlier, others);
}

/** @param {string} board */
export function edit(board) {
  if (board !== settings.board) changeUndoably({ board });
}

export const undo = () => apply(earlier.pop(), later);
export const redo = () => apply(later.pop(), earlier);

/** Takes back the last change as if it had never been made. */
export const abandon = () => apply(earlier.pop(), []);
