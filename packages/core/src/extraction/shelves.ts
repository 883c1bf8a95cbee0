import type { PortValues } from "./plan.ts";

type Values = Float32Array | Float64Array | Int32Array;

/** Events are denser in some blocks than in the first. Room that is never written to takes no memory. */
const SPARE = 3;

/**
 * Moves the arrays of a recording's blocks end to end as they come, so that joining them needs no second copy of it
 * all. An array that finds no room stays where it is, and is copied by the join.
 */
export class Shelves {
  readonly #blockCount: number;
  readonly #shelves = new Map<string, { readonly room: Values; filled: number }>();

  constructor(blockCount: number) {
    this.#blockCount = blockCount;
  }

  /** Replaces the arrays at these ports by views of the shelves. What was shared between ports stays shared. */
  store(part: PortValues, names: readonly string[]): void {
    const moved = new Map<unknown, unknown>();
    const move = (value: unknown, path: string): unknown => {
      if (typeof value !== "object" || value === null) return value;
      if (!moved.has(value)) {
        const entries = ArrayBuffer.isView(value) ? undefined : Object.entries(value);
        const fields = entries?.map(([name, field]) => [name, move(field, `${path}.${name}`)]);
        moved.set(value, fields ? Object.fromEntries(fields) : this.#append(value as Values, path));
      }
      return moved.get(value);
    };
    for (const name of names) part[name] = move(part[name], name);
  }

  #append(values: Values, path: string): Values {
    if (values.length === 0) return values;
    const Kind = values.constructor as new (length: number) => Values;
    const shelf = this.#shelves.get(path) ?? { room: new Kind(SPARE * this.#blockCount * values.length), filled: 0 };
    this.#shelves.set(path, shelf);
    if (shelf.filled + values.length > shelf.room.length || !(shelf.room instanceof Kind)) return values;
    shelf.room.set(values, shelf.filled);
    shelf.filled += values.length;
    return shelf.room.subarray(shelf.filled - values.length, shelf.filled);
  }
}

/** The one view that several parts make up, if they lie end to end. */
export function spanning<Kind extends Values>(parts: readonly Kind[]): Kind | undefined {
  const filled = parts.filter(({ length }) => length > 0);
  const follows = (part: Kind, before: Kind): boolean =>
    part.buffer === before.buffer && part.byteOffset === before.byteOffset + before.byteLength;
  if (filled.length < 2 || !filled.slice(1).every((part, index) => follows(part, filled[index]))) return undefined;
  const View = filled[0].constructor as new (buffer: ArrayBufferLike, start: number, length: number) => Kind;
  const length = filled.reduce((sum, part) => sum + part.length, 0);
  return new View(filled[0].buffer, filled[0].byteOffset, length);
}
