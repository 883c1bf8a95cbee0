/** A 32-bit word read at a byte holds at least this many bits from any bit of that byte on. */
const WORD_BITS = 25;

/** Reads numbers of any width, high bit first. Throws a RangeError past the end of the bytes. */
export class BitReader {
  /** In bits. */
  position = 0;
  readonly bytes: Uint8Array;
  readonly #view: DataView;

  constructor(bytes: Uint8Array) {
    // With room for a whole word at the last byte.
    const padded = new Uint8Array(bytes.length + 4);
    padded.set(bytes);
    this.bytes = padded.subarray(0, bytes.length);
    this.#view = new DataView(padded.buffer);
  }

  unsigned(width: number): number {
    if (width > WORD_BITS) return this.unsigned(width - 16) * 65_536 + this.unsigned(16);
    const word = this.#view.getInt32(this.position >>> 3) << (this.position & 7);
    this.position += width;
    return (word >>> 1) >>> (31 - width);
  }

  signed(width: number): number {
    const value = this.unsigned(width);
    if (width < 32) return (value << (32 - width)) >> (32 - width);
    return value >= 2 ** (width - 1) ? value - 2 ** width : value;
  }

  /** The count of zeros before the next one. */
  unary(): number {
    let zeros = 0;
    while (this.unsigned(1) === 0) zeros++;
    return zeros;
  }

  /** Fills `out` with Rice codes: a unary quotient, then `width` bits of remainder, with the sign in the lowest bit. */
  rice(width: number, out: Int32Array): void {
    const view = this.#view;
    let position = this.position;
    for (let index = 0; index < out.length; index++) {
      const word = view.getInt32(position >>> 3) << (position & 7);
      const quotient = Math.clz32(word);
      const codeBits = quotient + 1 + width;
      let folded: number;
      if (codeBits <= WORD_BITS) {
        folded = (quotient << width) | (((word << quotient) & 0x7fffffff) >> (31 - width));
        position += codeBits;
      } else {
        this.position = position;
        folded = (this.unary() << width) | this.unsigned(width);
        position = this.position;
      }
      out[index] = (folded >>> 1) ^ -(folded & 1);
    }
    this.position = position;
  }
}
