import type { ClassicAction } from "../../../shared/classic/actions.ts";
import type { ClassicView, Offer } from "../../../shared/classic/view.ts";
import type { Random } from "../../../shared/random.ts";
import type { Point } from "../../../shared/remarks.ts";
import type { Seat } from "../../../shared/seats.ts";
import { templateOf } from "../speech/english/index.ts";
import { say } from "../speech/say.ts";
import type { Cue, Move, Villager } from "../villager.ts";
import { dayMoves } from "./day.ts";
import { chooseTarget, packLead } from "./night.ts";
import { blankNotes, type ClassicMind, type ClassicNotes, note, talkOf } from "./notes.ts";
import { hasPerson, leaderOf, proposal, replyTo, unanswered } from "./pack.ts";
import { dayCue } from "./urges.ts";

/** Long enough for the village to see whose card has been shown. */
const AIM_MS = 4000;

/** A wolf chooses again whenever the pick that it follows has changed. */
function isOpen(mind: ClassicMind, { type, chosen }: Offer): boolean {
  return chosen === null || (type === "kill" && (packLead(mind) ?? chosen) !== chosen);
}

function cue(mind: ClassicMind): Cue | null {
  const { phase, offer, own, can, day, hurried, picks } = mind.view;
  if (can.includes("enter")) return { key: "enter", afterMs: 0 };
  if (phase.kind === "day") return offer ? dayCue(mind, phase.hour) : null;
  if (offer?.type === "shoot") return { key: "shoot", afterMs: hurried ? 1 : AIM_MS };
  // Secret moves take no time, so that nothing can be learned from when they happen.
  const line = unanswered(mind);
  if (line) return { key: `whisper-${line.n}`, afterMs: 0 };
  if (offer && isOpen(mind, offer)) {
    return { key: `${offer.type}-${day}-${picks.map(({ seat, target }) => `${seat}>${target}`)}`, afterMs: 0 };
  }
  return phase.kind === "night" && own?.unread ? { key: `read-${own.learned.length}`, afterMs: 0 } : null;
}

/** An answer to a person in the pack, or else the first pick of the night, which is theirs to overrule. */
function whisper(mind: ClassicMind, victim: Seat | null): Move<ClassicAction>[] {
  const line = unanswered(mind);
  const opens = victim !== null && mind.view.picks.length === 0 && hasPerson(mind) && leaderOf(mind) === mind.seat;
  const points: Point[] = line ? replyTo(mind, line, victim) : opens ? proposal(mind, victim) : [];
  const worn = mind.whispers.flatMap(({ remarks = [] }) => remarks.map(templateOf));
  return points.length > 0 ? [{ type: "speak", to: "pack", ...say(mind, { ...talkOf(mind), worn }, points) }] : [];
}

function decide(mind: ClassicMind, random: Random): Move<ClassicAction>[] {
  const { phase, offer, own, can } = mind.view;
  if (can.includes("enter")) return [{ type: "enter" }];
  if (phase.kind === "day") return offer ? dayMoves(mind, phase.hour, random) : [];
  const asked = unanswered(mind) !== null;
  if (!offer || !(asked || isOpen(mind, offer))) {
    if (asked) return whisper(mind, null);
    return own?.unread ? [{ type: "gotIt", count: own.learned.length }] : [];
  }
  const target = chooseTarget(mind, offer, random);
  const words = offer.type === "kill" ? whisper(mind, target) : [];
  return target === null && offer.type !== "shoot" ? words : [...words, { type: offer.type, target }];
}

export const classicVillager: Villager<ClassicView, ClassicAction, ClassicNotes> = { blankNotes, note, cue, decide };
