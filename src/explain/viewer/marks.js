// The marks of trees and graphs. Each kind has a shape as well as a colour.
import { colour } from "web/board.js";
import { make } from "web/dom.js";

/**
 * @typedef {(context: CanvasRenderingContext2D, x: number, y: number, radius: number) => void} Shape
 * @typedef {{ label: string, colour: string, shape: Shape }} Mark its colour may be the name of one in base.css
 */

/** @type {Shape} */
export const dot = (context, x, y, radius) => {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
};

/**
 * @param {number[][]} corners
 * @returns {Shape}
 */
const polygon = (...corners) => (context, x, y, radius) => {
  context.moveTo(x + corners[0][0] * radius, y + corners[0][1] * radius);
  corners.forEach(([right, down]) => context.lineTo(x + right * radius, y + down * radius));
  context.closePath();
};

export const square = polygon([-0.8, -0.8], [0.8, -0.8], [0.8, 0.8], [-0.8, 0.8]);
export const bar = polygon([-1.3, -0.5], [1.3, -0.5], [1.3, 0.5], [-1.3, 0.5]);
export const arrowUp = polygon([-1.2, 1], [1.2, 1], [0, -1.3]);
export const arrowDown = polygon([-1.2, -1], [1.2, -1], [0, 1.3]);
export const diamond = polygon([0, -1.7], [1.5, 0], [0, 1.7], [-1.5, 0]);
export const GREEN = "#009e73";

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Mark} mark
 * @param {Iterable<number[]>} places
 * @param {number} radius
 */
export function paint(context, mark, places, radius) {
  context.beginPath();
  for (const [x, y] of places) mark.shape(context, x, y, radius);
  context.fillStyle = mark.colour.startsWith("#") ? mark.colour : colour(mark.colour);
  context.fill();
}

/**
 * Fills a key with marks and their labels.
 * @param {HTMLElement} key
 * @param {Mark[]} marks
 */
export function drawKey(key, marks) {
  key.replaceChildren(...marks.map((mark) => {
    const canvas = make("canvas", { width: 32, height: 32 });
    const context = canvas.getContext("2d");
    if (context) paint(context, mark, [[16, 16]], 9);
    return make("span", {}, canvas, mark.label);
  }));
}
