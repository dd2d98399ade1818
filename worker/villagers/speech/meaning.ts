import type { Fact, NightFact } from "../../../shared/claims/facts.ts";
import { cardOf, isWolf, ONE_NIGHT_ROLES } from "../../../shared/one-night/roles/index.ts";
import type { Point } from "../../../shared/remarks.ts";
import { at } from "../../../shared/seats.ts";

/** What the table hears in a point. Facts follow from the key, so a villager's words and facts cannot differ. */
export function factsIn(point: Point): Fact[] {
  switch (point.key) {
    case "dealt":
    case "began":
    case "restate":
    case "counter":
    case "plead":
      return [{ kind: "dealt", role: point.role }];
    case "skipped":
      return [{ kind: "skipped" }];
    case "saw":
    case "copied":
      return [{ kind: point.key, seat: point.who, role: point.role }];
    case "cleared":
      return [{ kind: "saw", seat: point.who, role: "villager" }];
    case "center":
      return point.roles.map((role) => ({ kind: "center", role }));
    case "peeked":
      return [{ kind: "center", role: point.role, card: point.card }];
    case "peekedTwo":
      return point.roles.map((role, index) => ({ kind: "center", role, card: at(point.cards, index) }));
    case "took":
      return [{ kind: "robbed", seat: point.who }];
    case "robbed":
      return [
        { kind: "robbed", seat: point.who },
        { kind: "now", role: point.role },
      ];
    case "woke":
    case "unchanged":
      return [{ kind: "now", role: point.role }];
    case "swapped":
      return [{ kind: "swapped", seats: [Math.min(point.who, point.other), Math.max(point.who, point.other)] }];
    case "drank":
      return [{ kind: "drank", card: point.card }];
    case "gave":
    case "protected":
      return [{ kind: point.key, seat: point.who }];
    case "kept":
      return [{ kind: "gave", seat: point.who }];
    case "met":
    case "shown":
      return point.group.map((seat) => ({ kind: "partner", seat }));
    case "denounce":
    case "suspect":
    case "lean":
    case "liar":
    case "vote":
    case "rethink":
    case "stillVote":
    case "agree":
    case "giveWay":
      return [{ kind: "accuses", seat: point.who }];
    case "trust":
      return [{ kind: "trusts", seat: point.who }];
    case "askRole":
    case "askToType":
      return [{ kind: "asks", seat: point.who, topic: "role" }];
    case "askNight":
      return [{ kind: "asks", seat: point.who, topic: "night" }];
    case "askVote":
      return [{ kind: "asks", seat: point.who, topic: "vote" }];
    case "circle":
    case "joinCircle":
      return [{ kind: "circle" }];
    default:
      return [];
  }
}

/** What a story's facts come to, which decides how each of them is put. */
interface Telling {
  keptCard: boolean;
  /** It sides with the wolves without being one, so those whom it saw did not see it. */
  unseen: boolean;
}

function tellingOf(facts: readonly NightFact[]): Telling {
  const [dealt, copied] = (["dealt", "copied"] as const).map((kind) =>
    ONE_NIGHT_ROLES.find((role) => facts.some((fact) => fact.kind === kind && "role" in fact && fact.role === role)),
  );
  const played = copied ?? dealt;
  const moved = facts.some(
    (fact) => fact.kind === "robbed" || fact.kind === "drank" || (fact.kind === "now" && fact.role !== dealt),
  );
  return {
    // Nobody owns up to a wolf's card while they think that they still hold it.
    keptCard: !moved && !(dealt && isWolf(dealt)),
    unseen: played !== undefined && cardOf(played).team === "wolves" && !isWolf(played),
  };
}

function pointFor(fact: NightFact, { keptCard, unseen }: Telling): Point {
  switch (fact.kind) {
    case "dealt":
      return { key: keptCard ? "dealt" : "began", role: fact.role };
    case "now":
      return { key: keptCard ? "unchanged" : "woke", role: fact.role };
    case "robbed":
      return { key: "took", who: fact.seat };
    case "swapped":
      return { key: "swapped", who: fact.seats[0], other: fact.seats[1] };
    case "drank":
      return { key: "drank", card: fact.card };
    case "gave":
    case "protected":
      return { key: fact.kind, who: fact.seat };
    case "saw":
    case "copied":
      return { key: fact.kind, who: fact.seat, role: fact.role };
    case "center":
      return fact.card === undefined
        ? { key: "center", roles: [fact.role] }
        : { key: "peeked", card: fact.card, role: fact.role };
    case "partner":
      return { key: unseen ? "shown" : "met", group: [fact.seat] };
    case "skipped":
      return { key: "skipped" };
  }
}

/** Two points that make one sentence, if they do. */
function joined(last: Point, next: Point): Point | null {
  if (last.key === "took" && next.key === "woke") return { key: "robbed", who: last.who, role: next.role };
  if (last.key === "center" && next.key === "center") return { ...last, roles: [...last.roles, ...next.roles] };
  if (last.key === "peeked" && next.key === "peeked") {
    return { key: "peekedTwo", cards: [last.card, next.card], roles: [last.role, next.role] };
  }
  return "group" in last && "group" in next ? { ...last, group: [...last.group, ...next.group] } : null;
}

/** A night, true or not, as points that carry exactly these facts. */
export function tell(facts: readonly NightFact[]): Point[] {
  const telling = tellingOf(facts);
  const points: Point[] = [];
  for (const fact of facts) {
    const [last, next] = [points.at(-1), pointFor(fact, telling)];
    const both = last && joined(last, next);
    if (both) points.splice(-1, 1, both);
    else points.push(next);
  }
  return points;
}
