// Shows a section as the engine works it out for the reader's choice.
import { hideCard, openBoard, showCard } from "report/page/card.js";
import { numberOf, sectionElements, sectionOf } from "report/page/data.js";
import { draw } from "report/page/engine.js";
import { showFigure } from "report/page/figure.js";
import { makeSortable } from "report/page/sorting.js";
import { findAll, make, part } from "web/dom.js";

/** @import { Choice } from "report/page/choice.js" */
/** @import { Drawing } from "report/page/engine.js" */

/** Below this width the charts are laid out for a phone. page.css has the same. */
export const PHONE = matchMedia("(max-width: 760px)");

const versus = part("#versus");
const cutTables = new ResizeObserver((entries) => {
  for (const { target } of entries) requestAnimationFrame(() => target.classList.toggle("cut", target.scrollWidth > target.clientWidth + 1));
});
/** Counts the choices, so that one that has been overtaken is not shown. */
let latest = 0;

/** @param {HTMLElement} target */
function jumpTo(target) {
  target.tabIndex = -1;
  target.scrollIntoView();
  target.focus({ preventScroll: true });
}

/**
 * @param {string} label
 * @param {HTMLElement} target
 */
const jumpButton = (label, target) => make("button", { type: "button", onclick: () => jumpTo(target) }, label);

/** @param {HTMLElement} button a button that names a board */
function pickOf(button) {
  const { workload, strategy } = /** @type {HTMLElement} */ (button.closest("[data-workload]")).dataset;
  return { section: sectionOf(workload), board: Number(button.dataset.board), strategies: strategy ? [numberOf(strategy)] : [], text: "" };
}

/**
 * Makes the links, the boards' buttons and the tables within an element work.
 * @param {HTMLElement} root
 */
export function activate(root) {
  // The address holds the reader's choice, which following a link would replace.
  for (const link of findAll("a[href^='#']", HTMLAnchorElement, root)) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      jumpTo(part(link.hash));
    });
  }
  for (const button of findAll("[data-board]", HTMLElement, root)) button.addEventListener("click", () => openBoard(pickOf(button), button));
  for (const button of findAll(".board-link", HTMLElement, root)) {
    for (const event of ["pointerenter", "focus"]) button.addEventListener(event, () => showCard(pickOf(button), button));
    for (const event of ["pointerleave", "blur"]) button.addEventListener(event, hideCard);
  }
  findAll(".summary", HTMLTableElement, root).forEach(makeSortable);
  findAll(".scroll", HTMLElement, root).forEach((element) => cutTables.observe(element));
}

/**
 * @param {HTMLElement} view
 * @param {Drawing} drawing
 * @param {Choice} choice
 */
function fill(view, { html, figures }, choice) {
  view.innerHTML = html;
  const shown = figures.map((figure) => showFigure(figure, choice));
  shown.forEach((root, place) => part(place === 0 ? ".first-figure" : ".figures", view).append(root));
  shown[figures.findIndex(({ kind }) => kind === "versus")]?.prepend(versus);
  part(".contents", view).append(
    ...figures.map(({ title }, place) => jumpButton(title.split(": ")[0], shown[place])),
    ...findAll("h4", HTMLElement, view).map((heading) => jumpButton(heading.textContent ?? "", heading)),
  );
  activate(view);
}

/** @param {Choice} choice */
export async function showSection(choice) {
  latest += 1;
  const [turn, section] = [latest, sectionElements[choice.section]];
  hideCard();
  /** @type {Drawing | Error} */
  const result = await draw(choice.section, choice.view, PHONE.matches).catch((error) => error);
  if (turn !== latest) return;

  const [view, focused, top] = [part(".view", section), document.activeElement, scrollY];
  for (const other of sectionElements.filter(({ hidden }) => !hidden)) {
    findAll(".scroll", HTMLElement, other).forEach((element) => cutTables.unobserve(element));
    part(".view", other).replaceChildren();
    other.hidden = true;
  }
  if (result instanceof Error) view.replaceChildren(make("p", { className: "warning" }, result.message));
  else fill(view, result, choice);
  choice.showRoles(result instanceof Error ? undefined : result);
  [section.hidden, versus.hidden] = [false, !view.contains(versus)];
  if (focused instanceof HTMLElement && versus.contains(focused)) focused.focus({ preventScroll: true });
  scrollTo({ top });
}
