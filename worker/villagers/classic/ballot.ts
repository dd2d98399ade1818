import { sideOf } from "../../../shared/classic/deck.ts";
import { countAt, majorityOf, targetOf } from "../../../shared/classic/history.ts";
import type { Hour } from "../../../shared/classic/view.ts";
import type { Point } from "../../../shared/remarks.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { groundsAgainst } from "./grounds.ts";
import { type ClassicMind, isPerson } from "./notes.ts";
import { findingsOf, hasCase, type Outlook, packmatesOf, seemsHonest, styleOf } from "./outlook.ts";
import { hasNews, strongerChoices, type Urge } from "./urges.ts";

/** How much better another choice must look before news moves a ballot. */
const SECOND_THOUGHTS = 0.8;

export interface Ballot {
  target: Seat;
  /** "settled" is giving way so that the day can end. */
  why: "first" | "rethought" | "settled";
}

const decides = ({ view }: ClassicMind, target: Seat): boolean =>
  countAt(view.ballots, target) + 1 >= majorityOf(view.living.length);

/** A villager will not be dragged by people into hanging someone it trusts. Among villagers alone, the day must end. */
function holdsOut({ view }: ClassicMind, outlook: Outlook, target: Seat): boolean {
  const ledByPeople = view.ballots.some((ballot) => ballot.target === target && isPerson(view, ballot.seat));
  return ledByPeople && seemsHonest(outlook, target);
}

function wish(mind: ClassicMind, outlook: Outlook, urge: Urge | "answer", hour: Hour): Ballot | null {
  const own = targetOf(mind.view.ballots, mind.seat);
  const [target] = outlook.wanted;
  if (target === undefined) return null;
  if (own === null) {
    const waits = hour === "noon" && styleOf(mind) === "detective" && !hasCase(outlook, target);
    return waits ? null : { target, why: "first" };
  }
  const speaking = hasNews(mind) || urge === "answer";
  const gain = at(outlook.appetite, target) - at(outlook.appetite, own);
  if (speaking && gain > SECOND_THOUGHTS) return { target, why: "rethought" };
  if (urge !== "settle") return null;
  const choices = strongerChoices(mind);
  const next = outlook.wanted.find((seat) => choices.includes(seat) && !holdsOut(mind, outlook, seat));
  return next === undefined ? null : { target: next, why: "settled" };
}

/** The ballot to cast now, if any. The deciding one waits for the evening. */
export function ballotOf(mind: ClassicMind, outlook: Outlook, urge: Urge | "answer", hour: Hour): Ballot | null {
  const ballot = hour === "morning" ? null : wish(mind, outlook, urge, hour);
  const mayDecide = hour === "evening" && (urge === "vote" || urge === "settle");
  return ballot && (mayDecide || !decides(mind, ballot.target)) ? ballot : null;
}

/** Why it really votes so. Only the Battle report tells this, so it may give the villager's card away. */
export function reasonFor(mind: ClassicMind, outlook: Outlook, { target: who, why }: Ballot): Point[] {
  const { own } = mind.view;
  if (own && sideOf(own.card) === "wolves")
    return [{ key: packmatesOf(mind).includes(who) ? "forCover" : "forWolves", who }];
  if (findingsOf(mind, true).includes(who)) return [{ key: "saw", who, role: "werewolf" }];
  return why === "settled" ? [{ key: "giveWay", who }] : groundsAgainst(mind, outlook, who).slice(0, 1);
}
