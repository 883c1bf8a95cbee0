/**
 * out[r][c] = start[c] + Σ left[r·rowStep + i·innerStep]·right[i][c], in tiles of 4 rows by 8 columns. A row's last
 * tile spills into the next row, so tiles go from right to left and the spill is overwritten. `left` and `out` need
 * room for 3 more rows.
 */
export function multiply(
  left: usize,
  rowStep: i32,
  innerStep: i32,
  right: usize,
  start: usize,
  out: usize,
  rows: i32,
  inner: i32,
  columns: i32,
): void {
  const leftRow = (rowStep as usize) << 2;
  const leftStep = (innerStep as usize) << 2;
  const width = (columns as usize) << 2;
  for (let row = 0; row < rows; row += 4) {
    for (let column = (columns - 1) & ~7; column >= 0; column -= 8) {
      const offset = (column as usize) << 2;
      let low0 = v128.load(start + offset);
      let high0 = v128.load(start + offset, 16);
      let low1 = low0;
      let high1 = high0;
      let low2 = low0;
      let high2 = high0;
      let low3 = low0;
      let high3 = high0;
      let from = left + (row as usize) * leftRow;
      const end = right + offset + (inner as usize) * width;
      for (let at = right + offset; at < end; at += width) {
        const low = v128.load(at);
        const high = v128.load(at, 16);
        let factor = v128.load32_splat(from);
        low0 = f32x4.add(low0, f32x4.mul(factor, low));
        high0 = f32x4.add(high0, f32x4.mul(factor, high));
        factor = v128.load32_splat(from + leftRow);
        low1 = f32x4.add(low1, f32x4.mul(factor, low));
        high1 = f32x4.add(high1, f32x4.mul(factor, high));
        factor = v128.load32_splat(from + 2 * leftRow);
        low2 = f32x4.add(low2, f32x4.mul(factor, low));
        high2 = f32x4.add(high2, f32x4.mul(factor, high));
        factor = v128.load32_splat(from + 3 * leftRow);
        low3 = f32x4.add(low3, f32x4.mul(factor, low));
        high3 = f32x4.add(high3, f32x4.mul(factor, high));
        from += leftStep;
      }
      const to = out + (row as usize) * width + offset;
      v128.store(to, low0);
      v128.store(to, high0, 16);
      v128.store(to + width, low1);
      v128.store(to + width, high1, 16);
      v128.store(to + 2 * width, low2);
      v128.store(to + 2 * width, high2, 16);
      v128.store(to + 3 * width, low3);
      v128.store(to + 3 * width, high3, 16);
    }
  }
}

/** out[c][r] = matrix[r][c]. */
export function transpose(matrix: usize, out: usize, rows: i32, columns: i32): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const value = load<f32>(matrix + (((row * columns + column) as usize) << 2));
      store<f32>(out + (((column * rows + row) as usize) << 2), value);
    }
  }
}
