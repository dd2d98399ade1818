import { newCode } from "../../shared/code.ts";
import type { SettingsChange } from "../../shared/commands.ts";
import { PLAYERS } from "../../shared/modes.ts";
import { faultOf } from "../../shared/one-night/deck.ts";
import type { NewMatch } from "../../shared/protocol.ts";
import { type Streams, token } from "../../shared/random.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusals.ts";
import { DEFAULT_SETTINGS, fixedPlayers, type Settings } from "../../shared/settings.ts";
import { deal } from "./deal.ts";
import { keyOf } from "./lookups.ts";
import { enroll } from "./members.ts";
import type { Draft, Match } from "./state.ts";

/** A number of seats that was left over from another game is dropped; one that was asked for is refused. */
export function changeSettings(settings: Settings, change: SettingsChange): Settings | Refusal {
  const changed = { ...settings, ...change };
  const { deck } = changed["custom-night"];
  const fault = "cards" in deck && faultOf(deck.cards);
  if (fault) return refuse(fault);

  const { min, max } = PLAYERS[changed.mode];
  const { players } = changed;
  const inRange = players === null || (players >= min && players <= max);
  if (players === null || (inRange && players === fixedPlayers(changed))) return changed;
  if (change.players === undefined) return { ...changed, players: null };
  return refuse(inRange ? "deck-size" : "bad-player-count");
}

export const emptyMatch = (settings: Settings, now: number, random: Streams): Match => ({
  code: newCode(random("tokens")),
  idempotencyKey: token(random("tokens")),
  settings,
  locked: false,
  nextId: 1,
  members: [],
  creator: null,
  host: null,
  volunteer: null,
  screens: [],
  hasScreen: false,
  claims: [],
  sentAway: [],
  notices: [],
  errands: [],
  lastActed: now,
  lobbySince: now,
  game: null,
});

/** A new match with its creator in it. Nothing runs until they connect. */
export function createMatch(request: NewMatch, code: string, now: number, random: Streams): Match | Refusal {
  const settings = changeSettings(DEFAULT_SETTINGS, request.settings);
  if (isRefusal(settings)) return settings;
  const key = keyOf(request.secret);
  const match = { ...emptyMatch(settings, now, random), code, idempotencyKey: key };
  const draft: Draft = { match, entries: [], now, random, connected: new Set() };
  const creator = enroll(draft, request.profile, [key]);
  if (isRefusal(creator)) return creator;
  match.creator = creator.id;
  match.host = creator.id;
  return (request.start ? deal(draft, [creator]) : null) ?? match;
}
