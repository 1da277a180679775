// The playground's editor, and its links.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, PROJECTOR, assertOnScreen, pageTest, scratch, shows, texts, tiltbench } from "./browsers.mjs";

const file = join(scratch, "playground.html");
tiltbench(["playground", "--out", file]);
const SMALL = "#board=xxxxxxx/xR.B..x/xxxxOxx/xxxxxxx";

const boardText = (page) => page.$eval("#text", ({ value }) => value.trim().split("\n").slice(1).join("/"));
const answerOf = (page, label, pattern) => shows(page, `#choices [data-label="${label}"]`, pattern);

// The middle of a cell of the editor's board.
async function cell(page, row, col) {
  await shows(page, "#summary", /reached/);
  return page.$eval("#drawing", (canvas, row, col) => {
    const [rows, cols] = ["rows", "cols"].map((id) => document.getElementById(id).valueAsNumber);
    const box = canvas.getBoundingClientRect();
    const size = Math.floor(Math.min(box.width / cols, box.height / rows));
    return [box.x + box.width / 2 + (col + 0.5 - cols / 2) * size, box.y + box.height / 2 + (row + 0.5 - rows / 2) * size];
  }, row, col);
}

async function fill(page, selector, value) {
  await page.$eval(selector, (input) => {
    input.focus();
    input.select();
  });
  await page.keyboard.type(value);
  await page.keyboard.press("Tab");
}

test("the page is under 1.5 MB", () => assert.ok(statSync(file).size < 1_500_000));

for (const [size, pointer] of [[PROJECTOR, "mouse"], [PHONE, "finger"]]) {
  pageTest(`a ${pointer} paints walls and drags pieces, and the answers follow`, { file, hash: SMALL, size }, async (page) => {
    const drag = async (from, to) => {
      const [start, end] = [await cell(page, ...from), await cell(page, ...to)];
      const steps = pointer === "mouse"
        ? [() => page.mouse.move(...start), () => page.mouse.down(), () => page.mouse.move(...end), () => page.mouse.up()]
        : [() => page.touchscreen.touchStart(...start), () => page.touchscreen.touchMove(...end), () => page.touchscreen.touchEnd()];
      for (const step of steps) await step();
    };
    await answerOf(page, "bfs-hash", /2 moves/);
    await assertOnScreen(page, "#drawing, #summary");
    await drag([2, 1], [2, 3]);
    assert.equal(await boardText(page), "#######/#R.B..#/#...O##/#######");
    await drag([1, 1], [1, 4]);
    assert.equal(await boardText(page), "#######/#..BR.#/#...O##/#######");
    await answerOf(page, "dfs-copy", /1 move/);
    await drag([2, 3], [0, 3]);
    assert.equal(await boardText(page), "#######/#..BR.#/#..#O##/#######");
    for (let times = 0; times < 3; times += 1) await page.click("#undo");
    await answerOf(page, "bfs-hash", /2 moves/);
    await page.click("#redo");
    assert.equal(await boardText(page), "#######/#R.B..#/#...O##/#######");
  });
}

pageTest("the keyboard edits, resizes and undoes", { file, hash: SMALL }, async (page) => {
  await shows(page, "#summary", /takes 2 moves/);
  await page.focus("#drawing");
  for (const key of ["ArrowRight", " ", "ArrowRight", "ArrowRight", "r", "ArrowLeft", "o"]) await page.keyboard.press(key);
  assert.equal(await boardText(page), "#######/#.#BR.#/####O##/#######");
  await page.keyboard.down("Control");
  await page.keyboard.press("z");
  await page.keyboard.up("Control");
  await shows(page, "#summary", /Nothing wins/);
  await fill(page, "#cols", "5");
  assert.equal(await boardText(page), "#####/#R#B#/###O#/#####");
  await fill(page, "#rows", "999");
  await shows(page, "#tool-message", /from 3 to 256/);
});

pageTest("an illegal board says why", { file, hash: "#view=race&board=xxxxx/xRRBx/x.O.x/xxxxx" }, async (page) => {
  await shows(page, "#fault", /a second R, at \(1, 1\) and \(1, 2\)/);
  await page.click("#edit summary");
  await fill(page, "#text", "3 5\n#####\n#RBO.\n#####");
  await shows(page, "#tool-message", /line 3: column 5: the outer wall has a gap/);
  await fill(page, "#text", "3 5\n#####\n#ROB#\n#####");
  await answerOf(page, "dfs-copy", /1 move/);
});

pageTest("built-in and random boards, problems and parameters, and a link to them all", { file }, async (page) => {
  await shows(page, "#summary", /reached/);
  await page.select("#difficulty", "15-25");
  await page.click("#random");
  await shows(page, "#summary", /takes (1[5-9]|2[0-5]) moves/);
  await answerOf(page, "bfs-hash", /no win within 10 moves/);

  await page.select("#built-in", await page.$$eval("#built-in option", (all) => all.find(({ text }) => text === "by-size 112").value));
  await page.select("#problem", "15653");
  await answerOf(page, "dfs-copy", /needs a move limit/);
  await page.click('[data-label="astar-weighted"] input');
  await fill(page, '[data-label="astar-weighted"] [type=number]', "500");
  await answerOf(page, "astar-weighted:weight=500", /from 1 to 100/);
  await fill(page, '[data-label^="astar-weighted"] [type=number]', "5");
  const native = tiltbench(["explain", "by-size", "--board=112", "--problem=15653", "--strategies=astar-weighted:weight=5", "--format=text"]);
  const [, moves, expanded] = native.match(/=5: (\d+ moves).*\n {2}expanded ([\d,]+),/);
  await answerOf(page, "astar-weighted:weight=5", new RegExp(`${moves}${expanded}`));

  await page.waitForFunction(() => location.hash.includes("weight=5&"));
  const before = await texts(page, "#choices tr, h1");
  await page.reload();
  await answerOf(page, "astar-weighted:weight=5", /moves/);
  assert.deepEqual(await texts(page, "#choices tr, h1"), before);
});

pageTest("a mangled link says so, Back returns to the view before, and the lesson can be undone", { file, hash: `${SMALL}&problem=7&strategies=astar` }, async (page) => {
  await shows(page, "#ignored", /ignored: problem=7$/);
  await page.click("nav [data-view=lesson]");
  await shows(page, "#steps h2", /The puzzle/);
  await page.click("nav [data-view=edit]");
  await page.click("#undo");
  await answerOf(page, "astar", /2 moves/);
  await page.click("nav [data-view=race]");
  await shows(page, "#race h2", /astar/);
  await page.evaluate(() => history.back());
  await answerOf(page, "astar", /2 moves/);
});

pageTest("a long search holds up neither the page nor the other searches", { file, hash: `${SMALL}&limit=40&max_expanded=900000000000&strategies=iddfs,bfs-hash` }, async (page) => {
  await page.mouse.click(...(await cell(page, 1, 2)));
  await answerOf(page, "bfs-hash", /no win within 40/);
  await answerOf(page, "iddfs", /searching/);
  await page.click("#undo");
  await answerOf(page, "iddfs", /2 moves/);
});
