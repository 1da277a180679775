// Leads from a point of a chart to its board, by mouse, finger or keyboard.
import { hideCard, openBoard, showCard } from "report/page/card.js";
import { numberOf } from "report/page/data.js";
import { find } from "web/dom.js";

/** @import { Figure, Spot } from "report/page/engine.js" */

/** How far from a point the pointer may be, in pixels. */
const REACH = 22;
/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, PageUp: 20, PageDown: -20, Home: -Infinity, End: Infinity };

/**
 * @param {HTMLElement} chart
 * @param {Figure} figure
 * @param {number} section
 */
export function followSpots(chart, figure, section) {
  const svg = find("svg", SVGSVGElement, chart);
  const [left, top, width, height] = (svg.dataset.plot ?? "").split(" ").map(Number);
  const ring = document.createElementNS("http://www.w3.org/2000/svg", "circle");
  for (const [name, value] of Object.entries({ r: "24", fill: "none", stroke: "#000", "stroke-width": "6" })) ring.setAttribute(name, value);
  /** @type {Spot | undefined} */
  let current;

  /** @param {Spot} spot */
  const inChart = ([x, y]) => new DOMPoint(left + (x * width) / 1000, top + (y * height) / 1000);
  /** @param {Spot} spot */
  const pick = ([, , layer, board, text]) => (
    { section, board, text, strategies: (figure.needsAllLayers ? figure.layers.flat() : figure.layers[layer]).map(numberOf) }
  );

  /**
   * @param {Spot | undefined} spot
   * @param {boolean} [pinned]
   */
  function show(spot, pinned = false) {
    current = spot;
    chart.style.cursor = spot ? "pointer" : "";
    ring.remove();
    if (!spot) return hideCard();
    ring.setAttribute("cx", String(inChart(spot).x));
    ring.setAttribute("cy", String(inChart(spot).y));
    svg.append(ring);
    return showCard(pick(spot), ring, pinned);
  }

  /** @param {MouseEvent} event */
  function nearest({ clientX, clientY }) {
    const matrix = svg.getScreenCTM() ?? new DOMMatrix();
    const pointer = new DOMPoint(clientX, clientY).matrixTransform(matrix.inverse());
    let [best, least] = [/** @type {Spot | undefined} */ (undefined), REACH / matrix.a];
    for (const spot of figure.spots) {
      const distance = Math.hypot(left + (spot[0] * width) / 1000 - pointer.x, top + (spot[1] * height) / 1000 - pointer.y);
      if (distance < least) [best, least] = [spot, distance];
    }
    return best;
  }

  /** @param {number} step */
  function walk(step) {
    const spots = figure.spots.toSorted((a, b) => a[0] - b[0] || b[1] - a[1]);
    show(spots[Math.max(0, Math.min(spots.length - 1, (current ? spots.indexOf(current) : -1) + step))]);
  }

  let isTouch = false;
  chart.tabIndex = 0;
  chart.role = "application";
  chart.addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"));
  chart.addEventListener("pointermove", (event) => event.pointerType === "mouse" && show(nearest(event)));
  chart.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && show(undefined));
  chart.addEventListener("click", (event) => {
    // A finger cannot hover, so its tap shows the board, and the card leads on to the replay.
    show(nearest(event), isTouch);
    if (current && !isTouch) openBoard(pick(current), ring);
  });
  chart.addEventListener("focus", () => chart.matches(":focus-visible") && walk(0));
  chart.addEventListener("blur", () => !isTouch && show(undefined));
  chart.addEventListener("keydown", (event) => {
    if (event.key in STEPS) walk(STEPS[event.key]);
    else if (event.key === "Enter" && current) openBoard(pick(current), ring);
    else return;
    event.preventDefault();
  });
}
