// Sorts a table by the clicked column, each promise apart. Cells without a number stay last either way.
import { findAll } from "web/dom.js";

/**
 * @param {HTMLTableElement} table
 * @param {HTMLTableCellElement} heading
 */
function sortBy(table, heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  table.querySelectorAll("th").forEach((other) => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", sign === 1 ? "ascending" : "descending");

  /** @param {HTMLTableRowElement[]} rows */
  const compare = (...rows) => {
    const [a, b] = rows.map((row) => row.cells[heading.cellIndex]);
    const [hasA, hasB] = ["value" in a.dataset, "value" in b.dataset];
    if (hasA !== hasB) return hasA ? -1 : 1;
    return sign * (hasA ? Number(a.dataset.value) - Number(b.dataset.value) : (a.textContent ?? "").localeCompare(b.textContent ?? ""));
  };
  for (const body of table.tBodies) body.append(...findAll("tr:not(.divider)", HTMLTableRowElement, body).sort(compare));
  table.classList.add("reordered");
}

/** @param {HTMLTableElement} table */
export function makeSortable(table) {
  for (const heading of findAll("thead th", HTMLTableCellElement, table)) {
    heading.addEventListener("click", () => sortBy(table, heading));
  }
}
