// The guided tour: predict, run, see why. playground-lesson.html has its steps.
import { page } from "explain/viewer/data.js";
import { catalogue } from "explain/viewer/engine.js";
import { changeUndoably } from "explain/viewer/history.js";
import { results } from "explain/viewer/results.js";
import { change, settings } from "explain/viewer/settings.js";
import { resultCells } from "explain/viewer/table.js";
import { drawBoard } from "web/board.js";
import { find, findAll, make, part } from "web/dom.js";

const steps = findAll("#steps > li", HTMLElement);
/** The steps that have been run. Until then a step shows no count and no answer. */
const revealed = new Set();

const current = () => steps[Math.max(1, Math.min(steps.length, settings.lesson)) - 1];
const guess = () => findAll("input", HTMLInputElement, current()).find(({ checked }) => checked);

/**
 * Gives the whole page a step's board, problem and strategies. Returns whether it had them already.
 * @param {HTMLElement} step
 */
function prepare({ dataset }) {
  const board = page.boards.find(([group, name]) => `${group} ${name}` === dataset.board)?.[2] ?? "";
  const usual = catalogue.problems.find(({ number }) => String(number) === dataset.problem) ?? settings.problem;
  const problem = { ...usual, limit: dataset.limit ? Number(dataset.limit) : usual.limit };
  const wanted = { board, problem, budget: catalogue.budget, strategies: dataset.strategies?.split(",") ?? [] };
  const has = JSON.stringify([settings.board, settings.problem, settings.budget, settings.strategies]) === JSON.stringify(Object.values(wanted));
  // This calls `show` again.
  if (!has) changeUndoably(wanted);
  return has;
}

function show() {
  const step = current();
  if (!prepare(step)) return;
  const [place, isRevealed] = [steps.indexOf(step), revealed.has(step)];
  steps.forEach((other) => (other.hidden = other !== step));
  part("#lesson-place").textContent = `Step ${place + 1} of ${steps.length}`;
  find("#previous", HTMLButtonElement).disabled = place === 0;
  find("#next", HTMLButtonElement).disabled = place === steps.length - 1;
  find("#reveal", HTMLButtonElement).disabled = !guess();
  find("fieldset", HTMLFieldSetElement, step).disabled = isRevealed;
  step.classList.toggle("revealed", isRevealed);
  part("#before").hidden = isRevealed;
  part("#after").hidden = !isRevealed;
  drawBoard(find("#lesson .board", HTMLCanvasElement), results.board);
  if (!isRevealed) return;

  part("#guessed").textContent = guess()?.hasAttribute("data-right") ? "As you predicted." : "Not what you predicted.";
  part("#why").replaceChildren(find("template", HTMLTemplateElement, step).content.cloneNode(true));
  const rows = settings.strategies.map((label) => make("tr", {}, make("th", { scope: "row" }, label), ...resultCells(label)));
  part("#after tbody").replaceChildren(...rows);
}

/** @param {number} by */
function turn(by) {
  change({ lesson: steps.indexOf(current()) + 1 + by });
  part("h2", current()).focus();
}

steps.forEach((step, place) => {
  findAll("input", HTMLInputElement, step).forEach((input) => Object.assign(input, { type: "radio", name: `guess-${place}` }));
  part("h2", step).tabIndex = -1;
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
