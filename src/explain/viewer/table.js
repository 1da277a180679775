// A table of what each strategy answered, and the work that it took.
import { Lane } from "explain/viewer/lane.js";
import { results } from "explain/viewer/results.js";
import { make } from "web/dom.js";
import { count } from "web/words.js";

/**
 * The cells of one strategy's row, after its name.
 * @param {string} label
 */
export function resultCells(label) {
  const lane = results.lanes.get(label);
  if (!(lane instanceof Lane)) {
    return [make("td", { colSpan: 4, className: lane || results.fault ? "note" : "note pending" }, results.fault ? "" : (lane ?? "searching…"))];
  }
  const { outcome, path, totals, peakBytes, totalSteps } = lane.facts;
  // The path is long, and the race shows it.
  const answer = make("td", { className: "answer", title: path ?? "" }, path === null ? outcome : outcome.replace(`, ${path}`, ""));
  if (totalSteps === 0) return [Object.assign(answer, { colSpan: 4 })];
  const memory = peakBytes === null ? "not measured" : `${count(Math.ceil(peakBytes / 1000))} kB`;
  const expanded = make("td", { className: "expanded" }, count(totals[0]));
  // A bar for each count, on one logarithmic scale that is full at a million.
  expanded.style.setProperty("--share", `${Math.min(100, (100 * Math.log10(1 + totals[0])) / 6)}%`);
  return [answer, expanded, make("td", {}, count(totals[1])), make("td", {}, memory)];
}
