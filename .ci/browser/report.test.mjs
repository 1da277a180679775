// The report's page, from a lone copy of it.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { PHONE, PROJECTOR, assertOnScreen, pageTest, scratch, shows, texts, tiltbench } from "./browsers.mjs";

const [written, file] = [join(scratch, "written"), join(scratch, "mailed", "report.html")];
tiltbench(["report", "reports/reference", "--out", written]);
mkdirSync(join(scratch, "mailed"));
copyFileSync(join(written, "index.html"), file);

const CORE = ["bfs-bitset", "bfs-hash", "dfs-copy", "iddfs-bound"];
const SMALL_PHONE = { width: 320, height: 568 };
const OPEN = "section.workload:not([hidden])";
const chartCalled = (title) => `${OPEN} .chart[aria-label^="${title}"]`;
const [TIMES, COUNTS] = [1, 2].map((place) => `${OPEN} .tables .scroll:nth-child(${place})`);
const names = (page) => texts(page, `${TIMES} td.names`);
const tick = (page, name) => page.$$eval("#strategies label", (labels, name) => labels.find((label) => label.textContent === name).click(), name);
const choose = (page, selector, name) => page.$eval(selector, (menu, name) => {
  menu.selectedIndex = [...menu.options].findIndex(({ text }) => text === name);
  menu.dispatchEvent(new Event("change"));
}, name);
const showsRows = (page, count) => page.waitForFunction((rows, count) => document.querySelectorAll(rows).length === count, {}, `${TIMES} td.names`, count);

async function downloaded(downloads, name) {
  const saved = join(downloads, name);
  for (let tries = 0; tries < 200 && !(existsSync(saved) && statSync(saved).size > 0); tries += 1) await setTimeout(100);
  return readFileSync(saved, "latin1");
}
const runThere = (command) => execSync(command.replaceAll(" RUN ", ` ${resolve("reports/reference")} `), { cwd: written, encoding: "utf8", stdio: "pipe" });

// The opacity of the data of each layer, by the layer's name.
const opacities = (page, chart) => page.$eval(chart, (chart) => Object.fromEntries(
  [...chart.querySelectorAll(".key:has(text)")].map((key) => [
    key.querySelector("text").textContent.trim(),
    Number(chart.querySelector(`.data[data-layer="${key.dataset.layer}"]`).getAttribute("opacity") ?? 1),
  ]),
));

// Scrolls to the scatter, and gives the middle of one of its dots.
async function dotOfScatter(page) {
  await page.waitForSelector(chartCalled("Board by board"));
  return page.$eval(`${chartCalled("Board by board")} .data circle`, (dot) => {
    dot.scrollIntoView({ block: "center" });
    const { x, y, width, height } = dot.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
}

test("the page is under 5 MB", () => assert.ok(statSync(file).size < 5_000_000));

pageTest("the first screen gives the answer", { file }, async (page) => {
  await shows(page, "h1", /The core four agree on all 260 boards.* is fastest/);
  assert.deepEqual((await texts(page, "#core-answer td:nth-child(2)")).sort(), CORE);
  await shows(page, "#field", /tuned is fastest on/);
  await assertOnScreen(page, "h1, #verified, #core-answer, #field, #findings li:first-child");
  assert.equal((await texts(page, "#overview tbody tr")).length, 16);
  assert.equal((await texts(page, "#overview thead th")).length, 6);
});

pageTest("a workload opens on a few strategies that can be read", { file }, async (page) => {
  await showsRows(page, 5);
  assert.deepEqual((await names(page)).sort(), [...CORE, "tuned"]);
  await shows(page, "#strategies legend", /5 of 16/);
  await page.click("#core");
  await showsRows(page, 4);
  assert.deepEqual(await texts(page, `${TIMES} td:first-child`), ["1", "2", "3", "4"]);
  await shows(page, ".outcome", /bfs-bitset is fastest/);
  await page.click("#none");
  await shows(page, `${OPEN} .warning`, /Tick at least one/);
});

pageTest("tables sort both ways, each promise apart", { file }, async (page) => {
  await page.waitForSelector(OPEN);
  await page.click("#all");
  await showsRows(page, 16);
  const sortBy = (table, column) => page.$eval(`${table} th:nth-child(${column}) button`, (button) => button.click());
  const exact = (table, column) => texts(page, `${table} tbody:first-of-type td:nth-child(${column})`);
  await sortBy(TIMES, 2);
  assert.deepEqual(await names(page), [...(await exact(TIMES, 2)).toSorted(), "astar-weighted", "beam"]);
  assert.match((await texts(page, `${TIMES} tbody tr:first-child`))[1], /Ranked apart.*within 2×/);
  for (const sign of [1, -1]) {
    await sortBy(COUNTS, 3);
    const nodes = (await exact(COUNTS, 3)).map((text) => Number(text.replaceAll(",", "")));
    assert.ok(new Set(nodes).size > 5);
    assert.deepEqual(nodes, nodes.toSorted((a, b) => sign * (a - b)));
  }
  assert.ok(!(await texts(page, `${TIMES} th`)).includes("vs row above"));
});

pageTest("a choice is worked out anew, and its commands print it", { file }, async (page, { kind, downloads }) => {
  const [profile, scatter] = [chartCalled("Performance profile"), chartCalled("Board by board")];
  await page.waitForSelector(OPEN);
  await page.click("#none");
  for (const name of ["bfs-hash", "bfs-bidirectional", "astar"]) await tick(page, name);
  await showsRows(page, 3);
  assert.deepEqual(await texts(page, `${TIMES} td:first-child`), ["1", "=2", "=2"]);
  await shows(page, ".outcome", /bfs-hash is fastest/);
  assert.ok(!(await texts(page, OPEN))[0].includes("tuned"));
  assert.deepEqual((await texts(page, `${chartCalled("Mean time")} g:not(.key) text`)).filter((text) => /^\d+ .s$/.test(text)), ["2 µs", "5 µs", "10 µs"]);
  await page.$eval(profile, (chart) => chart.parentElement.querySelector(".downloads button:last-child").click());
  const rows = (await downloaded(downloads, "by-depth-13460-profile.csv")).trim().split("\n").slice(1).map((row) => row.split(","));
  assert.deepEqual([...new Set(rows.map(([name]) => name))], await names(page));
  assert.ok(rows.some(([, ratio]) => ratio === "1"));

  await choose(page, "#versus select", "astar");
  await shows(page, scatter, /time of astar/);
  await choose(page, "#versus select:last-child", "bfs-bidirectional");
  await choose(page, "#baseline", "astar");
  await choose(page, "#highlight", "bfs-hash");
  const check = async () => {
    await shows(page, `${TIMES} .highlighted`, /bfs-hash.*0\.799×/);
    await shows(page, scatter, /time of bfs-bidirectional/);
    assert.deepEqual(await opacities(page, profile), { "bfs-hash": 1, "bfs-bidirectional": 0.2, astar: 0.2 });
  };
  await check();
  await page.reload();
  await check();

  const commands = await page.$eval("#print pre", (element) => element.textContent);
  assert.match(commands, /--strategies=bfs-hash,bfs-bidirectional,astar --baseline=astar --versus=bfs-bidirectional,astar --highlight=bfs-hash /);
  if (kind === "chromium") {
    runThere(`set -e; ${commands}`);
    assert.ok(existsSync(join(written, "figures", "by-depth-13460-profile.pdf")));
    assert.match(readFileSync(join(written, "figures", "tables.tex"), "utf8"), /astar.*baseline[^]*branching factor/);
  }

  await page.click("#overview th:nth-child(3) button");
  await shows(page, `${OPEN} h3`, /^by-depth-13459$/);
  assert.equal((await names(page)).length, 3);
  await page.evaluate(() => history.back());
  await shows(page, `${OPEN} h3`, /^by-depth-13460$/);
  await page.evaluate(() => (location.hash = "#workload=deep-15653&strategies=astr,beam"));
  await shows(page, "#ignored", /does not have: astr$/);
});

for (const [corpus, answer] of [["by-depth", /won in/], ["eight", /won in/], ["rooms", /least cost/]]) {
  const run = join(scratch, `sweep-${corpus}`);
  tiltbench(["bench", corpus, "--boards", "24", "--strategies", "astar,beam", "--sweep", "width=1,2,8", "--rounds", "3", "--seconds", "0.02", "--no-report", "--out", run]);
  tiltbench(["report", run, "--label", "beam=<b>Beam</b>"]);

  pageTest(`a sweep of ${corpus} says what to choose, follows the boxes, and lists what was missed`, { file: join(run, "index.html") }, async (page) => {
    await page.waitForSelector(chartCalled("Missed wins against width"));
    await shows(page, ".outcome", /<b>Beam<\/b> misses [^]* choose /);
    await tick(page, "<b>Beam</b>:width=2");
    await showsRows(page, 3);
    assert.deepEqual((await names(page)).map((name) => name.replace(/[*†]/g, "")), ["astar", "1", "8"]);
    assert.match(await page.evaluate(() => location.hash), /strategies=astar,beam:width=1,beam:width=8/);
    runThere(`set -e; ${(await page.$eval("#print pre", (element) => element.textContent)).replaceAll("report .", `report ${run}`)}`);

    await page.$eval(`${OPEN} .hard button`, (button) => button.dispatchEvent(new Event("focus")));
    await shows(page, "#card", answer);
    await tick(page, "<b>Beam</b>:width=8");
    await shows(page, `${OPEN} .warning`, /needs two of its values/);
  });
}

pageTest("a link within the page leaves the chosen view in the address", { file, hash: "#workload=deep-15653" }, async (page) => {
  await shows(page, `${OPEN} h3`, /^deep-15653$/);
  for (const link of await page.$$eval("a", (links) => [...new Set(links.map(({ hash }) => hash))])) {
    await page.$eval(`a[href="${link}"]`, (element) => element.click());
    assert.equal(await page.evaluate(() => location.hash), "#workload=deep-15653");
    assert.ok(await page.$eval(link, (target) => target === document.activeElement && target.getBoundingClientRect().top < innerHeight), link);
  }
});

pageTest("a point shows its board to a mouse and to the keyboard", { file }, async (page) => {
  await page.mouse.move(...(await dotOfScatter(page)));
  await shows(page, "#card", /Board \S+[^]*10×10.*bfs-hash: .*s\. tuned: /);
  await assertOnScreen(page, "#card");
  await page.mouse.move(5, 5);
  await page.waitForSelector("#card", { hidden: true });

  await page.focus(chartCalled("Board by board"));
  await page.keyboard.press("End");
  const slowest = await shows(page, "#card strong", /Board/);
  const [listed] = await texts(page, `${OPEN} .hard [data-strategy="bfs-hash"] button`);
  assert.equal(slowest, `Board ${listed.split(" ")[0]}`);
  await page.keyboard.press("Enter");
  await shows(page, "#replay-title", new RegExp(`^${slowest} of by-depth-13460`));
});

pageTest("a board that was given up leads to its replay", { file, hash: "#workload=by-size-15653" }, async (page) => {
  await shows(page, `${OPEN} .note`, /gives up on a board after 2,000,000 states/);
  await page.waitForSelector(`${OPEN} .hard`);
  await page.$eval(`${OPEN} .hard td:last-child button`, (button) => button.click());
  const frame = await (await page.waitForSelector("#replay iframe")).contentFrame();
  await shows(frame, "#race h2", /^iddfs-bound$/);
  await frame.waitForSelector("#race .ending");
  await frame.$eval("#last", (button) => button.click());
  await shows(frame, "#race .result", /gave up: the work budget/);
  await shows(frame, "#race .total", /^2,000,000$/);
  const command = await page.$eval("#replay pre", (element) => element.textContent);
  assert.match(command, /^tiltbench explain .*--strategies=iddfs-bound$/);
  assert.match(runThere(`${command} --format text`), /iddfs-bound: gave up/);
});

pageTest("every download comes from the page itself", { file }, async (page, { downloads }) => {
  await page.waitForSelector(chartCalled("Mean time"));
  assert.deepEqual(await page.$$eval("a:not([href^='#']), [src]", (elements) => elements.length), 0);
  for (const [place, extension, start] of [[3, "csv", "strategy,rank"], [2, "png", "\x89PNG"], [1, "svg", "<svg"]]) {
    await page.click(`${OPEN} .downloads button:nth-child(${place})`);
    assert.ok((await downloaded(downloads, `by-depth-13460-ranking.${extension}`)).startsWith(start), extension);
  }
});

pageTest("a phone gets whole charts, in the dark too, and a tap shows a board", { file, size: PHONE, dark: true }, async (page) => {
  const dot = await dotOfScatter(page);
  const smallest = await page.$$eval(`${OPEN} svg text`, (labels) => Math.min(...labels.map((label) => {
    const [own, chart] = [label.getBoundingClientRect(), label.ownerSVGElement.getBoundingClientRect()];
    if (own.width > 0 && (own.left < chart.left - 2 || own.right > chart.right + 2)) return 0;
    return label.getAttribute("font-size") * label.ownerSVGElement.getScreenCTM().a;
  })));
  assert.ok(smallest >= 11, `${smallest}`);
  assert.equal(await page.$eval("body", (body) => getComputedStyle(body).backgroundColor), "rgb(23, 23, 23)");
  await page.waitForSelector(`${TIMES}.cut`);

  await page.touchscreen.tap(...dot);
  await shows(page, "#card button", /Replay/);
  await assertOnScreen(page, "#card");
  await page.tap("#card button");
  await shows(page, "#replay-title", /^Board/);
});

for (const [corpus, title, answer] of [["eight", /sliding tiles/, /won in (\d+) moves/], ["maze", /grid pathfinding/, /least cost (\d+\.?\d*)/]]) {
  const run = join(scratch, corpus);
  tiltbench(["bench", corpus, "--boards", "12", "--strategies", "astar,greedy", "--rounds", "3", "--seconds", "0.02", "--out", run]);

  pageTest(`a run of ${corpus} explains its puzzle, draws a board that is asked for, and replays it`, { file: join(run, "index.html"), size: PHONE }, async (page) => {
    await shows(page, ".puzzle", title);
    await page.waitForSelector(`${OPEN} [data-board]`);
    await page.$eval(`${OPEN} [data-board]`, (button) => {
      button.scrollIntoView({ block: "center" });
      button.dispatchEvent(new Event("focus"));
    });
    const card = await shows(page, "#card", answer);
    await assertOnScreen(page, "#card");
    const colours = await page.$eval("#card canvas", (canvas) => (
      new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size
    ));
    assert.ok(colours > 10);

    await page.$eval(`${OPEN} [data-board]`, (button) => button.click());
    const frame = await (await page.waitForSelector("#replay iframe")).contentFrame();
    await frame.waitForSelector("#race .ending");
    await frame.$eval("#last", (button) => button.click());
    await shows(frame, "#race .result", /^Result: .*\d+ moves/);
    await frame.$eval("nav [data-view=edit]", (button) => button.click());
    const best = (await shows(frame, "#summary", /\d/)).match(/[\d.]+/)[0];
    assert.equal(Number(best).toFixed(2), Number(card.match(answer)[1]).toFixed(2));
  });
}

for (const [puzzle, corpus] of [["marbles", "traps"], ["tiles", "eight"], ["grid", "maze"]]) {
  const run = join(scratch, `long-${corpus}`);
  const runner = `${"aVeryLongName".repeat(4)}=tiltbench runner astar --puzzle ${puzzle}`;
  tiltbench(["bench", corpus, "--boards", "12", "--strategies", "astar", "--contestant", runner, "--rounds", "3", "--seconds", "0.02", "--out", run]);

  pageTest(`a long name leaves its figures on ${corpus} in view on a small phone`, { file: join(run, "index.html"), size: SMALL_PHONE }, async (page) => {
    await page.waitForSelector(`${OPEN} .chart`);
    await page.$eval("#overview", (table) => table.scrollIntoView());
    await assertOnScreen(page, "#overview td");
  });
}

pageTest("the page is no wider than a small phone", { file, size: SMALL_PHONE }, (page) => page.waitForSelector(`${OPEN} .chart`));

// A mail's preview takes the scripts out.
const previewed = join(scratch, "mailed", "preview.html");
writeFileSync(previewed, readFileSync(file, "utf8").replace(/<script[^]*?<\/script>/g, ""));
for (const size of [PHONE, PROJECTOR]) {
  pageTest(`without scripts the first chart is shown, ${size.width} pixels wide`, { file: previewed, size }, async (page) => {
    const charts = await texts(page, ".chart");
    assert.equal(charts.length, 1);
    assert.match(charts[0], /Mean time[^]*bfs-bitset/);
  });
}
