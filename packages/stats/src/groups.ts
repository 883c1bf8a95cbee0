/** The rows of each distinct owner, such as a speaker, in order of first appearance. */
export function rowsByOwner(owners: ArrayLike<number | string>): number[][] {
  const groups = new Map<number | string, number[]>();
  for (let row = 0; row < owners.length; row++) {
    const rows = groups.get(owners[row]);
    if (rows) rows.push(row);
    else groups.set(owners[row], [row]);
  }
  return [...groups.values()];
}
