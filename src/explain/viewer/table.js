// A table of what each strategy answered, and the work that it took.
import { Lane } from "explain/viewer/lane.js";
import { progressListeners, results } from "explain/viewer/results.js";
import { settings } from "explain/viewer/settings.js";
import { findAll, make } from "web/dom.js";
import { count, plural } from "web/words.js";

/** @param {HTMLElement} element */
function showProgress(element) {
  const expanded = results.progress.get(element.dataset.searching ?? "");
  element.textContent = `searching…${expanded ? ` ${count(expanded)} expanded` : ""}`;
}
progressListeners.push(() => findAll("[data-searching]", HTMLElement).forEach(showProgress));

/**
 * Says how far a search has come, for as long as it is on the page.
 * @param {string} label
 */
export function searching(label) {
  const element = make("span", { className: "pending" });
  element.dataset.searching = label;
  showProgress(element);
  return element;
}

/** @param {number} bytes */
const kilobytes = (bytes) => `${count(Math.ceil(bytes / 1000))} kB`;

/**
 * The cells of one strategy's row, after its name.
 * @param {string} label
 */
export function resultCells(label) {
  const lane = results.lanes.get(label);
  if (!(lane instanceof Lane)) return [make("td", { colSpan: 4, className: "note" }, results.fault ? "" : (lane ?? searching(label)))];
  const { outcome, path, route, cost, hasUnitCosts, totals, peakBytes, preparedBytes, totalSteps } = lane.facts;
  // The path is long, and the race shows it.
  const win = `${plural(route.length - 1, "move")}${hasUnitCosts ? "" : `, cost ${cost?.toFixed(2)}`}`;
  const answer = make("td", { className: "answer", title: path ?? "" }, path === null ? outcome : win);
  if (totalSteps === 0) return [Object.assign(answer, { colSpan: 4 })];
  const memory = make("td", {}, peakBytes === null ? "not measured" : kilobytes(peakBytes));
  if (preparedBytes !== null) memory.append(make("small", {}, ` and ${kilobytes(preparedBytes)} prepared`));
  const expanded = make("td", { className: "expanded" }, count(totals[0]));
  // A bar for each count, on one logarithmic scale that is full at a million.
  expanded.style.setProperty("--share", `${Math.min(100, (100 * Math.log10(1 + totals[0])) / 6)}%`);
  return [answer, expanded, make("td", {}, count(totals[1])), memory];
}

/**
 * Fills a table with a row for each chosen strategy.
 * @param {HTMLElement} body
 */
export function showResults(body) {
  const name = (/** @type {string} */ label) => make("th", { scope: "row" }, ...label.split(/(?<=[:=])/).flatMap((piece) => [piece, make("wbr")]));
  body.replaceChildren(...settings.strategies.map((label) => make("tr", {}, name(label), ...resultCells(label))));
}
