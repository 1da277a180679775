// The data that the page carries. data.rs writes it.
import { findAll, part } from "web/dom.js";
import { unpack } from "web/packed.js";

/**
 * A `word` is quoted for a shell.
 * @typedef {{ name: string, id: string, word: string, isCore: boolean, isBuiltIn: boolean }} Strategy
 *
 * @typedef {object} Section a strategy is known by its place in `run.strategies`
 * @property {string} title
 * @property {string} word
 * @property {boolean} isSweep
 * @property {string[]} workloads
 * @property {number[]} strategies
 * @property {number[]} timed those of them that have a time
 * @property {number[]} opening those that are shown until the reader chooses
 *
 * @typedef {object} Run
 * @property {string} path of the run's folder, as a word
 * @property {boolean} isNarrowed
 * @property {string | null} baseline
 * @property {string[] | null} versus
 * @property {string[]} labelFlags
 * @property {object} circumstances for the engine
 * @property {Strategy[]} strategies
 * @property {Section[]} sections
 *
 * @typedef {object} Contents of a workload
 * @property {string} records for the engine
 * @property {[name: string, word: string, text: string, size: string | null, answer: string | null, map: string | null][]} boards
 * @property {Record<string, string>} maps the text of each, by its name
 * @property {string} puzzle
 * @property {boolean} hasPlayground
 * @property {{ number: number | null, limit: number | null }} problem
 * @property {Record<string, number>} budget
 *
 * @typedef {object} Pick a board that the reader has pointed at
 * @property {number} section that of its workload
 * @property {number} board
 * @property {number[]} strategies those that it was shown for
 * @property {string} text what the page said of it
 */

/** @type {Run} */
export const run = JSON.parse(part("#data").textContent ?? "");

/**
 * A strategy's place, or -1.
 * @param {string | null | undefined} name
 */
export const numberOf = (name) => run.strategies.findIndex((strategy) => strategy.name === name);

/** @param {string | undefined} workload */
export const sectionOf = (workload) => run.sections.findIndex(({ isSweep, title }) => !isSweep && title === workload);

export const sectionElements = findAll("section.workload", HTMLElement);

/** @type {Promise<Contents>[]} */
const unpacked = [];

/** @param {number} section that of a workload */
export function contentsOf(section) {
  unpacked[section] ??= unpack(part(".packed", sectionElements[section])).json();
  return unpacked[section];
}
