import { cardOf, ONE_NIGHT_ROLES } from "./one-night/roles/index.ts";

/** Every card that a player can name: those of One Night, and the one that only Classic has. */
export const ROLES = [...ONE_NIGHT_ROLES, "doctor"] as const;
export type Role = (typeof ROLES)[number];
export type ByRole<T> = Record<Role, T>;

export type Team = "village" | "wolves";

export const ROLE_NAMES: ByRole<string> = {
  doppelganger: "Doppelgänger",
  werewolf: "Werewolf",
  "dream-wolf": "Dream Wolf",
  "mystic-wolf": "Mystic Wolf",
  minion: "Minion",
  mason: "Mason",
  seer: "Seer",
  "apprentice-seer": "Apprentice Seer",
  robber: "Robber",
  witch: "Witch",
  troublemaker: "Troublemaker",
  drunk: "Drunk",
  insomniac: "Insomniac",
  hunter: "Hunter",
  tanner: "Tanner",
  villager: "Villager",
  doctor: "Doctor",
};

/** "a Villager", but "the Seer": a deck holds only one. */
export const aCard = (card: Role): string =>
  `${card !== "doctor" && cardOf(card).copies > 1 ? "a" : "the"} ${ROLE_NAMES[card]}`;

export const pluralOf = (card: Role): string => `${ROLE_NAMES[card].replace(/f$/, "ve").replace(/ch$/, "che")}s`;

export const copiesOf = (role: Role, cards: readonly (Role | undefined)[]): number =>
  cards.filter((card) => card === role).length;
