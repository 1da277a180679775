// Opens both pages in WebKit, the engine of Safari, over plain WebDriver on loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { scratch, tiltbench } from "./browsers.mjs";

const probe = createServer().listen(0, "127.0.0.1");
await once(probe, "listening");
const { port } = probe.address();
await once(probe.close(), "close");
const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], { detached: true, stdio: "ignore" });

async function post(path, body) {
  const response = await fetch(`http://127.0.0.1:${port}/session${path}`, { method: "POST", body: JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, JSON.stringify(value));
  return value;
}

// Tries until there is no error.
async function eventually(attempt) {
  for (let tries = 1; ; tries += 1) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 300) throw error;
      await setTimeout(100);
    }
  }
}

after(() => process.kill(-driver.pid));
const { sessionId } = await eventually(() => post("", { capabilities: {} }));
const open = (file, hash = "") => post(`/${sessionId}/url`, { url: pathToFileURL(file).href + hash });
const evaluate = (script, ...args) => post(`/${sessionId}/execute/sync`, { script: `return (${script})(...arguments)`, args });
const click = (selector) => eventually(() => evaluate((selector) => document.querySelector(selector).click(), selector));
const shows = (selector, pattern) => eventually(async () => {
  assert.match(await evaluate((selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent).join("|"), selector), pattern);
});

test("webkit: a report works out a choice, and replays a board", async () => {
  tiltbench(["report", "reports/reference", "--out", scratch]);
  await open(join(scratch, "index.html"), "#workload=by-depth-13460&strategies=bfs-hash,astar");
  await shows(".first-figure .key text", /1\. bfs-hash[^]*2\. astar/);
  await click("#core");
  await shows(".outcome", /bfs-bitset is fastest/);
  await click(".board-link");
  await eventually(async () => {
    assert.match(await evaluate(() => document.querySelector("#replay iframe").contentDocument.querySelector("#race h2").textContent), /bfs-bitset/);
  });
});

for (const corpus of ["eight", "maze"]) {
  test(`webkit: a report of ${corpus} draws its charts and a board`, async () => {
    tiltbench(["bench", corpus, "--boards", "12", "--strategies", "astar,greedy", "--rounds", "3", "--seconds", "0.02", "--out", join(scratch, corpus)]);
    await open(join(scratch, corpus, "index.html"));
    await shows(".figures .chart", /Performance profile/);
    await evaluate(() => document.querySelector(".board-link").dispatchEvent(new Event("focus")));
    await shows("#card:not([hidden])", /won in|least cost/);
    assert.ok(await evaluate(() => document.querySelector("#card canvas").getContext("2d").getImageData(0, 0, 200, 190).data.some(Boolean)));
  });
}

test("webkit: the playground races", async () => {
  tiltbench(["playground", "--out", join(scratch, "playground.html")]);
  await open(join(scratch, "playground.html"), "#view=race&step=999999&strategies=bfs-hash");
  await shows("#race .result", /7 moves/);
});

for (const [puzzle, result] of [["tiles", /14 moves/], ["grid", /a cost of \d/]]) {
  test(`webkit: the playground races on ${puzzle}`, async () => {
    await open(join(scratch, "playground.html"), `#view=race&puzzle=${puzzle}&step=999999&strategies=astar`);
    await shows("#race .result", result);
  });
}
