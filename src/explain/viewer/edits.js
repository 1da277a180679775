// Changes to a board of marbles or a grid. Each gives the new board's text.
import { PUZZLES } from "explain/viewer/puzzles.js";

/** @typedef {import("web/board.js").Board & { puzzle: string }} Board */

/**
 * @param {string[]} tiles
 * @param {number} cols
 */
function textOf(tiles, cols) {
  return Array.from({ length: tiles.length / cols }, (_, row) => tiles.slice(row * cols, (row + 1) * cols).join("")).join("/");
}

/**
 * Whether a cell is part of the outer wall. A grid has none.
 * @param {{ puzzle: string, rows: number, cols: number }} size
 * @param {number} cell
 */
export function isEdge({ puzzle, rows, cols }, cell) {
  return puzzle === "marbles" && (cell < cols || cell >= (rows - 1) * cols || cell % cols === 0 || cell % cols === cols - 1);
}

/**
 * Makes cells walls or floor. The pieces and the outer wall stay.
 * @param {Board} board
 * @param {number[]} cells
 * @param {string} tile
 */
export function painted(board, cells, tile) {
  const tiles = [...board.tiles];
  for (const cell of cells) {
    if (isEdge(board, cell) ? tile === "#" : !PUZZLES[board.puzzle].pieces.includes(tiles[cell])) tiles[cell] = tile;
  }
  return textOf(tiles, board.cols);
}

/**
 * Puts a piece on a cell, or gives `undefined` if that cell cannot take it.
 * @param {Board} board
 * @param {string} piece
 * @param {number} cell
 */
export function placed(board, piece, cell) {
  const tiles = [...board.tiles].map((tile, other) => (tile !== piece ? tile : isEdge(board, other) ? "#" : "."));
  if (cell < 0 || isEdge(board, cell) || PUZZLES[board.puzzle].pieces.includes(tiles[cell])) return undefined;
  tiles[cell] = piece;
  return textOf(tiles, board.cols);
}

/**
 * Keeps the top left. A piece that would be lost moves to the last cell that is free.
 * @param {Board} board
 * @param {number} rows
 * @param {number} cols
 * @param {Board} [earlier] the board before it was made smaller. Its walls come back as it grows
 */
export function resized(board, rows, cols, earlier = board) {
  const size = { puzzle: board.puzzle, rows, cols };
  /** @type {(from: Board, row: number, col: number) => string | undefined} */
  const inner = (from, row, col) => (row < from.rows && col < from.cols && !isEdge(from, row * from.cols + col) ? from.tiles[row * from.cols + col] : undefined);
  const tiles = Array.from({ length: rows * cols }, (_, cell) => {
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    return isEdge(size, cell) ? "#" : (inner(board, row, col) ?? (inner(earlier, row, col) === "#" ? "#" : "."));
  });
  for (const piece of [...PUZZLES[board.puzzle].pieces].filter((letter) => !tiles.includes(letter))) {
    const last = (/** @type {string} */ wanted) => tiles.findLastIndex((tile, cell) => tile === wanted && !isEdge(size, cell));
    const free = last(".") >= 0 ? last(".") : last("#");
    if (free >= 0) tiles[free] = piece;
  }
  return textOf(tiles, cols);
}

/**
 * The cells on the straight way between two, so that a quick stroke leaves no gaps.
 * @param {Board} board
 * @param {number} from
 * @param {number} to
 */
export function cellsBetween({ cols }, from, to) {
  const [down, right] = [Math.floor(to / cols) - Math.floor(from / cols), (to % cols) - (from % cols)];
  const steps = Math.max(Math.abs(down), Math.abs(right), 1);
  return Array.from({ length: steps + 1 }, (_, step) => from + Math.round((down * step) / steps) * cols + Math.round((right * step) / steps));
}
