// The editor's other ways to get a board: undo, a new size, a built-in or random one, and text.
import { page } from "explain/viewer/data.js";
import { resized } from "explain/viewer/edits.js";
import { Channel, ask } from "explain/viewer/engine.js";
import { earlier, edit, later, redo, undo } from "explain/viewer/history.js";
import { results } from "explain/viewer/results.js";
import { settings } from "explain/viewer/settings.js";
import { copyOnClick, find, make, part } from "web/dom.js";

const [rows, cols] = [find("#rows", HTMLInputElement), find("#cols", HTMLInputElement)];
const [builtIn, difficulty] = [find("#built-in", HTMLSelectElement), find("#difficulty", HTMLSelectElement)];
const text = find("#text", HTMLTextAreaElement);
/** Above this, the search for a board can take minutes. */
const LARGEST_RANDOM_SIDE = 64;
const generator = new Channel();
/** @type {string | undefined} the board that the tools show */
let shown;

const say = (/** @type {string} */ message) => (part("#tool-message").textContent = message);
const asText = () => `${results.board.rows} ${results.board.cols}\n${settings.board.replaceAll("/", "\n")}\n`;

export function showTools() {
  find("#undo", HTMLButtonElement).disabled = earlier.length === 0;
  find("#redo", HTMLButtonElement).disabled = later.length === 0;
  if (shown === settings.board) return;
  shown = settings.board;
  generator.run([]);
  say("");
  [rows.value, cols.value] = [String(results.board.rows), String(results.board.cols)];
  builtIn.value = String(page.boards.findIndex(([, , board]) => board === settings.board));
  if (document.activeElement !== text) text.value = asText();
}

function resize() {
  if (rows.validity.valid && cols.validity.valid) edit(resized(results.board, rows.valueAsNumber, cols.valueAsNumber));
  else say(`A side has from ${rows.min} to ${rows.max} cells.`);
}

function generate() {
  if (Math.max(results.board.rows, results.board.cols) > LARGEST_RANDOM_SIDE) {
    say(`A random board of a chosen difficulty has sides of up to ${LARGEST_RANDOM_SIDE}.`);
    return;
  }
  const moves = difficulty.value === "" ? null : difficulty.value.split("-").map(Number);
  const request = { generate: { rows: results.board.rows, cols: results.board.cols, moves, seed: Math.floor(Math.random() * 2 ** 32) } };
  say("Looking for such a board…");
  generator.run([{ request, done: (board) => (board.error ? say(`The search ${board.error}. Try another size or difficulty.`) : edit(board)) }]);
}

/** @param {string} source any text that a board file may hold */
function read(source) {
  const board = ask({ read: { text: source } });
  if (!board.error) edit(board);
  say(board.error ? `That text is not one legal board, so the board stays as it was: ${board.error}.` : "");
}

for (const group of new Set(page.boards.map(([name]) => name))) {
  const options = page.boards.flatMap(([other, name], index) => (other === group ? [make("option", { value: String(index) }, `${group} ${name}`)] : []));
  builtIn.append(make("optgroup", { label: group }, ...options));
}
builtIn.addEventListener("change", () => edit(page.boards[Number(builtIn.value)]?.[2] ?? settings.board));
part("#undo").addEventListener("click", undo);
part("#redo").addEventListener("click", redo);
rows.addEventListener("change", resize);
cols.addEventListener("change", resize);
part("#random").addEventListener("click", generate);
text.addEventListener("input", () => read(text.value));
copyOnClick(part("#copy-text"), asText);
addEventListener("paste", (event) => {
  const isInField = event.target instanceof HTMLInputElement || event.target === text;
  if (settings.view === "edit" && !isInField) read(event.clipboardData?.getData("text") ?? "");
});
