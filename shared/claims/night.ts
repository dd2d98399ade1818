import type { Role } from "../roles.ts";
import type { SpeechContext } from "./facts.ts";
import { pattern } from "./pattern.ts";
import type { Phrase } from "./phrases.ts";
import { NOT_A_WOLF, shapesIn } from "./powers.ts";
import { GAP, type Story, TELLERS, tell } from "./story.ts";

/**
 * The phrases that bear on a night, by what it costs a story to leave one unexplained. One not understood costs half.
 */
const WEIGHTS: [RegExp, number][] = [
  [/dealt/, 40],
  [/^am/, 30],
  [/woke|rob|swap|drink|give|copy|protect|partner|look|own/, 20],
  [/now/, 15],
  [/got|bare|card|center/, 10],
  [/holds|clean|skip|same/, 8],
  [/place|mention|twice|cleared/, 4],
];
/** What it costs that the role is not stated, is not the first one stated, or is named late and with no "I am". */
const COSTS = { implied: 6, second: 3, late: 7 };

/** These bound the work, however long the statement. */
const MOST_CLUES = 40;
const MOST_CLAIMS = 4;

/** "I moved Ada and Bram" tells a deed only from someone who says that they have the role. */
const VAGUE = pattern(
  "^I (move (?!my? card) | take [PLAYER] [EDGE] (?!i? [got now]) | saw [PLAYER] as | give (?![^JOINT]* [ROLE]))",
);
const ENDS_THERE = pattern("^[EDGE i vote]");
const HEDGED = pattern("[think maybe will]");

const weightOf = ({ kind }: Phrase): number => WEIGHTS.find(([kinds]) => kinds.test(kind))?.[1] ?? 0;
const isSure = ({ sure }: { sure: boolean }): boolean => sure;
const isLoneCard = ({ kind }: Phrase): boolean => kind === "bare" || kind === "card";

const withRole = (role: Role, sure: boolean, story: Story): Story => ({
  ...story,
  told: [{ fact: { kind: "dealt", role }, sure }, ...story.told.filter(({ fact }) => fact.kind !== "dealt")],
});

/** Every way to go on with a story, one for each of these shapes. After a copy, it goes on in the copied role's. */
function continuations(story: Story, role: Role, context: SpeechContext, shapes = shapesIn(context, role)): Story[] {
  return shapes.flatMap((shape) => {
    const next = tell(story, role, shape, context);
    const first = next.told[story.told.length]?.fact;
    return first?.kind === "copied" && first.role !== role ? continuations(next, first.role, context) : next;
  });
}

/** Whether a role with no "I am" and no night to go with it can be meant as nothing but a claim. */
function standsAlone(claim: Phrase, phrases: Phrase[], isCry: boolean): boolean {
  const { kind, role, tokens } = claim;
  const before = phrases.slice(0, phrases.indexOf(claim)).filter((phrase) => !/yes|no|chatter/.test(phrase.kind));
  if (tokens[0]?.tag === "i") return true;
  if (tokens.at(-1)?.plural || phrases.some((phrase) => phrase.kind === "bare" && phrase.role !== role)) return false;
  // Nobody calls on the Villager.
  if (role === NOT_A_WOLF && kind === "bare") return before.every(({ seats }) => seats.length === 0);
  return before.length === 0 && ENDS_THERE.test(claim.after) && !isCry && tokens[0]?.tag !== "the";
}

/** The stories that go with a role that the speaker names. */
function claimed(claim: Phrase, clues: Phrase[], isAlone: boolean, context: SpeechContext): Story[] {
  const { kind, role, sure } = claim;
  if (!role) return [];
  // "I woke as the Insomniac" and "Ada and I are Masons" tell a part of the night too.
  const seesOwnCard = shapesIn(context, role)[0]?.[0] === "now";
  const left = clues.filter((clue) => clue !== claim || kind === "partner" || (kind === "woke" && seesOwnCard));
  const earlier = clues.slice(0, clues.indexOf(claim));
  const isLoose = kind === "got" || isLoneCard(claim);
  const looseCost = (earlier.length > 0 ? COSTS.late : 1) + (kind === "card" ? GAP : 0);
  const cost = isLoose ? looseCost : earlier.some((clue) => /dealt|^am|got|bare/.test(clue.kind)) ? COSTS.second : 0;
  return continuations(withRole(role, sure, { told: [], left, cost }), role, context).map((story) => {
    const isBorneOut = left.some(
      (clue) => clue.sure && !story.left.includes(clue) && (!isLoneCard(clue) || (seesOwnCard && left.length === 1)),
    );
    const isPlain = isBorneOut || (isAlone && !story.left.some((clue) => clue.sure && isLoneCard(clue)));
    return withRole(role, sure && (!isLoose || (kind !== "card" && isPlain)), story);
  });
}

/** The stories in which the speaker has a role because they tell its deed. */
function implied(role: Role, clues: Phrase[], deeds: Phrase[], context: SpeechContext): Story[] {
  return shapesIn(context, role).flatMap((shape) => {
    const told = deeds.filter((deed) => shape.some((kind) => TELLERS[kind][0] === deed.kind));
    const start = { told: [], left: clues, cost: COSTS.implied };
    return continuations(start, role, context, told.length > 0 ? [shape] : [])
      .filter((story) => story.told.length > 0 || told[0]?.kind !== "look")
      .map((story) => withRole(role, told.some(isSure) && story.told.some(isSure), story));
  });
}

/**
 * The nights that a statement may tell, the likeliest first. Every role that could be meant is tried in each of its
 * shapes, and the story that leaves least unexplained wins. A fact is sure only if each close rival has it too.
 */
export function tellNight(phrases: Phrase[], isCry: boolean, context: SpeechContext): Story[] {
  const clues = phrases
    .filter(
      (phrase) => weightOf(phrase) > 0 && !HEDGED.test(phrase.letters) && `${phrase.seats}` !== `${context.speaker}`,
    )
    .slice(0, MOST_CLUES);
  const claims = clues.filter(({ kind, role }) => role && /dealt|^am|woke|got|bare|card|partner/.test(kind));
  const deeds = clues.flatMap((clue, index): Phrase | Phrase[] => {
    if (clue.kind === "skip" || VAGUE.test(clue.letters + clue.after)) return [];
    // "Middle: Seer and Robber" tells of a look.
    if (clue.kind === "center" && index === 0) return { ...clue, kind: "look" };
    return clue.kind === "own" ? { ...clue, kind: "now" } : clue;
  });

  const ranked = [
    ...claims
      .slice(0, MOST_CLAIMS)
      .flatMap((claim) => claimed(claim, clues, standsAlone(claim, phrases, isCry), context)),
    ...context.roles.flatMap((role) => implied(role, clues, deeds, context)),
    { told: [], left: clues, cost: 0 },
  ];
  for (const story of ranked) for (const clue of story.left) story.cost += weightOf(clue) / (clue.sure ? 1 : 2);
  ranked.sort((one, other) => one.cost - other.cost);

  const rivals = ranked
    .filter(({ cost }) => cost <= (ranked[0]?.cost ?? 0) + GAP)
    .map(({ told }) => JSON.stringify(told));
  return ranked.slice(0, 5).map(({ told, left, cost }) => ({
    told: told.map(({ fact, sure }) => ({
      fact,
      sure: sure && !!told[0]?.sure && rivals.every((facts) => facts.includes(JSON.stringify(fact))),
    })),
    left: phrases.filter((phrase) => left.includes(phrase) || !clues.includes(phrase)),
    cost,
  }));
}
