import type { Fact, NightFact } from "../../../shared/claims/facts.ts";
import { ONE_NIGHT_ROLES, type OneNightRole } from "../../../shared/one-night/roles/index.ts";
import { copiesOf, type Role } from "../../../shared/roles.ts";
import type { Seat } from "../../../shared/seats.ts";

/** One account of one seat's night: what it knows, or what it says. Any detail may be left out. */
export interface Story {
  role: OneNightRole;
  /** The seat that a Seer checked or a Robber robbed, or a Wolf's partner. */
  seat?: Seat;
  /** The card that a Seer found at that seat, a Robber took or an Insomniac woke up with. */
  card?: Role;
  pair?: [Seat, Seat];
  center?: Role[];
  skipped?: true;
}

/** The story with one more detail, if its role could have learned such a thing. */
function withDetail(story: Story, fact: Fact): Story {
  const { role } = story;
  const { skipped: _, ...active } = story;
  switch (fact.kind) {
    case "saw":
      return role === "seer" ? { role, seat: fact.seat, card: fact.role } : story;
    case "robbed":
      return role === "robber" ? { ...active, seat: fact.seat } : story;
    case "partner":
      return role === "werewolf" ? { role, seat: fact.seat } : story;
    case "now":
      return role === "robber" || role === "insomniac" ? { ...active, card: fact.role } : story;
    case "swapped":
      return role === "troublemaker" ? { role, pair: fact.seats } : story;
    case "skipped":
      return role === "villager" || role === "insomniac" ? story : { role, skipped: true };
    default:
      return story;
  }
}

/** The story that these facts tell. They add to an earlier one of the same role. */
export function storyIn(facts: readonly Fact[], earlier?: Story): Story | undefined {
  const named = facts.flatMap((fact) => ONE_NIGHT_ROLES.filter((role) => fact.kind === "dealt" && fact.role === role));
  const role = named.at(-1) ?? earlier?.role;
  if (!role) return undefined;
  const story = facts.reduce(withDetail, earlier?.role === role ? earlier : { role });
  const center = facts.flatMap((fact) => (fact.kind === "center" ? [fact.role] : []));
  if (center.length === 0 || (role !== "seer" && role !== "werewolf")) return story;
  // To mention one card of two again is not to take the other back.
  if (center.length === 1 && center.every((card) => story.center?.includes(card))) return story;
  return { role, center: center.slice(0, role === "seer" ? 2 : 1).sort() };
}

export function factsOf({ role, seat, card, pair, center = [], skipped }: Story): NightFact[] {
  const facts: NightFact[] = [{ kind: "dealt", role }];
  if (seat !== undefined && role === "robber") facts.push({ kind: "robbed", seat });
  if (seat !== undefined && role === "werewolf") facts.push({ kind: "partner", seat });
  if (card)
    facts.push(role === "seer" && seat !== undefined ? { kind: "saw", seat, role: card } : { kind: "now", role: card });
  if (pair) facts.push({ kind: "swapped", seats: pair });
  if (skipped) facts.push({ kind: "skipped" });
  return [...facts, ...center.map((each): NightFact => ({ kind: "center", role: each }))];
}

/** Whether `fuller` says all that `story` does. */
export function bearsOut(fuller: Story, story: Story): boolean {
  const said = factsOf(fuller).map((fact) => JSON.stringify(fact));
  return factsOf(story).every((fact) => said.includes(JSON.stringify(fact)));
}

/** No role may pick its own seat, and no card can come from outside the deck. */
export function isPossible(story: Story, teller: Seat, deck: readonly Role[]): boolean {
  const { role, seat, card, pair, center = [] } = story;
  const cards = [role, ...center, ...(card && !(role === "insomniac" && card === role) ? [card] : [])];
  return (
    seat !== teller && !pair?.includes(teller) && cards.every((one) => copiesOf(one, cards) <= copiesOf(one, deck))
  );
}

/** The two seats whose cards this story exchanges. */
export const exchangeIn = ({ role, seat, pair }: Story, teller: Seat): [Seat, Seat] | undefined =>
  role === "robber" && seat !== undefined ? [teller, seat] : pair;

export const admitsWolf = ({ role, card }: Story): boolean =>
  role === "werewolf" || (role !== "seer" && card === "werewolf");
