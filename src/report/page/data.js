// The data that the page carries. mod.rs and packed_section.rs write it.
import { findAll, part } from "web/dom.js";
import { unpack } from "web/packed.js";

/**
 * A strategy is known by its place in `run.strategies`. A `word` is quoted for a shell.
 * @typedef {object} Run
 * @property {string} path of the run's folder, as a word
 * @property {boolean} isNarrowed
 * @property {string[] | null} versus
 * @property {{ name: string, word: string, isCore: boolean, isBuiltIn: boolean }[]} strategies
 * @property {{ title: string, word: string, strategies: number[] }[]} sections
 *
 * @typedef {[x: number, y: number, layer: number, board: number, text: string]} Spot
 * a point that stands for a board, placed in thousandths of the plot
 *
 * @typedef {object} Figure
 * @property {string} stem the name of its files
 * @property {string} title
 * @property {string} reading
 * @property {string} csv
 * @property {string} wide SVG
 * @property {string} narrow SVG for a phone
 * @property {number[][]} layers the strategies that each layer stands for
 * @property {boolean} needsAllLayers
 * @property {Spot[]} spots
 *
 * @typedef {object} Contents
 * @property {Figure[]} figures
 * @property {Figure[] | null} coreFigures drawn with the core strategies alone
 * @property {[name: string, word: string, text: string, size: string | null, answer: string | null, map: string | null][]} boards
 * @property {Record<string, string>} maps the text of each, by its name
 * @property {string | null} puzzle
 * @property {boolean} hasPlayground
 * @property {{ number: number | null, limit: number | null } | null} problem
 * @property {Record<string, number> | null} budget
 *
 * @typedef {object} Pick a board that the reader has pointed at
 * @property {number} section
 * @property {number} board
 * @property {number[]} strategies those that it was shown for
 * @property {string} text what the page said of it
 */

/** @type {Run} */
export const run = JSON.parse(part("#data").textContent ?? "");

export const sectionElements = findAll("section.workload", HTMLElement);

/** @type {Promise<Contents>[]} */
const unpacked = [];

/** @param {number} section */
export function contentsOf(section) {
  unpacked[section] ??= unpack(part(".packed", sectionElements[section])).json();
  return unpacked[section];
}
