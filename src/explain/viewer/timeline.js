// The shared timeline, the three views, the keyboard, and the address that links to a step.
/* global data, count, MARKS, keyEntry, Pane, drawGraphs, game */

const element = (id) => document.getElementById(id);
const LAST = Math.max(...data.lanes.map((lane) => lane.steps.length));
const panes = data.lanes.map((lane) => new Pane(lane, (step) => (step === null ? pause() : jump(step))));
let [time, view, playing] = [0, "race", null];

const address = () => `#step=${time}${view === "race" ? "" : `&view=${view}`}`;
// Browsers limit how often the address may change, so it waits for a quiet moment.
let addressTimer;
function updateAddress() {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", address()), 150);
}

function show(step, duration = 0, force = false) {
  time = Math.max(0, Math.min(LAST, step));
  element("scrubber").value = time;
  element("link").textContent = `step ${count(time)} of ${count(LAST)}`;
  element("link").href = address();
  if (view === "race") panes.forEach((pane) => pane.show(time, duration, force));
  updateAddress();
}

function pause() {
  cancelAnimationFrame(playing);
  playing = null;
  element("run").textContent = "Play";
}

function jump(step) {
  pause();
  show(step, Math.abs(step - time) === 1 ? 250 : 0);
}

function togglePlaying() {
  if (playing !== null) return pause();
  if (time === LAST) show(0);
  element("run").textContent = "Pause";
  let [before, owed] = [performance.now(), 1];
  const frame = () => {
    const [now, speed] = [performance.now(), Number(element("speed").value)];
    owed += (Math.min(now - before, 250) * speed) / 1000;
    before = now;
    if (owed >= 1) show(time + Math.floor(owed), speed <= 10 ? Math.min(400, 800 / speed) : 0);
    owed %= 1;
    if (time < LAST) playing = requestAnimationFrame(frame);
    else pause();
  };
  return frame();
}

function showView(name) {
  view = ["graph", "play"].includes(name) ? name : "race";
  for (const button of document.querySelectorAll("nav button")) {
    button.setAttribute("aria-pressed", button.dataset.view === view);
    element(button.dataset.view).hidden = button.dataset.view !== view;
  }
  if (view !== "race") pause();
  if (view === "graph") drawGraphs();
  if (view === "play") game.show();
  show(time, 0, true);
}

function followAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1));
  time = Number.parseInt(wanted.get("step"), 10) || 0;
  showView(wanted.get("view"));
}

function changeSpeed(by) {
  const speed = element("speed");
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
}

const KEYS = {
  race: {
    ArrowLeft: (event) => jump(time - (event.shiftKey ? 100 : 1)),
    ArrowRight: (event) => jump(time + (event.shiftKey ? 100 : 1)),
    Home: () => jump(0),
    End: () => jump(LAST),
    " ": togglePlaying,
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    "-": () => changeSpeed(-1),
  },
  play: {
    ...Object.fromEntries(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"].map((key, way) => [key, () => game.tilt(way)])),
    Backspace: () => game.rewind(1),
  },
};

document.addEventListener("keydown", (event) => {
  const action = KEYS[view]?.[event.key];
  if (!action || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  action(event);
});
const clicks = { first: () => jump(0), back: () => jump(time - 1), run: togglePlaying, forward: () => jump(time + 1), last: () => jump(LAST) };
Object.entries(clicks).forEach(([id, action]) => element(id).addEventListener("click", action));
document.querySelectorAll("nav button").forEach((button) => button.addEventListener("click", () => showView(button.dataset.view)));
element("scrubber").max = LAST;
element("scrubber").addEventListener("input", (event) => jump(Number(event.target.value)));
["opened", "kept", "duplicate", "lost", "cut", "won"].forEach((mark) => keyEntry(element("tree-key"), MARKS[mark]));
addEventListener("hashchange", followAddress);
addEventListener("resize", () => showView(view));
followAddress();
