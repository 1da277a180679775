// Draws an instance from the text that the run holds of it.
import { boardOf, clear, colour, drawBoard } from "web/board.js";

/**
 * A marble board as the playground takes it.
 * @param {string} text its size, then its rows
 */
export const joinedRows = (text) => text.trim().split("\n").slice(1).join("/");

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} text
 */
function drawText(canvas, text) {
  const { context, width, height } = clear(canvas);
  const lines = text.trimEnd().split("\n");
  const size = Math.min(18, height / lines.length, (1.6 * width) / Math.max(...lines.map((line) => line.length)));
  context.font = `${size}px monospace`;
  context.fillStyle = colour("ink");
  lines.forEach((line, row) => context.fillText(line, width / 2, height / 2 + (row + 0.5 - lines.length / 2) * size));
}

/**
 * Tiles that are in their places are shaded.
 * @param {HTMLCanvasElement} canvas
 * @param {string} text the goal, then the rows
 */
function drawTiles(canvas, text) {
  const { context, width, height } = clear(canvas);
  const [goal, ...lines] = text.trim().split("\n");
  const rows = lines.map((line) => line.trim().split(/ +/).map(Number));
  const [cols, first] = [rows[0].length, goal.endsWith("blank-last") ? 1 : 0];
  const size = Math.floor(Math.min(width / cols, height / rows.length));
  const [left, top] = [(width - size * cols) / 2, (height - size * rows.length) / 2];
  context.fillStyle = colour("wall");
  context.fillRect(left, top, size * cols, size * rows.length);
  context.font = `bold ${0.45 * size}px system-ui, sans-serif`;
  rows.flat().forEach((tile, cell) => {
    if (tile === 0) return;
    const [x, y] = [left + (cell % cols) * size, top + Math.floor(cell / cols) * size];
    const isHome = tile === cell + first;
    context.fillStyle = colour(isHome ? "blue" : "floor");
    context.fillRect(x + 2, y + 2, size - 4, size - 4);
    context.fillStyle = isHome ? "#fff" : colour("ink");
    context.fillText(String(tile), x + size / 2, y + 0.53 * size);
  });
}

/** @type {Map<string, (canvas: HTMLCanvasElement, text: string) => void>} */
const PICTURES = new Map([
  ["marbles", (canvas, text) => drawBoard(canvas, boardOf(joinedRows(text)))],
  ["tiles", drawTiles],
]);

/**
 * A puzzle that has no picture is shown as text.
 * @param {HTMLCanvasElement} canvas
 * @param {string} puzzle
 * @param {string} text
 */
export function drawInstance(canvas, puzzle, text) {
  (PICTURES.get(puzzle) ?? drawText)(canvas, text);
}
