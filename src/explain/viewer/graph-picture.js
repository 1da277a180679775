// Draws the reachable states in rows by distance from the start, with what one search made of them.
import { GREEN, arrowDown, arrowUp, diamond, dot, paint, square } from "explain/viewer/marks.js";
import { clear, colour } from "web/board.js";

/**
 * @import { Survey } from "explain/viewer/engine.js"
 * @import { Mark } from "explain/viewer/marks.js"
 */

/** Above this many states the edges would be one grey sheet. */
export const MOST_STATES_WITH_EDGES = 1500;

/** @type {Mark[]} by a lane's `touches`, capped at 3 */
export const TOUCHES = [
  { label: "never reached", colour: "#999", shape: (context, x, y, radius) => dot(context, x, y, 0.55 * radius) },
  { label: "generated only", colour: "#e69f00", shape: square },
  { label: "expanded once", colour: "ink", shape: dot },
  { label: "expanded again and again", colour: "red", shape: arrowUp },
];
/** @type {Mark} */
export const START = { label: "start", colour: "link", shape: arrowDown };
/** @type {Mark} */
export const WINS = { label: "one tilt from a win", colour: GREEN, shape: diamond };

/** The margins, in pixels. */
const [TOP, BOTTOM, SIDE] = [34, 16, 10];

/**
 * Gives each depth a row, and spaces its states evenly. Returns their places, and the radius of a mark.
 * @param {Survey["vertices"]} vertices
 * @param {number} width
 * @param {number} height
 */
function layOut(vertices, width, height) {
  /** @type {number[]} how many states each row has */
  const sizes = [];
  const ranks = vertices.map(([, , depth]) => (sizes[depth] = (sizes[depth] ?? 0) + 1) - 1);
  const row = Math.min(60, (height - TOP - BOTTOM) / Math.max(1, sizes.length - 1));
  const radius = Math.max(1.8, Math.min(6, row * 0.35, (width / Math.max(...sizes)) * 0.35));
  /** @type {[number, number][]} */
  const places = vertices.map(([, , depth], index) => {
    // A crowded row spreads over several lines.
    const spread = sizes[depth] * 3 > width ? ((ranks[index] % 5) - 2) * Math.min(3, row / 6) : 0;
    return [SIDE + ((ranks[index] + 0.5) / sizes[depth]) * (width - 2 * SIDE), TOP + depth * row + spread];
  });
  return { places, radius };
}

export class GraphPicture {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Survey} survey
   * @param {number[]} touches
   * @param {number[]} path the states of a shortest win, as far as the graph has them
   * @param {number} picked
   */
  constructor(canvas, survey, touches, path, picked) {
    const { context, width, height } = clear(canvas);
    const { vertices } = survey;
    this.context = context;
    const { places, radius } = layOut(vertices, width, height);
    this.places = places;

    if (vertices.length <= MOST_STATES_WITH_EDGES) this.#drawEdges(vertices);
    TOUCHES.forEach((mark, level) => paint(context, mark, this.places.filter((_, index) => Math.min(3, touches[index]) === level), radius));
    context.beginPath();
    path.forEach((index) => context.lineTo(...this.places[index]));
    this.#stroke(GREEN, 3);
    this.#drawWins(this.places.filter((_, index) => vertices[index][3] === 1), Math.max(2.5, 1.3 * radius));
    if (path.length > 0) this.#labelEnd(this.places[path[path.length - 1]], (survey.best?.length ?? 0) - path.length + 1, width);
    paint(context, START, [[this.places[0][0], TOP - radius - 9]], 6);
    this.#write("start", [this.places[0][0] + 30, TOP - radius - 10], colour("link"));
    context.beginPath();
    dot(context, ...this.places[picked], radius + 6);
    this.#stroke(colour("link"), 2.5);
  }

  /**
   * @param {string} style
   * @param {number} width
   */
  #stroke(style, width) {
    Object.assign(this.context, { strokeStyle: style, lineWidth: width }).stroke();
  }

  /**
   * @param {string} text
   * @param {[number, number]} place
   * @param {string} style
   */
  #write(text, place, style) {
    Object.assign(this.context, { font: "bold 13px system-ui, sans-serif", fillStyle: style, strokeStyle: colour("paper"), lineWidth: 4 });
    this.context.strokeText(text, ...place);
    this.context.fillText(text, ...place);
  }

  /** @param {Survey["vertices"]} vertices */
  #drawEdges(vertices) {
    for (const isOnward of [false, true]) {
      this.context.beginPath();
      vertices.forEach(([, , depth, , next], from) => {
        for (const to of next.filter((index) => vertices[index][2] > depth === isOnward)) {
          this.context.moveTo(...this.places[from]);
          this.context.lineTo(...this.places[to]);
        }
      });
      this.#stroke(isOnward ? "#8888" : "#8882", 1);
    }
  }

  /**
   * Rings the last state of the shortest path, and says beside it how far that is from the win.
   * @param {[number, number]} place
   * @param {number} moves
   * @param {number} width
   */
  #labelEnd([x, y], moves, width) {
    this.context.beginPath();
    dot(this.context, x, y, 11);
    this.#stroke(GREEN, 2);
    this.#write(`wins in ${moves}`, [x + (x < width / 2 ? 48 : -48), y], GREEN);
  }

  /**
   * They go on top, and are hollow, so that they show however crowded their row is.
   * @param {[number, number][]} places
   * @param {number} radius
   */
  #drawWins(places, radius) {
    this.context.beginPath();
    places.forEach((place) => WINS.shape(this.context, ...place, radius));
    this.#stroke(colour("paper"), 4);
    this.#stroke(GREEN, 2);
  }

  /**
   * The state nearest to a point.
   * @param {number} x
   * @param {number} y
   */
  stateAt(x, y) {
    const distances = this.places.map((place) => Math.hypot(place[0] - x, place[1] - y));
    return distances.indexOf(Math.min(...distances));
  }
}
