// Shows the view that the settings name, and gives it the keyboard.
import { showChoices } from "explain/viewer/choices.js";
import { nameOf } from "explain/viewer/data.js";
import { drawEditor } from "explain/viewer/drawing.js";
import { graph } from "explain/viewer/graph.js";
import { redo, undo } from "explain/viewer/history.js";
import { lesson } from "explain/viewer/lesson.js";
import { game } from "explain/viewer/play.js";
import { race } from "explain/viewer/race.js";
import { onResults, refresh, results } from "explain/viewer/results.js";
import { VIEWS, change, link, settings } from "explain/viewer/settings.js";
import { showTools } from "explain/viewer/tools.js";
import { copyOnClick, findAll, part } from "web/dom.js";

/**
 * @typedef {object} View
 * @property {(force: boolean) => void} show with `force`, nothing that was drawn before still holds
 * @property {Record<string, (event: KeyboardEvent) => void>} keys
 */

/** @type {Record<string, View>} */
const views = {
  edit: { show: () => [drawEditor, showTools, showChoices].forEach((showPart) => showPart()), keys: {} },
  race,
  graph,
  play: game,
  lesson,
};
let shown = "";

function show(force = false) {
  // An illegal board can only be edited. The lesson brings its own.
  if (results.fault && settings.view !== "lesson") settings.view = "edit";
  const [{ view, problem: { number, limit } }, { board, fault }] = [settings, results];
  const name = nameOf(settings.board);
  const title = `${name ? `Board ${name}, ` : ""}${board.rows}×${board.cols}`;
  document.title = `${title}: tiltbench`;
  part("#title").textContent = title;
  part("#asked").textContent = `problem ${number}, ${limit === null ? "no limit" : `up to ${limit} moves`}`;
  const where = fault?.places.map(([row, col]) => `(${row}, ${col})`).join(" and ");
  part("#fault").textContent = fault ? `This board is illegal: ${fault.error}${where && `, at ${where}`}.` : "";
  for (const other of VIEWS) {
    part(`nav [data-view=${other}]`).setAttribute("aria-pressed", String(other === view));
    part(`#${other}`).hidden = other !== view;
  }
  const isNew = shown !== view;
  shown = view;
  views[view].show(force || isNew);
}

/** @param {KeyboardEvent} event whether the focused control has a use of its own for this key */
function isForControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  return target.matches("textarea, select, input[type=number]") || (key === " " && target.matches("button, summary, input:not([type=range])"));
}

addEventListener("keydown", (event) => {
  if (isForControl(event) || event.altKey) return;
  const isCommand = event.ctrlKey || event.metaKey;
  const undoing = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  const action = isCommand ? settings.view === "edit" && undoing : views[settings.view].keys[event.key];
  if (!action) return;
  event.preventDefault();
  action(event);
});
for (const button of findAll("[data-view]", HTMLElement)) {
  button.addEventListener("click", (event) => {
    // Each view gets a place in the browser's history, so that Back returns to the one before.
    if (button.dataset.view !== settings.view && location.protocol !== "about:") history.pushState(null, "", link());
    change({ view: button.dataset.view });
    link();
    // After a click, Space should play the race and not press this button again.
    if (event.detail > 0) button.blur();
  });
}
copyOnClick(part("#link"), link);
part("#link").hidden = location.protocol === "about:";
addEventListener("resize", () => show(true));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => show(true));
onResults(() => show());
part("#loading").remove();
refresh();
