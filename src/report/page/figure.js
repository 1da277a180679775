// One chart on the page, as the reader's choice shows it.
import { saveCsv, savePng, saveSvg } from "report/page/downloads.js";
import { followSpots } from "report/page/spots.js";
import { find, findAll, fromTemplate, part } from "web/dom.js";

/** @import { Choice } from "report/page/choice.js" */
/** @import { Figure } from "report/page/data.js" */

/** Below this width the charts are those laid out for a phone. page.css has the same. */
export const PHONE = matchMedia("(max-width: 760px)");

export class FigureView {
  /**
   * @param {Figure} figure
   * @param {Choice} choice
   */
  constructor(figure, choice) {
    this.figure = figure;
    this.choice = choice;
    this.root = fromTemplate("#figure");
    const chart = part(".chart", this.root);
    chart.innerHTML = PHONE.matches ? figure.narrow : figure.wide;
    chart.ariaLabel = figure.title;
    this.svg = find("svg", SVGSVGElement, chart);
    const hint = figure.spots.length > 0 ? " To see the board behind a point, point at it, tap it, or walk the points with the arrow keys." : "";
    part("figcaption span", this.root).textContent = figure.reading + hint;
    if (figure.spots.length > 0) followSpots(chart, this);

    for (const key of findAll(".key", SVGGElement, chart)) {
      const strategies = figure.layers[Number(key.dataset.layer)];
      if (strategies.length === 0 || figure.needsAllLayers) continue;
      key.classList.add("choosable");
      key.addEventListener("click", () => choice.singleOut(strategies.includes(choice.highlight) ? -1 : strategies[0]));
    }
    const [svg, png, csv] = findAll(".downloads button", HTMLButtonElement, this.root);
    svg.addEventListener("click", () => saveSvg(figure.stem, this.wideCopy()));
    png.addEventListener("click", () => savePng(figure.stem, this.wideCopy()));
    csv.addEventListener("click", () => saveCsv(figure.stem, figure.csv));
  }

  /**
   * How a layer is shown.
   * @param {number} layer
   * @returns {"full" | "faded" | "hidden"}
   */
  look(layer) {
    const [strategies, { highlight }] = [this.figure.layers[layer], this.choice];
    if (strategies.length === 0) return "full";
    if (!strategies.some((strategy) => this.choice.strategies.includes(strategy))) return "hidden";
    return highlight < 0 || this.figure.needsAllLayers || strategies.includes(highlight) ? "full" : "faded";
  }

  /** @param {SVGSVGElement} svg */
  style(svg) {
    const opacities = { key: { full: 1, faded: 0.6, hidden: 0.25 }, data: { full: 1, faded: 0.15, hidden: 0 } };
    const looks = this.figure.layers.map((_, layer) => this.look(layer));
    for (const group of findAll("[data-layer]", SVGGElement, svg)) {
      const opacity = opacities[group.classList.contains("key") ? "key" : "data"][looks[Number(group.dataset.layer)]];
      group.setAttribute("opacity", String(opacity));
    }
  }

  update() {
    const hidesSome = this.figure.layers.some((_, layer) => this.look(layer) === "hidden");
    const isLeftOut = hidesSome && this.figure.needsAllLayers;
    this.style(this.svg);
    part(".chart", this.root).hidden = isLeftOut;
    part("figcaption", this.root).hidden = isLeftOut;
    const warning = part(".warning", this.root);
    warning.hidden = !isLeftOut;
    warning.textContent = `“${this.figure.title}” shows a strategy that you left out. The commands for print draw it for your choice.`;
  }

  /** The chart for a file: as it is seen, but never in the layout for a phone. */
  wideCopy() {
    const svg = find("svg", SVGSVGElement, new DOMParser().parseFromString(this.figure.wide, "image/svg+xml"));
    this.style(svg);
    return svg;
  }
}
