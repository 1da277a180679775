// Choosing the problem, the strategies and their parameters, beside what each of them found.
import { recordings } from "explain/viewer/data.js";
import { catalogue } from "explain/viewer/engine.js";
import { results, strategyOf } from "explain/viewer/results.js";
import { change, settings } from "explain/viewer/settings.js";
import { resultCells } from "explain/viewer/table.js";
import { find, findAll, make, part } from "web/dom.js";
import { count, plural } from "web/words.js";

/** @import { Parameter } from "explain/viewer/engine.js" */

const [problem, limit] = [find("#problem", HTMLSelectElement), find("#limit", HTMLInputElement)];
const body = find("#choices tbody", HTMLTableSectionElement);
/** The chosen strategies when the rows were made. */
let madeFor = "?";

/**
 * A row for each strategy, or for each chosen variant of one.
 * @returns {string[]}
 */
function rowLabels() {
  const chosen = settings.strategies;
  const variants = catalogue.strategies.flatMap((strategy) => {
    const own = chosen.filter((label) => strategyOf(label) === strategy);
    return own.length > 0 ? own : [strategy.name];
  });
  return [...new Set([...recordings.map(({ facts }) => facts.name), ...chosen.filter((label) => !strategyOf(label)), ...variants])];
}

/**
 * @param {string} label
 * @param {Parameter} parameter
 */
function parameterField(label, { name, description, usual, least, most, isWhole }) {
  const parts = label.split(":");
  const value = parts.find((each) => each.startsWith(`${name}=`))?.slice(name.length + 1) ?? String(usual);
  const input = make("input", { type: "number", min: String(least), max: String(most), step: isWhole ? "1" : "any", value });
  input.addEventListener("change", () => {
    const changed = [...parts.filter((each) => !each.startsWith(`${name}=`)), `${name}=${input.value}`].join(":");
    change({ strategies: [...new Set(settings.strategies.map((other) => (other === label ? changed : other)))] });
  });
  return make("label", { className: "parameter", title: description }, `${name} `, input);
}

/** @param {string} label */
function makeRow(label) {
  const recording = recordings.find(({ facts }) => facts.name === label);
  const [strategy, isChosen] = [recording ? undefined : strategyOf(label), settings.strategies.includes(label)];
  const box = make("input", { type: "checkbox", checked: isChosen });
  box.addEventListener("change", () => {
    change({ strategies: box.checked ? [...settings.strategies, label] : settings.strategies.filter((other) => other !== label) });
  });
  const description = strategy?.description ?? recording?.facts.description ?? "";
  const fields = isChosen ? (strategy?.parameters ?? []).map((parameter) => parameterField(label, parameter)) : [];
  const name = make("th", { scope: "row" }, make("label", { title: description }, box, ` ${strategy?.name ?? label}`), ...fields);
  const row = make("tr", {}, name, make("td", { colSpan: 4, className: "note idea" }, description));
  row.dataset.label = label;
  return row;
}

/** Makes the rows afresh, and keeps the keyboard's place in them. */
function makeRows() {
  const places = () => [...body.rows].map((row) => findAll("input", HTMLInputElement, row));
  const isFocused = (/** @type {Element} */ input) => input === document.activeElement;
  const row = places().findIndex((inputs) => inputs.some(isFocused));
  const field = places()[row]?.findIndex(isFocused);
  madeFor = settings.strategies.join();
  body.replaceChildren(...rowLabels().map(makeRow));
  places()[row]?.[field]?.focus();
}

function summary() {
  if (!results.survey) return results.fault ? "" : "…";
  const { best, bestIsKnown, vertices, graphIsComplete } = results.survey;
  const states = graphIsComplete ? plural(vertices.length, "state") : `More than ${count(vertices.length)} states`;
  const win = best === null ? (bestIsKnown ? "Nothing wins" : "The search for a win gave up") : `The shortest win takes ${plural(best.length, "move")}`;
  return `${win}. ${states} can be reached.`;
}

export function showChoices() {
  problem.value = String(settings.problem.number);
  if (document.activeElement !== limit) limit.value = String(settings.problem.limit ?? "");
  part("#summary").textContent = summary();
  if (madeFor !== settings.strategies.join()) makeRows();
  for (const row of body.rows) {
    const label = row.dataset.label ?? "";
    if (!settings.strategies.includes(label)) continue;
    [...row.cells].slice(1).forEach((cell) => cell.remove());
    row.append(...resultCells(label));
  }
}

problem.addEventListener("change", () => change({ problem: catalogue.problems.find(({ number }) => String(number) === problem.value) }));
limit.addEventListener("input", () => {
  if (limit.reportValidity()) change({ problem: { ...settings.problem, limit: limit.value === "" ? null : limit.valueAsNumber } });
});
