// Leads to the replay of a board.
import { contentsOf, run } from "report/page/data.js";
import { boardOf, drawBoard } from "web/board.js";
import { find, part } from "web/dom.js";

/** @import { Pick } from "report/page/data.js" */

const dialog = find("#replay", HTMLDialogElement);

/** @param {Pick} pick */
export async function replay({ section, board, strategies }) {
  const [name, word, text] = (await contentsOf(section)).boards[board];
  const builtIn = strategies.map((strategy) => run.strategies[strategy]).filter(({ isBuiltIn }) => isBuiltIn);
  const command = [`tiltbench explain ${run.path}`, `--workload=${run.sections[section].word}`, `--board=${word}`];
  if (builtIn.length > 0) command.push(`--strategies=${builtIn.map((strategy) => strategy.word).join()}`);
  part("strong", dialog).textContent = `Board ${name} of ${run.sections[section].title}`;
  part("pre", dialog).textContent = command.join(" ");
  dialog.showModal();
  drawBoard(find("canvas", HTMLCanvasElement, dialog), boardOf(text));
}
