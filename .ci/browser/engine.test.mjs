// Holds the committed engine, and the one in REBUILT_ENGINES, to the native program: the same
// answers, counts and steps. If only the committed one fails, run src/engine/build.sh.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const STEPS = 1500;
const tiltbench = (args, input) => execFileSync("tiltbench", args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
const load = (path) => import(`data:text/javascript;base64,${readFileSync(path).toString("base64")}`);
const [{ start }, { Lane, sentence }] = await Promise.all(["src/web/call.js", "src/explain/viewer/lane.js"].map(load));
const files = ["src/engine/engine.wasm", process.env.REBUILT_ENGINES?.concat("/playground.wasm")].filter(Boolean);
const engines = await Promise.all(files.map(async (file) => ({ file, ask: await start(await WebAssembly.compile(readFileSync(file))) })));

const boardsIn = (text) => text.match(/(^#[#.ORB]+\n)+/gm).map((rows) => rows.trim().replaceAll("\n", "/"));
const generated = (size, count, ...flags) => boardsIn(tiltbench(["generate", "--size", size, "--count", String(count), "--seed", "18", ...flags]));
const builtIn = [...tiltbench(["list"]).split("\n\n")[0].matchAll(/^ ([a-z][a-z-]+) {2}/gm)].map((match) => match[1]).filter((name) => name !== "strategy");
const strategies = [...builtIn, "astar-weighted:weight=1.5", "beam:width=2"];

// The lines that `explain --format text` prints for a search, without its advice on flags.
function lines(message, board) {
  const [lane, bounds] = [new Lane(message), new Map()];
  const [expanded, generated, duplicates] = message.totals.map((total) => total.toLocaleString("en"));
  const steps = lane.steps.map((step) => {
    if (step.side === "bound" && step.kind !== "duplicate") bounds.set(step.red, step.number);
    return `${String(step.index + 1).padStart(6)}  ${sentence(step, { cols: board.indexOf("/"), tiles: board.replaceAll("/", "") }, bounds)}`;
  });
  const cut = lane.isCut ? [`  Cut after ${lane.length.toLocaleString("en")} of ${message.totalSteps.toLocaleString("en")} steps.`] : [];
  return [`${message.name}: ${message.outcome}`, `  expanded ${expanded}, generated ${generated}, duplicates ${duplicates}`, ...steps, ...cut];
}

function compare(board, number) {
  const flags = ["--format", "text", "--problem", String(number), "--max-events", String(STEPS), "--max-expanded", "100000", "--strategies", strategies.join()];
  const native = tiltbench(["explain", ...flags], board.replaceAll("/", "\n")).replace(/(; [^;\n]*| )--.*$/gm, "").trimEnd().split("\n\n").slice(2);
  assert.equal(native.length, strategies.length);
  for (const { file, ask } of engines) {
    const { problems, budget } = ask({ catalogue: {} });
    const search = { board, problem: problems.find((problem) => problem.number === number), budget: { ...budget, max_expanded: 100_000 }, maxSteps: STEPS };
    strategies.forEach((strategy, index) => {
      assert.deepEqual(lines(ask({ search: { ...search, strategy } }), board), native[index].split("\n"), `${file}: ${strategy}, ${number}, ${board}`);
    });
  }
}

test("the engine has every built-in strategy", () => {
  assert.ok(builtIn.length >= 16);
  for (const { ask } of engines) assert.deepEqual(ask({ catalogue: {} }).strategies.map(({ name }) => name), builtIn);
});

test("it searches the traps as the program does", () => {
  const traps = boardsIn(readFileSync("data/traps.txt", "utf8"));
  assert.ok(traps.length >= 80);
  traps.forEach((board, index) => [index % 2 === 0 ? 13460 : 13459, 15653].forEach((number) => compare(board, number)));
});

test("it searches seeded boards of every size as the program does", () => {
  for (const [size, count] of [["7x9", 10], ["10x10", 20], ["16x16", 6], ["40x40", 3], ["256x256", 1]]) {
    generated(size, count).forEach((board) => [13460, 15653].forEach((number) => compare(board, number)));
  }
});

test("it generates the program's boards", () => {
  for (const { ask } of engines) {
    assert.deepEqual([ask({ generate: { rows: 10, cols: 10, moves: [15, 25], seed: 18 } })], generated("10x10", 1, "--moves", "15..25"));
  }
});
