// Choosing the problem, the strategies and their parameters, beside what each of them found.
import { recordings } from "explain/viewer/data.js";
import { catalogueOf } from "explain/viewer/engine.js";
import { recordingOf, results, strategyOf } from "explain/viewer/results.js";
import { change, settings } from "explain/viewer/settings.js";
import { resultCells, showResults } from "explain/viewer/table.js";
import { find, findAll, make, part } from "web/dom.js";
import { count, plural } from "web/words.js";

/** @import { Parameter, Strategy } from "explain/viewer/engine.js" */

const [problem, limit] = [find("#problem", HTMLSelectElement), find("#limit", HTMLInputElement)];
const body = find("#choices tbody", HTMLTableSectionElement);
/** The puzzle and the chosen strategies when the rows were made. */
let madeFor = "";
const chosenNow = () => [settings.puzzle, ...settings.strategies].join();

/**
 * A row for each strategy, or for each chosen variant of one.
 * @returns {string[]}
 */
function rowLabels() {
  const chosen = settings.strategies;
  const variants = catalogueOf(settings.puzzle).strategies.flatMap((strategy) => {
    const own = chosen.filter((label) => strategyOf(label) === strategy);
    return own.length > 0 ? own : [strategy.name];
  });
  return [...new Set([...recordings.map(({ facts }) => facts.name).filter(recordingOf), ...chosen.filter((label) => !strategyOf(label)), ...variants])];
}

/**
 * The value that a label gives a parameter, if it gives one.
 * @param {string} label
 * @param {string} name
 */
const valueIn = (label, name) => label.split(":").find((each) => each.startsWith(`${name}=`))?.slice(name.length + 1);

/**
 * @param {string} label
 * @param {string} name
 * @param {string} value
 */
const withValue = (label, name, value) => [...label.split(":").filter((each) => !each.startsWith(`${name}=`)), `${name}=${value}`].join(":");

/**
 * @param {string} label
 * @param {string[]} others they take its place
 */
const replace = (label, ...others) => change({ strategies: [...new Set(settings.strategies.flatMap((other) => (other === label ? others : [other])))] });

/**
 * A menu of the heuristics, and a button that races the same strategy with one more of them.
 * @param {string} label
 * @param {Strategy} strategy
 */
function heuristicField(label, strategy) {
  const heuristicOf = (/** @type {string} */ own) => valueIn(own, "heuristic") ?? strategy.heuristics[0][0];
  const menu = make("select", { ariaLabel: `The heuristic of ${strategy.name}` }, ...strategy.heuristics.map(([name, title]) => make("option", { title }, name)));
  menu.value = heuristicOf(label);
  menu.addEventListener("change", () => replace(label, withValue(label, "heuristic", menu.value)));
  const raced = settings.strategies.filter((other) => strategyOf(other) === strategy).map(heuristicOf);
  const [next] = strategy.heuristics.find(([name]) => !raced.includes(name)) ?? [];
  const more = make("button", { type: "button", title: "Race it with another heuristic too", disabled: !next }, "+");
  more.addEventListener("click", () => replace(label, label, withValue(label, "heuristic", next ?? "")));
  return make("span", { className: "parameter" }, menu, more);
}

/**
 * @param {string} label
 * @param {Parameter} parameter
 */
function parameterField(label, { name, description, usual, least, most, isWhole }) {
  const input = make("input", { type: "number", min: String(least), max: String(most), step: isWhole ? "1" : "any", value: valueIn(label, name) ?? String(usual) });
  input.addEventListener("change", () => replace(label, withValue(label, name, input.value)));
  return make("label", { className: "parameter", title: description }, `${name} `, input);
}

/** @param {string} label */
function makeRow(label) {
  const recording = recordingOf(label);
  const [strategy, isChosen] = [recording ? undefined : strategyOf(label), settings.strategies.includes(label)];
  const box = make("input", { type: "checkbox", checked: isChosen });
  box.addEventListener("change", () => {
    change({ strategies: box.checked ? [...settings.strategies, label] : settings.strategies.filter((other) => other !== label) });
  });
  const description = strategy?.description ?? recording?.facts.description ?? "";
  const fields = isChosen ? (strategy?.parameters ?? []).map((parameter) => parameterField(label, parameter)) : [];
  const menus = isChosen && strategy?.heuristics.length ? [heuristicField(label, strategy)] : [];
  const name = make("th", { scope: "row" }, make("label", { title: description }, box, ` ${strategy?.name ?? label}`), ...menus, ...fields);
  const row = make("tr", {}, name, make("td", { colSpan: 4, className: "note idea" }, description));
  row.dataset.label = label;
  return row;
}

/** Makes the rows afresh, and keeps the keyboard's place in them. */
function makeRows() {
  const places = () => [...body.rows].map((row) => findAll("input, select, button", HTMLElement, row));
  const isFocused = (/** @type {Element} */ input) => input === document.activeElement;
  const row = places().findIndex((inputs) => inputs.some(isFocused));
  const field = places()[row]?.findIndex(isFocused);
  madeFor = chosenNow();
  body.replaceChildren(...rowLabels().map(makeRow));
  places()[row]?.[field]?.focus();
}

function summary() {
  if (!results.survey) return results.fault ? "" : "…";
  const { best, bestIsKnown, route, cost, vertices, graphIsComplete, likelierGoal } = results.survey;
  const moves = plural(route.length - 1, "move");
  const found = settings.puzzle === "grid" ? `The cheapest path costs ${cost?.toFixed(2)}, in ${moves}` : `The shortest win takes ${moves}`;
  const win = best === null ? (bestIsKnown ? "Nothing wins" : "A quick search for a win gave up") : found;
  if (settings.puzzle === "tiles" && best === null && bestIsKnown) return `${win}: parity rules it out.${likelierGoal ? ` It does not rule out the goal ${likelierGoal}.` : ""}`;
  if (vertices.length === 0) return `${win}.`;
  return `${win}. ${graphIsComplete ? plural(vertices.length, "state") : `More than ${count(vertices.length)} states`} can be reached.`;
}

export function showChoices() {
  problem.value = String(settings.problem.number);
  problem.hidden = settings.problem.number === null;
  part("#limit-field").hidden = !catalogueOf(settings.puzzle).takesLimit;
  showResults(part("#brief tbody"));
  if (document.activeElement !== limit) limit.value = String(settings.problem.limit ?? "");
  part("#summary").textContent = summary();
  if (madeFor !== chosenNow()) makeRows();
  for (const row of body.rows) {
    const label = row.dataset.label ?? "";
    if (!settings.strategies.includes(label)) continue;
    [...row.cells].slice(1).forEach((cell) => cell.remove());
    row.append(...resultCells(label));
  }
}

problem.addEventListener("change", () => change({ problem: catalogueOf(settings.puzzle).problems.find(({ number }) => String(number) === problem.value) }));
limit.addEventListener("input", () => {
  if (limit.reportValidity()) change({ problem: { ...settings.problem, limit: limit.value === "" ? null : limit.valueAsNumber } });
});
