// Sorting and CSV export, for each figure.table.

function enableTables() {
  for (const figure of document.querySelectorAll("figure.table")) {
    const table = /** @type {HTMLTableElement} */ (figure.querySelector("table"));
    [...table.rows[0].cells].forEach((heading, column) => {
      const text = heading.textContent ?? "";
      add(d3.select(heading).text(""), "button", { text }).on("click", () => sortBy(table, column));
    });
    const file = `${figure.getAttribute("data-file")}.csv`;
    const caption = d3.select(figure).select("figcaption");
    add(caption, "button.csv", { text: "CSV", "aria-label": `Download ${file}` })
      .lower()
      .on("click", () => {
        // Without the byte-order mark, Excel misreads "µs".
        const href = `data:text/csv;charset=utf-8,${encodeURIComponent(`\uFEFF${csvOf(table)}\n`)}`;
        Object.assign(document.createElement("a"), { href, download: file }).click();
      });
  }
}

/** @param {HTMLTableCellElement} cell */
function cellText(cell) {
  return (cell.textContent ?? "").replace(/\s+/g, " ").trim();
}

/** Rows with no figure go last either way. @param {HTMLTableElement} table @param {number} column */
function sortBy(table, column) {
  const headings = [...table.rows[0].cells];
  const rising = headings[column].ariaSort !== "ascending";
  for (const heading of headings) heading.ariaSort = null;
  headings[column].ariaSort = rising ? "ascending" : "descending";
  const key = (/** @type {HTMLTableRowElement} */ row) => {
    const cell = row.cells[column];
    const number = cell.dataset.order ?? cell.dataset.value;
    if (number === undefined) return cellText(cell).toLowerCase();
    return number === "" || row.classList.contains("struck") ? undefined : Number(number);
  };
  const order = rising ? d3.ascending : d3.descending;
  const rows = d3.group(table.tBodies[0].rows, (row) => key(row) !== undefined);
  const ranked = d3.sort(rows.get(true) ?? [], (a, b) => order(key(a), key(b)));
  table.tBodies[0].append(...ranked, ...(rows.get(false) ?? []));
}

/** Figures unrounded, with their unit in the heading. @param {HTMLTableElement} table */
function csvOf(table) {
  const field = (/** @type {HTMLTableCellElement} */ cell) => {
    const { value, unit } = cell.dataset;
    // A spreadsheet would run text that starts like a formula.
    const text = cellText(cell).replace(/^[=+\-@]/, "'$&");
    return value ?? (unit ? `${text} (${unit})` : text);
  };
  return d3.csvFormatRows([...table.rows].map((row) => [...row.cells].map(field)));
}
