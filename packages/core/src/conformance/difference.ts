/** Numbers from a block may differ from those in one piece by this share of their array's largest value. */
const TOLERANCE = 1e-3;

/** Where two pieces of plain data first differ by more than rounding explains, or undefined. */
export function firstDifference(actual: unknown, expected: unknown, path: string): string | undefined {
  if (ArrayBuffer.isView(actual) && ArrayBuffer.isView(expected)) {
    const [found, wanted] = [actual as Float64Array, expected as Float64Array];
    if (found.length !== wanted.length) return `${path} has ${found.length} values, not ${wanted.length}`;
    const scale = wanted.reduce((largest, value) => Math.max(largest, Math.abs(value) || 0), 0);
    const index = wanted.findIndex((value, at) => !isClose(found[at], value, scale));
    return index < 0 ? undefined : `${path}[${index}] is ${found[index]}, not ${wanted[index]}`;
  }
  if (isObject(actual) && isObject(expected)) {
    // A joined signal has no offset.
    const keys = new Set([...Object.keys(actual), ...Object.keys(expected)].filter((key) => key !== "offset"));
    return Array.from(keys, (key) => firstDifference(actual[key], expected[key], `${path}.${key}`)).find(Boolean);
  }
  const close =
    typeof actual === "number" && typeof expected === "number" && isClose(actual, expected, Math.abs(expected));
  return close || actual === expected ? undefined : `${path} is ${actual}, not ${expected}`;
}

function isClose(actual: number, expected: number, scale: number): boolean {
  return Object.is(actual, expected) || Math.abs(actual - expected) <= TOLERANCE * scale;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
