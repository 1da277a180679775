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

/** @type {Map<string, (canvas: HTMLCanvasElement, text: string) => void>} */
const PICTURES = new Map([["marbles", (canvas, text) => drawBoard(canvas, boardOf(joinedRows(text)))]]);

/**
 * A puzzle that has no picture is shown as text.
 * @param {HTMLCanvasElement} canvas
 * @param {string} puzzle
 * @param {string} text
 */
export function drawInstance(canvas, puzzle, text) {
  (PICTURES.get(puzzle) ?? drawText)(canvas, text);
}
