// One chart on the page.
import { numberOf } from "report/page/data.js";
import { saveCsv, savePng, saveSvg } from "report/page/downloads.js";
import { draw } from "report/page/engine.js";
import { followSpots } from "report/page/spots.js";
import { findAll, fromTemplate, part } from "web/dom.js";

/** @import { Choice } from "report/page/choice.js" */
/** @import { Figure } from "report/page/engine.js" */

/**
 * @param {Figure} figure
 * @param {Choice} choice
 */
export function showFigure(figure, choice) {
  const [root, { section, view }] = [fromTemplate("#figure"), choice];
  const chart = part(".chart", root);
  chart.innerHTML = figure.svg;
  chart.ariaLabel = figure.title;
  const hint = figure.spots.length > 0 ? " To see the board behind a point, point at it, tap it, or walk the points with the arrow keys." : "";
  part("figcaption span", root).textContent = figure.reading + hint;
  if (figure.spots.length > 0) followSpots(chart, figure, section);

  for (const key of findAll(".key", SVGGElement, chart)) {
    const names = figure.layers[Number(key.dataset.layer)];
    if (names.length === 0 || figure.needsAllLayers) continue;
    key.classList.add("choosable");
    key.addEventListener("click", () => choice.wish("highlight", names.includes(view.highlight[0]) ? [] : [numberOf(names[0])]));
  }
  // A file never has the layout for a phone.
  const wide = async () => (await draw(section, view, false)).figures.find(({ stem }) => stem === figure.stem)?.svg ?? "";
  const [svg, png, csv] = findAll(".downloads button", HTMLButtonElement, root);
  svg.addEventListener("click", async () => saveSvg(figure.stem, await wide()));
  png.addEventListener("click", async () => savePng(figure.stem, await wide()));
  csv.addEventListener("click", () => saveCsv(figure.stem, figure.csv));
  return root;
}
