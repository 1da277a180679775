// Shows the section that the reader has chosen, and ties the page's parts together.
import { hideCard, openBoard, showCard } from "report/page/card.js";
import { Choice } from "report/page/choice.js";
import { contentsOf, sectionElements } from "report/page/data.js";
import { FigureView, PHONE } from "report/page/figure.js";
import { drawInstance } from "report/page/instance.js";
import { makeSortable } from "report/page/sorting.js";
import { findAll, make, part } from "web/dom.js";

/** @import { Figure } from "report/page/data.js" */

/** @type {{ figures: Figure[], isNarrow: boolean, views: FigureView[] } | undefined} */
let drawn;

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

/**
 * @param {HTMLElement} section
 * @param {Figure[]} figures
 */
function drawFigures(section, figures) {
  drawn?.views.forEach((view) => view.root.remove());
  const views = figures.map((figure) => new FigureView(figure, choice));
  drawn = { figures, isNarrow: PHONE.matches, views };
  views.forEach((view, place) => part(place === 0 ? ".first-figure" : ".figures", section).append(view.root));
  part(".contents", section).replaceChildren(
    ...views.map((view) => jumpButton(view.figure.title.split(": ")[0], view.root)),
    ...findAll("h4", HTMLElement, section).map((heading) => jumpButton(heading.textContent ?? "", heading)),
  );
}

async function showChoice() {
  const index = choice.section;
  const section = sectionElements[index];
  hideCard();
  for (const row of findAll("[data-strategy]", HTMLElement, section)) {
    row.hidden = !choice.strategies.includes(Number(row.dataset.strategy));
    row.classList.toggle("highlighted", Number(row.dataset.strategy) === choice.highlight);
  }
  section.querySelector(".summary")?.classList.toggle("filtered", !choice.isAll);

  const contents = await contentsOf(index);
  if (index !== choice.section) return;
  const figures = (choice.isCore && contents.coreFigures) || contents.figures;
  if (drawn?.figures !== figures || drawn.isNarrow !== PHONE.matches) drawFigures(section, figures);
  drawn?.views.forEach((view) => view.update());
  part("#of-all").hidden = choice.isAll || figures === contents.coreFigures;
  sectionElements.forEach((other) => (other.hidden = other !== section));
}

function drawBoards() {
  findAll("canvas[data-text]", HTMLCanvasElement).forEach((canvas) => drawInstance(canvas, canvas.dataset.puzzle ?? "", canvas.dataset.text ?? ""));
}

/** @param {HTMLElement} button a button that names a board */
const pickOf = (button) => ({
  section: Number(button.dataset.section ?? choice.section),
  board: Number(button.dataset.board),
  strategies: findAll("[data-strategy]", HTMLElement, sectionElements[choice.section])
    .filter((row) => row.contains(button))
    .map((row) => Number(row.dataset.strategy)),
  text: "",
});

function followAddress() {
  if (choice.followAddress()) part("#closer").scrollIntoView();
  choice.show();
}

document.querySelector("#still")?.remove();
const choice = new Choice(showChoice);
sectionElements.forEach((section) => (section.hidden = true));
for (const button of findAll("#overview [data-section]", HTMLElement)) {
  button.addEventListener("click", () => {
    choice.chooseSection(Number(button.dataset.section));
    part("#closer").scrollIntoView();
    part("#workload").focus({ preventScroll: true });
  });
}
// The address holds the reader's choice, which following a link would replace.
for (const link of findAll("a[href^='#']", HTMLAnchorElement)) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    jumpTo(part(link.hash));
  });
}
for (const button of findAll("[data-board]", HTMLElement)) button.addEventListener("click", () => openBoard(pickOf(button), button));
for (const button of findAll(".board-link", HTMLElement)) {
  for (const event of ["pointerenter", "focus"]) button.addEventListener(event, () => showCard(pickOf(button), button));
  for (const event of ["pointerleave", "blur"]) button.addEventListener(event, hideCard);
}
findAll(".summary", HTMLTableElement).forEach(makeSortable);
const cutTables = new ResizeObserver((entries) => {
  for (const { target } of entries) requestAnimationFrame(() => target.classList.toggle("cut", target.scrollWidth > target.clientWidth + 1));
});
findAll(".scroll", HTMLElement).forEach((element) => cutTables.observe(element));

PHONE.addEventListener("change", showChoice);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawBoards);
addEventListener("resize", drawBoards);
addEventListener("hashchange", followAddress);
drawBoards();
if (sectionElements.length > 0) followAddress();
