// Stands in for base64-js in the command, where Node decodes the models and kernels many times faster.
export default {
  fromByteArray: (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("base64"),
  toByteArray(text) {
    if (text.length % 4 > 0) throw new Error("Invalid string. Length must be a multiple of 4");
    // A copy, since callers take the whole of its buffer.
    return new Uint8Array(Buffer.from(text, "base64"));
  },
};
