// The guided tour: predict, run, see why. playground-lesson.html has its steps.
import { page, setupOf } from "explain/viewer/data.js";
import { catalogueOf } from "explain/viewer/engine.js";
import { changeUndoably } from "explain/viewer/history.js";
import { PUZZLES } from "explain/viewer/puzzles.js";
import { results } from "explain/viewer/results.js";
import { AFRESH, change, settings } from "explain/viewer/settings.js";
import { showResults } from "explain/viewer/table.js";
import { find, findAll, make, part } from "web/dom.js";

const steps = findAll("#steps > li", HTMLElement);
const parts = find("#parts", HTMLSelectElement);
/** The steps that have been run. Until then a step shows no count and no answer. */
const revealed = new Set();

const current = () => steps[Math.max(1, Math.min(steps.length, settings.lesson)) - 1];
const guess = () => findAll("input", HTMLInputElement, current()).find(({ checked }) => checked);

/** @param {HTMLElement} step */
function settingsOf({ dataset }) {
  const { puzzle, board } = page.boards.find(({ name }) => name === dataset.board) ?? settings;
  const { problems, budget } = catalogueOf(puzzle);
  const usual = problems.find(({ number }) => String(number) === dataset.problem) ?? problems[0];
  const problem = { ...usual, limit: dataset.limit ? Number(dataset.limit) : usual.limit };
  return { puzzle, board, problem, budget, strategies: dataset.strategies?.split(",") ?? [] };
}

/** @param {HTMLElement} step */
const isPrepared = (step) => JSON.stringify(setupOf(settings)) === JSON.stringify(settingsOf(step));

/**
 * Gives the whole page a step's board, problem and strategies. Returns whether it had them already.
 * @param {HTMLElement} step
 */
function prepare(step) {
  if (isPrepared(step)) return true;
  // Both branches call `show` again. Only entering the lesson is kept for undo, so one undo
  // brings back the board from before it.
  if (steps.some(isPrepared)) change({ ...settingsOf(step), ...AFRESH });
  else changeUndoably(settingsOf(step), AFRESH);
  return false;
}

function show() {
  const step = current();
  if (!prepare(step)) return;
  const [place, isRevealed] = [steps.indexOf(step), revealed.has(step)];
  steps.forEach((other) => (other.hidden = other !== step));
  part("#lesson-place").textContent = `Step ${place + 1} of ${steps.length}`;
  parts.selectedIndex = steps.slice(0, place + 1).filter(({ dataset }) => dataset.part).length - 1;
  find("#previous", HTMLButtonElement).disabled = place === 0;
  find("#next", HTMLButtonElement).disabled = place === steps.length - 1;
  find("#reveal", HTMLButtonElement).disabled = !guess();
  find("fieldset", HTMLFieldSetElement, step).disabled = isRevealed;
  step.classList.toggle("revealed", isRevealed);
  part("#before").hidden = isRevealed;
  part("#after").hidden = !isRevealed;
  PUZZLES[settings.puzzle].drawStart(find("#lesson .board", HTMLCanvasElement), results.board);
  if (!isRevealed) return;

  part("#guessed").textContent = guess()?.hasAttribute("data-right") ? "As you predicted." : "Not what you predicted.";
  part("#why").replaceChildren(find("template", HTMLTemplateElement, step).content.cloneNode(true));
  showResults(part("#after tbody"));
}

/** @param {number} by */
function turn(by) {
  change({ lesson: steps.indexOf(current()) + 1 + by });
  part("h2", current()).focus();
}

steps.forEach((step, place) => {
  findAll("input", HTMLInputElement, step).forEach((input) => Object.assign(input, { type: "radio", name: `guess-${place}` }));
  part("h2", step).tabIndex = -1;
  if (step.dataset.part) parts.append(make("option", { value: String(place + 1) }, step.dataset.part));
});
parts.addEventListener("change", () => change({ lesson: Number(parts.value) }));
// The lesson opens on the puzzle that is in hand.
part("nav [data-view=lesson]").addEventListener("click", () => {
  const isOfPuzzle = (/** @type {HTMLElement} */ step) => settingsOf(step).puzzle === settings.puzzle;
  if (!isOfPuzzle(current())) change({ lesson: Math.max(0, steps.findIndex(isOfPuzzle)) + 1 });
});
part("#steps").addEventListener("change", show);
part("#reveal").addEventListener("click", () => {
  revealed.add(current());
  show();
  part("#guessed").focus();
});
part("#previous").addEventListener("click", () => turn(-1));
part("#next").addEventListener("click", () => turn(1));

/** @type {import("explain/viewer/main.js").View} */
export const lesson = { show, keys: {} };
