/** A CRC of up to 16 bits, high bit first and starting from zero. Over bytes that end in their own CRC it gives 0. */
function checksum(polynomial: number): (bytes: Uint8Array) => number {
  let table: Uint16Array | undefined;
  return (bytes) => {
    table ??= Uint16Array.from({ length: 256 }, (_, byte) => {
      let remainder = byte << 8;
      for (let bit = 0; bit < 8; bit++) remainder = (remainder << 1) ^ (remainder & 0x8000 ? polynomial : 0);
      return remainder;
    });
    return divide(bytes, table);
  };
}

function divide(bytes: Uint8Array, table: Uint16Array): number {
  let remainder = 0;
  for (let index = 0; index < bytes.length; index++) {
    remainder = ((remainder & 255) << 8) ^ table[(remainder >> 8) ^ bytes[index]];
  }
  return remainder;
}

/** x⁸ + x² + x + 1, in the high byte. */
export const headerChecksum = checksum(0x0700);

/** x¹⁶ + x¹⁵ + x² + 1. */
export const frameChecksum = checksum(0x8005);
