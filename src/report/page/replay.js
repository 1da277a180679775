// Opens a board in the playground, which this page carries within it.
import { contentsOf, run } from "report/page/data.js";
import { find, make, part } from "web/dom.js";
import { unpack } from "web/packed.js";

/** @import { Pick } from "report/page/data.js" */

const dialog = find("#replay", HTMLDialogElement);
/** @type {Promise<string> | undefined} */
let playground;

/**
 * The strategies that a board was shown for, or else the core ones, if the puzzle has any. Only built-in ones can be replayed here.
 * @param {Pick} pick
 */
function strategiesOf({ section, strategies }) {
  const builtIn = (/** @type {number[]} */ numbers) => numbers.map((number) => run.strategies[number]).filter(({ isBuiltIn }) => isBuiltIn);
  const shown = builtIn(strategies);
  return shown.length > 0 ? shown : builtIn(run.sections[section].strategies).filter(({ isCore }) => isCore);
}

/** @param {Pick} pick */
export async function replay(pick) {
  const [{ boards, maps, puzzle, problem, budget }, section] = [await contentsOf(pick.section), run.sections[pick.section]];
  const [[name, word, text, , , map], strategies] = [boards[pick.board], strategiesOf(pick)];
  const settings = new URLSearchParams({ view: "race", puzzle, text: (map === null ? "" : maps[map]) + text, limit: String(problem.limit ?? "none") });
  if (problem.number !== null) settings.set("problem", String(problem.number));
  Object.entries(budget).forEach(([kind, most]) => settings.set(kind, String(most)));
  const command = [`tiltbench explain ${run.path}`, `--workload=${section.word}`, `--board=${word}`];
  if (strategies.length > 0) {
    settings.set("strategies", strategies.map((strategy) => strategy.id).join());
    command.push(`--strategies=${strategies.map((strategy) => strategy.word).join()}`);
  }
  const absent = pick.strategies.map((number) => run.strategies[number]).filter(({ isBuiltIn }) => !isBuiltIn);
  const without = absent.length > 0 ? `, without ${absent.map((strategy) => strategy.name).join(" and ")}: this page runs only built-in strategies` : "";
  part("strong", dialog).textContent = `Board ${name} of ${section.title}${without}`;
  part("pre", dialog).textContent = command.join(" ");

  playground ??= unpack(part("#playground")).text();
  const frame = make("iframe", { title: "The replay", name: settings.toString(), srcdoc: await playground });
  frame.addEventListener("load", () => {
    frame.contentWindow?.addEventListener("keydown", (event) => event.key === "Escape" && dialog.close());
    frame.focus();
  });
  dialog.showModal();
  part("div", dialog).replaceChildren(frame);
}

// Removing the frame ends any search that is still running in it.
dialog.addEventListener("close", () => part("div", dialog).replaceChildren());
