// What differs from one puzzle to the next: its words, its views, and how it is drawn.
import { CELL_MARKS, drawPathAndEnds, drawFlood } from "explain/viewer/flood.js";
import { roll } from "explain/viewer/scene.js";
import { MARKS } from "explain/viewer/tree.js";
import { BoardPicture, boardOf, drawBoard } from "web/board.js";
import { drawText, drawTiles } from "web/pictures.js";

/**
 * @import { Step } from "explain/viewer/lane.js"
 * @import { Mark } from "explain/viewer/marks.js"
 * @import { Snapshot } from "explain/viewer/snapshot.js"
 *
 * @typedef {import("web/board.js").Board & { puzzle: string, numbers: number[], isBlankLast: boolean }} AnyBoard
 * Only sliding tiles use `numbers` and `isBlankLast`. A puzzle of the user's own has its text as `tiles`.
 *
 * @typedef {object} Moment of a search
 * @property {Snapshot} now
 * @property {Step | undefined} step the one whose state is shown
 * @property {Step | undefined} node the one that the tree rings
 * @property {boolean} hasEnded whether the path of its answer is to be shown
 * @property {number} duration for how many milliseconds the marbles roll
 *
 * @typedef {object} Puzzle
 * @property {string[]} views
 * @property {string} how to edit it
 * @property {string} pieces the letters of what can be dragged
 * @property {[least: number, most: number]} sides
 * @property {[kind: string, label: string][]} kinds of random board, the usual one first
 * @property {Mark[]} marks the key of the race
 * @property {string} key the words below those marks
 * @property {(canvas: HTMLCanvasElement, board: AnyBoard) => void} drawStart
 * @property {(canvas: HTMLCanvasElement, board: AnyBoard, moment: Moment) => void} drawSearch
 */

/** The marks of a tree. `loss` labels a move that loses, and is empty if none can. */
const treeMarks = (/** @type {string} */ loss) => Object.values(MARKS).flatMap((mark) => (mark !== MARKS.lost ? [mark] : loss ? [{ ...mark, label: loss }] : []));
const COSTS = "g is the cost so far, h the heuristic's estimate of the rest, and f their sum.";

/** @type {Record<string, Puzzle>} */
export const PUZZLES = {
  marbles: {
    views: ["edit", "race", "graph", "play", "lesson"],
    how: "Tilt to drop red into the hole, and keep blue out. Click or drag to paint walls, and drag the marbles and the hole. Keys on the board: arrows, Space for a wall, R, B and O to place.",
    pieces: "RBO",
    sides: [3, 256],
    kinds: [["6..10", "medium: 6 to 10 moves"], ["2..4", "easy: 2 to 4"], ["15..25", "hard: 15 to 25"], ["35..45", "very hard: 35 to 45"], ["none", "cannot be won"]],
    marks: treeMarks("blue drops"),
    key: "Yellow: expansions with red there. Purple: the bound. Cells: (row, column) from 0.",
    drawStart: drawBoard,
    drawSearch(canvas, board, { now, step, duration }) {
      const { lane, heat, bounds } = now;
      const [to, from] = [step, step?.side === "forward" && step.way >= 0 ? lane.steps[step.link] : step].map((node) => {
        const [red, blue] = lane.picture(node?.state ?? 0);
        return { red, blue };
      });
      roll(canvas, { board, from, to, heat, bounds, focus: !step && now.step?.side === "bound" ? now.step.cell : -1 }, duration);
    },
  },
  tiles: {
    views: ["edit", "race", "lesson"],
    how: "Put the tiles in order, with the blank where the goal says. Click a tile beside the blank to slide it, or move the blank with the arrow keys. Blue tiles are in their places.",
    pieces: "",
    sides: [2, 5],
    kinds: [["14..20", "medium: 14 to 20 moves"], ["4..6", "easy: 4 to 6"], ["24..30", "hard: 24 to 30"], ["none", "cannot be solved"]],
    marks: treeMarks(""),
    key: `${COSTS} A move is the way that the blank goes.`,
    drawStart: (canvas, { numbers, cols, isBlankLast }) => drawTiles(canvas, numbers, cols, isBlankLast),
    drawSearch: (canvas, { cols, isBlankLast }, { now, step }) => drawTiles(canvas, now.lane.picture(step?.state ?? 0), cols, isBlankLast),
  },
  grid: {
    views: ["edit", "race", "lesson"],
    how: "Go from A to B. A diagonal move costs √2, and cuts no corner. Click or drag to paint walls, and drag A and B. Keys on the board: arrows, Space for a wall, A and B to place.",
    pieces: "AB",
    sides: [2, 1024],
    kinds: [["rooms", "rooms"], ["scatter", "scattered walls"], ["maze", "a maze"], ["open", "no walls"]],
    marks: Object.values(CELL_MARKS),
    key: `${COSTS} Cells: (x, y) from 0.`,
    drawStart: (canvas, board) => drawPathAndEnds(new BoardPicture(canvas, board), []),
    drawSearch: (canvas, board, { now, node, hasEnded }) => drawFlood(canvas, board, now, node, hasEnded),
  },
  own: {
    views: ["race", "lesson"],
    how: "",
    pieces: "",
    sides: [0, 0],
    kinds: [],
    marks: treeMarks("loses"),
    key: COSTS,
    drawStart: (canvas, { tiles }) => drawText(canvas, tiles),
    drawSearch: (canvas, _, { now, step }) => drawText(canvas, now.lane.facts.texts[step?.state ?? 0]),
  },
};

/**
 * @param {{ puzzle: string, board: string }} settings
 * @returns {AnyBoard}
 */
export function parsed({ puzzle, board }) {
  const empty = { puzzle, rows: 0, cols: 0, tiles: "", numbers: [], isBlankLast: board.endsWith("/blank-last") };
  if (puzzle === "own") return { ...empty, tiles: board };
  if (puzzle !== "tiles") return { ...empty, ...boardOf(board) };
  const rows = board.replace(/\/blank-\w+$/, "").split("/").map((row) => row.split(",").map(Number));
  return { ...empty, rows: rows.length, cols: rows[0].length, numbers: rows.flat() };
}
