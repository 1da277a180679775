
// Sorts a table by the clicked column. Cells without a number stay last either way.
function sortBy(heading) {
  const table = heading.closest("table");
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  table.querySelectorAll("th").forEach((other) => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", sign === 1 ? "ascending" : "descending");

  const compare = (...rows) => {
    const [a, b] = rows.map((row) => row.cells[heading.cellIndex]);
    const [hasA, hasB] = ["value" in a.dataset, "value" in b.dataset];
    if (hasA !== hasB) return hasA ? -1 : 1;
    return sign * (hasA ? a.dataset.value - b.dataset.value : a.textContent.localeCompare(b.textContent));
  };
  table.tBodies[0].append(...[...table.tBodies[0].rows].sort(compare));
}

for (const heading of document.querySelectorAll("th")) {
  heading.addEventListener("click", () => sortBy(heading));
}
