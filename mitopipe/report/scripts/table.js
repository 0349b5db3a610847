// Sorting and filtering the table of slides.

const rows = [...$("rows").rows];
const textOf = (cell) => cell?.dataset.value ?? cell?.textContent.trim() ?? "";
const numberIn = (text) => (text === "" ? NaN : Number(text.replace(",", ".")));
const naturally = new Intl.Collator(undefined, { numeric: true }).compare;
const inOrder = (a, b) => numberIn(a) - numberIn(b) || naturally(a, b);

for (const heading of document.querySelectorAll("th")) {
  heading.onclick = () => {
    const first = heading.matches(".number") ? "descending" : "ascending";
    const other = first === "ascending" ? "descending" : "ascending";
    const order = heading.ariaSort === first ? other : first;
    for (const each of document.querySelectorAll("th")) each.ariaSort = null;
    heading.ariaSort = order;
    const sign = order === "ascending" ? 1 : -1;
    const keyed = rows.map((row) => [textOf(row.cells[heading.cellIndex]), row]);
    keyed.sort(([a], [b]) => !a - !b || sign * inOrder(a, b)); // Blanks stay last.
    $("rows").append(...keyed.map(([, row]) => row));
  };
}

$("search").oninput = ({ target }) => {
  const wanted = target.value.trim().toLowerCase();
  for (const row of rows) row.hidden = !row.textContent.toLowerCase().includes(wanted);
};
