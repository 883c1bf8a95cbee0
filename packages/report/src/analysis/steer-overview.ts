/**
 * Sorts and filters an overview, given any click or input on the page. A report holds this function's text, so it
 * may use nothing from outside itself.
 */
export function steerOverview({ target, type }: Event): void {
  const control = (target as Element).closest(type === "input" ? "input" : "[data-sort], [data-more]");
  const overview = control?.closest(".overview");
  const body = overview?.querySelector<HTMLTableSectionElement>(".scroll tbody");
  const footer = overview?.querySelector<HTMLElement>("[data-limit]");
  if (!control || !overview || !body || !footer) return;
  let rows = [...body.rows];

  const head = control.closest("th");
  if (head) {
    const sign = head.ariaSort === "ascending" ? -1 : 1;
    for (const other of overview.querySelectorAll("[aria-sort]")) other.removeAttribute("aria-sort");
    head.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const collator = new Intl.Collator(undefined, { numeric: true });
    const keyed = rows.map((row) => {
      const { dataset, textContent } = row.cells[head.cellIndex];
      return { row, text: String(textContent), value: Number(dataset.value), isMissing: textContent === "–" };
    });
    keyed.sort(
      (one, other) =>
        Number(one.isMissing) - Number(other.isMissing) ||
        sign * (Number.isNaN(one.value) ? collator.compare(one.text, other.text) : one.value - other.value),
    );
    rows = keyed.map(({ row }) => row);
    body.replaceChildren();
    for (const row of rows) body.append(row);
  }

  const limit = Number(footer.dataset.limit) * (control.matches("[data-more]") ? 5 : 1);
  const query = overview.querySelector("input")?.value.trim().toLowerCase() ?? "";
  let found = 0;
  for (const row of rows) {
    const matches = query === "" || String(row.textContent).toLowerCase().includes(query);
    row.hidden = !matches || ++found > limit;
  }
  footer.dataset.limit = String(limit);
  footer.hidden = found <= limit;
  footer.querySelector("span")?.replaceChildren(`${limit} of ${found}`);
}
