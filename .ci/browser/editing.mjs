// Drives the playground's editor.
import { shows } from "./browsers.mjs";

// The board as the page holds it.
export const boardText = (page) => page.evaluate(async () => (await import("explain/viewer/settings.js")).settings.board);
export const answerOf = (page, label, pattern) => shows(page, `#choices [data-label="${label}"]`, pattern);

// The middle of a cell of the editor's board.
export async function cell(page, row, col) {
  await shows(page, "#summary", /\.$/);
  return page.$$eval("#drawing, #sliding", (canvases, row, col) => {
    const [rows, cols] = ["rows", "cols"].map((id) => document.getElementById(id).valueAsNumber);
    const box = canvases.find((canvas) => canvas.checkVisibility()).getBoundingClientRect();
    const size = Math.floor(Math.min(box.width / cols, box.height / rows));
    return [box.x + box.width / 2 + (col + 0.5 - cols / 2) * size, box.y + box.height / 2 + (row + 0.5 - rows / 2) * size];
  }, row, col);
}

// With a finger on a phone, and otherwise with the mouse.
export async function drag(page, from, to) {
  const [start, end] = [await cell(page, ...from), await cell(page, ...to)];
  const steps = page.viewport().width > 700
    ? [() => page.mouse.move(...start), () => page.mouse.down(), () => page.mouse.move(...end), () => page.mouse.up()]
    : [() => page.touchscreen.touchStart(...start), () => page.touchscreen.touchMove(...end), () => page.touchscreen.touchEnd()];
  for (const step of steps) await step();
}

export async function fill(page, selector, value) {
  await page.$eval(selector, (input) => {
    input.focus();
    input.select();
  });
  await page.keyboard.type(value);
  await page.keyboard.press("Tab");
}

// Firefox lets no script put data in a paste event, so the data is laid over it.
export const paste = (page, selector, text) => page.$eval(selector, (element, text) => {
  element.focus();
  element.dispatchEvent(Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData: { getData: () => text } }));
}, text);

export async function chooseBuiltIn(page, name) {
  await page.select("#built-in", await page.$$eval("#built-in option", (all, name) => all.find(({ text }) => text === name).value, name));
}
