const SIGNIFICANT_DIGITS = 6;
const TIME_DECIMALS = 6;
const POWERS_OF_TEN = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];
/** Between these, a number's whole part and its decimals each fit in 32 bits. Others are rare, and take the slow way. */
const [SMALLEST_PLAIN, LARGEST_PLAIN] = [1e-4, 1e9];
const LONGEST_NUMBER_BYTES = 24;
const [MINUS, POINT, ZERO] = [45, 46, 48];

/** Builds text as UTF-8. An hour of frames has 18 million numbers, and a string for each would take most of the run. */
export class TextBuffer {
  #bytes = new Uint8Array(1024);
  #length = 0;

  put(bytes: Uint8Array): void {
    this.#reserve(bytes.length);
    const out = this.#bytes;
    let at = this.#length;
    for (let index = 0; index < bytes.length; index++) out[at++] = bytes[index];
    this.#length = at;
  }

  /** A finite number, to six significant digits or the nearest whole number; a time, to the microsecond. */
  putNumber(value: number, isTime: boolean): void {
    const magnitude = Math.abs(value);
    if (magnitude >= LARGEST_PLAIN || (magnitude < SMALLEST_PLAIN && magnitude > 0 && !isTime)) {
      const exact = isTime || Number.isSafeInteger(value);
      this.put(new TextEncoder().encode(String(exact ? value : Number(value.toPrecision(SIGNIFICANT_DIGITS)))));
      return;
    }
    let decimals = isTime ? TIME_DECIMALS : decimalsFor(magnitude);
    const unit = POWERS_OF_TEN[decimals];
    let whole = magnitude | 0;
    let fraction = ((magnitude - whole) * unit + 0.5) | 0;
    if (fraction >= unit) {
      whole++;
      fraction = 0;
    }

    this.#reserve(LONGEST_NUMBER_BYTES);
    if (value < 0 && whole + fraction > 0) this.#bytes[this.#length++] = MINUS;
    let wholeDigits = 1;
    while (wholeDigits < POWERS_OF_TEN.length && whole >= POWERS_OF_TEN[wholeDigits]) wholeDigits++;
    this.#putDigits(whole, wholeDigits);
    if (fraction === 0) return;
    for (; fraction % 10 === 0; decimals--) fraction = (fraction / 10) | 0;
    this.#bytes[this.#length++] = POINT;
    this.#putDigits(fraction, decimals);
  }

  /** The text so far, which is then forgotten. */
  take(): string {
    const text = new TextDecoder().decode(this.#bytes.subarray(0, this.#length));
    this.#length = 0;
    return text;
  }

  #putDigits(number: number, count: number): void {
    const out = this.#bytes;
    const start = this.#length;
    for (let at = start + count - 1, rest = number | 0; at >= start; at--) {
      const tens = (rest / 10) | 0;
      out[at] = ZERO + rest - 10 * tens;
      rest = tens;
    }
    this.#length = start + count;
  }

  #reserve(count: number): void {
    if (this.#length + count <= this.#bytes.length) return;
    const larger = new Uint8Array(2 * (this.#length + count));
    larger.set(this.#bytes);
    this.#bytes = larger;
  }
}

function decimalsFor(magnitude: number): number {
  let decimals = 0;
  const least = POWERS_OF_TEN[SIGNIFICANT_DIGITS - 1];
  while (decimals < POWERS_OF_TEN.length - 1 && magnitude * POWERS_OF_TEN[decimals] < least) decimals++;
  return decimals;
}
