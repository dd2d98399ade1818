import type { Fact } from "../../../shared/claims/facts.ts";
import { PERSONAS } from "../../../shared/personas.ts";
import { below, pick, type Random, seeded } from "../../../shared/random.ts";
import type { Point, Remark, RemarkKey } from "../../../shared/remarks.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import type { Move, Speaker } from "../villager.ts";
import { accusersOf, type Conversation, isFresh, type Prompt } from "./conversation.ts";
import { inEnglish, templateOf, templatesOf } from "./english/index.ts";
import { factsIn } from "./meaning.ts";
import { notices, traitsOf } from "./traits.ts";

/** How much a persona prefers a template that is its own, or its register's, to one that is anyone's. */
const LIKING = { own: 5, register: 2, any: 1 };
/** A wording's number also picks among its template's variants. Most counts of variants divide this. */
const VARIANTS = 12;

/** A template that suits the persona and has not been heard lately, or else the one heard longest ago. */
function chooseWording(key: RemarkKey, persona: number, worn: readonly string[], random: Random): number {
  const likings = {
    any: LIKING.any,
    [traitsOf(persona).register]: LIKING.register,
    [at(PERSONAS, persona).name]: LIKING.own,
  };
  const templates = templatesOf(key);
  const suited = templates.flatMap(({ voice }, index) => Array.from({ length: likings[voice] ?? 0 }, () => index));
  const lastUse = (wording: number): number => worn.lastIndexOf(templateOf({ key, wording }));
  const stalest = Math.min(...suited.map(lastUse));
  const unworn = suited.filter((index) => lastUse(index) === stalest);
  return pick(random, unworn) + templates.length * below(random, VARIANTS);
}

/** Wordings are drawn from public facts alone, so the same points come out alike whatever the speaker's card. */
function worded({ seat, names, persona }: Speaker, talk: Conversation, points: readonly Point[]): Remark[] {
  const random = seeded(`${names}/${seat}/${talk.lines}/${talk.worn.at(-1)}`);
  const worn = [...talk.worn];
  return points.map((point) => {
    const remark = { ...point, wording: chooseWording(point.key, persona, worn, random) };
    worn.push(templateOf(remark));
    return remark;
  });
}

/** What a speak action carries. */
export function say(
  speaker: Speaker,
  talk: Conversation,
  points: readonly Point[],
): { text: string; facts: Fact[]; remarks: Remark[] } {
  const remarks = worded(speaker, talk, points);
  const facts = new Map(points.flatMap(factsIn).map((fact) => [JSON.stringify(fact), fact]));
  return { text: inEnglish(remarks, speaker.names), facts: [...facts.values()], remarks };
}

/** What a ballot carries. It is kept secret until the game is over, so it may be frank. */
export const because = (speaker: Speaker, talk: Conversation, points: readonly Point[], round = 1): Move<unknown> => ({
  reason: { round, remarks: worded(speaker, talk, points) },
});

/** Of some grounds, strongest first, the one that this persona would give. It prefers one that nobody has given. */
export function bestGround({ persona }: Speaker, talk: Conversation, grounds: readonly Point[]): Point[] {
  const fresh = grounds.filter((ground) => isFresh(talk, ground));
  const choices = fresh.length > 0 ? fresh : grounds;
  const noticed = choices.filter(({ key }) => notices(persona, key));
  return [...noticed, ...choices].slice(0, 1);
}

/** So many voices are enough against one seat. Later ones keep quiet unless they have something to add. */
export const CHORUS = 3;
/** These add nothing to an accusation that someone has made already. */
const THIN: readonly RemarkKey[] = ["hunch", "leftOver", "mob", "joinedLynching"];

/** Agreement in three words, unless the line before it accused someone else and it would seem to answer that. */
export function agreeing({ suspects, lastVillager, peopleLines }: Conversation, charge: Point & { who: Seat }): Point {
  const justAccused = lastVillager === null || peopleLines > 0 ? null : suspects[lastVillager];
  return (justAccused ?? charge.who) === charge.who ? { key: "agree", who: charge.who } : charge;
}

/** An accusation made unasked: with a ground that is new to the table, or in three words, or not at all. */
export function makeCase(
  speaker: Speaker,
  talk: Conversation,
  charge: Point & { who: Seat },
  grounds: readonly Point[],
): Point[] {
  const accusers = accusersOf(talk, charge.who);
  if (accusers.length === 0) return [charge, ...bestGround(speaker, talk, grounds)];
  const fresh = grounds.filter((ground) => isFresh(talk, ground) && !THIN.includes(ground.key));
  if (fresh.length > 0) return [charge, ...bestGround(speaker, talk, fresh)];
  return accusers.length < CHORUS && !accusers.includes(speaker.seat) ? [agreeing(talk, charge)] : [];
}

/** The answer to a prompt that needs no knowledge of the game, if it is one. */
export function courtesy({ kind, by }: Prompt): Point | null {
  if (kind === "unclear") return { key: "sayAgain", who: by };
  if (kind === "unclear-again") return { key: "stillLost", who: by };
  return kind === "trusted" ? { key: "thanks", who: by } : null;
}
