/**
 * Solves the symmetric, positive definite system in the first `size` rows of an augmented matrix, whose rows have
 * size + 1 values with the right-hand side last. The matrix is overwritten. False if it is not positive definite.
 * It runs several times for every glottal cycle, where a matrix library's allocations would cost more than the work.
 */
export function solveSymmetric(matrix: Float64Array, size: number, solution: Float64Array): boolean {
  const width = size + 1;
  for (let pivot = 0; pivot < size; pivot++) {
    const pivotRow = pivot * width;
    if (!(matrix[pivotRow + pivot] > 0)) return false;
    const inverse = 1 / matrix[pivotRow + pivot];
    for (let row = pivot + 1; row < size; row++) {
      const factor = matrix[pivotRow + row] * inverse;
      for (let column = row; column < width; column++)
        matrix[row * width + column] -= factor * matrix[pivotRow + column];
    }
  }
  for (let row = size - 1; row >= 0; row--) {
    let sum = matrix[row * width + size];
    for (let column = row + 1; column < size; column++) sum -= matrix[row * width + column] * solution[column];
    solution[row] = sum / matrix[row * width + row];
  }
  return true;
}
