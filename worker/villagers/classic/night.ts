import type { Offer } from "../../../shared/classic/view.ts";
import type { Level } from "../../../shared/modes.ts";
import { pick, type Random } from "../../../shared/random.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { type ClassicMind, isPerson } from "./notes.ts";
import { findingsOf, outlookOf, packmatesOf } from "./outlook.ts";
import { leaderOf, requestOf } from "./pack.ts";
import { trustedSeer } from "./stories.ts";

/** How often a night's choice is left to chance. */
const CARELESS: Record<Level, number> = { easy: 0.6, normal: 0.2, sharp: 0 };

/** What the pack makes of a player, added to how far the village trusts them. */
const THREAT = { seer: 3, rivalSeer: -2, doctor: 1.5, hunter: -1, accuser: 0.15, whim: 0.3 };

function best(targets: readonly Seat[], worth: (seat: Seat) => number): Seat {
  const worths = targets.map(worth);
  return at(targets, worths.indexOf(Math.max(...worths)));
}

/** The pick that a wolf falls in with: a person's latest, or else that of the AI wolf who leads. */
export function packLead(mind: ClassicMind): Seat | null {
  const { picks } = mind.view;
  const leader = leaderOf(mind);
  const byPerson = picks.findLast(({ seat }) => isPerson(mind.view, seat));
  return (byPerson ?? picks.find(({ seat }) => seat === leader && seat !== mind.seat))?.target ?? null;
}

/** The victims left to choose from, after all that people in the pack have picked or asked for. */
function preyLeft(mind: ClassicMind, { targets, chosen }: Offer): Seat[] {
  const { take, spare } = requestOf(mind);
  const unspared = targets.filter((seat) => !spare.includes(seat));
  const wishes: (Seat | null)[][] = [
    [packLead(mind)],
    take,
    unspared.filter((seat) => seat === chosen),
    unspared,
    targets,
  ];
  return wishes.map((wish) => targets.filter((seat) => wish.includes(seat))).find((some) => some.length > 0) ?? [];
}

function victim(mind: ClassicMind, targets: readonly Seat[], random: Random): Seat {
  const { notes, view, seat } = mind;
  const { suspicion } = outlookOf(mind, random);
  const pack = [seat, ...packmatesOf(mind)];
  // Killing a Seer whom a packmate disputes would show the village which of the two had lied.
  const disputed = pack.some((wolf) => view.living.includes(wolf) && at(notes.stories, wolf).role === "seer");
  const guarded =
    view.deck.some(({ role }) => role === "doctor") && !view.deaths.some(({ card }) => card.role === "doctor");
  return best(targets, (target) => {
    const { role, accused } = at(notes.stories, target);
    const asSeer = disputed ? THREAT.rivalSeer : THREAT.seer * (guarded ? random() - 0.3 : 1);
    const card = role === "doctor" || role === "hunter" ? THREAT[role] : 0;
    const hunts = accused.some((other) => pack.includes(other)) ? THREAT.accuser : 0;
    return (role === "seer" ? asSeer : card) + hunts - at(suspicion, target) + THREAT.whim * random();
  });
}

function patient(mind: ClassicMind, targets: readonly Seat[], random: Random): Seat {
  const seer = trustedSeer(mind.notes.stories, mind.view);
  if (seer !== null && targets.includes(seer)) return seer;
  const { suspicion } = outlookOf(mind, random);
  return best(targets, (target) => random() / 2 - at(suspicion, target));
}

/** A look is best spent on the likeliest wolf who is not already as good as known. */
function stranger(mind: ClassicMind, unseen: readonly Seat[], random: Random): Seat {
  const { suspicion } = outlookOf(mind, random);
  return best(unseen, (target) => random() / 20 - Math.abs(at(suspicion, target) - 0.5));
}

/** Whom to point at in a night step, or with the Hunter's gun. */
export function chooseTarget(mind: ClassicMind, offer: Offer, random: Random): Seat | null {
  const seen = [...findingsOf(mind, true), ...findingsOf(mind, false)];
  const unseen = offer.type === "kill" ? preyLeft(mind, offer) : offer.targets.filter((seat) => !seen.includes(seat));
  const targets = unseen.length > 0 ? unseen : offer.targets;
  if (targets.length <= 1) return targets[0] ?? null;
  if (offer.type === "shoot") return outlookOf(mind, random).wanted[0] ?? null;
  if (random() < CARELESS[mind.level]) return pick(random, targets);
  if (offer.type === "kill") return victim(mind, targets, random);
  return offer.type === "protect" ? patient(mind, targets, random) : stranger(mind, targets, random);
}
