import base64 from "base64-js";

const TYPED_ARRAYS = {
  Float32Array,
  Float64Array,
  Int8Array,
  Int16Array,
  Int32Array,
  Uint8Array,
  Uint16Array,
  Uint32Array,
};

/**
 * Writes plain data as JSON, exactly. A typed array becomes `{ "$Float32Array": BASE64 }` with little-endian bytes, and
 * NaN or an infinity becomes `{ "$number": "NaN" }`.
 */
export function encode(data: unknown, indent?: number): string {
  return JSON.stringify(data, (_, value: unknown) => toJson(value), indent);
}

/** Reads what {@link encode} wrote. Throws a SyntaxError or RangeError if the text is damaged. */
export function decode(text: string): unknown {
  return JSON.parse(text, (_, value: unknown) => fromJson(value));
}

function toJson(value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) return { $number: String(value) };
  if (ArrayBuffer.isView(value)) {
    const type = (value as Uint8Array)[Symbol.toStringTag];
    if (!Object.hasOwn(TYPED_ARRAYS, type)) throw new TypeError(`a ${type} cannot be saved`);
    return { [`$${type}`]: base64.fromByteArray(new Uint8Array(value.buffer, value.byteOffset, value.byteLength)) };
  }
  if (typeof value === "function" || Symbol.toStringTag in Object(value)) {
    throw new TypeError(`only plain data can be saved, not ${Object.prototype.toString.call(value)}`);
  }
  return value;
}

function fromJson(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value);
  if (entries.length !== 1 || !entries[0][0].startsWith("$") || typeof entries[0][1] !== "string") return value;
  const [[tag, text]] = entries;
  const type = tag.slice(1);
  if (type === "number") return Number(text);
  if (!Object.hasOwn(TYPED_ARRAYS, type)) return value;
  return new TYPED_ARRAYS[type as keyof typeof TYPED_ARRAYS](base64.toByteArray(text).buffer as ArrayBuffer);
}
