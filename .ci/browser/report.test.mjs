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
const names = (page) => texts(page, `${OPEN} .summary td:nth-child(2)`);
const runThere = (command) => execSync(command.replaceAll(" RUN ", ` ${resolve("reports/reference")} `), { cwd: written, encoding: "utf8", stdio: "pipe" });

// The opacity of the data of each layer, by the layer's name.
const opacities = (page, chart) => page.$eval(chart, (chart) => Object.fromEntries(
  [...chart.querySelectorAll(".key:has(text)")].map((key) => [
    key.querySelector("text").textContent.trim(),
    Number(chart.querySelector(`.data[data-layer="${key.dataset.layer}"]`).getAttribute("opacity")),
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

pageTest("tables sort both ways, each promise apart", { file }, async (page) => {
  await page.waitForSelector(OPEN);
  const sortBy = (column) => page.$eval(`${OPEN} .summary th:nth-child(${column}) button`, (button) => button.click());
  const exact = (column) => texts(page, `${OPEN} .summary tbody:first-of-type td:nth-child(${column})`);
  await sortBy(2);
  assert.deepEqual(await names(page), [...(await exact(2)).toSorted(), "astar-weighted", "beam"]);
  for (const sign of [1, -1]) {
    await sortBy(10);
    const nodes = (await exact(10)).map((text) => Number(text.replaceAll(",", "")));
    assert.ok(new Set(nodes).size > 5);
    assert.deepEqual(nodes, nodes.toSorted((a, b) => sign * (a - b)));
  }
  assert.ok(!(await texts(page, `${OPEN} .summary th`)).includes("vs row above"));
});

pageTest("the reader chooses a view, and its commands print it", { file }, async (page, { kind }) => {
  const trend = chartCalled("Time against solution length");
  await page.click("#overview th:nth-child(3) button");
  await shows(page, `${OPEN} h3`, /^by-depth-13459$/);
  await page.click("#core");
  await page.waitForFunction((chart) => document.querySelectorAll(`${chart} .key:has(text)`).length === 4, {}, trend);
  assert.deepEqual((await names(page)).sort(), CORE);

  await page.click("#strategies label:nth-of-type(10) input");
  await page.select("#highlight", "1");
  await shows(page, "#of-all", /all the strategies/);
  const shown = await opacities(page, trend);
  assert.deepEqual([shown["bfs-hash"], shown.astar, shown.tuned], [1, 0.15, 0]);

  await page.reload();
  await page.waitForSelector(trend);
  assert.deepEqual(await opacities(page, trend), shown);

  const commands = await page.$eval("#print pre", (element) => element.textContent);
  assert.match(commands, /--workloads=by-depth-13459 --strategies=dfs-copy,bfs-hash,bfs-bitset,iddfs-bound,astar --highlight=bfs-hash /);
  if (kind === "chromium") {
    runThere(`set -e; ${commands}`);
    assert.ok(existsSync(join(written, "figures", "by-depth-13459-profile.pdf")));
    assert.match(readFileSync(join(written, "figures", "tables.tex"), "utf8"), /astar/);
  }
});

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
  const [listed] = await texts(page, `${OPEN} .hard [data-strategy="1"] button`);
  assert.equal(slowest, `Board ${listed.split(" ")[0]}`);
  await page.keyboard.press("Enter");
  await shows(page, "#replay-title", new RegExp(`^${slowest} of by-depth-13460`));
});

pageTest("a board that was given up leads to its replay", { file, hash: "#workload=by-size-15653" }, async (page) => {
  await shows(page, `${OPEN} .note`, /gives up on a board after 2,000,000 states/);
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
    const saved = join(downloads, `by-depth-13460-ranking.${extension}`);
    for (let tries = 0; tries < 200 && !(existsSync(saved) && statSync(saved).size > 0); tries += 1) await setTimeout(100);
    assert.ok(readFileSync(saved, "latin1").startsWith(start), extension);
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
  assert.equal((await page.$$(`${OPEN} .scroll.cut`)).length, 1);

  await page.touchscreen.tap(...dot);
  await shows(page, "#card button", /Replay/);
  await assertOnScreen(page, "#card");
  await page.tap("#card button");
  await shows(page, "#replay-title", /^Board/);
});

for (const [corpus, title, answer] of [["eight", /sliding tiles/, /won in \d+ moves/], ["maze", /grid pathfinding/, /least cost \d/]]) {
  const run = join(scratch, corpus);
  tiltbench(["bench", corpus, "--boards", "12", "--strategies", "astar,greedy", "--rounds", "3", "--seconds", "0.02", "--out", run]);

  pageTest(`a run of ${corpus} explains its puzzle, and draws a board that is asked for`, { file: join(run, "index.html"), size: PHONE }, async (page) => {
    await shows(page, ".puzzle", title);
    await page.waitForSelector(`${OPEN} [data-board]`);
    await page.$eval(`${OPEN} [data-board]`, (button) => {
      button.scrollIntoView({ block: "center" });
      button.click();
    });
    await shows(page, "#card", answer);
    await assertOnScreen(page, "#card");
    const colours = await page.$eval("#card canvas", (canvas) => (
      new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size
    ));
    assert.ok(colours > 10);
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
