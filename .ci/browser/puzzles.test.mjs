// The playground on grids, on tiles, and on a puzzle of the user's own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PHONE, PROJECTOR, assertOnScreen, pageTest, scratch, shows, texts, tiltbench } from "./browsers.mjs";
import { answerOf, boardText, cell, drag, paste } from "./editing.mjs";

const [file, map, own] = ["playground.html", "walled.map", "pancakes.html"].map((name) => join(scratch, name));
tiltbench(["playground", "--out", file]);
writeFileSync(map, "type octile\r\nheight 3\r\nwidth 4\r\nmap\r\n.T..\r\n.@..\r\n....\r\n");
execFileSync("cargo", ["run", "--quiet", "--example", "pancakes", "--", "explain", "--out", own], { input: "3 1 4 2\n", stdio: "pipe" });

// How many pixels of a pane's board have each of some colours.
const pixels = (page, pane, colours) => page.$eval(`#race article:nth-child(${pane}) .board`, (canvas, colours) => {
  const all = new DataView(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  const counts = colours.map(() => 0);
  for (let at = 0; at < all.byteLength; at += 4) {
    const found = colours.indexOf(all.getUint32(at) >>> 8);
    if (found >= 0) counts[found] += 1;
  }
  return counts;
}, colours);
const [CLOSED, FRONTIER, PATH] = [0x56b4e9, 0xe69f00, 0x009e73];

async function raceToItsEnd(page, panes) {
  await page.click("nav [data-view=race]");
  await page.waitForFunction((count) => document.querySelectorAll("#race .ending").length === count, {}, panes);
  await page.click("#last");
}

for (const size of [PROJECTOR, PHONE]) {
  pageTest(`a grid is painted, dragged and opened from a file, at ${size.width} pixels`, { file, hash: "#puzzle=grid&board=A..../...../....B", size }, async (page) => {
    await shows(page, "#summary", /costs 4\.83, in 4 moves/);
    await drag(page, [0, 2], [1, 2]);
    await drag(page, [2, 4], [0, 4]);
    await drag(page, [0, 0], [0, 1]);
    assert.equal(await boardText(page), ".A#.B/..#../.....");
    await shows(page, "#summary", /costs 6\.41, in 6 moves/);
    await answerOf(page, "jps", /cost 6\.41/);
    await page.waitForFunction(() => location.hash.endsWith("board=.Ax.B/..x../....."));
    await page.reload();
    await drag(page, [2, 2], [2, 2]);
    await shows(page, "#summary", /Nothing wins/);

    await (await page.$("#file")).uploadFile(map);
    await shows(page, "h1", /3×4/);
    assert.equal((await boardText(page)).replace(/[AB]/g, "."), ".#../.#../....");
    await answerOf(page, "astar", /cost \d/);
    await paste(page, "body", "version 1\n0\twalled.map\t4\t3\t0\t0\t3\t0\t6.41\n");
    await shows(page, "#tool-message", /For a scenario, open its \.map/);
  });

  pageTest(`a grid's panes show the flood, the beam and the jumps, at ${size.width} pixels`, { file, size }, async (page) => {
    await shows(page, "#summary", /reached/);
    await page.select("#puzzle", "grid");
    await raceToItsEnd(page, 3);
    const [flood, beam, jumps] = await Promise.all([1, 2, 3].map((pane) => pixels(page, pane, [CLOSED, FRONTIER, PATH])));
    assert.ok([...flood, ...beam, jumps[0], jumps[2]].every((count) => count > 0), String([flood, beam, jumps]));
    assert.ok(flood[0] > 3 * beam[0] && beam[0] > 3 * jumps[0]);
    assert.deepEqual(await texts(page, "nav [data-view]"), ["Edit", "Race", "Lesson"]);
    await assertOnScreen(page, "#controls, #race article:nth-child(-n + 2)");
    await page.click("#first");
    assert.deepEqual(await pixels(page, 1, [CLOSED, FRONTIER, PATH]), [0, 0, 0]);
  });

  pageTest(`tiles are slid, scrambled and pasted, and IDA* raises its threshold, at ${size.width} pixels`, { file, hash: "#puzzle=tiles&board=0,1,2/3,4,5/6,7,8", size }, async (page) => {
    for (const place of [[0, 1], [2, 2], [1, 1]]) await page.mouse.click(...(await cell(page, ...place)));
    await page.keyboard.press("ArrowRight");
    assert.equal(await boardText(page), "1,4,2/3,5,0/6,7,8");
    await shows(page, "#summary", /takes 3 moves/);
    await page.click("#random");
    await shows(page, "#summary", /takes (1[4-9]|20) moves/);
    await paste(page, "body", "1 0 2\n3 4 5\n6 8 7\n");
    await shows(page, "#summary", /^Nothing wins: parity rules it out\.$/);
    await paste(page, "body", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15");
    await shows(page, "#summary", /It does not rule out the goal blank-last/);
    await page.select("#goal", "blank-last");
    await paste(page, "body", "1 2 3 4 5 6 7 0 8");
    await shows(page, "#summary", /takes 1 move/);
    await paste(page, "body", "A.x\n..B\n");
    await shows(page, "#tool-message", /it is for the puzzle "grid"/);

    const POSITION = "goal: blank-first\n7 2 4\n5 0 6\n8 3 1\n";
    await paste(page, "body", POSITION);
    await page.click('[data-label="bfs-hash"] input');
    await page.select('[data-label="astar"] select', "linear-conflict");
    const native = tiltbench(["explain", "--puzzle=tiles", "--strategies=astar:heuristic=linear-conflict", "--format=text"], POSITION);
    await answerOf(page, "astar:heuristic=linear-conflict", new RegExp(`26 moves${native.match(/expanded ([\d,]+),/)[1]}`));
    await raceToItsEnd(page, 2);
    await shows(page, "#race article:nth-child(2) .frontier", /^Threshold 20 → 22 → 24 → 26\./);
    await page.click("#first");
    for (let step = 0; step < 2; step += 1) await page.click("#forward");
    await shows(page, "#race article:nth-child(1) .sentence", /7 2 4 \/ 5 0 6 \/ 8 3 1, with g = 0, h = 18, f = 18/);
    const written = await page.evaluate(() => {
      const all = [];
      CanvasRenderingContext2D.prototype.fillText = (text) => all.push(text);
      dispatchEvent(new Event("resize"));
      return all;
    });
    assert.ok(written.includes("0+18=18"));
  });

  pageTest(`a puzzle of the user's own has its tree and its counts, at ${size.width} pixels`, { file: own, hash: "#step=1", size }, async (page) => {
    await shows(page, "#race .sentence", /^Begin at the start, 3 1 4 2/);
    await raceToItsEnd(page, 2);
    assert.deepEqual(await texts(page, "#race td.now"), await texts(page, "#race td.total"));
    assert.deepEqual((await texts(page, "#race .result")).map((text) => text.slice(0, 15)), Array(2).fill("Result: 4 moves"));
    assert.equal((await texts(page, "#race .tree")).length, 2);
  });
}
