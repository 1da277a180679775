// The race: a pane for each strategy, on one timeline.
import { Lane } from "explain/viewer/lane.js";
import { drawKey } from "explain/viewer/marks.js";
import { Pane } from "explain/viewer/pane.js";
import { PUZZLES } from "explain/viewer/puzzles.js";
import { results } from "explain/viewer/results.js";
import { change, settings } from "explain/viewer/settings.js";
import { searching } from "explain/viewer/table.js";
import { find, make, part } from "web/dom.js";
import { count } from "web/words.js";

const [scrubber, speed] = [find("#scrubber", HTMLInputElement), find("#speed", HTMLSelectElement)];
/** @type {WeakMap<Lane, Pane>} */
const paneOf = new WeakMap();
/** @type {(Lane | string | undefined)[]} what the panes were made from */
let shown = [];
/** The last step of the longest search. */
let last = 0;
/** The animation frame that is asked for while the race plays, and 0 while it is paused. */
let nextFrame = 0;
/** For how many milliseconds the marbles roll to the step that is being shown. */
let rollingTime = 0;

// One search can take a thousand times the steps of the next. So the slider is linear in the first
// few steps, and logarithmic from there on.
const LINEAR_STEPS = 20;
const stretched = (/** @type {number} */ step) => Math.log1p(step / LINEAR_STEPS);
const shareOf = (/** @type {number} */ step) => (last === 0 ? 0 : stretched(step) / stretched(last));
const stepAt = (/** @type {number} */ share) => Math.round(LINEAR_STEPS * Math.expm1(share * stretched(last)));
const time = () => Math.min(settings.step, last);

function pause() {
  cancelAnimationFrame(nextFrame);
  nextFrame = 0;
  part("#run").textContent = "Play";
}

/**
 * @param {number} step
 * @param {number} duration for how many milliseconds the marbles roll
 */
function advance(step, duration) {
  rollingTime = duration;
  change({ step: Math.max(0, Math.min(last, step)) });
  rollingTime = 0;
}

/** @param {number} step */
function goTo(step) {
  pause();
  advance(step, Math.abs(step - time()) === 1 ? 250 : 0);
}

function togglePlaying() {
  if (nextFrame !== 0) return pause();
  if (time() === last) advance(0, 0);
  part("#run").textContent = "Pause";
  let [before, owed] = [performance.now(), 1];
  const frame = () => {
    const [now, perSecond] = [performance.now(), Number(speed.value) || Math.max(3, time() / 4)];
    owed += (Math.min(now - before, 250) * perSecond) / 1000;
    before = now;
    if (owed >= 1) advance(time() + Math.floor(owed), perSecond <= 10 ? Math.min(400, 800 / perSecond) : 0);
    owed %= 1;
    if (time() < last && settings.view === "race") nextFrame = requestAnimationFrame(frame);
    else pause();
  };
  return frame();
}

/** @param {number} by */
function changeSpeed(by) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
}

/** @param {(Lane | string | undefined)[]} lanes */
function makePanes(lanes) {
  const roots = lanes.map((lane, index) => {
    if (!(lane instanceof Lane)) return make("article", {}, make("h2", {}, settings.strategies[index]), make("p", {}, lane ?? searching(settings.strategies[index])));
    const pane = paneOf.get(lane) ?? new Pane(lane, results.board, { goTo, pause });
    paneOf.set(lane, pane);
    return pane.root;
  });
  part("#race .panes").replaceChildren(...(roots.length > 0 ? roots : ["No strategy is chosen. Choose some under Edit."]));
  part("#race .panes").classList.toggle("few", lanes.length <= 2);
  const ends = lanes.filter((lane) => lane instanceof Lane).map(({ length }) => length);
  last = Math.max(0, ...ends);
  part("#ends").replaceChildren(...ends.map((end) => Object.assign(make("i"), { style: `left: ${100 * shareOf(end)}%` })));
}

/** @param {boolean} force whether to draw again what is shown already */
function show(force) {
  const lanes = settings.strategies.map((label) => results.lanes.get(label));
  const areNew = force || lanes.length !== shown.length || lanes.some((lane, index) => lane !== shown[index]);
  if (areNew) makePanes(lanes);
  if (force) {
    drawKey(part("#tree-key"), PUZZLES[settings.puzzle].marks);
    part("#race-note").textContent = PUZZLES[settings.puzzle].key;
  }
  shown = lanes;
  scrubber.value = String(shareOf(time()));
  part("#time").textContent = scrubber.ariaValueText = `step ${count(time())} of ${count(last)}`;
  for (const lane of lanes) if (lane instanceof Lane) paneOf.get(lane)?.show(time(), rollingTime, areNew);
}

const buttons = { first: () => goTo(0), back: () => goTo(time() - 1), run: togglePlaying, forward: () => goTo(time() + 1), last: () => goTo(last) };
Object.entries(buttons).forEach(([id, action]) => part(`#${id}`).addEventListener("click", action));
scrubber.addEventListener("input", () => goTo(stepAt(scrubber.valueAsNumber)));

/** @type {import("explain/viewer/main.js").View} */
export const race = {
  show,
  keys: {
    ArrowLeft: (event) => goTo(time() - (event.shiftKey ? 100 : 1)),
    ArrowRight: (event) => goTo(time() + (event.shiftKey ? 100 : 1)),
    Home: buttons.first,
    End: buttons.last,
    " ": togglePlaying,
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
  },
};
