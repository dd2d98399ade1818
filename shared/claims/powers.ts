import { CARDS, ONE_NIGHT_ROLES } from "../one-night/roles/index.ts";
import { type Shape, shapesOf } from "../one-night/shapes.ts";
import type { Role } from "../roles.ts";
import type { Fact, SpeechContext } from "./facts.ts";

type Game = Pick<SpeechContext, "game" | "roles">;

const ONE_NIGHT = new Map<Role, Shape[]>(ONE_NIGHT_ROLES.map((role) => [role, shapesOf(role)]));

/** Classic's roles have no module to run. Each of these can be told once for every night of the game. */
const CLASSIC = new Map<Role, Shape[]>([
  ["werewolf", [["partner"]]],
  ["doctor", [["protected"]]],
  ["seer", [["saw"]]],
]);

/** What a player has been seen to be when Classic's Seer finds no wolf. */
export const NOT_A_WOLF: Role = "villager";

export const sidesWithWolves = (role: Role): boolean =>
  CARDS.some(({ name, team }) => name === role && team === "wolves");

/** The forms that a role's night can take in this game. */
export const shapesIn = ({ game }: Game, role: Role): Shape[] =>
  (game === "classic" ? CLASSIC : ONE_NIGHT).get(role) ?? [[]];

const stancesIn = ({ game }: Game): Fact["kind"][] => [
  "accuses",
  "trusts",
  "asks",
  "asks-all",
  ...(game === "classic" ? [] : (["circle"] as const)),
];

/** The kinds of fact that can be stated in this game. */
export const kindsIn = (context: Game): Set<Fact["kind"]> =>
  new Set(["dealt", ...context.roles.flatMap((role) => shapesIn(context, role).flat()), ...stancesIn(context)]);

/** Whether a kind is one of those, without listing them all. */
export const canState = (context: Game, kind: Fact["kind"]): boolean =>
  kind === "dealt" ||
  stancesIn(context).includes(kind) ||
  context.roles.some((role) => shapesIn(context, role).some((shape) => shape.some((each) => each === kind)));
