// The editor's board: painting walls and moving pieces, by pointer and by keyboard.
import { PIECES, cellsBetween, isEdge, painted, placed } from "explain/viewer/edits.js";
import { edit } from "explain/viewer/history.js";
import { results } from "explain/viewer/results.js";
import { change, settings } from "explain/viewer/settings.js";
import { BoardPicture, colour, startOf } from "web/board.js";
import { find, part } from "web/dom.js";

/** @import { Board } from "web/board.js" */

const canvas = find("#drawing", HTMLCanvasElement);
/** @type {Record<string, string>} */
const TILE_NAMES = { "#": "wall", ".": "floor", R: "red marble", B: "blue marble", O: "hole" };
/** @type {BoardPicture | undefined} */
let picture;
/** The keyboard's cell. */
const cursor = { row: 1, col: 1 };
/** @type {{ tile: string, cell: number, before: Board, hasChanged: boolean } | undefined} what is being dragged or painted */
let stroke;

const cursorCell = () => cursor.row * results.board.cols + cursor.col;

export function drawEditor() {
  const { board, fault } = results;
  cursor.row = Math.max(1, Math.min(board.rows - 2, cursor.row));
  cursor.col = Math.max(1, Math.min(board.cols - 2, cursor.col));
  picture = new BoardPicture(canvas, board);
  picture.grid();
  picture.pieces(startOf(board));
  fault?.places.forEach(([row, col]) => picture?.outline(row * board.cols + col, colour("bad")));
  if (canvas.matches(":focus-visible")) picture.outline(cursorCell(), colour("link"));
  part("#cursor").textContent = `(${cursor.row}, ${cursor.col}): ${TILE_NAMES[board.tiles[cursorCell()]] ?? "unknown"}`;
}

/**
 * On a large board a piece is drawn larger than its cell, and can be picked up by all of it.
 * @param {PointerEvent} event
 */
function cellUnder({ offsetX, offsetY }, preferPiece = false) {
  const shown = picture;
  if (!shown) return -1;
  const isNear = (/** @type {number} */ cell) => {
    const [x, y] = shown.corner(cell);
    return preferPiece && cell >= 0 && Math.hypot(x + shown.size / 2 - offsetX, y + shown.size / 2 - offsetY) <= 9;
  };
  return [...PIECES].map((piece) => shown.board.tiles.indexOf(piece)).find(isNear) ?? shown.cellAt(offsetX, offsetY);
}

/** @param {number} cell the stroke goes on to it. All of one stroke is undone at once */
function continueStroke(cell) {
  if (!stroke || cell < 0) return;
  const { tile, before } = stroke;
  // A piece is placed on the board as it was, so that it wipes out no wall on its way.
  const board = PIECES.includes(tile) ? placed(before, tile, cell) : painted(results.board, cellsBetween(before, stroke.cell, cell), tile);
  stroke.cell = cell;
  if (board === undefined || board === settings.board) return;
  if (stroke.hasChanged) change({ board });
  else edit(board);
  stroke.hasChanged = true;
}

/** @param {number} cell what a stroke that begins on it lays down */
function tileFor(cell) {
  const tile = results.board.tiles[cell];
  if (isEdge(results.board, cell)) return "#";
  return PIECES.includes(tile) ? tile : tile === "#" ? "." : "#";
}

canvas.addEventListener("pointerdown", (event) => {
  const cell = cellUnder(event, true);
  if (cell < 0 || event.button !== 0) return;
  canvas.setPointerCapture(event.pointerId);
  stroke = { tile: tileFor(cell), cell, before: results.board, hasChanged: false };
  continueStroke(cell);
});
canvas.addEventListener("pointermove", (event) => {
  canvas.style.cursor = PIECES.includes(results.board.tiles[cellUnder(event, true)] ?? "#") ? "grab" : "";
  continueStroke(cellUnder(event));
});
for (const ending of ["pointerup", "pointercancel"]) canvas.addEventListener(ending, () => (stroke = undefined));
for (const event of ["focus", "blur"]) canvas.addEventListener(event, drawEditor);

canvas.addEventListener("keydown", (event) => {
  const [{ board }, cell, key] = [results, cursorCell(), event.key];
  const way = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[key];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (way) {
    cursor.row += way[0];
    cursor.col += way[1];
    drawEditor();
  } else if (key === " " || key === "Enter") {
    edit(painted(board, [cell], board.tiles[cell] === "#" ? "." : "#"));
  } else if ([...PIECES].includes(key.toUpperCase())) {
    edit(placed(board, key.toUpperCase(), cell) ?? settings.board);
  } else {
    return;
  }
  event.preventDefault();
});
