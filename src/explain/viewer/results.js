// Keeps the searches up to date with the settings. None of them runs on the page's own thread.
import { page, recordings } from "explain/viewer/data.js";
import { Channel, ask, catalogue } from "explain/viewer/engine.js";
import { Lane } from "explain/viewer/lane.js";
import { onSettings, settings } from "explain/viewer/settings.js";
import { boardOf } from "web/board.js";

/** @import { Fault, Job, Survey } from "explain/viewer/engine.js" */

export const results = {
  board: boardOf(settings.board),
  /** @type {Fault | undefined} why the board is illegal */
  fault: undefined,
  /** @type {Survey | undefined} */
  survey: undefined,
  /** @type {Map<string, Lane | string>} for each strategy that has ended: its search, or why it has none */
  lanes: new Map(),
};

// A search that remembers no states can take long, and must not hold up the others.
const [quick, slow] = [new Channel(), new Channel()];
/** @type {(() => void)[]} */
const listeners = [];
/** What the results are for. */
const asked = { board: /** @type {string | undefined} */ (undefined), question: "", strategies: "" };

/** @param {() => void} listener it is called after every change of the settings or the results */
export const onResults = (listener) => listeners.push(listener);
const notify = () => listeners.forEach((listener) => listener());

/** @param {Pick<typeof settings, "board" | "problem" | "budget">} question */
const keyOf = ({ board, problem, budget }) => [board, problem.number, problem.limit, budget.max_expanded, budget.max_memory, budget.max_depth].join();

/**
 * The built-in strategy that a label such as `beam:width=8` names.
 * @param {string} label
 */
export const strategyOf = (label) => catalogue.strategies.find(({ name }) => name === label.split(":")[0]);

function startSearches() {
  const { board, problem, budget } = settings;
  /** @type {Record<"quick" | "slow", Job[]>} */
  const jobs = { quick: [], slow: [] };
  /** @type {(queue: Job[], request: object, keep: Job["done"]) => void} */
  const add = (queue, request, keep) => {
    const done = (/** @type {unknown} */ response) => {
      keep(response);
      notify();
    };
    if (!results.fault) queue.push({ request, done });
  };
  if (!results.survey) add(jobs.quick, { survey: { board } }, (survey) => (results.survey = survey.error ? undefined : survey));
  for (const strategy of settings.strategies.filter((label) => !results.lanes.has(label))) {
    const recording = recordings.find(({ facts }) => facts.name === strategy);
    if (recording) {
      const why = "this page has only its recording, for the board and the problem that the page opens with";
      results.lanes.set(strategy, keyOf(settings) === keyOf(page.opening) ? recording : why);
      continue;
    }
    const request = { search: { board, strategy, problem, budget, maxSteps: page.maxSteps } };
    add(jobs[strategyOf(strategy)?.needsLimit ? "slow" : "quick"], request, (lane) => results.lanes.set(strategy, lane.error ?? new Lane(lane)));
  }
  quick.run(jobs.quick);
  slow.run(jobs.slow);
}

export function refresh() {
  if (asked.board !== settings.board) {
    const checked = ask({ check: { board: settings.board } });
    Object.assign(results, { board: boardOf(settings.board), fault: checked.error ? checked : undefined, survey: undefined });
  }
  const now = { board: settings.board, question: keyOf(settings), strategies: settings.strategies.join() };
  for (const label of results.lanes.keys()) {
    if (asked.question !== now.question || !settings.strategies.includes(label)) results.lanes.delete(label);
  }
  if (asked.question !== now.question || asked.strategies !== now.strategies) startSearches();
  Object.assign(asked, now);
  notify();
}

onSettings(refresh);
