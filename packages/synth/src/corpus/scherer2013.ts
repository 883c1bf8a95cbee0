// Synthetic stand-ins for the two corpora of Scherer et al. (2013, section 4), which are not public.
import { createRandom, type Random } from "@vq/core";
import type { Channel } from "../channel/channel.ts";
import { simulateRatings } from "../raters.ts";
import { randomSpeaker, type Speaker, type SpeakerKind } from "../speaker.ts";
import { VOWELS, type Vowel } from "../tract/phones.ts";
import type { CorpusRow } from "./row.ts";

const INTENDED = ["breathy", "modal", "tense"] as const;
const TAKES = [1, 2, 3];
const KINDS: readonly SpeakerKind[] = [...Array(6).fill("woman"), ...Array(5).fill("man")];

/**
 * Table 6: 1 is breathy, 3 modal and 5 tense. The points between are for doubt, so they are narrow. The deviations are
 * set so that Fleiss's kappa is near the paper's 0.53.
 */
const PANEL = {
  scale: { name: "quality", lowest: 1, boundaries: [1.7, 2.25, 3.75, 4.3] },
  raters: [
    { name: "rater1", offset: 0, deviation: 0.36 },
    { name: "rater2", offset: 0.12, deviation: 0.41 },
    { name: "rater3", offset: -0.12, deviation: 0.46 },
  ],
};

/**
 * How far the voices stray from what was intended, in steps of tension: a speaker's own normal voice, how far they get
 * from it to either side, and each take. The paper's rule excluded two takes in five, and these are set to do the same.
 */
const STRAYING = { habit: 0.24, breathyReach: 0.75, tenseReach: 0.65, reach: 0.17, take: 0.3 } as const;
/** People raise their pitch a little when they press, and no two takes are at the same pitch. */
const SEMITONES = { perTension: 0.8, take: 0.9 } as const;

const QUIET_ROOM: Channel = { room: { rt60: 0.15, directDb: 30 }, noise: { snrDb: 48, color: "pink" } };
const OTHER_ROOM: Channel = {
  room: { rt60: 0.25, directDb: 22, seed: 2 },
  lowCutHz: 20,
  trebleDb: 2,
  noise: { snrDb: 52, color: "pink" },
  gainDb: -3,
};

/** 792 rated vowels: 6 women and 5 men × 8 vowels × 3 intended qualities × 3 takes. */
export function scherer2013Vowels(seed: number | string = 1): CorpusRow[] {
  return KINDS.flatMap((kind, index) => {
    const name = `${kind}${index + 1}`;
    const random = createRandom(seed, "scherer2013", name);
    const speaker = randomSpeaker(random, kind);
    const habit = random.normal(0, STRAYING.habit);
    const aims = {
      breathy: habit - random.normal(STRAYING.breathyReach, STRAYING.reach),
      modal: habit,
      tense: habit + random.normal(STRAYING.tenseReach, STRAYING.reach),
    };

    function row(vowel: Vowel, quality: (typeof INTENDED)[number], take: number): CorpusRow {
      const id = `${name}-${vowel}-${quality}-${take}`;
      const tension = random.normal(aims[quality], STRAYING.take);
      const options = {
        vowel,
        quality: tension,
        speaker: inAnotherTake(speaker, tension, random),
        seconds: random.uniform(0.35, 0.5),
        paddingSeconds: 0.04,
        unsteadiness: 1,
        channel: QUIET_ROOM,
        seed: `${seed} ${id}`,
      };
      const columns = { sex: kind === "man" ? "male" : "female", vowel, quality, take, true_tension: tension };
      const ratings = simulateRatings(3 + 2 * tension, PANEL, random);
      return { id, speaker: name, columns, ratings, recipe: { vowel: options } };
    }
    return VOWELS.flatMap((vowel) => INTENDED.flatMap((quality) => TAKES.map((take) => row(vowel, quality, take))));
  });
}

/** Finnish, with no sound that is not voiced. */
const SENTENCES = [
  "Leena nauraa aina ilolla",
  "Minä olen yöllä laivalla",
  "Mummo ui meren rannalla",
  "Ville lainaa Liljan viulun",
  "Nainen laulaa illalla ja aamulla",
  "Aino lämmöllä vaalii enoaan",
  "Nuori leijona menee ylämäelle",
  "Me emme murra vaarin vaunuja",
  "Jäinen järvi on vielä lumen alla",
  "Lauri myy villaa ja liimaa",
];

/** The paper's speaker was an expert, and his breathy voice was further from modal than his tense one. */
const EXPERT = { aims: { breathy: -1, modal: 0, tense: 0.75 }, take: 0.12 } as const;

/** 30 unrated sentences, 10 × 3 qualities, by another man in another room. */
export function scherer2013Sentences(seed: number | string = 1): CorpusRow[] {
  const random = createRandom(seed, "scherer2013", "sentences");
  const speaker = randomSpeaker(random, "man");
  return SENTENCES.flatMap((text, index) =>
    INTENDED.map((quality) => {
      const id = `reader-${index + 1}-${quality}`;
      const tension = random.normal(EXPERT.aims[quality], EXPERT.take);
      const options = {
        text,
        quality: tension,
        speaker: inAnotherTake(speaker, tension, random),
        paddingSeconds: 0.1,
        channel: OTHER_ROOM,
        seed: `${seed} ${id}`,
      };
      const columns = { sex: "male", sentence: index + 1, quality, true_tension: tension };
      return { id, speaker: "reader", columns, ratings: [], recipe: { sentence: options } };
    }),
  );
}

/** Nobody says a thing twice in the same way, so no measure follows tension exactly. */
function inAnotherTake(speaker: Speaker, tension: number, random: Random): Speaker {
  const vary = (value: number, deviation: number): number => value * Math.exp(random.normal(0, deviation));
  const { ra, rk, rg } = speaker.shapeRatios;
  return {
    ...speaker,
    f0Hz: speaker.f0Hz * 2 ** (random.normal(SEMITONES.perTension * tension, SEMITONES.take) / 12),
    formantRatios: speaker.formantRatios.map((ratio) => vary(ratio, 0.025)),
    shapeRatios: { ra: vary(ra, 0.2), rk: vary(rk, 0.06), rg: vary(rg, 0.04) },
    aspirationOffsetDb: random.normal(speaker.aspirationOffsetDb, 1.5),
  };
}
