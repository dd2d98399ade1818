import type { Fact, SpeechContext } from "../../../shared/claims/facts.ts";
import { hear } from "../../../shared/claims/hear.ts";
import { PERSONAS } from "../../../shared/personas.ts";
import { pick, type Random } from "../../../shared/random.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import type { Remark } from "./remark.ts";
import { type Mood, VOICES } from "./voices.ts";
import { chooseWording, fill } from "./wording.ts";

/** A turn's worth of remarks. Nothing here says whether they are true, so the wording cannot. */
export interface Speech {
  mood: Mood;
  remarks: Remark[];
  /** Any public number that rises by one with each of a villager's turns. With it, no flourish comes twice running. */
  turn?: number;
}

const OPENER_CHANCE = 0.55;
const SIGN_OFF_CHANCE = 0.3;
/** A speech this long needs no ornament. */
const LONG_LETTERS = 170;
const TRIES_BY_NAME = 4;
const TRIES_BY_NUMBER = 8;

/** Equal for two lists of the same facts, in whatever order. */
export const gistOf = (facts: readonly Fact[]): string =>
  [...new Set(facts.map((fact) => JSON.stringify(fact, Object.keys(fact).sort())))].sort().join();

export const isHeardAsMeant = (text: string, { remarks }: Speech, setting: SpeechContext): boolean =>
  gistOf(hear(text, setting)) === gistOf(remarks.flatMap(({ facts }) => facts));

/** One way in which this persona might put a speech. */
export function draft(speech: Speech, persona: number, nameOf: (seat: Seat) => string, random: Random): string {
  const voice = VOICES[at(PERSONAS, persona).name];
  const body = speech.remarks
    .map(({ wordings, slots }) => fill(chooseWording(wordings, voice.register, random), slots, nameOf))
    .join(" ");
  const flourish = (lines: readonly string[]): string =>
    speech.turn === undefined ? pick(random, lines) : at(lines, speech.turn % lines.length);
  const ornament = body.length < LONG_LETTERS ? random() : 1;
  if (ornament < OPENER_CHANCE) return `${flourish(voice[speech.mood])} ${body}`.trim();
  return ornament < OPENER_CHANCE + SIGN_OFF_CHANCE ? `${body} ${flourish(voice.signOff)}`.trim() : body;
}

/**
 * Words a speech in a persona's voice. Like a person reading Heard as, the villager rephrases what would be misheard,
 * and falls back on seat numbers, since a player may be called anything.
 */
export function utter(speech: Speech, persona: number, setting: SpeechContext, random: Random): string {
  const byName = (seat: Seat): string => at(setting.names, seat);
  const byNumber = (seat: Seat): string => `Seat ${seat + 1}`;
  for (let tries = 0; tries < TRIES_BY_NAME + TRIES_BY_NUMBER; tries++) {
    const text = draft(speech, persona, tries < TRIES_BY_NAME ? byName : byNumber, random);
    if (isHeardAsMeant(text, speech, setting)) return text;
  }
  return draft(speech, persona, byName, random);
}
