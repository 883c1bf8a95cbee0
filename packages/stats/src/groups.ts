/** The places at which each value stands, such as the rows of each speaker, in order of first appearance. */
export function placesBy<Value>(values: Iterable<Value>): Map<Value, number[]> {
  const places = new Map<Value, number[]>();
  let place = 0;
  for (const value of values) {
    if (!places.has(value)) places.set(value, []);
    places.get(value)?.push(place++);
  }
  return places;
}
