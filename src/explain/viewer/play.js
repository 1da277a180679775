// Play mode: the student tilts, and compares with the best.
import { play } from "explain/viewer/engine.js";
import { results } from "explain/viewer/results.js";
import { roll } from "explain/viewer/scene.js";
import { change, settings } from "explain/viewer/settings.js";
import { find, findAll, part } from "web/dom.js";
import { plural } from "web/words.js";

/** @import { State } from "web/board.js" */

/** The shortest swipe that tilts, in pixels. */
const SWIPE = 24;
const canvas = find("#play .board", HTMLCanvasElement);
let isRolling = false;

const statesOf = (/** @type {string} */ moves) => play(settings, moves).map(([red, blue]) => ({ red, blue }));
const hasDropped = (/** @type {number} */ cell) => results.board.tiles[cell] === "O";

/**
 * @param {State} state
 * @param {number} moves
 */
function verdict({ red, blue }, moves) {
  const [best, { limit }] = [results.survey?.best, settings.problem];
  if (hasDropped(blue)) return "Blue dropped, so this game is lost. Undo, or start again.";
  const late = limit !== null && moves > limit ? ` That is over this problem's limit of ${limit}.` : "";
  if (!hasDropped(red)) return late;
  const comparison = !best ? "" : moves === best.length ? " Nothing is shorter." : ` The best takes ${best.length}.`;
  return `You won in ${plural(moves, "move")}.${comparison}${late}`;
}

/** @param {State} state */
function advice(state) {
  if (!results.survey) return "Searching for the best…";
  const { best, bestIsKnown, vertices, graphIsComplete } = results.survey;
  if (best === null) return bestIsKnown ? "This board cannot be won." : "The best is not known: the search for it gave up.";
  const isOver = best.length > (settings.problem.limit ?? Infinity);
  const sentence = `The best is ${best}, ${plural(best.length, "move")}${isOver ? ", which is over this problem's limit" : ""}.`;
  const vertex = vertices.find(([red, blue]) => red === state.red && blue === state.blue);
  if (!graphIsComplete || !vertex) return sentence;
  return `${sentence} ${vertex[3] === null ? "From here there is no win." : `From here it takes ${vertex[3]} more.`}`;
}

function show() {
  const states = statesOf(settings.moves);
  const [moves, to] = [states.length - 1, states[states.length - 1]];
  part("#played").textContent = `${plural(moves, "move")}${moves > 0 ? `: ${settings.moves.slice(0, moves)}` : ""}`;
  part("#verdict").textContent = verdict(to, moves);
  Object.assign(part("#advice"), { textContent: advice(to), hidden: !settings.showsBest });
  part("#hint").setAttribute("aria-pressed", String(settings.showsBest));
  roll(canvas, { board: results.board, from: isRolling ? states[moves - 1] : to, to }, isRolling ? 250 : 0);
}

/**
 * Plays a tilt, unless it moves nothing.
 * @param {string} letter
 */
function tilt(letter) {
  const moves = settings.moves + letter;
  const [before, after] = statesOf(moves).slice(moves.length - 1);
  if (!after || (after.red === before.red && after.blue === before.blue)) return;
  isRolling = true;
  change({ moves });
  isRolling = false;
}

const takeBack = () => change({ moves: settings.moves.slice(0, -1) });

/** @type {PointerEvent | undefined} */
let swipeStart;
canvas.addEventListener("pointerdown", (event) => {
  swipeStart = event;
  canvas.setPointerCapture(event.pointerId);
});
canvas.addEventListener("pointerup", ({ clientX, clientY }) => {
  if (!swipeStart) return;
  const [right, down] = [clientX - swipeStart.clientX, clientY - swipeStart.clientY];
  swipeStart = undefined;
  if (Math.hypot(right, down) < SWIPE) return;
  tilt(Math.abs(right) > Math.abs(down) ? (right > 0 ? "R" : "L") : (down > 0 ? "D" : "U"));
});
findAll("#pad button", HTMLButtonElement).forEach((button) => button.addEventListener("click", () => tilt(button.value)));
part("#take-back").addEventListener("click", takeBack);
part("#restart").addEventListener("click", () => change({ moves: "" }));
part("#hint").addEventListener("click", () => change({ showsBest: !settings.showsBest }));

/** @type {import("explain/viewer/main.js").View} */
export const game = {
  show,
  keys: { ArrowUp: () => tilt("U"), ArrowDown: () => tilt("D"), ArrowLeft: () => tilt("L"), ArrowRight: () => tilt("R"), Backspace: takeBack },
};
