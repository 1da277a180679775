// Draws an instance from the text that the run holds of it.
import { boardOf, clear, colour, drawBoard } from "web/board.js";
import { drawText, drawTiles } from "web/pictures.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} text the goal, then the rows
 */
function drawPosition(canvas, text) {
  const [goal, ...lines] = text.trim().split("\n");
  const rows = lines.map((line) => line.trim().split(/ +/).map(Number));
  drawTiles(canvas, rows.flat(), rows[0].length, goal.endsWith("blank-last"));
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
  ["marbles", (canvas, text) => drawBoard(canvas, boardOf(text.trim().split("\n").slice(1).join("/")))],
  ["tiles", drawPosition],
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
