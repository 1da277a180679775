// Saves a chart as a file, made from what the page holds.
import { make } from "web/dom.js";

/**
 * @param {string} name
 * @param {Blob} contents
 */
function save(name, contents) {
  const href = URL.createObjectURL(contents);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} svg */
const asFile = (svg) => new Blob([svg], { type: "image/svg+xml" });

/**
 * @param {string} stem
 * @param {string} csv
 */
export const saveCsv = (stem, csv) => save(`${stem}.csv`, new Blob([csv], { type: "text/csv" }));

/**
 * @param {string} stem
 * @param {string} svg
 */
export const saveSvg = (stem, svg) => save(`${stem}.svg`, asFile(svg));

/**
 * @param {string} stem
 * @param {string} svg
 */
export async function savePng(stem, svg) {
  const image = make("img", { src: URL.createObjectURL(asFile(svg)) });
  await image.decode();
  const canvas = make("canvas", { width: 2 * image.width, height: 2 * image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  canvas.toBlob((png) => png && save(`${stem}.png`, png));
}
