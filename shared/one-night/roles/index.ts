import { at } from "../../seats.ts";
import { apprenticeSeer } from "./apprentice-seer.ts";
import { doppelganger } from "./doppelganger.ts";
import { dreamWolf } from "./dream-wolf.ts";
import { drunk } from "./drunk.ts";
import { hunter } from "./hunter.ts";
import { insomniac } from "./insomniac.ts";
import { mason } from "./mason.ts";
import { minion } from "./minion.ts";
import { mysticWolf } from "./mystic-wolf.ts";
import { robber } from "./robber.ts";
import type { NightRole } from "./role.ts";
import { seer } from "./seer.ts";
import { tanner } from "./tanner.ts";
import { troublemaker } from "./troublemaker.ts";
import { villager } from "./villager.ts";
import { werewolf } from "./werewolf.ts";
import { witch } from "./witch.ts";

/** The one list of roles, in the order of the night. */
const LIST = [
  doppelganger,
  werewolf,
  dreamWolf,
  mysticWolf,
  minion,
  mason,
  seer,
  apprenticeSeer,
  robber,
  witch,
  troublemaker,
  drunk,
  insomniac,
  hunter,
  tanner,
  villager,
];

export type OneNightRole = (typeof LIST)[number]["name"];
export type Card = NightRole<OneNightRole>;

export const CARDS: readonly Card[] = LIST;
export const ONE_NIGHT_ROLES: readonly OneNightRole[] = CARDS.map(({ name }) => name);

export const cardOf = (role: OneNightRole): Card => at(CARDS, ONE_NIGHT_ROLES.indexOf(role));

export const isWolf = (role: OneNightRole): boolean => cardOf(role).isWolf;
