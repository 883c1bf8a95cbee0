import { QUALITIES, type Quality, SPEAKERS, type SpeakerKind, VOWELS } from "@vq/synth";
import { type Command, Option } from "commander";
import { amount, someOf, wholeNumber } from "../arguments.ts";
import { SENTENCE, writeVoices } from "../synth/write-voices.ts";

function listOption(flags: string, choices: readonly string[], fallback: readonly string[]): Option {
  return new Option(flags, `any of ${choices.join(", ")}`)
    .argParser(someOf(choices))
    .default(fallback, fallback.join());
}

export function define(command: Command): void {
  command
    .summary("make synthetic voices whose true parameters are known")
    .description(
      "Makes a WAV file for each speaker, quality, sound and take. manifest.csv has each file's true parameters, and cycles.csv those of each glottal cycle.",
    )
    .option("-o, --out <folder>", "where to write", "synthetic")
    .addOption(
      listOption("--quality <names>", Object.keys(QUALITIES), ["breathy", "modal", "tense"] satisfies Quality[]),
    )
    .addOption(listOption("--speaker <names>", Object.keys(SPEAKERS), ["man", "woman"] satisfies SpeakerKind[]))
    .addOption(listOption("--sound <names>", [...VOWELS, SENTENCE], ["a"]))
    .option("--people <n>", "this many random people of each kind, in place of an average one", wholeNumber(1, 1000))
    .option("--takes <n>", "recordings of each", wholeNumber(1, 1000), 1)
    .option("--seconds <seconds>", "how long the voice lasts (default: 1 for a vowel)", amount("seconds", 0.05, 600))
    .option("--f0 <hz>", "the pitch (default: the speaker's own)", amount("Hz", 20, 2000))
    .option("--rd <rd>", "Fant's pulse shape, in place of the quality's", amount("Rd", 0.3, 2.7))
    .option("--jitter <percent>", "in place of the speaker's own", amount("per cent", 0, 20))
    .option("--shimmer <percent>", "in place of the speaker's own", amount("per cent", 0, 50))
    .option("--aspiration <db>", "breath noise against the source, in place of the quality's", amount("dB", -120, 20))
    .option("--snr <db>", "add room noise this far below the voice (default: none)", amount("dB", -20, 120))
    .option("--rate <hz>", "samples per second", wholeNumber(8000, 192_000), 16_000)
    .option("--seed <n>", "the same seed gives the same files", wholeNumber(0, 2 ** 32), 1)
    .action(writeVoices);
}
