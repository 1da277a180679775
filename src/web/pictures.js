// Draws a position of sliding tiles, or any state as text, in the page's colours.
import { clear, colour } from "web/board.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string} text
 */
export function drawText(canvas, text) {
  const { context, width, height } = clear(canvas);
  const lines = text.trimEnd().split("\n");
  const size = Math.min(18, height / lines.length, (1.6 * width) / Math.max(...lines.map((line) => line.length)));
  context.font = `${size}px monospace`;
  context.fillStyle = colour("ink");
  lines.forEach((line, row) => context.fillText(line, width / 2, height / 2 + (row + 0.5 - lines.length / 2) * size));
}

/**
 * Tiles that are in their places are shaded. Returns a function that gives the cell at a point, or -1.
 * @param {HTMLCanvasElement} canvas
 * @param {ArrayLike<number>} tiles row by row, with 0 for the blank
 * @param {number} cols
 * @param {boolean} isBlankLast in the goal
 * @returns {(x: number, y: number) => number}
 */
export function drawTiles(canvas, tiles, cols, isBlankLast) {
  const { context, width, height } = clear(canvas);
  const rows = tiles.length / cols;
  const size = Math.floor(Math.min(width / cols, height / rows, 130));
  const [left, top] = [(width - size * cols) / 2, (height - size * rows) / 2];
  context.fillStyle = colour("wall");
  context.fillRect(left, top, size * cols, size * rows);
  context.font = `bold ${0.45 * size}px system-ui, sans-serif`;
  Array.from(tiles).forEach((tile, cell) => {
    if (tile === 0) return;
    const [x, y] = [left + (cell % cols) * size, top + Math.floor(cell / cols) * size];
    const isHome = tile === cell + Number(isBlankLast);
    context.fillStyle = colour(isHome ? "blue" : "floor");
    context.fillRect(x + 2, y + 2, size - 4, size - 4);
    context.fillStyle = isHome ? "#fff" : colour("ink");
    context.fillText(String(tile), x + size / 2, y + 0.53 * size);
  });
  return (x, y) => {
    const [col, row] = [Math.floor((x - left) / size), Math.floor((y - top) / size)];
    return col >= 0 && col < cols && row >= 0 && row < rows ? row * cols + col : -1;
  };
}
