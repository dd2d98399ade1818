import type { Fact, NightFact } from "../../../shared/claims/facts.ts";
import { shapesIn } from "../../../shared/claims/powers.ts";
import { cardOf, ONE_NIGHT_ROLES, type OneNightRole } from "../../../shared/one-night/roles/index.ts";
import type { Shape } from "../../../shared/one-night/shapes.ts";
import type { Role } from "../../../shared/roles.ts";
import type { Seat } from "../../../shared/seats.ts";

/** A part of a night other than the card that was dealt. */
export type Detail = Exclude<NightFact, { kind: "dealt" | "protected" }>;
type DetailOf<Kind extends Detail["kind"]> = Extract<Detail, { kind: Kind }>;

/** One account of one seat's night: what it knows, or what it says. Any part may be left out, even the role. */
export interface Story {
  role: OneNightRole | null;
  details: Detail[];
}

export const shapesFor = (role: Role): Shape[] => shapesIn({ game: "one-night", roles: ONE_NIGHT_ROLES }, role);

const KINDS: ReadonlySet<string> = new Set(ONE_NIGHT_ROLES.flatMap(shapesFor).flat());

const isDetail = (fact: Fact): fact is Detail => KINDS.has(fact.kind);

export const detailsOf = <Kind extends Detail["kind"]>(story: Story | undefined, kind: Kind): DetailOf<Kind>[] =>
  story?.details.filter((detail): detail is DetailOf<Kind> => detail.kind === kind) ?? [];

export const factsOf = ({ role, details }: Story): NightFact[] =>
  role ? [{ kind: "dealt", role }, ...details] : details;

const asCard = (role: Role | null | undefined): OneNightRole | undefined =>
  ONE_NIGHT_ROLES.find((each) => each === role);

/** Whether a detail names a wolf's card. */
export const isOfWolf = (detail: Detail): boolean =>
  "role" in detail && ONE_NIGHT_ROLES.some((role) => role === detail.role && cardOf(role).isWolf);

/** The role that the teller played: the one that it copied, or else the one that it was dealt. */
export const playedIn = (story: Story | undefined): OneNightRole | undefined =>
  asCard(detailsOf(story, "copied")[0]?.role ?? story?.role);

/** The last card that the teller knew for its own. */
export function heldIn(story: Story | undefined, teller: Seat): OneNightRole | undefined {
  const [taken] = detailsOf(story, "gave")[0]?.seat === teller ? detailsOf(story, "center") : detailsOf(story, "now");
  return asCard(taken?.role) ?? playedIn(story);
}

/** Whether a story leaves out its role, or a night that its role must have had. */
export const isVague = ({ role, details }: Story): boolean =>
  !role || (details.length === 0 && shapesFor(role).every(({ length }) => length > 0));

/** Whether the teller owns up to a card that is not on the Village team. */
export function isConfession(story: Story | undefined, teller: Seat): boolean {
  const held = heldIn(story, teller);
  return held !== undefined && cardOf(held).team !== "village";
}

/** The seats whose cards this story moves. */
export const movedIn = (story: Story | undefined, teller: Seat): Seat[] =>
  (story?.details ?? []).flatMap((detail) => {
    if (detail.kind === "swapped") return detail.seats;
    if (detail.kind === "robbed") return [teller, detail.seat];
    if (detail.kind === "gave") return [detail.seat];
    return detail.kind === "drank" ? [teller] : [];
  });

/** The card that this story says lay at another seat. */
export function cardNamed(story: Story | undefined, seat: Seat): OneNightRole | undefined {
  const [look] = [...detailsOf(story, "copied"), ...detailsOf(story, "saw")].filter((each) => each.seat === seat);
  const [taken] = detailsOf(story, "robbed")[0]?.seat === seat ? detailsOf(story, "now") : [];
  return asCard((look ?? taken)?.role);
}

/** The forms that the story's night may take, if its role is this one. A copy goes on as the role that was copied. */
function shapesAs(role: OneNightRole, details: readonly Detail[], deck: readonly OneNightRole[]): Shape[] {
  const [copied] = detailsOf({ role, details: [...details] }, "copied");
  return shapesFor(role).flatMap((shape) =>
    shape.includes("copied")
      ? (copied ? [copied.role] : deck).flatMap(shapesFor).map((rest) => [...shape, ...rest])
      : [shape],
  );
}

/** Whether one night in this role can give all of these. One meeting may show several partners. */
export function canLearn(role: OneNightRole, details: readonly Detail[], deck: readonly OneNightRole[]): boolean {
  const kinds = details.map(({ kind }) => kind);
  const count = (kind: string, among: readonly string[]): number => among.filter((each) => each === kind).length;
  return shapesAs(role, details, deck).some((shape) =>
    kinds.every((kind) => (kind === "partner" ? 1 : count(kind, kinds)) <= count(kind, shape)),
  );
}

const gistOf = (detail: Detail): string => JSON.stringify(detail, ["kind", "seat", "seats", "role", "card"]);

/** Whether `fuller` says all that `detail` does. Only a center card can be told with or without its place. */
const restates = (fuller: Detail, detail: Detail): boolean =>
  gistOf(fuller) === gistOf(detail) ||
  (fuller.kind === "center" && detail.kind === "center" && detail.card === undefined && fuller.role === detail.role);

/** What is left of `details` once each of `told` has taken out one that it restates. */
function untold(details: readonly Detail[], told: readonly Detail[]): Detail[] {
  return told.reduce(
    (left, fuller) => {
      const same = left.findIndex((detail) => gistOf(detail) === gistOf(fuller));
      const index = same >= 0 ? same : left.findIndex((detail) => restates(fuller, detail));
      return left.filter((_, each) => each !== index);
    },
    [...details],
  );
}

/** Whether `fuller` says all that `story` does. */
export const bearsOut = (fuller: Story, story: Story): boolean =>
  (story.role === null || story.role === fuller.role) && untold(story.details, fuller.details).length === 0;

/** Whether two details cannot stand in one story although its role has room for both. */
const displaces = (newer: Detail, older: Detail): boolean =>
  newer.kind === "center" && older.kind === "center"
    ? newer.card !== undefined && newer.card === older.card
    : newer.kind === "partner" && older.kind === "partner";

/**
 * A seat's story after it has stated these facts. They add to an earlier story of the same role, and push out what
 * cannot stand beside them. A detail that the role could not have learned is taken for a slip of the tongue.
 */
export function storyIn(facts: readonly Fact[], deck: readonly OneNightRole[], earlier?: Story): Story | undefined {
  const named = asCard(facts.findLast((fact) => fact.kind === "dealt")?.role);
  // A Robber who took the Seer may well go on to say "I'm the Seer", and takes nothing back by it.
  const isNewCard = [...detailsOf(earlier, "now"), ...detailsOf(earlier, "copied")].some(({ role }) => role === named);
  const role = (isNewCard ? null : named) ?? earlier?.role ?? null;
  const kept = earlier && (earlier.role ?? role) === role ? earlier.details : [];

  const stated = facts.filter(isDetail);
  const news = untold(stated, kept);
  const isRetold = (older: Detail): number => Number(stated.some((each) => restates(older, each)));
  // An earlier detail goes if a new one says more, or says otherwise. Those that were told again have first claim.
  const standing = untold(kept, news).filter(
    (older) => isRetold(older) || !news.some((newer) => displaces(newer, older)),
  );
  const details: Detail[] = [];
  for (const detail of [...news, ...standing.toSorted((one, other) => isRetold(other) - isRetold(one))]) {
    const isTwice = detail.kind === "partner" && details.some((each) => restates(each, detail));
    if (!isTwice && (role ? [role] : deck).some((each) => canLearn(each, [...details, detail], deck)))
      details.push(detail);
  }
  if (!role && details.length === 0) return earlier;
  return earlier && bearsOut(earlier, { role, details }) ? earlier : { role, details };
}

/** A whole night, as the engine gives it. */
export const storyOf = (facts: readonly Fact[]): Story => ({
  role: asCard(facts.find((fact) => fact.kind === "dealt")?.role) ?? null,
  details: facts.filter(isDetail),
});
