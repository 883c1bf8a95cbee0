import { DefaultDeserializer, DefaultSerializer } from "node:v8";
import { crc32 } from "node:zlib";

// An entry is: the bytes of each typed array, padded to 8; the value in V8's serialisation, with each array replaced by
// its type, place and length; where that starts, as a float64; and the CRC-32 of it all. An hour's tracks take 100 MB,
// and this way they are written and read without a copy.

const ARRAYS = [Float32Array, Float64Array, Int8Array, Int16Array, Int32Array, Uint8Array, Uint16Array, Uint32Array];
const ALIGNMENT = 8;
const START_BYTES = 8;
const CHECKSUM_BYTES = 4;

/** The bytes of an entry, in pieces, most of which are views of the value's own arrays. */
export function packEntry(value: unknown): Uint8Array[] {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const serializer = Object.assign(new DefaultSerializer(), {
    _writeHostObject(array: Float32Array): void {
      const type = ARRAYS.findIndex(({ name }) => name === array[Symbol.toStringTag]);
      if (type < 0) throw new TypeError("only plain data can be cached");
      for (const number of [type, size, array.length]) serializer.writeDouble(number);
      const padding = -array.byteLength & (ALIGNMENT - 1);
      pieces.push(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), new Uint8Array(padding));
      size += array.byteLength + padding;
    },
  });
  serializer.writeHeader();
  serializer.writeValue(value);
  const [start, checksum] = [Buffer.alloc(START_BYTES), Buffer.alloc(CHECKSUM_BYTES)];
  start.writeDoubleLE(size);
  const body = [...pieces, serializer.releaseBuffer(), start].filter(({ length }) => length > 0);
  checksum.writeUInt32LE(body.reduce((sum, piece) => crc32(piece, sum), 0));
  return [...body, checksum];
}

/** The value in an entry, whose arrays are views of the bytes. Throws if it is damaged. */
export function unpackEntry(bytes: Buffer): unknown {
  const body = bytes.subarray(0, -CHECKSUM_BYTES);
  if (crc32(body) !== bytes.readUInt32LE(body.length)) throw new RangeError("the checksum is wrong");
  const start = body.readDoubleLE(body.length - START_BYTES);
  const deserializer = Object.assign(new DefaultDeserializer(body.subarray(start, -START_BYTES)), {
    _readHostObject(): ArrayBufferView {
      const [type, place, length] = [0, 1, 2].map(() => deserializer.readDouble());
      return new ARRAYS[type](bytes.buffer as ArrayBuffer, bytes.byteOffset + place, length);
    },
  });
  deserializer.readHeader();
  return deserializer.readValue();
}
