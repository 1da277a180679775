// Holds the committed engine, and the one in REBUILT_ENGINES, to the native program: the same
// answers, counts and steps. If only the committed one fails, run src/engine/build.sh.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";

const STEPS = 1500;
const tiltbench = (args, input) => execFileSync("tiltbench", args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
const load = (path) => import(`data:text/javascript;base64,${readFileSync(path).toString("base64")}`);
const [{ start }, { Lane, sentence }] = await Promise.all(["src/web/call.js", "src/explain/viewer/lane.js"].map(load));
const files = ["src/engine/engine.wasm.gz", process.env.REBUILT_ENGINES?.concat("/playground.wasm.gz")].filter(Boolean);
const engines = await Promise.all(files.map(async (file) => ({ file, ask: await start(await WebAssembly.compile(gunzipSync(readFileSync(file)))) })));

const boardsIn = (text) => text.match(/(^#[#.ORB]+\n)+/gm).map((rows) => rows.trim().replaceAll("\n", "/"));
const generated = (size, count, ...flags) => boardsIn(tiltbench(["generate", "--size", size, "--count", String(count), "--seed", "18", ...flags]));
const builtIn = (puzzle) => [...tiltbench(["list", "--puzzle", puzzle]).split("\n\n")[0].matchAll(/^ ([a-z][a-z-]+) {2}/gm)].map((match) => match[1]).filter((name) => name !== "strategy");
const VARIANTS = {
  marbles: ["beam:width=2"],
  tiles: ["astar:heuristic=misplaced", "astar:heuristic=linear-conflict", "idastar:heuristic=linear-conflict"],
  grid: ["astar:heuristic=landmarks", "tuned:megabytes=0", "beam:width=2"],
};
const strategiesOf = Object.fromEntries(Object.entries(VARIANTS).map(([puzzle, own]) => [puzzle, [...builtIn(puzzle), "astar-weighted:weight=1.5", ...own]]));

// The lines that `explain --format text` prints for a search, without its advice on flags.
function lines(message, puzzle, board) {
  const [lane, bounds, [row]] = [new Lane(message), new Map(), board.split("/")];
  const shown = { puzzle, cols: row.split(puzzle === "tiles" ? "," : "").length, tiles: board.replaceAll("/", "") };
  const [expanded, generated, duplicates] = message.totals.map((total) => total.toLocaleString("en"));
  const steps = lane.steps.map((step) => {
    if (step.side === "bound" && step.kind !== "duplicate") bounds.set(step.cell, step.number);
    return `${String(step.index + 1).padStart(6)}  ${sentence(lane, step, shown, bounds)}`;
  });
  const cut = lane.isCut ? [`  Cut after ${lane.length.toLocaleString("en")} of ${message.totalSteps.toLocaleString("en")} steps.`] : [];
  return [`${message.name}: ${message.outcome}`, `  expanded ${expanded}, generated ${generated}, duplicates ${duplicates}`, ...steps, ...cut];
}

// `text` is that of a file, and `number` that of a problem of marbles.
function compare(puzzle, text, number = null, strategies = strategiesOf[puzzle]) {
  const flags = ["--puzzle", puzzle, "--format", "text", "--max-events", String(STEPS), "--max-expanded", "100000", "--strategies", strategies.join()];
  const native = tiltbench(["explain", ...flags, ...(number ? ["--problem", String(number)] : [])], text).replace(/(; [^;\n]*| )--.*$/gm, "").trimEnd().split("\n\n").slice(2);
  assert.equal(native.length, strategies.length);
  for (const { file, ask } of engines) {
    const [{ problems, budget }, board] = [ask({ puzzle, catalogue: {} }), ask({ puzzle, read: { text } })];
    const search = { board, problem: problems.find((problem) => problem.number === number), budget: { ...budget, max_expanded: 100_000 }, maxSteps: STEPS };
    strategies.forEach((strategy, index) => {
      assert.deepEqual(lines(ask({ puzzle, search: { ...search, strategy } }), puzzle, board), native[index].split("\n"), `${file}: ${strategy}, ${number}, ${board}`);
    });
  }
}
const compareMarbles = (board, numbers) => numbers.forEach((number) => compare("marbles", board.replaceAll("/", "\n"), number));

// A board that the first engine makes, as the text of a file.
function made(puzzle, rows, cols, kind, seed, goal = null) {
  const [{ ask }] = engines;
  return ask({ puzzle, write: { board: ask({ puzzle, generate: { rows, cols, kind, goal, seed } }) } });
}

test("the engine has every built-in strategy", () => {
  for (const [puzzle, least] of [["marbles", 16], ["tiles", 10], ["grid", 8]]) {
    assert.ok(builtIn(puzzle).length >= least);
    for (const { ask } of engines) assert.deepEqual(ask({ puzzle, catalogue: {} }).strategies.map(({ name }) => name), builtIn(puzzle));
  }
});

test("it searches the traps as the program does", () => {
  const traps = boardsIn(readFileSync("data/traps.txt", "utf8"));
  assert.ok(traps.length >= 80);
  traps.forEach((board, index) => compareMarbles(board, [index % 2 === 0 ? 13460 : 13459, 15653]));
});

test("it searches seeded boards of every size as the program does", () => {
  for (const [size, count] of [["7x9", 10], ["10x10", 20], ["16x16", 6], ["40x40", 3], ["256x256", 1]]) {
    generated(size, count).forEach((board) => compareMarbles(board, [13460, 15653]));
  }
});

test("it searches tiles as the program does", () => {
  for (const [seed, kind] of ["4..6", "14..20", "24..30", "none"].entries()) {
    for (const goal of ["blank-first", "blank-last"]) compare("tiles", made("tiles", 3, 3, kind, seed, goal), null, [...strategiesOf.tiles, "idastar:heuristic=pattern"]);
  }
  const quick = strategiesOf.tiles.map((name) => (name === "tuned" ? "tuned:megabytes=2" : name));
  for (const [rows, cols] of [[2, 2], [2, 5], [4, 4], [5, 5]]) compare("tiles", made("tiles", rows, cols, rows * cols > 4 ? "14..20" : "4..6", 1), null, quick);
});

test("it searches grids as the program does", () => {
  for (const kind of ["rooms", "scatter", "maze", "open"]) {
    for (const [rows, cols] of [[17, 23], [64, 64], [200, 130]]) compare("grid", made("grid", rows, cols, kind, rows));
  }
  for (const board of ["A#./.#B", "A./.."]) compare("grid", engines[0].ask({ puzzle: "grid", write: { board } }));
});

test("it generates the program's boards", () => {
  for (const { ask } of engines) {
    assert.deepEqual([ask({ puzzle: "marbles", generate: { rows: 10, cols: 10, kind: "15..25", seed: 18 } })], generated("10x10", 1, "--moves", "15..25"));
  }
});
