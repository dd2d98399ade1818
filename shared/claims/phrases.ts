import type { Role } from "../roles.ts";
import type { Seat } from "../seats.ts";
import type { SpeechContext } from "./facts.ts";
import { PHRASES, type PhraseKind, SCOPES } from "./grammar.ts";
import { ORDERS } from "./lexicon.ts";
import { lengthAt, pattern, spell, type Token } from "./pattern.ts";
import { tokenize } from "./tokens.ts";

/** What lies between two marks or joining words. */
interface Clause {
  /** The kinds of its phrases, with a space before each. */
  kinds: string;
  sure: boolean;
}

/** A run of tokens that one rule of the grammar took. A token that no rule takes is a phrase of the kind "stray". */
export interface Phrase {
  kind: PhraseKind | "stray";
  tokens: Token[];
  /** Its tokens, as patterns read them. */
  letters: string;
  /** The tokens after it, likewise. */
  after: string;
  /** The players whom it is about. */
  seats: Seat[];
  role: Role | undefined;
  /** Every word of its clause is accounted for. */
  sure: boolean;
  /** Whom else a pronoun in it may stand for. */
  rival: Seat | undefined;
  clause: Clause;
  sentence: number;
}

const isKind = (key: string): key is PhraseKind => key in PHRASES;

const RULES = Object.keys(PHRASES)
  .filter(isKind)
  .flatMap((kind) => {
    const scope = pattern(SCOPES[kind] ?? "", "y");
    return PHRASES[kind].map((source) => ({ kind, shape: pattern(source, "yd"), scope }));
  });

const JOINT = pattern("^[EDGE]$");
const FULL_STOP = pattern("[stop question]$");
/** These begin a clause with no mark before them: "I'm the Seer I checked Ada". */
const BEGINNING = pattern("i [VERB not] | [who wh] [VERB i]", "y");
/** What is not understood just before such a clause may be a word like "alleges", which makes it somebody else's. */
const LEADS_UP = /(stray|aside|mention glue)( glue){0,3}$/;
const CASTS_DOUBT = pattern("^[if or] | once");
/** There is no telling how far back sarcasm or "..., says Ada" reaches, so it puts the whole statement in doubt. */
const DISOWNED = pattern("scoff | comma [if say] [seat nobody] [END]");

/** The longest phrase that starts at a token. */
function phraseAt(tokens: Token[], letters: string, start: number): Omit<Phrase, "clause" | "sentence"> {
  let [rule, longest]: [(typeof RULES)[number] | undefined, number] = [undefined, 0];
  for (const each of RULES) {
    const length = lengthAt(each.shape, letters, start);
    if (length > longest) [rule, longest] = [each, length];
  }
  if (rule) rule.shape.lastIndex = start;
  const [, ...marked] = rule?.shape.exec(letters)?.indices ?? [];
  const players = marked.flatMap((span) => (span ? tokens.slice(...span) : []));
  const end = start + (longest || 1) + lengthAt(rule?.scope, letters, start + longest);
  const taken = tokens.slice(start, end);
  const own = letters.slice(start, end);
  // "Seer, check Ada" is an order from its first word.
  const verb = tokens[rule?.kind === "bare" ? end + 1 : start];
  const isOrder = verb?.tag !== "seat" && ORDERS.test(`${verb?.text}`);
  return {
    kind: rule?.kind ?? "stray",
    tokens: taken,
    letters: own,
    after: letters.slice(end),
    seats: [...new Set(players.flatMap(({ seats }) => seats))],
    role: taken.findLast(({ role }) => role)?.role,
    sure: !!rule && !isOrder && !CASTS_DOUBT.test(own),
    rival: players[0]?.rival,
  };
}

/** Leaves out what the speaker took back ("just kidding") and applies what they put right ("sorry, I mean Bram"). */
function applySecondThoughts(phrases: Phrase[]): Phrase[] {
  let kept: Phrase[] = [];
  let isCorrecting = false;
  phrases.forEach((phrase, index) => {
    const { kind, role, seats, sure } = phrase;
    if (kind === "retracts" && phrases[index + 1]?.kind !== "mention") {
      kept = kept.filter(({ sentence }) => sentence !== kept.at(-1)?.sentence);
    } else if (kind === "corrects" || kind === "retracts") isCorrecting = true;
    else if (isCorrecting && (role || seats.length > 0) && !(kind in SCOPES)) {
      isCorrecting = false;
      // A bare name or role replaces the last one, and keeps its verb.
      const isPiece = /bare|card|mention/.test(kind);
      const old = kept.findLast((each) => {
        if (role) return each.role && (isPiece || each.seats.length === seats.length);
        return isPiece ? each.seats.length > 0 : each.kind === kind;
      });
      const change = role ? { role } : { seats, sure: sure && seats.length === old?.seats.length };
      if (old) Object.assign(old, isPiece ? { sure, ...change } : phrase);
      else kept.push(phrase);
    } else kept.push(phrase);
  });
  return kept;
}

/** Divides a statement into phrases, and marks those whose clause is understood. */
export function parse(text: string, context: SpeechContext): Phrase[] {
  const tokens = tokenize(text, context);
  const letters = spell(tokens);
  const phrases: Phrase[] = [];
  const newClause = (sure = true): Clause => ({ kinds: "", sure });
  let [clause, sentence] = [newClause(), 0];
  for (let start = 0; start < tokens.length; ) {
    const phrase = phraseAt(tokens, letters, start);
    const isJoint = JOINT.test(phrase.letters);
    if (isJoint) clause = newClause();
    else if (lengthAt(BEGINNING, letters, start)) clause = newClause(!LEADS_UP.test(clause.kinds));
    if (!isJoint || phrase.kind !== "stray") {
      phrases.push({ ...phrase, clause, sentence });
      clause.kinds += ` ${phrase.kind}`;
      clause.sure &&= phrase.sure;
    }
    start += phrase.tokens.length;
    if (FULL_STOP.test(phrase.letters)) [clause, sentence] = [newClause(), sentence + 1];
  }
  const isEarnest = !DISOWNED.test(letters);
  return applySecondThoughts(phrases.map((phrase) => ({ ...phrase, sure: isEarnest && phrase.clause.sure })));
}
