import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { VqError } from "@vq/core";

/**
 * Text with line feeds for line ends. A byte order mark tells UTF-8 or UTF-16. Without one, what is not UTF-8 is
 * Windows-1252, which Excel writes and which contains Praat's Latin-1.
 */
export function decodeText(bytes: Uint8Array, file: string): string {
  const unicode = legacyHookDecode(bytes);
  const text = unicode.includes("\ufffd") && !isUtf8(bytes) ? legacyHookDecode(bytes, "windows-1252") : unicode;
  if (text.includes("\0")) {
    throw new VqError("input", "this is not text in an encoding that vq knows. Save it as UTF-8.", { file });
  }
  return text.replaceAll(/\r{1,2}\n|\r/g, "\n");
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
