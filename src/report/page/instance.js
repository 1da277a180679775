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

/**
 * The start is a blue disc, and the goal a red ring.
 * @param {HTMLCanvasElement} canvas
 * @param {string} text a map, then a line that ends with the x and y of the start and of the goal
 */
function drawQuery(canvas, text) {
  const { context, width, height } = clear(canvas);
  const lines = text.trim().split("\n");
  const rows = lines.slice(lines.indexOf("map") + 1, -1);
  const picture = new OffscreenCanvas(rows[0].length, rows.length);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (picture.getContext("2d"));
  pen.fillStyle = colour("wall");
  pen.fillRect(0, 0, picture.width, picture.height);
  pen.fillStyle = colour("floor");
  rows.forEach((row, y) => {
    for (const run of row.matchAll(/[.GS]+/g)) pen.fillRect(run.index, y, run[0].length, 1);
  });
  const size = Math.min(width / picture.width, height / picture.height);
  const [left, top] = [(width - size * picture.width) / 2, (height - size * picture.height) / 2];
  context.imageSmoothingEnabled = size < 2;
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, left, top, size * picture.width, size * picture.height);

  const [startX, startY, goalX, goalY] = lines[lines.length - 1].split(" ").slice(-4).map(Number);
  /** @type {(x: number, y: number) => void} */
  const circle = (x, y) => {
    context.beginPath();
    context.arc(left + (x + 0.5) * size, top + (y + 0.5) * size, Math.max(4.5, 0.3 * size), 0, 2 * Math.PI);
  };
  [context.fillStyle, context.strokeStyle, context.lineWidth] = [colour("blue"), colour("red"), 3];
  circle(startX, startY);
  context.fill();
  circle(goalX, goalY);
  context.stroke();
}

/** @type {Map<string, (canvas: HTMLCanvasElement, text: string) => void>} */
const PICTURES = new Map([
  ["marbles", (canvas, text) => drawBoard(canvas, boardOf(joinedRows(text)))],
  ["tiles", drawTiles],
  ["grid", drawQuery],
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
