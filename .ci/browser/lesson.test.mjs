// Walks the playground's lesson, and holds each step's true prediction to the counts.
import assert from "node:assert/strict";
import { join } from "node:path";
import { PHONE, PROJECTOR, pageTest, scratch, shows, texts, tiltbench } from "./browsers.mjs";

const file = join(scratch, "playground.html");
tiltbench(["playground", "--out", file]);

// For each step, the prediction that is marked true, and what makes it and its explanation true.
const STEPS = [
  ["8 to 10", ([hash]) => hash.moves >= 8 && hash.moves <= 10],
  ["Neither", ([copy, positions]) => copy.expanded === positions.expanded && copy.expanded > 53 * 200],
  ["bfs-tree", ([tree, iddfs, hash]) => tree.expanded > iddfs.expanded && iddfs.expanded > hash.expanded && tree.generated > 1e6],
  ["Yes", ([copy, hash]) => copy.expanded < hash.expanded && copy.moves > hash.moves],
  ["bfs-hash", ([hash, bitset]) => hash.expanded === bitset.expanded && hash.expanded < 200 && hash.memory < 100 && bitset.memory > 2000],
  ["Yes, for both", ([hash, ...bounded]) => bounded.every((each) => 2 * each.expanded < hash.expanded && each.moves === hash.moves)],
  ["bfs-hash", ([hash, ...bounded]) => bounded.every((each) => each.expanded > hash.expanded)],
  ["One finds a longer path, and the other none", ([astar, weighted, beam]) => (
    weighted.moves > astar.moves && Number.isNaN(beam.moves) && weighted.expanded < astar.expanded && beam.expanded < astar.expanded
  )],
  ["No, the same ones", ([hash, tuned]) => hash.expanded === tuned.expanded && tuned.generated < 0.55 * hash.generated],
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
        return { moves: String(moves), expanded, generated, memory };
      }));
      assert.ok(holds(rows.map((row) => ({ ...row, moves: Number(row.moves) }))), `step ${index + 1}: ${JSON.stringify(rows)}`);
      if (index + 1 < STEPS.length) await page.click("#next");
    }
    await page.click("#after [data-view=race]");
    await shows(page, "#race h2", /^tuned$/);
    await page.click("nav [data-view=lesson]");
    await page.waitForFunction(() => location.hash.includes("lesson=9&"));
    await page.reload();
    await shows(page, "#steps h2", /^Tuning$/);
  });
}
