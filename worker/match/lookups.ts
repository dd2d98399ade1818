import type { SpeechContext } from "../../shared/claims/facts.ts";
import type { Seat } from "../../shared/seats.ts";
import type { MemberId, Viewer } from "../../shared/views.ts";
import { GAMES, type GameKit } from "../games.ts";
import type { Turn } from "../rules/rule-set.ts";
import type { Game, Key, Match, Member } from "./state.ts";

export const rulesOf = (game: Game): GameKit["rules"] => GAMES[game.mode].rules;

let lastAsked: { state: unknown; turn: Turn | null } | undefined;

/** One event asks this many times over, and a rule set's state never changes in place. */
export function turnOf(game: Game): Turn | null {
  if (!lastAsked || lastAsked.state !== game.state)
    lastAsked = { state: game.state, turn: rulesOf(game).turn(game.state) };
  return lastAsked.turn;
}

export const namesAt = (game: Game): string[] => game.seats.map(({ name }) => name);

export const speechContextOf = (game: Game, speaker: Seat): SpeechContext => ({
  names: namesAt(game),
  speaker,
  roles: rulesOf(game).roles(game.state),
});

export const runningGame = ({ game }: Match): Game | null => (game && !game.over ? game : null);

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
  const seat = game.seats.findIndex((place) => place.member === member.id);
  return seat === -1 ? null : seat;
}

export function viewerOf(game: Game | null, member: Member): Viewer {
  if (game?.moderator === member.id) return { kind: "moderator" };
  const seat = game && seatOf(game, member);
  return seat === null ? { kind: "spectator" } : { kind: "seat", seat };
}

export const takesPart = (game: Game, member: Member): boolean => viewerOf(game, member).kind !== "spectator";

export const isSeatSilenced = (game: Game, seat: Seat): boolean => rulesOf(game).isSilenced(game.state, seat);

export function isSilenced(match: Match, member: Member): boolean {
  const game = runningGame(match);
  const seat = game && seatOf(game, member);
  return game !== null && seat !== null && isSeatSilenced(game, seat);
}

/** Whether this is a watcher whose name must not reach the table. */
export function isHidden(match: Match, member: Member): boolean {
  const game = runningGame(match);
  return game !== null && rulesOf(game).hidesWatchers && !takesPart(game, member);
}

/** Whether what this person does may reach the table. */
export const mayBeHeard = (match: Match, member: Member): boolean =>
  !isSilenced(match, member) && !isHidden(match, member);

/** Whether someone has a say in what is happening: anyone between games, and otherwise the living and the moderator. */
export function hasVoice(match: Match, member: Member): boolean {
  const game = runningGame(match);
  return !member.left && (!game || (takesPart(game, member) && !isSilenced(match, member)));
}

export function isNight(match: Match): boolean {
  const game = runningGame(match);
  return game !== null && turnOf(game)?.night === true;
}

/** What an action must name to count. It holds the game's number, so nothing meant for one game lands in the next. */
export const turnName = (match: Match): string => `${match.game?.number ?? 0}:${match.game?.clock?.id ?? "lobby"}`;

export const isTurnOf = (game: Game, turn: string | null): boolean => turn?.startsWith(`${game.number}:`) === true;
