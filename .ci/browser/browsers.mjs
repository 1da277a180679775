// Opens pages in Chromium, and in Firefox over WebDriver BiDi. `tiltbench` must be on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

export const PHONE = { width: 390, height: 740 };
export const PROJECTOR = { width: 1280, height: 720 };
export const OLD_PROJECTOR = { width: 1024, height: 768 };

export const scratch = mkdtempSync(join(tmpdir(), "tiltbench-"));
export const tiltbench = (args, input) => execFileSync("tiltbench", args, { input, encoding: "utf8", stdio: "pipe" });
const located = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

const LAUNCH = {
  chromium: (dark, downloads) => puppeteer.launch({
    executablePath: located("chromium"),
    downloadBehavior: { policy: "allow", downloadPath: downloads },
    args: ["--disable-gpu", "--disable-quic", "--disable-component-update", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  }),
  firefox: (dark, downloads) => puppeteer.launch({
    browser: "firefox",
    executablePath: located("firefox-esr"),
    extraPrefsFirefox: {
      "layout.css.prefers-color-scheme.content-override": dark ? 0 : 1,
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
      "browser.download.viewableInternally.enabledTypes": "",
    },
  }),
};

const running = new Map();
after(async () => {
  for (const browser of running.values()) await browser.close();
  rmSync(scratch, { recursive: true });
});

// A test in each browser. It opens a file, drives it, and fails on any error in the page, any
// request for anything else, and a page that is wider than its window.
export function pageTest(name, { file, hash = "", size = PROJECTOR, dark = false }, steps) {
  for (const [kind, launch] of Object.entries(LAUNCH)) {
    test(`${kind}: ${name}`, { timeout: 120_000 }, async (context) => {
      const key = `${kind}-${kind === "firefox" && dark ? "dark" : "light"}`;
      const downloads = join(scratch, key);
      mkdirSync(downloads, { recursive: true });
      if (!running.has(key)) running.set(key, await launch(dark, downloads));
      const [page, url, faults] = [await running.get(key).newPage(), pathToFileURL(file).href, []];
      context.after(() => page.close());
      page.setDefaultTimeout(20_000);
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => {
        if (!/^(data|blob|about):/.test(request.url()) && request.url().split("#")[0] !== url) faults.push(request.url());
      });
      if (kind === "chromium") {
        await page.setOfflineMode(true);
        await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: dark ? "dark" : "light" }]);
      }
      await page.setViewport(size);
      await page.goto(url + hash);
      await steps(page, { kind, downloads, url });
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page scrolls sideways");
      assert.deepEqual(faults, []);
    });
  }
}

// The text of each visible element that a selector picks.
export const texts = (page, selector) => page.$$eval(selector, (elements) => (
  elements.filter((element) => element.checkVisibility()).map((element) => element.textContent.trim())
));

// Waits until the text of a visible element matches, and returns it.
export async function shows(page, selector, pattern) {
  const found = (selector, source) => [...document.querySelectorAll(selector)]
    .find((element) => element.checkVisibility() && new RegExp(source).test(element.textContent))?.textContent;
  try {
    return await (await page.waitForFunction(found, { polling: 20 }, selector, pattern.source)).jsonValue();
  } catch {
    return assert.fail(`${selector} does not show ${pattern}, but ${JSON.stringify(await texts(page, selector))}`);
  }
}

// Checks that each visible element that a selector picks is whole within the window.
export async function assertOnScreen(page, selector) {
  const boxes = await page.$$eval(selector, (elements) => elements.filter((element) => element.checkVisibility()).map((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return { bottom, right, fits: top >= -1 && left >= -1 && bottom <= innerHeight + 1 && right <= innerWidth + 1 };
  }));
  assert.ok(boxes.length > 0 && boxes.every(({ fits }) => fits), `${selector}: ${JSON.stringify(boxes)}`);
}
