// Draws a search on its board: a heat map, bounds, and marbles that roll.
import { BoardPicture, colour } from "web/board.js";

/**
 * @import { Board, State } from "web/board.js"
 *
 * @typedef {object} Scene
 * @property {Board} board
 * @property {State} from
 * @property {State} to
 * @property {Map<number, number>} [heat]
 * @property {Map<number, number>} [bounds]
 * @property {number} [focus] a cell to outline
 */

/** A number smaller than this many pixels cannot be read. */
const LEAST_FONT = 9;

/**
 * Writes a number in each cell, if all of them fit. Returns whether they did.
 * @param {BoardPicture} picture
 * @param {Map<number, number>} numbers
 * @param {string} style
 */
function writeNumbers(picture, numbers, style) {
  const { context, size } = picture;
  const digits = String([...numbers.values()].reduce((a, b) => Math.max(a, b), 0)).length;
  const font = Math.min(0.6 * size, (1.2 * size) / digits);
  if (font < LEAST_FONT) return false;
  context.font = `${font}px system-ui, sans-serif`;
  context.fillStyle = style;
  for (const [cell, number] of numbers) {
    const [x, y] = picture.corner(cell);
    context.fillText(String(number), x + size / 2, y + size * 0.55);
  }
  return true;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {number} progress
 */
function drawScene(canvas, { board, from, to, heat = new Map(), bounds = new Map(), focus = -1 }, progress) {
  const picture = new BoardPicture(canvas, board);
  // One scale for all panes, so that they can be compared: full colour at 1,000 visits.
  heat.forEach((visits, cell) => picture.fill(cell, `rgb(240 180 0 / ${0.22 + 0.5 * Math.min(1, Math.log10(visits) / 3)})`));
  if (bounds.size === 0) {
    writeNumbers(picture, heat, colour("ink"));
  } else if (!writeNumbers(picture, bounds, colour("bound"))) {
    bounds.forEach((bound, cell) => heat.has(cell) || picture.fill(cell, `rgb(160 70 190 / ${0.08 + 0.9 / (bound + 1)})`));
  }
  picture.pieces(from, to, progress);
  if (focus >= 0) picture.outline(focus, colour("bound"));
}

/** @type {WeakMap<HTMLCanvasElement, number>} */
const rolling = new WeakMap();

/**
 * Draws a scene, rolling the marbles for so many milliseconds.
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 * @param {number} duration
 */
export function roll(canvas, scene, duration) {
  cancelAnimationFrame(rolling.get(canvas) ?? 0);
  const isStill = duration === 0 || matchMedia("(prefers-reduced-motion)").matches;
  const begun = performance.now();
  const frame = () => {
    const progress = isStill ? 1 : Math.min(1, (performance.now() - begun) / duration);
    drawScene(canvas, scene, progress);
    if (progress < 1) rolling.set(canvas, requestAnimationFrame(frame));
  };
  frame();
}
