import type { Turn } from "../rules/rule-set.ts";
import { isPhoneless, isSeatDead, rulesOf, runningGame, seatOf, turnOf } from "./lookups.ts";
import type { Game, Match, Member } from "./state.ts";

/** What a member may do, and what others may see of them. Their seat's own secrets are the rule set's business. */
export interface Standing {
  /** Has a seat in the running game or moderates it, and may send it moves. */
  plays: boolean;
  /** Has a say: may move the game on, vouch for a living player's new device and, as host, remove the absent. */
  decides: boolean;
  /** What they do may reach the table. Anyone else is host only while no such member is connected. */
  heard: boolean;
  /** Others are told that they are in the room. */
  listed: boolean;
  /** Is out of the game: cannot rename, and shares the further village of the dead. */
  dead: boolean;
  /** Is shown, and may answer, requests for the seats of the dead. */
  vouchesForDead: boolean;
  /** When others see their connection drop or return. At night it could be taken for a role. */
  presence: "always" | "by-day" | "never";
}

// biome-ignore format: a table
const STANDINGS = {
  betweenGames:  { plays: false, decides: true,  heard: true,  listed: true,  dead: false, vouchesForDead: false, presence: "always" },
  moderator:     { plays: true,  decides: true,  heard: true,  listed: true,  dead: false, vouchesForDead: true,  presence: "always" },
  living:        { plays: true,  decides: true,  heard: true,  listed: true,  dead: false, vouchesForDead: false, presence: "by-day" },
  dead:          { plays: true,  decides: false, heard: false, listed: true,  dead: true,  vouchesForDead: true,  presence: "never" },
  watcher:       { plays: false, decides: false, heard: true,  listed: true,  dead: false, vouchesForDead: false, presence: "by-day" },
  hiddenWatcher: { plays: false, decides: false, heard: false, listed: false, dead: false, vouchesForDead: false, presence: "never" },
} satisfies Record<string, Standing>;

function rowOf(game: Game | null, member: Member): Standing {
  if (!game) return STANDINGS.betweenGames;
  if (game.moderator === member.id) return STANDINGS.moderator;
  const seat = seatOf(game, member);
  if (seat !== null) return isSeatDead(game, seat) ? STANDINGS.dead : STANDINGS.living;
  return rulesOf(game).hidesWatchers ? STANDINGS.hiddenWatcher : STANDINGS.watcher;
}

/** Someone who has pressed Exit keeps their row, but has no say until they come back. */
export function standingOf(match: Match, member: Member): Standing {
  const row = rowOf(runningGame(match), member);
  return member.left ? { ...row, decides: false, vouchesForDead: false } : row;
}

/** Whether others are shown this member as being in the room. The dead stay as they were when they died. */
export function isShownHere(match: Match, member: Member): boolean {
  const { listed, dead } = standingOf(match, member);
  if (!dead) return listed && !member.left;
  return match.game?.seats.find((seat) => seat.member === member.id)?.playedBy !== "villager";
}

/** Whether `other` is someone else who is shown here and has a device. */
export const isCompanyFor = (match: Match, member: Member, other: Member): boolean =>
  other !== member && !isPhoneless(other) && isShownHere(match, other);

/** The match at one moment, with what every check asks of it. It is out of date once the match has changed. */
export interface Situation {
  match: Match;
  /** The running game. */
  game: Game | null;
  turn: Turn | null;
}

export function situationOf(match: Match): Situation {
  const game = runningGame(match);
  return { match, game, turn: game && turnOf(game) };
}

/** One member in a situation. Commands are checked against it, and views are built from it. */
export interface MemberContext extends Situation {
  member: Member;
  standing: Standing;
}

export const contextOf = ({ match, game, turn }: Situation, member: Member): MemberContext => ({
  match,
  game,
  turn,
  member,
  standing: standingOf(match, member),
});

/** One person alone has no fellow player to hide from. Their night can wait for ever, so watchers must see them go. */
export const isSharedNight = ({ game, turn }: Situation): boolean =>
  turn?.night === true && (game?.seats.filter(({ member }) => member !== null).length ?? 0) > 1;

/** Whether others are being shown this standing's true presence just now. */
export const showsPresence = ({ presence }: Standing, sharedNight: boolean): boolean =>
  presence === "always" || (presence === "by-day" && !sharedNight);
