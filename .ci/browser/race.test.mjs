// The playground's race, state graph and play mode, from pages that `explain` wrote.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { OLD_PROJECTOR, PHONE, PROJECTOR, assertOnScreen, pageTest, scratch, shows, texts, tiltbench } from "./browsers.mjs";
import { chooseBuiltIn } from "./editing.mjs";

const BOARD = "4 7\n#######\n#R.B..#\n####O##\n#######\n";
function explained(name, args, input) {
  const file = join(scratch, `${name}.html`);
  tiltbench(["explain", ...args, "--out", file], input);
  return file;
}
const [small, example] = [explained("small", [], BOARD), explained("example", ["examples/board.txt"])];
const maze = explained("maze", ["deep", "--board", "300", "--problem", "15653"]);
const large = explained("large", ["by-size", "--board", "84", "--problem", "15653", "--strategies", "bfs-hash"]);
const playground = join(scratch, "playground.html");
tiltbench(["playground", "--out", playground]);
const pane = (number) => `#race article:nth-child(${number})`;
const panesAreReady = (page, count) => page.waitForFunction((count) => document.querySelectorAll("#race .ending").length === count, {}, count);

pageTest("the race steps both ways, plays, and keeps its address", { file: small, hash: "#step=4" }, async (page) => {
  const text = tiltbench(["explain", "--format", "text", "--strategies", "bfs-hash"], BOARD);
  const said = (step) => text.match(new RegExp(`^ +${step}  (.*)$`, "m"))[1];
  const sentence = async () => (await texts(page, `${pane(2)} .sentence`))[0];
  await panesAreReady(page, 4);
  assert.equal(await sentence(), said(4));
  const before = await texts(page, "#race");
  await page.keyboard.press("ArrowRight");
  assert.equal(await sentence(), said(5));
  await page.click("#back");
  assert.deepEqual(await texts(page, "#race"), before);

  // After a click the keys are still the race's. Space presses only a button that Tab has reached.
  await page.keyboard.press("ArrowRight");
  await page.focus("#first");
  await page.keyboard.press("Tab");
  await page.keyboard.press(" ");
  await page.keyboard.press(" ");
  assert.deepEqual([await sentence(), await texts(page, "#run")], [said(3), ["Play"]]);
  await page.waitForFunction(() => location.hash.includes("step=3&"));
  const tree = await (await page.$(`${pane(2)} .tree`)).boundingBox();
  await page.mouse.click(tree.x + tree.width / 2, tree.y + 10);
  assert.equal(await sentence(), said(1));

  await page.keyboard.press(" ");
  await page.waitForFunction(() => /step=([4-9]|\d\d)/.test(location.hash) && document.getElementById("run").textContent === "Pause");
  await page.select("#speed", "5000");
  await shows(page, "#run", /Play/);
  assert.deepEqual(await texts(page, "#race td.now"), await texts(page, "#race td.total"));
  assert.deepEqual(await texts(page, "#race .result"), Array(4).fill("Result: 2 moves, RD."));
});

for (const size of [PROJECTOR, OLD_PROJECTOR]) {
  pageTest(`the whole race fits ${size.width}×${size.height}, and dfs-copy is seen to win`, { file: example, size }, async (page) => {
    await panesAreReady(page, 4);
    await page.click(`${pane(2)} .ending`);
    assert.ok(await page.$eval("#scrubber", ({ valueAsNumber }) => valueAsNumber > 0.2));
    await page.keyboard.press("End");
    await shows(page, `${pane(1)} .words`, /^Result: 10 moves, RURDLDLURU\. That win came at step/);
    assert.deepEqual(await texts(page, `${pane(1)} .total`), ["30,919", "92,756", "0", "30,876"]);
    await assertOnScreen(page, "#controls, #race article, #race .frontier");
    assert.ok(await page.$$eval("#race canvas.board", (boards) => boards.every(({ clientHeight }) => clientHeight >= 140)));
  });
}

// Steps through one pane. Before each expansion, plays the path that the pane shows as next, and
// afterward compares that state with the one which the pane says it took.
async function checkNext(label, mostSteps) {
  const [{ change, settings }, { results }, { play }] = await Promise.all(["settings", "results", "engine"].map((name) => import(`explain/viewer/${name}.js`)));
  change({ strategies: [label] });
  while (!results.lanes.has(label)) await new Promise((resolve) => setTimeout(resolve, 5));
  const place = (cell) => `(${Math.floor(cell / 10)}, ${cell % 10})`;
  const expansions = results.lanes.get(label).steps.filter(({ kind, side, link }) => kind === "expand" && side === "forward" && link >= 0);
  const wrong = expansions.slice(0, mostSteps).filter(({ index }) => {
    change({ step: index });
    const [red, blue] = play(settings, document.querySelector(".frontier span").title).at(-1);
    change({ step: index + 1 });
    return !document.querySelector(".sentence").textContent.includes(`red at ${place(red)} and blue at ${place(blue)}, and try`);
  });
  return { label, checked: Math.min(mostSteps, expansions.length), wrong: wrong.length };
}

pageTest("for every strategy, what the pane shows as next is what happens next", { file: example }, async (page) => {
  await panesAreReady(page, 4);
  const names = await page.evaluate(async () => (await import("explain/viewer/engine.js")).catalogueOf("marbles").strategies.map(({ name }) => name));
  assert.ok(names.length >= 16);
  for (const label of [...names, "beam:width=2"]) {
    const found = await page.evaluate(checkNext, label, 30);
    assert.ok(found.checked >= 5 && found.wrong === 0, JSON.stringify(found));
  }
});

pageTest("that holds where astar replaces entries, and two sides are seen to meet", { file: maze }, async (page) => {
  await panesAreReady(page, 4);
  assert.deepEqual(await page.evaluate(checkNext, "astar", 1000), { label: "astar", checked: 239, wrong: 0 });
  await page.evaluate(() => (location.hash = "#strategies=bfs-bidirectional&step=999999"));
  await shows(page, "#race .words", /79 moves.*the two sides meet/);
});

pageTest("a state of the graph shows its board, and the graph says what it leaves out", { file: large, hash: "#view=graph" }, async (page) => {
  await shows(page, "#graph-note", /A shortest win takes \d+ moves.*Above 1,500 states, the other edges are left out/);
  await shows(page, "#graph article", /Expanded/);
  await page.keyboard.press("ArrowDown");
  await shows(page, "#picked p", /^1 move from the start/);
  await page.click("#graph article canvas");
  await shows(page, "#picked p", /^\d+ moves from the start/);
  await assertOnScreen(page, "#picked canvas, #graph article");

  await page.click("nav [data-view=edit]");
  await chooseBuiltIn(page, "by-size 123");
  await page.click("nav [data-view=graph]");
  await shows(page, "#graph-note", /23 moves, and ends beyond the states that are drawn/);
});

pageTest("play mode follows the rules, and a phone sees all of it", { file: small, hash: "#view=play", size: PHONE }, async (page) => {
  await shows(page, "#played", /0 moves/);
  await page.keyboard.press("ArrowLeft");
  for (const [right, down] of [[80, 5], [-5, 80]]) {
    await page.touchscreen.touchStart(190, 250);
    await page.touchscreen.touchMove(190 + right, 250 + down);
    await page.touchscreen.touchEnd();
  }
  await shows(page, "#verdict", /^You won in 3 moves. The best takes 2.$/);
  await page.click("#take-back");
  await page.click("#hint");
  await shows(page, "#advice", /^The best is RD, 2 moves. From here it takes 1 more.$/);
  await assertOnScreen(page, "#play canvas, #play button, #verdict, #advice");
  await page.waitForFunction(() => location.hash.includes("moves=LR&"));
  await page.reload();
  await shows(page, "#played", /2 moves: LR/);
});

pageTest("on a phone the race keeps its controls in reach", { file: small, size: PHONE, dark: true }, async (page) => {
  await panesAreReady(page, 4);
  await page.$eval(pane(4), (element) => element.scrollIntoView());
  await assertOnScreen(page, "#controls");
  await page.tap("#last");
  await shows(page, `${pane(4)} .result`, /2 moves/);
});

for (const size of [PROJECTOR, PHONE]) {
  const hash = "#view=race&step=999999&max_expanded=250&strategies=dfs-copy";
  pageTest(`a search that gave up claims no proof, and the keys outlast a click, at ${size.width} pixels`, { file: playground, hash, size }, async (page) => {
    await shows(page, "#race .words", /gave up.*It saw a win in 10 moves at step \d+, but had not shown that none is shorter\.$/);
    await page.click("#first");
    await page.keyboard.press(" ");
    await shows(page, "#run", /Pause/);
    await page.click("#first");
    await page.focus("#speed");
    await page.keyboard.press("ArrowRight");
    await shows(page, "#time", /^step 1 of/);
  });

  pageTest(`the graph marks the state that wins, at ${size.width} pixels`, { file: maze, hash: "#view=graph&strategies=bfs-hash", size }, async (page) => {
    await shows(page, "#graph article", /Expanded/);
    const [x, y] = await page.evaluate(() => new Promise((resolve) => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function spy(text, ...place) {
        if (text === "wins in 1") resolve([place[0] + (this.isPointInPath(place[0] - 48, place[1]) ? -48 : 48), place[1]]);
        fillText.call(this, text, ...place);
      };
      dispatchEvent(new Event("resize"));
    }));
    await (await page.$("#graph article canvas")).click({ offset: { x, y } });
    await shows(page, "#picked p", /^78 moves from the start/);
  });
}

const own = join(scratch, "own.html");
execFileSync("cargo", ["run", "--quiet", "--example", "custom_strategy", "--", "explain", "--out", own], { input: BOARD, stdio: "pipe" });

pageTest("a user's own strategy is replayed from its recording, on its own board only", { file: own }, async (page) => {
  await panesAreReady(page, 5);
  await page.keyboard.press("End");
  await shows(page, `${pane(5)} .result`, /2 moves, RD/);
  await page.evaluate(() => (location.hash = "#board=xxxxx/xBROx/xxxxx&step=99"));
  await shows(page, pane(5), /only its recording/);
  await shows(page, `${pane(2)} .result`, /no win within/);
});
