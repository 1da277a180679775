// The engine: the report's own Rust, compiled to WebAssembly. engine.rs has the request.
import { contentsOf, run, sectionOf } from "report/page/data.js";
import { start } from "web/call.js";
import { part } from "web/dom.js";
import { unpack } from "web/packed.js";

/**
 * @typedef {{ strategies: string[], baseline?: string, versus?: string[], highlight: string[] }} View
 *
 * @typedef {[x: number, y: number, layer: number, board: number, text: string]} Spot
 * a point that stands for a board, placed in thousandths of the plot
 *
 * @typedef {object} Figure
 * @property {string} stem the name of its files
 * @property {string} kind
 * @property {string} title
 * @property {string} reading
 * @property {string} csv
 * @property {string} svg
 * @property {string[][]} layers the strategies that each layer stands for
 * @property {boolean} needsAllLayers
 * @property {Spot[]} spots
 *
 * @typedef {{ html: string, figures: Figure[], baseline: string | null, versus: string[] | null }} Drawing
 */

const ask = await start(await WebAssembly.compile(await unpack(part("#engine")).arrayBuffer()));

/**
 * A section, worked out for a view. It throws what the reader should be told instead.
 * @param {number} section
 * @param {View} view
 * @param {boolean} isForPhone
 * @returns {Promise<Drawing>}
 */
export async function draw(section, view, isForPhone) {
  if (view.strategies.length === 0) throw new Error("Tick at least one strategy.");
  const { isSweep, workloads } = run.sections[section];
  const contents = await Promise.all(workloads.map((name) => contentsOf(sectionOf(name))));
  const response = ask({ circumstances: run.circumstances, records: contents.map(({ records }) => records), isSweep, view, isForPhone });
  if (response.error) throw new Error(response.error);
  return response;
}
