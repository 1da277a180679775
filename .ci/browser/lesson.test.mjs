// Walks the playground's lesson, and holds each step's true prediction to the counts.
import assert from "node:assert/strict";
import { join } from "node:path";
import { PHONE, PROJECTOR, pageTest, scratch, shows, texts, tiltbench } from "./browsers.mjs";

const file = join(scratch, "playground.html");
tiltbench(["playground", "--out", file]);

// For each step, the prediction that is marked true, and what makes it and its explanation true.
const STEPS = [
  ["8 to 10", ([hash]) => hash.moves >= 8 && hash.moves <= 10],
  ["Neither", ([copy, positions]) => copy.expanded === positions.expanded && copy.expanded > 20_000 && copy.expanded < 100_000],
  ["bfs-tree", ([tree, iddfs, hash]) => tree.expanded > iddfs.expanded && iddfs.expanded > hash.expanded && tree.generated > 1e6],
  ["Yes", ([copy, hash]) => copy.expanded < hash.expanded && copy.moves > hash.moves],
  ["bfs-hash", ([hash, bitset]) => hash.expanded === bitset.expanded && hash.expanded < 200 && hash.memory < 100 && bitset.memory > 2000],
  ["Yes, for both", ([hash, ...bounded]) => bounded.every((each) => 2 * each.expanded < hash.expanded && each.moves === hash.moves)],
  ["bfs-hash", ([hash, ...bounded]) => bounded.every((each) => each.expanded > hash.expanded)],
  ["One finds a longer path, and the other none", ([astar, weighted, beam]) => (
    weighted.moves > astar.moves && Number.isNaN(beam.moves) && weighted.expanded < astar.expanded && beam.expanded < astar.expanded
  )],
  ["No, the same ones", ([hash, tuned]) => hash.expanded === tuned.expanded && tuned.generated < 0.55 * hash.generated],
  ["iddfs", ([hash, iddfs, astar, idastar]) => (
    iddfs.expanded > 2 * hash.expanded && 100 * iddfs.memory <= hash.memory && astar.expanded < hash.expanded && idastar.expanded < iddfs.expanded
    && [hash, iddfs, astar, idastar].every(({ moves }) => moves === 18)
  )],
  ["Fewer states are expanded", (all) => (
    all.every(({ moves, expanded }, place) => moves === 26 && !(expanded >= all[place - 1]?.expanded)) && all[1].expanded > 10 * all[2].expanded
  )],
  ["Less than a tenth", ([hash, both]) => 10 * both.expanded < hash.expanded && both.moves === hash.moves],
  ["greedy", ([astar, weighted, greedy]) => (
    greedy.moves > weighted.moves && weighted.moves <= 3 * astar.moves && [weighted, greedy].every(({ expanded }) => expanded < astar.expanded)
  )],
  ["Less work, and more memory", ([manhattan, pattern]) => pattern.expanded < manhattan.expanded && pattern.memory + pattern.prepared > manhattan.memory],
  ["Less than a third", ([dijkstra, astar]) => 3 * astar.expanded < dijkstra.expanded && astar.cost === dijkstra.cost],
  ["That of dijkstra", ([hash, dijkstra]) => dijkstra.cost < hash.cost && hash.moves < dijkstra.moves],
  ["Nothing: its path is a cheapest one", ([astar, jps]) => jps.cost === astar.cost && 5 * jps.expanded < astar.expanded],
];

for (const size of [PROJECTOR, PHONE]) {
  pageTest(`the lesson asks first, and its answers are true, at ${size.width} pixels`, { file, size }, async (page) => {
    await shows(page, "#summary", /reached/);
    await page.click("nav [data-view=lesson]");
    for (const [index, [right, holds]] of STEPS.entries()) {
      await shows(page, "#lesson-place", new RegExp(`^Step ${index + 1} of ${STEPS.length}$`));
      assert.deepEqual(await texts(page, "#after"), []);
      assert.ok(await page.$eval("#reveal", ({ disabled }) => disabled));
      assert.deepEqual(await texts(page, "#steps label:has([data-right])"), [right]);
      const isRight = index % 2 === 0;
      await page.click(`#steps > :not([hidden]) input${isRight ? "[data-right]" : ":not([data-right])"}`);
      await page.click("#reveal");
      await shows(page, "#guessed", isRight ? /^As you/ : /^Not what/);
      await page.waitForFunction(() => !document.querySelector("#after .pending"));
      const rows = await page.$$eval("#after tbody tr", (all) => all.map((row) => {
        const [moves, expanded, generated, memory] = [...row.cells].slice(1).map((cell) => Number.parseInt(cell.textContent.replaceAll(",", ""), 10));
        const figure = (pattern) => Number(row.textContent.replaceAll(",", "").match(pattern)?.[1] ?? 0);
        return { moves: String(moves), expanded, generated, memory, cost: figure(/cost (\d+\.\d\d)/), prepared: figure(/and (\d+) kB prepared/) };
      }));
      assert.ok(holds(rows.map((row) => ({ ...row, moves: Number(row.moves) }))), `step ${index + 1}: ${JSON.stringify(rows)}`);
      assert.deepEqual(await texts(page, "#after thead th"), ["strategy", "answer", "expanded", "generated", "memory"]);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `step ${index + 1} is too wide`);
      if (index + 1 < STEPS.length) await page.click("#next");
    }
    await page.click("#after [data-view=race]");
    await shows(page, "#race h2", /^jps$/);
    await page.click("nav [data-view=lesson]");
    await page.waitForFunction(() => location.hash.includes("lesson=17&"));
    await page.reload();
    await shows(page, "#steps h2", /^Jumping over open ground$/);
  });

  pageTest(`a part can be taught alone, and a step begins afresh, at ${size.width} pixels`, { file, hash: "#view=lesson", size }, async (page) => {
    const visit = async (view, act) => {
      await page.click(`nav [data-view=${view}]`);
      await act();
      await page.click("nav [data-view=lesson]");
    };
    await shows(page, "#steps h2", /^The puzzle$/);
    await visit("race", () => page.waitForSelector("#race .ending").then((ending) => ending.click()));
    await visit("play", () => page.click("#hint"));
    await visit("graph", () => shows(page, "#graph-note", /^All 53 reachable/));
    await page.click("#next");
    await visit("race", () => shows(page, "#time", /^step 0 of [1-9]/));
    await visit("play", async () => assert.deepEqual(await texts(page, "#advice"), []));

    assert.equal((await page.$$("#parts option")).length, 4);
    await page.select("#parts", "15");
    await shows(page, "#steps h2", /^The flood, and the straight line$/);
    await visit("edit", async () => {
      await shows(page, "#summary", /^The cheapest path costs/);
      await page.select("#puzzle", "tiles");
    });
    await shows(page, "#steps h2", /^Time against memory$/);
  });
}
