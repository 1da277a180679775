// The editor's board for sliding tiles. The engine makes each move.
import { play } from "explain/viewer/engine.js";
import { edit } from "explain/viewer/history.js";
import { results } from "explain/viewer/results.js";
import { settings } from "explain/viewer/settings.js";
import { find } from "web/dom.js";
import { drawTiles } from "web/pictures.js";

const canvas = find("#sliding", HTMLCanvasElement);
/** @type {Record<string, string>} */
const MOVES = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };
/** @type {(x: number, y: number) => number} */
let cellAt = () => -1;

export function drawSliding() {
  const { numbers, cols, isBlankLast } = results.board;
  cellAt = drawTiles(canvas, numbers, cols, isBlankLast);
}

/**
 * A position of the board's width, as the settings hold it.
 * @param {number[]} tiles
 * @param {boolean} isBlankLast
 */
export function positionText(tiles, isBlankLast) {
  const text = tiles.map((tile, cell) => (cell === 0 ? "" : cell % results.board.cols === 0 ? "/" : ",") + tile).join("");
  return isBlankLast ? `${text}/blank-last` : text;
}

/** @param {string} move */
const after = (move) => (results.fault ? undefined : play(settings, move)[1]);

/** @param {number[] | undefined} tiles */
const slideTo = (tiles) => tiles && edit(positionText(tiles, results.board.isBlankLast));

canvas.addEventListener("click", ({ offsetX, offsetY }) => slideTo(Object.values(MOVES).map(after).find((tiles) => tiles?.[cellAt(offsetX, offsetY)] === 0)));

/** The arrows move the blank. */
export const slidingKeys = Object.fromEntries(Object.entries(MOVES).map(([key, move]) => [key, () => slideTo(after(move))]));
