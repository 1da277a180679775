// Draws a search on its grid: the cells that it has closed, its frontier, its jumps and its path.
import { GREEN, bar, square } from "explain/viewer/marks.js";
import { BoardPicture, colour } from "web/board.js";

/**
 * @import { Step } from "explain/viewer/lane.js"
 * @import { Mark } from "explain/viewer/marks.js"
 * @import { Snapshot } from "explain/viewer/snapshot.js"
 * @import { Board } from "web/board.js"
 */

/** @type {Record<string, Mark>} */
export const CELL_MARKS = {
  closed: { label: "closed", colour: "#56b4e9", shape: square },
  backward: { label: "closed from the goal", colour: "#cc79a7", shape: square },
  frontier: { label: "frontier", colour: "#e69f00", shape: square },
  jump: { label: "jump", colour: "bound", shape: bar },
  path: { label: "path", colour: GREEN, shape: bar },
};

/**
 * @param {BoardPicture} picture
 * @param {number[][]} lines the cells along each
 * @param {string} style
 * @param {number} width in pixels
 */
function drawLines(picture, lines, style, width) {
  const { context, size } = picture;
  context.beginPath();
  for (const cells of lines) {
    cells.map((cell) => picture.corner(cell)).forEach(([x, y], place) => context[place === 0 ? "moveTo" : "lineTo"](x + size / 2, y + size / 2));
  }
  Object.assign(context, { strokeStyle: style, lineWidth: width, lineJoin: "round" }).stroke();
}

/**
 * Draws a path, and over it the start and the goal.
 * @param {BoardPicture} picture
 * @param {number[]} path its cells
 */
export function drawPathAndEnds(picture, path) {
  drawLines(picture, [path], GREEN, Math.max(3, picture.size / 4));
  for (const [letter, style] of [["B", "red"], ["A", "blue"]]) {
    const cell = picture.board.tiles.indexOf(letter);
    if (cell >= 0) picture.disc(picture.corner(cell), colour(style), letter, 1);
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Board} board
 * @param {Snapshot} now
 * @param {Step | undefined} node the way to it is drawn
 * @param {boolean} hasEnded whether to draw the path of the answer instead
 */
export function drawFlood(canvas, board, now, node, hasEnded) {
  const [picture, { lane }] = [new BoardPicture(canvas, board), now];
  const { context, size } = picture;
  const closed = now.nodes.filter(({ index }) => now.expanded[index]);
  const layers = {
    frontier: now.waiting().filter(({ cell }) => !now.heat.has(cell)),
    closed: closed.filter(({ side }) => side === "forward"),
    backward: closed.filter(({ side }) => side === "backward"),
  };
  for (const [name, nodes] of Object.entries(layers)) {
    context.beginPath();
    nodes.forEach(({ cell }) => context.rect(...picture.corner(cell), Math.max(1, size), Math.max(1, size)));
    context.fillStyle = CELL_MARKS[name].colour;
    context.fill();
  }
  picture.grid();

  const isFar = (/** @type {number[]} */ [a, b]) => Math.abs((a % board.cols) - (b % board.cols)) > 1 || Math.abs(Math.floor(a / board.cols) - Math.floor(b / board.cols)) > 1;
  const steps = now.nodes.filter(({ link, kind }) => link >= 0 && (kind === "kept" || kind === "won")).map(({ link, cell }) => [lane.steps[link].cell, cell]);
  drawLines(picture, steps.filter(isFar), colour("bound"), 1.5);

  if (node && !hasEnded) drawLines(picture, [lane.ancestry(node).map(({ cell }) => cell)], colour("red"), 2);
  drawPathAndEnds(picture, hasEnded ? lane.facts.route.flatMap((state) => lane.picture(state)) : []);
  if (node && !hasEnded) picture.outline(node.cell, colour("red"));
}
