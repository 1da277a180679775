// The editor's board of marbles or a grid: painting walls and moving pieces, by pointer and by keyboard.
import { cellsBetween, isEdge, painted, placed } from "explain/viewer/edits.js";
import { drawPathAndEnds } from "explain/viewer/flood.js";
import { abandon, edit } from "explain/viewer/history.js";
import { PUZZLES } from "explain/viewer/puzzles.js";
import { results } from "explain/viewer/results.js";
import { change, settings } from "explain/viewer/settings.js";
import { BoardPicture, colour, startOf } from "web/board.js";
import { find, part } from "web/dom.js";

/** @import { Board } from "explain/viewer/edits.js" */

const canvas = find("#drawing", HTMLCanvasElement);
/** @type {Record<string, Record<string, string>>} */
const TILE_NAMES = {
  marbles: { "#": "wall", ".": "floor", R: "red marble", B: "blue marble", O: "hole" },
  grid: { "#": "wall", ".": "floor", A: "start", B: "goal" },
};
/** @type {BoardPicture | undefined} */
let picture;
/** The keyboard's cell. */
const cursor = { row: 1, col: 1 };
/** @type {{ tile: string, cell: number, before: Board, hasChanged: boolean } | undefined} what is being dragged or painted */
let stroke;

const pieces = () => PUZZLES[settings.puzzle].pieces;
const cursorCell = () => cursor.row * results.board.cols + cursor.col;

export function drawEditor() {
  const { board, fault, survey } = results;
  if (!pieces()) return;
  const rim = Number(isEdge(board, 0));
  cursor.row = Math.max(rim, Math.min(board.rows - 1 - rim, cursor.row));
  cursor.col = Math.max(rim, Math.min(board.cols - 1 - rim, cursor.col));
  picture = new BoardPicture(canvas, board);
  picture.grid();
  if (board.puzzle === "grid") drawPathAndEnds(picture, survey?.route.flat() ?? []);
  else picture.pieces(startOf(board));
  fault?.places.forEach(([row, col]) => picture?.outline(row * board.cols + col, colour("bad")));
  if (canvas.matches(":focus-visible")) picture.outline(cursorCell(), colour("link"));
  part("#cursor").textContent = `Row ${cursor.row}, column ${cursor.col}: ${TILE_NAMES[board.puzzle][board.tiles[cursorCell()]] ?? "unknown"}`;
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
  return [...pieces()].map((piece) => shown.board.tiles.indexOf(piece)).find(isNear) ?? shown.cellAt(offsetX, offsetY);
}

/** @param {number} cell the stroke goes on to it. All of one stroke is undone at once */
function continueStroke(cell) {
  if (!stroke || cell < 0) return;
  const { tile, before } = stroke;
  // A piece is placed on the board as it was, so that it wipes out no wall on its way.
  const board = pieces().includes(tile) ? placed(before, tile, cell) : painted(results.board, cellsBetween(before, stroke.cell, cell), tile);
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
  return pieces().includes(tile) ? tile : tile === "#" ? "." : "#";
}

/** A second finger begins a pinch, so what the first has painted was not meant. */
function cancelStroke() {
  if (stroke?.hasChanged) abandon();
  stroke = undefined;
}

canvas.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary) {
    cancelStroke();
    return;
  }
  const cell = cellUnder(event, true);
  if (cell < 0 || event.button !== 0) return;
  canvas.setPointerCapture(event.pointerId);
  stroke = { tile: tileFor(cell), cell, before: results.board, hasChanged: false };
  continueStroke(cell);
});
canvas.addEventListener("pointermove", (event) => {
  canvas.style.cursor = pieces().includes(results.board.tiles[cellUnder(event, true)] ?? "#") ? "grab" : "";
  continueStroke(cellUnder(event));
});
canvas.addEventListener("pointerup", () => (stroke = undefined));
canvas.addEventListener("pointercancel", cancelStroke);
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
  } else if ([...pieces()].includes(key.toUpperCase())) {
    edit(placed(board, key.toUpperCase(), cell) ?? settings.board);
  } else {
    return;
  }
  event.preventDefault();
});
