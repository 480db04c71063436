// Sorts the table of cards by the heading that is pressed: text from A, and numbers from the top.
const body = document.querySelector("#cards tbody");
const headings = [...document.querySelectorAll("#cards thead th")];

headings.forEach((heading, column) => {
  heading.addEventListener("click", () => {
    const data = (row) => row.cells[column].dataset;
    const isText = "text" in data(body.rows[0]);
    const isAscending = heading.ariaSort ? heading.ariaSort === "descending" : isText;
    const compare = (a, b) => (isText ? a.text.localeCompare(b.text) : a.value - b.value);
    const sign = isAscending ? 1 : -1;
    body.append(...[...body.rows].sort((a, b) => sign * compare(data(a), data(b))));
    for (const other of headings) other.ariaSort = null;
    heading.ariaSort = isAscending ? "ascending" : "descending";
  });
});
