/** Decides which rows of a matrix stay in a fixed number of slots. A row that was used again gets a second chance. */
export class RowCache {
  readonly #slotOfRow: Int32Array;
  readonly #rowInSlot: Int32Array;
  readonly #usedAgain: Uint8Array;
  #slotCount = 0;
  #hand = 0;
  #latest = -1;

  constructor(rowCount: number) {
    this.#slotOfRow = new Int32Array(rowCount);
    this.#rowInSlot = new Int32Array(rowCount);
    this.#usedAgain = new Uint8Array(rowCount);
  }

  /** Forgets all rows. There must be two slots or more, or one for each row. */
  clear(rowCount: number, slotCount: number): void {
    this.#slotCount = Math.min(rowCount, slotCount);
    this.#slotOfRow.fill(-1, 0, rowCount);
    this.#rowInSlot.fill(-1, 0, this.#slotCount);
    this.#usedAgain.fill(0, 0, this.#slotCount);
    this.#hand = 0;
    this.#latest = -1;
  }

  /** The row's slot, or −1. */
  find(row: number): number {
    const slot = this.#slotOfRow[row];
    if (slot >= 0) {
      this.#usedAgain[slot] = 1;
      this.#latest = slot;
    }
    return slot;
  }

  /** Gives the row a slot, but never that of the row before it, since an SMO step needs both at once. */
  admit(row: number): number {
    let slot = this.#hand;
    for (; this.#usedAgain[slot] || slot === this.#latest; slot = (slot + 1) % this.#slotCount) {
      this.#usedAgain[slot] = 0;
    }
    if (this.#rowInSlot[slot] >= 0) this.#slotOfRow[this.#rowInSlot[slot]] = -1;
    this.#rowInSlot[slot] = row;
    this.#slotOfRow[row] = slot;
    this.#hand = (slot + 1) % this.#slotCount;
    this.#latest = slot;
    return slot;
  }
}
