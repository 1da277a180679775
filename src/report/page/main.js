// Ties the page's parts together. Where the engine cannot start, this never runs, and the page stays
// as it is without scripts.
import { Choice } from "report/page/choice.js";
import { sectionElements } from "report/page/data.js";
import { drawInstance } from "report/page/instance.js";
import { PHONE, activate, showSection } from "report/page/section.js";
import { findAll, part } from "web/dom.js";

function drawBoards() {
  findAll("canvas[data-text]", HTMLCanvasElement).forEach((canvas) => drawInstance(canvas, canvas.dataset.puzzle ?? "", canvas.dataset.text ?? ""));
}

async function followAddress() {
  const hasChoice = choice.followAddress();
  await choice.show();
  if (hasChoice) part("#closer").scrollIntoView();
}

document.querySelector("#still")?.remove();
for (const section of sectionElements) {
  section.hidden = true;
  part(".view", section).replaceChildren();
}
/** @type {Choice} */
const choice = new Choice(() => showSection(choice));
for (const button of findAll("[data-section]", HTMLElement)) {
  button.addEventListener("click", () => {
    choice.chooseSection(Number(button.dataset.section));
    part("#closer").scrollIntoView();
    part("#workload").focus({ preventScroll: true });
  });
}
activate(document.body);

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", drawBoards);
addEventListener("resize", drawBoards);
drawBoards();
if (sectionElements.length > 0) {
  PHONE.addEventListener("change", () => showSection(choice));
  addEventListener("hashchange", followAddress);
  followAddress();
}
