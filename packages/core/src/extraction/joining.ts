import { type Events, eventsIn } from "../data/events.ts";
import type { Signal, Span } from "../data/signal.ts";
import { framesIn, type Track } from "../data/track.ts";
import type { PortKind } from "../stage/port.ts";

/** How one kind of data is cut out of a block and put together again. */
interface Joinery<Value> {
  /** Copies the part inside `core`, which is in the block's time, and moves its times on by the block's offset. */
  crop(value: Value, core: Span, offset: number): Value;
  join(parts: readonly Value[]): Value;
}

/** One typed array of all the parts, of the first part's type. */
export function concatenate<Values extends Float32Array | Float64Array>(parts: readonly Values[]): Values {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const whole = new (parts[0].constructor as new (length: number) => Values)(length);
  let filled = 0;
  for (const part of parts) {
    whole.set(part, filled);
    filled += part.length;
  }
  return whole;
}

function cropEvents<Kind extends Events>(events: Kind, core: Span, offset: number): Kind {
  const inside = eventsIn(events, core);
  const copies = Object.entries(inside).map(([name, values]: [string, Float32Array]) => [name, values.slice()]);
  return { ...Object.fromEntries(copies), times: inside.times.map((time) => time + offset) };
}

function joinEvents<Kind extends Events>(parts: readonly Kind[]): Kind {
  const names = Object.keys(parts[0]) as (keyof Kind)[];
  const fields = names.map((name) => [name, concatenate(parts.map((part) => part[name] as Float32Array))]);
  return Object.fromEntries(fields);
}

const signals: Joinery<Signal> = {
  crop: ({ samples, rate }, { start, end }) => ({
    samples: samples.slice(Math.round(start * rate), Math.round(end * rate)),
    rate,
  }),
  join: (parts) => ({ samples: concatenate(parts.map(({ samples }) => samples)), rate: parts[0].rate }),
};

const tracks: Joinery<Track> = {
  crop: (track, core, offset) => ({
    ...track,
    values: track.values.slice(...framesIn(core)),
    ...(track.cycles && { cycles: cropEvents(track.cycles, core, offset) }),
    ...(track.parts && { parts: cropEvents(track.parts, core, offset) }),
  }),
  join(parts): Track {
    const cycles = parts.flatMap((part) => part.cycles ?? []);
    const summaryParts = parts.flatMap((part) => part.parts ?? []);
    const missing = parts.find((part) => part.missing !== undefined)?.missing;
    return {
      values: concatenate(parts.map(({ values }) => values)),
      ...(cycles.length > 0 && { cycles: joinEvents(cycles) }),
      ...(summaryParts.length > 0 && { parts: joinEvents(summaryParts) }),
      ...(missing !== undefined && { missing }),
    };
  },
};

/** By kind of port. A value is the same in every block. */
export const joinery: Record<PortKind, Joinery<unknown>> = {
  signal: signals,
  track: tracks,
  events: { crop: cropEvents, join: joinEvents } as Joinery<Events>,
  value: { crop: (value) => value, join: ([first]) => first },
};
