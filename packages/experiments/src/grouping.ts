/** The places at which each value stands, in order of first appearance. */
export function placesBy<Value>(values: Iterable<Value>): Map<Value, number[]> {
  const places = new Map<Value, number[]>();
  let place = 0;
  for (const value of values) {
    if (!places.has(value)) places.set(value, []);
    places.get(value)?.push(place++);
  }
  return places;
}

/** Numbers names in order of first appearance. */
export function numbered(names: Iterable<string>): Int32Array {
  const numbers = new Map<string, number>();
  return Int32Array.from(names, (name) => numbers.get(name) ?? numbers.set(name, numbers.size).size - 1);
}

/** 0, 1, … up to but not including `count`. */
export function indices(count: number): Int32Array {
  return new Int32Array(count).map((_, index) => index);
}
