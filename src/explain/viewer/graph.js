// The state graph, once for each strategy, and the board of the state that is picked.
import { GraphPicture, MOST_STATES_WITH_EDGES, START, TOUCHES, WINS } from "explain/viewer/graph-picture.js";
import { Lane } from "explain/viewer/lane.js";
import { GREEN, bar, drawKey } from "explain/viewer/marks.js";
import { results } from "explain/viewer/results.js";
import { change, settings } from "explain/viewer/settings.js";
import { searching } from "explain/viewer/table.js";
import { BoardPicture } from "web/board.js";
import { find, fromTemplate, part } from "web/dom.js";
import { count, plural } from "web/words.js";

/** @import { Survey } from "explain/viewer/engine.js" */

/**
 * The states that a shortest win passes, up to the first that the graph lacks.
 * @param {Survey} survey
 */
function shortestPath({ vertices, route }) {
  const path = route.slice(0, -1).map((state) => vertices.findIndex(([red, blue]) => red === state[0] && blue === state[1]));
  return path.includes(-1) ? path.slice(0, path.indexOf(-1)) : path;
}

/**
 * @param {Survey} survey
 * @param {number[]} path
 */
function note({ vertices, graphIsComplete, best, bestIsKnown }, path) {
  const states = graphIsComplete ? `All ${plural(vertices.length, "reachable state")}` : `Only the ${count(vertices.length)} states nearest the start`;
  const win = best === null
    ? (bestIsKnown ? "Nothing wins." : "Whether anything wins is not known.")
    : `A shortest win takes ${plural(best.length, "move")}${path.length < best.length ? ", and ends beyond the states that are drawn" : ""}.`;
  const edges = `Above ${count(MOST_STATES_WITH_EDGES)} states, the ${best === null ? "" : "other "}edges are left out.`;
  return `${states}, each row one move further on. ${win} ${vertices.length > MOST_STATES_WITH_EDGES ? edges : ""}`;
}

/**
 * @param {Survey} survey
 * @param {number} picked
 */
function showState({ vertices, graphIsComplete }, picked) {
  const [red, blue, depth, toWin] = vertices[picked];
  const where = depth === 0 ? "The start." : `${plural(depth, "move")} from the start.`;
  // In part of a graph, a shorter way may run through the rest.
  const rest = graphIsComplete
    ? (toWin === null ? "From here there is no win." : `From here a win takes ${toWin}.`)
    : (toWin === null ? "" : `From here a win takes at most ${toWin}.`);
  part("#picked p").textContent = `${where} ${rest}`;
  new BoardPicture(find("#picked canvas", HTMLCanvasElement), results.board).pieces({ red, blue });
}

/** @param {Lane} lane */
function summary({ facts: { touches, totals, totalSteps, path, outcome } }) {
  if (totalSteps === 0) return outcome;
  const expanded = touches.filter((times) => times > 1);
  const times = expanded.reduce((sum, each) => sum + each - 1, 0);
  const rest = totals[0] > times ? ` ${count(totals[0] - times)} more are not drawn: a bound, or other states.` : "";
  return `Expanded ${count(expanded.length)} of these, in ${plural(times, "expansion")}.${rest}${path === null ? ` Result: ${outcome}.` : ""}`;
}

function show() {
  const { survey } = results;
  const path = survey ? shortestPath(survey) : [];
  part("#graph-note").textContent = survey ? note(survey, path) : "Finding the states…";
  drawKey(part("#graph-key"), [START, { label: "a shortest path", colour: GREEN, shape: bar }, WINS, ...TOUCHES]);
  const panes = settings.strategies.map((label) => ({ label, lane: results.lanes.get(label), root: fromTemplate("#graph-pane") }));
  part("#graph .panes").replaceChildren(...panes.map(({ root }) => root));
  for (const { label, lane, root } of panes) {
    part("h2", root).textContent = label;
    part("p", root).append(lane instanceof Lane ? summary(lane) : (lane ?? searching(label)));
  }
  if (!survey) return;
  const picked = Math.min(settings.state, survey.vertices.length - 1);
  showState(survey, picked);
  for (const { lane, root } of panes) {
    if (!(lane instanceof Lane)) continue;
    const canvas = find("canvas", HTMLCanvasElement, root);
    const picture = new GraphPicture(canvas, survey, lane.facts.touches, path, picked);
    canvas.addEventListener("click", (event) => change({ state: picture.stateAt(event.offsetX, event.offsetY) }));
  }
}

/** @param {number} by */
function stepAlong(by) {
  change({ state: Math.max(0, Math.min((results.survey?.vertices.length ?? 1) - 1, settings.state + by)) });
}

/** @param {number} by rows, along the shortest path where it has a state in that row */
function stepDown(by) {
  const { survey } = results;
  if (!survey) return;
  const depth = (survey.vertices[settings.state]?.[2] ?? 0) + by;
  const state = shortestPath(survey)[depth] ?? survey.vertices.findIndex(([, , other]) => other === depth);
  if (state >= 0) change({ state });
}

/** @type {import("explain/viewer/main.js").View} */
export const graph = {
  show,
  keys: { ArrowLeft: () => stepAlong(-1), ArrowRight: () => stepAlong(1), ArrowUp: () => stepDown(-1), ArrowDown: () => stepDown(1) },
};
