import { newCode } from "../../shared/code.ts";
import type { NewMatch } from "../../shared/protocol.ts";
import { type Streams, token } from "../../shared/random.ts";
import { isRefusal, type Refusal } from "../../shared/refusals.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../shared/settings.ts";
import { deal } from "./deal.ts";
import { keyOf } from "./keys.ts";
import { enroll } from "./members.ts";
import { changeSettings } from "./settings.ts";
import type { Draft, Match } from "./state.ts";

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
