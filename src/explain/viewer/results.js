// Keeps the searches up to date with the settings. None of them runs on the page's own thread.
import { openingOf, page, recordings } from "explain/viewer/data.js";
import { Channel, ask, catalogueOf } from "explain/viewer/engine.js";
import { Lane } from "explain/viewer/lane.js";
import { parsed } from "explain/viewer/puzzles.js";
import { onSettings, settings } from "explain/viewer/settings.js";

/** @import { Fault, Job, Survey } from "explain/viewer/engine.js" */

export const results = {
  board: parsed(settings),
  /** As a file holds it, if it is legal. */
  text: "",
  /** @type {Fault | undefined} why the board is illegal */
  fault: undefined,
  /** @type {Survey | undefined} */
  survey: undefined,
  /** @type {Map<string, Lane | string>} for each strategy that has ended: its search, or why it has none */
  lanes: new Map(),
  /** @type {Map<string, number>} for a long search that is still running, how many states it has expanded */
  progress: new Map(),
};

// A search that may take long must not hold up the others.
const [quick, slow] = [new Channel(), new Channel()];
/** @type {(() => void)[]} */
const listeners = [];
/** What the results are for. */
const asked = { board: /** @type {string | undefined} */ (undefined), question: "", strategies: "" };

/** @param {() => void} listener it is called after every change of the settings or the results */
export const onResults = (listener) => listeners.push(listener);
/** @type {(() => void)[]} */
export const progressListeners = [];
const notify = () => listeners.forEach((listener) => listener());

/** @param {Pick<typeof settings, "puzzle" | "board" | "problem" | "budget">} question */
const keyOf = ({ puzzle, board, problem, budget }) => [puzzle, board, problem.number, problem.limit, budget.max_expanded, budget.max_memory, budget.max_depth].join();

/**
 * The built-in strategy that a label such as `beam:width=8` names.
 * @param {string} label
 */
export const strategyOf = (label) => catalogueOf(settings.puzzle).strategies.find(({ name }) => name === label.split(":")[0]);

/** @param {string} label */
export const recordingOf = (label) => recordings.find(({ facts }) => settings.puzzle === page.puzzle && facts.name === label);

/** @param {string} label */
function mayBeLong(label) {
  const strategy = strategyOf(label);
  return settings.puzzle === "tiles" ? strategy?.heuristics.length === 0 || /zero|pattern/.test(label) : strategy?.needsLimit;
}

/**
 * How many steps of a search to record. The editor shows none, so on the 8-puzzle it asks for none:
 * there recording takes most of the time, and it costs little to search again for the race.
 */
const stepsWanted = () => (settings.view === "edit" && settings.puzzle === "tiles" && results.board.numbers.length <= 9 ? 0 : page.maxSteps);

function startSearches() {
  const { puzzle, board, problem, budget } = settings;
  /** @type {Record<"quick" | "slow", Job[]>} */
  const jobs = { quick: [], slow: [] };
  /** @type {(queue: Job[], request: object, keep: Job["done"], progress?: Job["progress"]) => void} */
  const add = (queue, request, keep, progress) => {
    const done = (/** @type {unknown} */ response) => {
      keep(response);
      notify();
    };
    if (!results.fault) queue.push({ request: { puzzle, ...request }, done, progress });
  };
  if (!results.survey && puzzle !== "own") add(jobs.quick, { survey: { board } }, (survey) => (results.survey = survey.error ? undefined : survey));
  for (const strategy of settings.strategies.filter((label) => !results.lanes.has(label))) {
    const recording = recordingOf(strategy);
    if (recording) {
      const why = "this page has only its recording, for the board and the problem that the page opens with";
      results.lanes.set(strategy, keyOf(settings) === keyOf(openingOf(puzzle)) ? recording : why);
      continue;
    }
    const request = { search: { board, strategy, problem, budget, maxSteps: stepsWanted() } };
    add(jobs[mayBeLong(strategy) ? "slow" : "quick"], request, (lane) => results.lanes.set(strategy, lane.error ?? new Lane(lane)), (expanded) => {
      results.progress.set(strategy, expanded);
      progressListeners.forEach((listener) => listener());
    });
  }
  // With none that may take long, the two workers share the rest.
  if (jobs.slow.length === 0) jobs.slow = jobs.quick.splice(Math.ceil(jobs.quick.length / 2));
  quick.run(jobs.quick);
  slow.run(jobs.slow);
}

export function refresh() {
  const { puzzle, board } = settings;
  if (asked.board !== board || results.board.puzzle !== puzzle) {
    const text = puzzle === "own" ? board : ask({ puzzle, write: { board } });
    Object.assign(results, { board: parsed(settings), text: text.error ? "" : text, fault: text.error ? text : undefined, survey: undefined });
  }
  const now = { board, question: [keyOf(settings), stepsWanted()].join(), strategies: settings.strategies.join() };
  if (asked.question !== now.question) results.progress.clear();
  for (const label of results.lanes.keys()) {
    if (asked.question !== now.question || !settings.strategies.includes(label)) results.lanes.delete(label);
  }
  if (asked.question !== now.question || asked.strategies !== now.strategies) startSearches();
  Object.assign(asked, now);
  notify();
}

onSettings(refresh);
