import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { SpeechContext } from "../../shared/claims/facts.ts";
import { GAME_OF } from "../../shared/modes.ts";
import type { Seat } from "../../shared/seats.ts";
import type { MemberId, Viewer } from "../../shared/views.ts";
import { GAMES, type GameKit } from "../games.ts";
import type { Turn } from "../rules/rule-set.ts";
import type { Game, Key, Match, Member } from "./state.ts";

export const rulesOf = (game: Game): GameKit["rules"] => GAMES[game.mode].rules;

export const turnOf = (game: Game): Turn | null => rulesOf(game).turn(game.state);

export const namesAt = (game: Game): string[] => game.seats.map(({ name }) => name);

export const speechContextOf = (game: Game, speaker: Seat): SpeechContext => ({
  names: namesAt(game),
  speaker,
  roles: rulesOf(game).roles(game.state),
  game: GAME_OF[game.mode],
});

export const runningGame = ({ game }: Match): Game | null => (game && !game.over ? game : null);

/** The running game, or the last one until this member has closed its result. */
export const gameShownTo = ({ game }: Match, member: Member | undefined): Game | null =>
  game?.number === member?.doneWith ? null : game;

const KEY_BYTES = 16;

/** A secret is 128 random bits, so a plain hash of the same length is as hard to undo as the secret is to guess. */
export const keyOf = (secret: string): Key => bytesToHex(sha256(utf8ToBytes(secret)).subarray(0, KEY_BYTES));

export const memberByKey = (match: Match, key: Key): Member | undefined =>
  match.members.find((member) => member.keys.includes(key));

/** Whether a device would get past the door. */
export const isAdmitted = (match: Match, key: Key): boolean =>
  match.screens.includes(key) ||
  match.members.some(({ keys, formerKeys }) => keys.includes(key) || formerKeys.includes(key));

export const memberById = (match: Match, id: MemberId | null): Member | undefined =>
  match.members.find((member) => member.id === id);

export const isPhoneless = (member: Member): boolean => member.keys.length === 0;

export const isConnected = (member: Member): boolean =>
  member.awaySince === null && !member.left && !isPhoneless(member);

/** Everyone who would be dealt in. */
export const present = (match: Match): Member[] => match.members.filter((member) => !member.left);

export function seatOf(game: Game, member: Member): Seat | null {
  const seat = game.seats.findIndex((each) => each.member === member.id);
  return seat === -1 ? null : seat;
}

export function viewerOf(game: Game | null, member: Member): Viewer {
  if (game?.moderator === member.id) return { kind: "moderator" };
  const seat = game && seatOf(game, member);
  return seat === null ? { kind: "spectator" } : { kind: "seat", seat };
}

export const isSeatDead = (game: Game, seat: Seat): boolean => rulesOf(game).isDead(game.state, seat);

/** What an action must name to count. It holds the game's number, so nothing meant for one game lands in the next. */
export const turnName = (match: Match): string => `${match.game?.number ?? 0}:${match.game?.clock?.id ?? "lobby"}`;

export const isTurnOf = (game: Game, turn: string | null): boolean => turn?.startsWith(`${game.number}:`) === true;
