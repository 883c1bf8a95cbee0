import { type ByteSource, readUpTo, tagAt } from "../byte-source.ts";
import type { Coding } from "./codings.ts";
import { damaged, foreign } from "./faults.ts";
import type { PcmLayout } from "./pcm.ts";

const KINDS = new Map<string, Coding["kind"]>([
  ["pcm", "signed"],
  ["ulaw", "mu-law"],
  ["mu-law", "mu-law"],
  ["alaw", "a-law"],
]);
/** Headers take 1,024 bytes, or rarely a few times that. */
const LONGEST_HEADER_BYTES = 16_384;

/** Reads a NIST SPHERE header: its size, then lines such as `sample_rate -i 16000`. */
export async function sphereLayout(source: ByteSource, signature: string): Promise<PcmLayout> {
  const start = Number.parseInt(signature.slice(8, 16), 10);
  if (!(start > 0 && start <= LONGEST_HEADER_BYTES)) throw damaged("the SPHERE header does not give its size");
  const [header] = tagAt(await readUpTo(source, 0, start), 0, start).split("end_head");
  const field = (name: string): string | undefined => new RegExp(`^${name} +-\\w+ +(\\S+)`, "m").exec(header)?.[1];

  const kind = KINDS.get(field("sample_coding") ?? "pcm");
  const byteOrder = field("sample_byte_format") ?? "01";
  if (!kind || byteOrder.startsWith("shortpack")) throw foreign("compressed NIST SPHERE");
  const bytes = Number(field("sample_n_bytes") ?? (kind === "signed" ? 2 : 1));
  const channelCount = Number.parseInt(field("channel_count") ?? "1", 10);
  const length = Number(field("sample_count"));
  return {
    format: "NIST SPHERE",
    rate: Math.round(Number(field("sample_rate") ?? 0)),
    channelCount,
    coding: { kind, bytes, littleEndian: byteOrder.startsWith("0") },
    start,
    size: length > 0 ? length * channelCount * bytes : undefined,
  };
}
