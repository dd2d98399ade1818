import type { Seat } from "../seats.ts";
import { type Clue, isPast } from "./clues.ts";
import { findDealt } from "./dealt.ts";
import type { Evidence } from "./evidence.ts";
import type { NightFact, SpeechContext } from "./facts.ts";
import { isClassic, shapesIn } from "./powers.ts";
import type { ClueKind } from "./rule.ts";

const OWN_CARDS: readonly ClueKind[] = ["now", "became", "woke", "got", "am", "bare", "card", "dealt"];
const RESULTS: readonly ClueKind[] = ["card", "got", "bare", "saw", "holds", "held", "clean"];

const namesOne = ({ seats }: Clue): boolean => seats.length === 1;

const hasCenter = (setting: SpeechContext): boolean => !isClassic(setting);

function centerCards(clues: Evidence, most: number): NightFact[] {
  return clues
    .looseCards()
    .slice(0, most)
    .flatMap(({ role }) => (role ? [{ kind: "center", role }] : []));
}

/** Pairs each player whom a Seer names with the card that follows. */
function visions(clues: Evidence, setting: SpeechContext): NightFact[] {
  const classic = !hasCenter(setting);
  const looked = clues.find(["looked"], namesOne);
  const facts: NightFact[] = [];
  const used = new Set<Clue>();
  let targets: readonly Seat[] = [];
  for (const clue of clues.left) {
    const namesTarget = clue.kind === "looked" || clue.kind === "saw" || (clue.kind === "target" && !looked);
    if (namesTarget && !clue.negated && clue.seats.length > 0) targets = clue.seats;
    const noWolf = clue.kind === "clean" ? !clue.negated : clue.negated && clue.role === "werewolf";
    const role = noWolf && classic ? "villager" : clue.negated ? undefined : clue.role;
    if (!role || !RESULTS.includes(clue.kind) || clue.mood === "hedged") continue;
    const seats = clue.seats.length > 0 ? clue.seats : targets;
    const isTarget = seats.length > 0 && seats.every((seat) => targets.includes(seat) || looked?.seats.includes(seat));
    const isNews = clue.mood === "asserted" && seats.length > 0 && (classic || !looked);
    if (!(isTarget || isNews) || (!classic && seats.length > 1)) continue;
    for (const seat of seats) facts.push({ kind: "saw", seat, role });
    used.add(clue);
    targets = [];
    if (!classic) break;
  }
  clues.left = clues.left.filter((clue) => !used.has(clue));
  return facts;
}

/** Whom the Robber robbed, and the card that came of it. */
function theft(clues: Evidence): NightFact[] {
  const victim = clues.find(["robbed", "target", "looked", "held", "mention"], namesOne);
  const [seat] = victim?.seats ?? [];
  const next = victim && clues.left[clues.left.indexOf(victim) + 1];
  const isLoot = (clue: Clue): boolean => {
    if (!clue.role || clue.plural || clue.mood === "hedged") return false;
    if (clue.seats.length > 0) return clue.seats[0] === seat && clue.role !== "robber";
    // The Robber's own card comes up often; it is the loot only when it is said to be.
    if (clue.role === "robber") return clue === next && (clue.kind === "now" || clue.kind === "card");
    return clue.kind !== "card" || seat !== undefined;
  };
  const loot = clues.take(clues.find(["robbed", ...OWN_CARDS, "held", "saw", "holds"], isLoot))?.role;
  const isRobbed = loot || victim?.kind === "robbed" || (victim?.kind === "target" && !clues.find(["asks", "skipped"]));
  const facts: NightFact[] = seat !== undefined && isRobbed ? [{ kind: "robbed", seat }] : [];
  return loot ? [...facts, { kind: "now", role: loot }] : facts;
}

/** A night's story, picked out of the clues, by the first kind of fact that the role can tell. */
const STORIES: Partial<Record<NightFact["kind"], (clues: Evidence, setting: SpeechContext) => NightFact[]>> = {
  partner(clues, setting) {
    const partners = clues.all(["partner", "alike"]);
    const hinted = clues.find(
      ["held", "saw"],
      ({ kind, role, seats }) => seats.length > 0 && (role ? role === "werewolf" : kind === "saw"),
    );
    if (partners.length === 0 && hinted && clues.take(hinted)) partners.push(hinted);
    if (partners.length > 0) return partners.flatMap(({ seats }) => seats.map((seat) => ({ kind: "partner", seat })));
    return hasCenter(setting) && clues.find(["center", "looked", "saw"]) ? centerCards(clues, 1) : [];
  },
  saw(clues, setting) {
    const inCenter = hasCenter(setting) && clues.find(["center"]) && !clues.find(["looked", "saw"], namesOne);
    const seen = inCenter ? [] : visions(clues, setting);
    if (seen.length > 0 || !hasCenter(setting)) return seen;
    const cards = centerCards(clues, 2);
    return inCenter || (cards.length === 2 && clues.find(["looked", "saw"])) ? cards : [];
  },
  robbed: theft,
  swapped(clues) {
    const [a, b] =
      clues.find(["swapped", "robbed", "target", "mention"], ({ seats }) => seats.length === 2)?.seats ?? [];
    return a === undefined || b === undefined ? [] : [{ kind: "swapped", seats: [Math.min(a, b), Math.max(a, b)] }];
  },
  now(clues) {
    const isNews = ({ kind, role, plural }: Clue): boolean =>
      !plural && role !== undefined && (role !== "insomniac" || (kind !== "am" && kind !== "dealt"));
    const woke = clues.find(
      OWN_CARDS.filter((kind) => kind !== "card"),
      isNews,
    );
    const role = woke?.role ?? (clues.find(["unchanged"]) ? "insomniac" : clues.find(["card"], isNews)?.role);
    return role ? [{ kind: "now", role }] : [];
  },
  protected: (clues) =>
    clues.all(["protected", "target"]).flatMap(({ seats }) => seats.map((seat) => ({ kind: "protected", seat }))),
};

/** The speaker's account of their night. Takes the clues that it uses. */
export function tellStory(clues: Evidence, setting: SpeechContext): NightFact[] {
  const role = findDealt(clues, setting.roles);
  if (!role) {
    if (!hasCenter(setting)) return [];
    const now = clues.find(["now"])?.role;
    if (now) return [{ kind: "now", role: now }];
    return clues.find(["center"]) && clues.find(["looked", "saw"], isPast) ? centerCards(clues, 1) : [];
  }
  const kinds = shapesIn(setting, role).flat();
  const facts = STORIES[kinds[0] ?? "dealt"]?.(clues, setting) ?? [];
  if (facts.length === 0 && kinds.includes("skipped") && kinds[0] !== "partner" && clues.find(["skipped"]))
    facts.push({ kind: "skipped" });
  // One fact about each player; the last one stands.
  const distinct = new Map(facts.map((fact, index) => ["seat" in fact ? `seat ${fact.seat}` : index, fact]));
  return [{ kind: "dealt", role }, ...distinct.values()];
}
