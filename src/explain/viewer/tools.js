// The editor's other ways to get a board: undo, a new size, a built-in or random one, text, and a file.
import { page } from "explain/viewer/data.js";
import { resized } from "explain/viewer/edits.js";
import { Channel, ask } from "explain/viewer/engine.js";
import { earlier, edit, later, redo, undo } from "explain/viewer/history.js";
import { PUZZLES } from "explain/viewer/puzzles.js";
import { results } from "explain/viewer/results.js";
import { settings } from "explain/viewer/settings.js";
import { positionText } from "explain/viewer/sliding.js";
import { copyOnClick, find, make, part } from "web/dom.js";

/** @import { Board } from "explain/viewer/edits.js" */

const [rows, cols, file] = ["#rows", "#cols", "#file"].map((id) => find(id, HTMLInputElement));
const [builtIn, difficulty, goal] = ["#built-in", "#difficulty", "#goal"].map((id) => find(id, HTMLSelectElement));
const text = find("#text", HTMLTextAreaElement);
/** Above this, the search for a board of marbles can take minutes. */
const LARGEST_RANDOM_SIDE = 64;
const LARGEST_FILE = 5_000_000;
const generator = new Channel();
/** What the tools show. */
const shown = { puzzle: "", board: "" };
/** @type {{ from: Board, to: string } | undefined} the board before the last changes of size, and after */
let resizing;

const say = (/** @type {string} */ message) => (part("#tool-message").textContent = message);

function showPuzzle() {
  const { how, sides: [min, max], kinds } = PUZZLES[settings.puzzle];
  const offers = [...page.boards.entries()].filter(([, { puzzle }]) => puzzle === settings.puzzle);
  builtIn.replaceChildren(make("option", { value: "-1" }, "Built-in boards"), ...offers.map(([index, { name }]) => make("option", { value: String(index) }, name)));
  difficulty.replaceChildren(...kinds.map(([value, label]) => make("option", { value }, label)));
  [rows, cols].forEach((input) => Object.assign(input, { min, max }));
  part("#how").textContent = how;
  part("#random").textContent = settings.puzzle === "tiles" ? "Scramble" : "Random board";
  goal.hidden = settings.puzzle !== "tiles";
  resizing = undefined;
}

export function showTools() {
  find("#undo", HTMLButtonElement).disabled = earlier.length === 0;
  find("#redo", HTMLButtonElement).disabled = later.length === 0;
  if (shown.puzzle !== settings.puzzle) showPuzzle();
  else if (shown.board === settings.board) return;
  Object.assign(shown, { puzzle: settings.puzzle, board: settings.board });
  generator.run([]);
  say("");
  [rows.value, cols.value] = [String(results.board.rows), String(results.board.cols)];
  goal.value = results.board.isBlankLast ? "blank-last" : "blank-first";
  builtIn.value = String(page.boards.findIndex(({ board }) => board === settings.board));
  if (document.activeElement !== text) text.value = results.text || settings.board.replaceAll("/", "\n");
}

/** @param {string} board a whole new one, so the walls that resizing cut off are forgotten */
function load(board) {
  resizing = undefined;
  edit(board);
}

/**
 * @param {number} height
 * @param {number} width
 * @param {string} kind
 */
function generate(height, width, kind) {
  if (settings.puzzle === "marbles" && Math.max(height, width) > LARGEST_RANDOM_SIDE) {
    say(`A random board of a chosen difficulty has sides of up to ${LARGEST_RANDOM_SIDE}.`);
    return;
  }
  const wish = { rows: height, cols: width, kind, goal: goal.hidden ? null : goal.value, seed: Math.floor(Math.random() * 2 ** 32) };
  const done = (/** @type {any} */ board) => (board.error ? say(`There is no such board: ${board.error}. Try another size or kind.`) : load(board));
  say("Looking for such a board…");
  generator.run([{ request: { puzzle: settings.puzzle, generate: wish }, done }]);
}

function resize() {
  const [{ board }, height, width] = [results, rows.valueAsNumber, cols.valueAsNumber];
  if (!rows.validity.valid || !cols.validity.valid) return say(`A side has from ${rows.min} to ${rows.max} cells.`);
  if (settings.puzzle === "tiles") return generate(height, width, "4..6");
  const from = resizing?.to === settings.board ? resizing.from : widened(board, resizing?.from ?? board);
  resizing = { from, to: resized(from, height, width) };
  return edit(resizing.to);
}

/**
 * A board with the walls that were cut off it when it was made smaller.
 * @param {Board} board
 * @param {Board} larger
 */
function widened(board, larger) {
  const [height, width] = [Math.max(board.rows, larger.rows), Math.max(board.cols, larger.cols)];
  return { ...board, rows: height, cols: width, tiles: resized(board, height, width, larger).replaceAll("/", "") };
}

/** @param {string} source any text that a board's file may hold */
function read(source) {
  const readAs = (/** @type {string} */ puzzle) => ask({ puzzle, read: { text: source, goal: goal.hidden ? null : goal.value } });
  const board = readAs(settings.puzzle);
  if (!board.error) load(board);
  const other = board.error && Object.keys(PUZZLES).find((puzzle) => !readAs(puzzle).error);
  const why = other ? `it is for the puzzle "${other}", which the menu at the top chooses` : board.error;
  say(board.error ? `That text is not one legal board, so the board stays as it was: ${why}.` : "");
}

builtIn.addEventListener("change", () => load(page.boards[Number(builtIn.value)]?.board ?? settings.board));
part("#undo").addEventListener("click", undo);
part("#redo").addEventListener("click", redo);
rows.addEventListener("change", resize);
cols.addEventListener("change", resize);
goal.addEventListener("change", () => edit(positionText(results.board.numbers, goal.value === "blank-last")));
part("#random").addEventListener("click", () => generate(results.board.rows, results.board.cols, difficulty.value));
part("#open").addEventListener("click", () => file.click());
file.addEventListener("change", async () => {
  const [chosen] = file.files ?? [];
  if (chosen?.size > LARGEST_FILE) say("That file is over 5 MB, which no board that this page takes is.");
  else if (chosen) read(await chosen.text());
  file.value = "";
});
text.addEventListener("input", () => read(text.value));
copyOnClick(part("#copy-text"), () => text.value);
addEventListener("paste", (event) => {
  const pasted = event.clipboardData?.getData("text") ?? "";
  const isBoard = () => pasted.trim().includes("\n") || !ask({ puzzle: settings.puzzle, read: { text: pasted } }).error;
  if (settings.view !== "edit" || event.target instanceof HTMLInputElement || (event.target === text && !isBoard())) return;
  // A board takes the place of all that is in the box.
  event.preventDefault();
  if (event.target === text) text.value = pasted;
  read(pasted);
});
