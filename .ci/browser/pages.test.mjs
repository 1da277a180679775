// Drives the report and the replay page in Chromium. `tiltbench` must be on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const BOARD = "4 7\n#######\n#R.B..#\n####O##\n#######\n";
const scratch = mkdtempSync(join(tmpdir(), "tiltbench-"));
const tiltbench = (args, input) => execFileSync("tiltbench", args, { input, encoding: "utf8" });
const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  chromiumSandbox: process.getuid() !== 0,
  args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

// Opens a page, drives it, and fails on any console error or any request for anything else.
async function drive(file, hash, steps) {
  const [page, url, faults] = [await browser.newPage(), pathToFileURL(join(scratch, file)).href, []];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().split("#")[0] !== url && faults.push(request.url()));
  await page.goto(url + hash);
  await steps(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.waitForFunction(() => document.documentElement.scrollWidth <= 360, null, { timeout: 5000 });
  assert.deepEqual(faults, []);
  await page.close();
}

test("the report's tables sort both ways", async () => {
  tiltbench(["report", "reports/reference", "--out", scratch]);
  await drive("index.html", "", async (page) => {
    const table = page.locator("table").first();
    const column = (number) => table.locator(`tbody td:nth-child(${number})`);
    await table.getByRole("button", { name: "strategy" }).click();
    const names = await column(2).allTextContents();
    assert.equal(names.length, 16);
    assert.deepEqual(names, names.toSorted());
    for (const sign of [1, -1]) {
      await table.getByRole("button", { name: "nodes" }).click();
      const nodes = (await column(9).allTextContents()).map((text) => Number(text.replaceAll(",", "")));
      assert.deepEqual(nodes, nodes.toSorted((a, b) => sign * (a - b)));
    }
    assert.match(await page.locator("#findings").textContent(), /is fastest/);
  });
});

test("the race steps both ways, scrubs, plays and links", async () => {
  tiltbench(["explain", "--out", join(scratch, "race.html")], BOARD);
  const text = tiltbench(["explain", "--format", "text", "--strategies", "bfs-hash"], BOARD);
  const said = (step) => text.match(new RegExp(`^ +${step}  (.*)$`, "m"))[1];
  await drive("race.html", "#step=4", async (page) => {
    const pane = page.locator("#race article").nth(1);
    const sentence = () => pane.locator(".sentence").textContent();
    assert.equal(await sentence(), said(4));
    const before = await page.locator("#race").innerText();
    await page.keyboard.press("ArrowRight");
    assert.equal(await sentence(), said(5));
    await page.click("#back");
    assert.equal(await page.locator("#race").innerText(), before);

    await page.locator("#scrubber").fill("6");
    assert.equal(await sentence(), said(6));
    await page.waitForFunction(() => location.hash === "#step=6");
    const tree = await pane.locator(".tree").boundingBox();
    await pane.locator(".tree").click({ position: { x: tree.width / 2, y: 10 } });
    assert.equal(await sentence(), `Node from step 1. ${said(1)}`);

    await page.selectOption("#speed", "5000");
    await page.keyboard.press("Space");
    await page.waitForFunction(() => document.getElementById("scrubber").value === document.getElementById("scrubber").max);
    for (const each of await page.locator("#race article").all()) {
      assert.deepEqual(await each.locator(".now td").allTextContents(), await each.locator(".total td").allTextContents());
      assert.match(await each.locator(".sentence").textContent(), /Result: 2 moves, RD/);
    }
    await page.click("[data-view=graph]");
    assert.match(await page.locator("#graph-note").textContent(), /^All 3 reachable states/);
  });
});

test("play mode follows the rules and compares with the best", async () => {
  tiltbench(["explain", "--out", join(scratch, "play.html")], BOARD);
  await drive("play.html", "#view=play", async (page) => {
    const play = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      return page.locator("#verdict").textContent();
    };
    assert.equal(await play("ArrowLeft", "ArrowRight", "ArrowDown"), "You won in 3 moves. The best takes 2.");
    await page.click("#restart");
    assert.equal(await play("ArrowRight", "ArrowDown"), "You won in 2 moves. Nothing is shorter.");
    assert.equal(await play("Backspace"), "");
    await page.click("#hint");
    assert.equal(await page.locator("#advice").innerText(), "The best is RD, 2 moves. From here it takes 1 more.");
  });
});

test("a cut trace says so, for every strategy", async () => {
  const names = [...tiltbench(["list"]).split("\n\n")[0].matchAll(/^ ([a-z-]+) /gm)].map((match) => match[1]);
  tiltbench(["explain", "deep", "--strategies", names.join(), "--out", join(scratch, "cut.html")]);
  await drive("cut.html", "", async (page) => {
    await page.keyboard.press("End");
    assert.ok(names.length > 12);
    assert.equal(await page.locator("#race article").count(), names.length);
    assert.match(await page.locator(".ending").first().textContent(), /The trace is cut after [\d,]+ of [\d,]+ steps/);
  });
});
