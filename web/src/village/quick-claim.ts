import { type Fact, type SpeechContext, TOPICS, type Topic } from "../../../shared/claims/facts.ts";
import type { Role } from "../../../shared/roles.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import type { CardFace } from "../art/sheets.ts";
import { roleName, t } from "../language/words.ts";
import { type Sentence, stated } from "./phrases.ts";

export interface Chip<Value = unknown> {
  label: string;
  card?: CardFace;
  seat?: Seat;
  value: Value;
}

export interface Question {
  prompt: string;
  chips: Chip[];
}

/** Puts a question to the player, and returns the value of the chip that they tap. */
export type Ask = <Value>(prompt: string, chips: Chip<Value>[]) => Value;

/** Composes a statement. It is run again after every tap, so it must do nothing but ask. */
export type Script = (ask: Ask) => Sentence[];

/** The question that follows these taps, or the finished statement. An unanswered question gets its first chip. */
export function runScript(script: Script, taps: readonly number[]): Question | Sentence[] {
  const asked: Question[] = [];
  const sentences = script((prompt, chips) => at(chips, taps[asked.push({ prompt, chips }) - 1] ?? 0).value);
  return asked[taps.length] ?? sentences;
}

export const NOT_SAYING: Chip<undefined> = {
  get label() {
    return t("Not saying [I would rather not say]");
  },
  value: undefined,
};

export const seatChips = (seats: readonly Seat[], { names }: SpeechContext): Chip<Seat>[] =>
  seats.map((seat) => ({ label: at(names, seat), seat, value: seat }));

export const cardChips = <Card extends Role>(cards: readonly Card[]): Chip<Card>[] =>
  [...new Set(cards)].map((card) => ({ label: roleName(card), card, value: card }));

/** This seat, and then as many more as the player adds, up to `most` in all. */
export function* andOthers(ask: Ask, seat: Seat | undefined, chips: Chip<Seat>[], most: number): Generator<Seat> {
  if (seat === undefined) return;
  yield seat;
  if (most <= 1) return;
  const left = chips.filter(({ value }) => value !== seat);
  yield* andOthers(
    ask,
    ask(t("Anyone else?"), [...left, { label: t("Nobody else"), value: undefined }]),
    left,
    most - 1,
  );
}

const topicLabels = (): Record<Topic, string> => ({
  role: t("Their role [what to ask one player or everyone about]"),
  night: t("Their night [what to ask one player or everyone about]"),
  vote: t("Their vote [what to ask one player or everyone about]"),
  why: t("Their reason [what to ask one player or everyone about]"),
  about: t("Another player [what to ask about]"),
});

/** What a game brings to Quick claim. */
interface Stories {
  /** The speaker's real night. Its chip looks the same whatever it holds. */
  truth: Sentence[] | null;
  /** A chip for each card, which goes on to ask about that card's night. */
  cards: Chip<() => Sentence[]>[];
  living: readonly Seat[];
}

export function askClaim(ask: Ask, context: SpeechContext, { truth, cards, living }: Stories): Sentence[] {
  const but = (seat?: Seat): Chip<Seat>[] => seatChips(living, context).filter(({ value }) => value !== seat);
  const others = but(context.speaker);
  const stance = (label: string, fact: () => Fact): Chip<() => Sentence[]> => ({
    label,
    value: () => [stated(fact(), context)],
  });

  function question(): Fact {
    const seat = ask(t("Ask whom?"), [...others, { label: t("Everyone [whom to ask]"), value: undefined }]);
    const topics = TOPICS.map((value) => ({ label: topicLabels()[value], value }));
    const topic = ask(t("Ask about what?"), topics);
    const asked = { topic, ...(topic === "about" && { about: ask(t("About whom?"), but(seat)) }) };
    return seat === undefined ? { kind: "asks-all", ...asked } : { kind: "asks", seat, ...asked };
  }

  return ask(t("Claim a card, true or not, or name a player"), [
    ...(truth ? [{ label: t("The truth"), value: () => truth }] : []),
    ...cards,
    stance(t("Accuse [verb]"), () => ({ kind: "accuses", seat: ask(t("Accuse whom?"), others) })),
    stance(t("Trust [verb]"), () => ({ kind: "trusts", seat: ask(t("Trust whom?"), others) })),
    stance(t("Ask [verb]"), question),
    ...(context.game === "classic" ? [] : [stance(t("Vote in a circle"), () => ({ kind: "circle" }))]),
  ])();
}
