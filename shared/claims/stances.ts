import type { Seat } from "../seats.ts";
import type { Assent, Fact, Guess, Opinion, SpeechContext, Topic } from "./facts.ts";
import { pattern } from "./pattern.ts";
import type { Phrase } from "./phrases.ts";
import { NOT_A_WOLF, sidesWithWolves } from "./powers.ts";

/** "Stop lying, Ada" accuses her all the same. */
const NEGATION = pattern("(?!^not bad seat) [NOT wrong]", "g");
const AGAINST = pattern("[bad vote doubt wolf]");
const FOR = pattern("[good clean trust right trustMe]");
/** "..., but he is not", "... Not.", "..., says Ada", "... would be a mistake", "... and we lose" */
const TAKEN_BACK = pattern(
  "^comma? but he | ^and (we | you will | the wolf) | ^[JOINT AUX i]* (say seat | wrong | [not no] [END one now])",
);
const TO_THE_TABLE = pattern("^(?!.* i) .* ([who someone all we view] | is it)");
const PAST = pattern("[was dealt]");
const CHANGED = pattern("[swap rob move now but]");

const negationsIn = (letters: string): number => letters.match(NEGATION)?.length ?? 0;
const opinion = (isAgainst: boolean, seat: Seat): Opinion => ({ kind: isAgainst ? "accuses" : "trusts", seat });

function guessOpinion(isAgainst: boolean, seat: Seat, sure: boolean): Guess {
  return { fact: opinion(isAgainst, seat), sure, or: sure ? undefined : opinion(!isAgainst, seat) };
}

/** A question has the first topic whose words it holds. "about" needs a second player to be named. */
const TOPIC_WORDS = (
  [
    // Every answer gives its reason, so a closing "and why" asks for nothing more.
    ["why", "why (?![wh who] | you s [night card] | (?<=and why) question?$)"],
    [
      "night",
      `[rob swap copy] | (?<!who) [look protect drink give take partner center middle place] | (?<!you) two
        | saw (?![PLAYER]) | did you saw`,
    ],
    ["about", "[think VIEW view about make VERDICT wolf trustMe]"],
    ["vote", "[VIEW bad] | who .* [wolf think] | who [is will do] .* pick"],
    ["night", "[night move same woke pick] (?!.* dealt) | you .* now | did you do"],
    [
      "role",
      `[card ROLE say story dealt] | [wh who] ([BE about] you (?![s VERB]) | you [BE]) | wh (do you | you) [has got]
        | you [BE] wh`,
    ],
    ["why", "and why"],
    ["about", "seat"],
    ["vote", "who"],
  ] as const
).map(([topic, source]) => [topic, pattern(source)] as const);

const BARE_WHY = pattern("^why [not it is but]* question?$");
const ABOUT_ME = pattern("[think view make] [prep about] me | trustMe");
const YES_OR_NO = pattern("^(seat comma?)? [AUX you]");

/** The last question that is the speaker's to answer, since they last spoke. */
export const questionTo = ({ speaker, previous = [] }: SpeechContext): Extract<Fact, { topic?: Topic }> | undefined =>
  previous
    .slice(previous.findLastIndex(({ seat }) => seat === speaker) + 1)
    .flatMap(({ facts }) => facts.filter((fact) => fact.kind === "asks" || fact.kind === "asks-all"))
    .findLast((fact) => fact.kind === "asks-all" || fact.seat === speaker);

/** The questions in a phrase: one for each player whom it is put to, or one to the table. */
function askedIn(phrase: Phrase, phrases: Phrase[], { speaker, previous = [] }: SpeechContext): Guess[] {
  const { tokens, letters, seats, role, sentence } = phrase;
  const you = tokens.find(({ tag }) => tag === "you");
  const isOpen = !you && TO_THE_TABLE.test(letters);
  // "Ada, you're quiet. Why?" is still put to Ada.
  const addressed = phrases
    .filter((each) => each.sentence === sentence || (!isOpen && !you && each.sentence === sentence - 1))
    .flatMap((each) => each.tokens.flatMap((token) => (token.isAddressed ? token.seats : [])));
  // A bare "why?" belongs to the question before it, or else goes to whoever spoke last.
  const isBare = BARE_WHY.test(letters);
  if (isBare && phrases[phrases.indexOf(phrase) - 1]?.kind === "question") return [];
  const last = isBare ? previous.slice(-1).map(({ seat }) => seat) : [];
  const asked = [seats, addressed, you?.seats ?? last].find(({ length }) => length > 0);
  const other = tokens.flatMap((token) => token.seats).find((seat) => seat !== speaker && !asked?.includes(seat));
  const about = ABOUT_ME.test(letters) ? speaker : other;
  const topics = TOPIC_WORDS.filter(
    ([topic, words]) => words.test(letters) && (topic !== "about" || about !== undefined),
  );
  const [topic, second = topic ? undefined : "role"] = new Set(topics.map(([each]) => each));
  const on = (topic: Topic): { topic: Topic; about?: Seat } => ({
    topic,
    ...(topic === "about" && about !== undefined && { about }),
  });

  if (!asked) return topic && isOpen ? [{ fact: { kind: "asks-all", ...on(topic) }, sure: true }] : [];

  let yes: Assent | undefined;
  if (YES_OR_NO.test(letters) && negationsIn(letters) === 0) {
    if (topic === "role" && role) yes = { kind: "dealt", role };
    else if (about !== undefined && topic === "about" && AGAINST.test(letters) !== FOR.test(letters))
      yes = opinion(AGAINST.test(letters), about);
  }
  return asked.map((seat) => ({
    fact: { kind: "asks", seat, ...(topic && on(topic)), ...(yes && { yes }) },
    sure: true,
    or: second && { kind: "asks", seat, ...on(second) },
  }));
}

/** "me too", and "yes" or "no" to a question. */
function replyIn({ kind, sure }: Phrase, context: SpeechContext): Guess[] {
  if (kind === "ditto") {
    // The accused often protests first. What was said before that is only offered.
    const { previous = [] } = context;
    const echoed = previous.findLast((line) => line.facts.length > 0);
    const facts = echoed?.facts ?? [];
    const views = facts.filter((fact) => /accuses|trusts|circle/.test(fact.kind));
    const claims = facts.filter((fact) => fact.kind === "dealt");
    return (views.length > 0 ? views : claims).map((fact) => ({
      fact,
      sure: sure && echoed === previous.at(-1) && !(views[0] && claims[0]),
      or: views[0] && claims[0],
    }));
  }
  const question = questionTo(context);
  const yes = question?.kind === "asks" ? question.yes : undefined;
  if (yes?.kind === "dealt") return kind === "yes" ? [{ fact: yes, sure }] : [];
  const seat = yes?.seat ?? question?.about;
  return seat === undefined ? [] : [guessOpinion((yes?.kind === "accuses") === (kind === "yes"), seat, sure && !!yes)];
}

function opinionsIn(phrase: Phrase, statement: string, { previous, speaker }: SpeechContext): Guess[] {
  const { kind, role, letters, seats, rival, clause, after } = phrase;
  const negations = negationsIn(letters);
  const isWolf = kind === "holds" && !!role && sidesWithWolves(role);
  const isAgainst = (kind === "accuses" || isWolf) === (negations % 2 === 0);
  // "Ada was a wolf" says little once cards have moved, and "Ada is the Robber" may only trace a swap.
  const isStale = PAST.test(letters) && CHANGED.test(isWolf ? statement : after);
  const isTracing =
    kind === "holds" && !isWolf && (PAST.test(letters) || (negations ? seats.length > 1 : role !== NOT_A_WOLF));
  // Loose words beside an opinion may change it: "I was voting Ada".
  const isHemmed = /glue|mention|card|aside|look|place/.test(clause.kinds);
  const sure = phrase.sure && negations < 2 && !isStale && !isTracing && !isHemmed && !TAKEN_BACK.test(after);
  return seats.map((seat) => {
    const guess = guessOpinion(isAgainst, seat, sure);
    const isEcho = previous
      ?.at(-1)
      ?.facts.some((fact) => fact.kind === guess.fact.kind && "seat" in fact && fact.seat === seat);
    return rival === undefined || rival === speaker || isEcho
      ? guess
      : { ...guess, sure: false, or: opinion(isAgainst, rival) };
  });
}

/** A phrase that names a player and is not understood probably leans as the words around it do. */
function hunchIn({ tokens, seats }: Phrase, letters: string): Guess[] {
  const isAgainst = (AGAINST.test(letters) || !FOR.test(letters)) === (negationsIn(letters) % 2 === 0);
  const named = seats.length > 0 ? seats : (tokens.find((token) => token.seats.length > 0)?.seats ?? []);
  return named.map((seat) => guessOpinion(isAgainst, seat, false));
}

/** The opinions and questions in the phrases that the speaker's night left over. The last word on a player stands. */
export function takeStances(left: Phrase[], phrases: Phrase[], context: SpeechContext): Guess[] {
  const statement = phrases.map(({ letters }) => letters).join("");
  const stancesOf = (phrase: Phrase): Guess[] => {
    const { kind, sure, seats, letters, after } = phrase;
    if (kind === "question") return askedIn(phrase, phrases, context);
    if (/accuses|trusts|clean|holds/.test(kind)) return opinionsIn(phrase, statement, context);
    if (/^(ditto|yes|no)$/.test(kind)) return phrase === phrases[0] ? replyIn(phrase, context) : [];
    if (kind === "circle" && !negationsIn(letters)) return [{ fact: { kind }, sure: sure && !TAKEN_BACK.test(after) }];
    const isAnswer = kind === "mention" && phrases.length === 1 && questionTo(context)?.topic === "vote";
    return isAnswer ? seats.map((seat) => guessOpinion(true, seat, sure)) : [];
  };
  const found = left.flatMap(stancesOf);
  // One hunch is enough, and only where nothing else is in doubt.
  const loose = left.find(
    ({ kind, tokens }) =>
      /mention|aside|look|rob|give|supposes|reports/.test(kind) && tokens.some(({ seats }) => seats.length > 0),
  );
  if (loose && found.every(({ sure }) => sure)) {
    const hunches = hunchIn(loose, left.map(({ letters }) => letters).join(""));
    // "Ada, walk us through your night" may be a request.
    const whole = { ...loose, letters: statement, tokens: phrases.flatMap(({ tokens }) => tokens) };
    const [request] = loose.tokens[0]?.isAddressed ? askedIn(whole, phrases, context) : [];
    found.push(...(request ? [{ ...request, sure: false, or: hunches[0]?.fact }] : hunches));
  }

  const stances = new Map<string, Guess>();
  for (const guess of found) {
    const { fact } = guess;
    const seat = "seat" in fact ? fact.seat : undefined;
    const key = `${/accuses|trusts/.test(fact.kind) || fact.kind} ${seat}`;
    const isWeaker = !guess.sure || (fact.kind === "asks" && !fact.topic);
    if (seat !== context.speaker && !(isWeaker && stances.has(key))) stances.set(key, guess);
  }
  return [...stances.values()];
}
