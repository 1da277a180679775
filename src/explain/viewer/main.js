// Shows the view that the settings name, and gives it the keyboard.
import { goToView, isLinkable, link } from "explain/viewer/address.js";
import { showChoices } from "explain/viewer/choices.js";
import { nameOf, openingOf, page, setupOf } from "explain/viewer/data.js";
import { drawEditor } from "explain/viewer/drawing.js";
import { graph } from "explain/viewer/graph.js";
import { changeUndoably, redo, undo } from "explain/viewer/history.js";
import { lesson } from "explain/viewer/lesson.js";
import { game } from "explain/viewer/play.js";
import { PUZZLES } from "explain/viewer/puzzles.js";
import { race } from "explain/viewer/race.js";
import { onResults, refresh, results } from "explain/viewer/results.js";
import { VIEWS, settings } from "explain/viewer/settings.js";
import { drawSliding, slidingKeys } from "explain/viewer/sliding.js";
import { showTools } from "explain/viewer/tools.js";
import { copyOnClick, find, findAll, hasAddress, make, part } from "web/dom.js";

/**
 * @typedef {object} View
 * @property {(force: boolean) => void} show with `force`, nothing that was drawn before still holds
 * @property {Record<string, (event: KeyboardEvent) => void>} keys
 */

/** @type {Record<string, View>} */
const views = {
  edit: {
    show: () => [showTools, showChoices, settings.puzzle === "tiles" ? drawSliding : drawEditor].forEach((showPart) => showPart()),
    get keys() {
      return settings.puzzle === "tiles" ? slidingKeys : {};
    },
  },
  race,
  graph,
  play: game,
  lesson,
};
const menu = find("#puzzle", HTMLSelectElement);
/** @type {Map<string, ReturnType<typeof openingOf>>} how each puzzle was left */
const lastSetups = new Map();
/** The view and the puzzle that were last shown. */
let shown = "";

function showHeader() {
  const [{ puzzle, problem: { number, limit } }, { board, fault }] = [settings, results];
  const name = nameOf(settings);
  const title = [name && `${puzzle === "own" ? "Instance" : "Board"} ${name}`, board.rows > 0 && `${board.rows}×${board.cols}`].filter(Boolean).join(", ");
  document.title = `${title}: tiltbench`;
  part("#title").textContent = title;
  const asked = number === null ? page.openings[puzzle].title : `problem ${number}`;
  part("#asked").textContent = limit === null ? `${asked}${number === null ? "" : ", no limit"}` : `${asked}, up to ${limit} moves`;
  const where = fault?.places.map(([row, col]) => `(${row}, ${col})`).join(" and ");
  part("#fault").textContent = fault ? `This board is illegal: ${fault.error}${where && `, at ${where}`}.` : "";
  menu.value = document.body.dataset.puzzle = puzzle;
  menu.disabled = settings.view === "lesson";
  Object.assign(part("#link"), { disabled: !isLinkable(), title: isLinkable() ? "A link to all that this view shows" : "This board is too large for a link" });
}

function show(force = false) {
  const offered = PUZZLES[settings.puzzle].views;
  // An illegal board can only be edited. The lesson brings its own.
  if (!offered.includes(settings.view) || (results.fault && settings.view !== "lesson")) [settings.view] = offered;
  const { view, puzzle } = settings;
  showHeader();
  for (const button of findAll("[data-view]", HTMLElement)) button.hidden = !offered.includes(button.dataset.view ?? "");
  for (const other of VIEWS) {
    part(`nav [data-view=${other}]`).setAttribute("aria-pressed", String(other === view));
    part(`#${other}`).hidden = other !== view;
  }
  const isNew = shown !== `${view} ${puzzle}`;
  shown = `${view} ${puzzle}`;
  views[view].show(force || isNew);
}

/** A control keeps the focus after a click, but only one that was reached by the keyboard wants the keys. */
let isFocusByPointer = false;
addEventListener("pointerdown", () => (isFocusByPointer = true), true);

/** @param {KeyboardEvent} event whether the focused control has a use of its own for this key */
function isForControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  const wantsKey = target.matches("select") || (key === " " && target.matches("button, summary, input:not([type=range])"));
  return target.matches("textarea, input[type=number]") || (wantsKey && !isFocusByPointer);
}

addEventListener("keydown", (event) => {
  if (event.key === "Tab") isFocusByPointer = false;
  if (isForControl(event) || event.altKey) return;
  const isCommand = event.ctrlKey || event.metaKey;
  const undoing = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  const action = isCommand ? settings.view === "edit" && undoing : views[settings.view].keys[event.key];
  if (!action) return;
  event.preventDefault();
  if (isFocusByPointer && event.target instanceof HTMLElement && event.target.matches("button, select")) event.target.blur();
  action(event);
});
for (const button of findAll("[data-view]", HTMLElement)) button.addEventListener("click", () => goToView(button.dataset.view ?? ""));

const puzzles = Object.keys(PUZZLES).filter((name) => name in page.openings);
menu.append(...puzzles.map((value) => make("option", { value }, value === "own" ? page.openings.own.title : value)));
menu.addEventListener("change", () => {
  lastSetups.set(settings.puzzle, setupOf(settings));
  changeUndoably(lastSetups.get(menu.value) ?? openingOf(menu.value));
});
copyOnClick(part("#link"), link);
part("#link").hidden = !hasAddress;
addEventListener("resize", () => show(true));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => show(true));
onResults(() => show());
part("#loading").remove();
refresh();
