// Holds the report's committed engine, and the one in REBUILT_ENGINES, to the native program: the same
// words, tables, charts and chart data. If only the committed one fails, run src/engine/build.sh.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { scratch, tiltbench } from "./browsers.mjs";

const { start } = await import(`data:text/javascript;base64,${readFileSync("src/web/call.js").toString("base64")}`);
const files = ["src/report/page/engine.wasm.gz", `${process.env.REBUILT_ENGINES}/report.wasm.gz`].filter(existsSync);
const engines = await Promise.all(files.map(async (file) => ({ file, ask: await start(await WebAssembly.compile(gunzipSync(readFileSync(file)))) })));

// Asks for the first section of the whole run's page, and compares that with a report of the choice alone.
function compare(folder, view) {
  const [whole, chosen] = [join(scratch, "whole"), join(scratch, "chosen")];
  tiltbench(["report", folder, "--out", whole]);
  const page = readFileSync(join(whole, "index.html"), "utf8");
  const { circumstances, sections } = JSON.parse(page.match(/id="data">(.*?)<\/script>/)[1]);
  const { isSweep, workloads, word } = sections[0];
  const packed = [...page.matchAll(/class="packed">(.*?)</g)].slice(0, workloads.length);
  const records = packed.map(([, text]) => JSON.parse(gunzipSync(Buffer.from(text, "base64"))).records);

  tiltbench(["report", folder, "--out", chosen, `--workloads=${word}`, ...Object.entries(view).map(([flag, value]) => `--${flag}=${value}`)]);
  const text = readFileSync(join(chosen, "index.html"), "utf8").match(/<div class="view">([^]*?)<\/div>\n(<p class="note">A strategy gives up|<\/section>)/)[1];
  assert.ok(engines.length > 0);
  for (const { file, ask } of engines) {
    const { html, figures } = ask({ circumstances, records, isSweep, view, isForPhone: false });
    assert.equal(html.slice(0, text.length), text, file);
    assert.ok(figures.length >= 3);
    for (const { stem, svg, csv } of figures) {
      assert.equal(svg, readFileSync(join(chosen, "charts", `${stem}.svg`), "utf8"), `${file}: ${stem}`);
      assert.equal(csv, readFileSync(join(chosen, "charts", `${stem}.csv`), "utf8"), `${file}: ${stem}`);
    }
  }
}

test("the engine draws a choice from the reference run as the program does", () => {
  compare("reports/reference", { strategies: ["bfs-hash", "bfs-bidirectional", "astar", "beam"], baseline: "astar", versus: ["beam", "astar"] });
});

test("it draws the runs of earlier formats as the program does", () => {
  for (const folder of ["tests/golden/run-v1", "tests/golden/run-v2"]) compare(folder, {});
});

for (const corpus of ["by-depth", "eight", "rooms"]) {
  test(`it draws a workload and a sweep of ${corpus} as the program does`, () => {
    const quick = ["--boards", "15", "--rounds", "3", "--seconds", "0.02", "--no-report", "--out"];
    tiltbench(["bench", corpus, "--strategies", "astar,greedy,dijkstra", ...quick, join(scratch, corpus)]);
    compare(join(scratch, corpus), { strategies: ["astar", "greedy"] });
    tiltbench(["bench", corpus, "--sweep", "width=1,2,8", ...quick, join(scratch, `sweep-${corpus}`)]);
    compare(join(scratch, `sweep-${corpus}`), { strategies: ["beam:width=1", "beam:width=8"] });
  });
}
