// The playground's editor, and its links.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, PROJECTOR, assertOnScreen, pageTest, scratch, shows, texts, tiltbench } from "./browsers.mjs";
import { answerOf, boardText, cell, chooseBuiltIn, drag, fill, paste } from "./editing.mjs";

const file = join(scratch, "playground.html");
tiltbench(["playground", "--out", file]);
const SMALL = "#board=xxxxxxx/xR.B..x/xxxxOxx/xxxxxxx";

test("the page is under 1.5 MB", () => assert.ok(statSync(file).size < 1_500_000));

for (const [size, pointer] of [[PROJECTOR, "mouse"], [PHONE, "finger"]]) {
  pageTest(`a ${pointer} paints walls and drags pieces, and the answers follow`, { file, hash: SMALL, size }, async (page) => {
    await answerOf(page, "bfs-hash", /2 moves/);
    await assertOnScreen(page, "#drawing, #summary");
    await drag(page, [2, 1], [2, 3]);
    assert.equal(await boardText(page), "#######/#R.B..#/#...O##/#######");
    await drag(page, [1, 1], [1, 4]);
    assert.equal(await boardText(page), "#######/#..BR.#/#...O##/#######");
    await answerOf(page, "dfs-copy", /1 move/);
    await drag(page, [2, 3], [0, 3]);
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
  await page.select("#difficulty", "15..25");
  await page.click("#random");
  await shows(page, "#summary", /takes (1[5-9]|2[0-5]) moves/);
  await answerOf(page, "bfs-hash", /no win within 10 moves/);

  await chooseBuiltIn(page, "by-size 112");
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

pageTest("a long search shows its progress, and holds up neither the page nor the other searches", { file, hash: `${SMALL}&limit=40&max_expanded=900000000000&strategies=iddfs,bfs-hash` }, async (page) => {
  await page.mouse.click(...(await cell(page, 1, 2)));
  await answerOf(page, "bfs-hash", /no win within 40/);
  await answerOf(page, "iddfs", /searching… [\d,]+ expanded/);
  await page.click("#undo");
  await answerOf(page, "iddfs", /2 moves/);
});

for (const size of [PROJECTOR, PHONE]) {
  pageTest(`no drawing is lost, at ${size.width} pixels`, { file, hash: SMALL, size }, async (page) => {
    const PAINTED = "#######/#R.B..#/#.#.O##/#######";
    await drag(page, [2, 1], [2, 1]);
    await page.click("nav [data-view=race]");
    await page.click("nav [data-view=edit]");
    await drag(page, [2, 3], [2, 3]);
    await page.evaluate(() => history.back());
    await shows(page, "#race h2", /bfs-hash/);
    assert.equal(await boardText(page), PAINTED);

    await page.click("nav [data-view=lesson]");
    await page.waitForFunction(() => location.hash.includes("lesson=1&"));
    await page.reload();
    await shows(page, "#steps h2", /The puzzle/);
    await page.click("nav [data-view=edit]");
    await page.click("#undo");
    assert.equal(await boardText(page), PAINTED);

    await chooseBuiltIn(page, "example 1");
    const whole = await boardText(page);
    for (const rows of ["7", "5", "8", "10"]) await fill(page, "#rows", rows);
    assert.equal(await boardText(page), whole);
  });

  pageTest(`a pasted board takes the place of the old one, at ${size.width} pixels`, { file, hash: SMALL, size }, async (page) => {
    await shows(page, "#summary", /reached/);
    await page.click("#edit summary");
    await paste(page, "#text", "3 5\n#####\n#ROB#\n#####\n");
    assert.equal(await page.$eval("#text", ({ value }) => value), "3 5\n#####\n#ROB#\n#####\n");
    assert.equal(await boardText(page), "#####/#ROB#/#####");
  });
}

pageTest("a phone has every count below a board that stays put, and a pinch paints nothing", { file, size: PHONE }, async (page) => {
  await shows(page, "#brief", /iddfs-bound\d/);
  assert.deepEqual(await texts(page, "#brief thead th"), ["strategy", "answer", "expanded", "generated", "memory"]);
  await assertOnScreen(page, "#drawing, #brief");
  assert.ok(await page.$$eval("#brief th, #brief td", (cells) => cells.every((each) => each.scrollWidth <= each.clientWidth)));

  const [before, top] = [await boardText(page), () => page.$eval("#drawing", (canvas) => canvas.getBoundingClientRect().top)];
  const [first, second, place] = [await cell(page, 4, 4), await cell(page, 6, 6), await top()];
  const finger = await page.touchscreen.touchStart(...first);
  assert.notEqual(await boardText(page), before);
  assert.equal(await top(), place);
  const other = await page.touchscreen.touchStart(...second);
  await other.move(second[0] + 30, second[1] + 30);
  for (const each of [other, finger]) await each.end();
  assert.equal(await boardText(page), before);
  assert.ok(await page.$eval("#undo", ({ disabled }) => disabled));
});
