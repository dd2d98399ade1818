import type { Profile } from "../../shared/commands.ts";
import { LIMITS, TIMEOUTS } from "../../shared/limits.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusals.ts";
import type { Appearance, Notice, RoomView } from "../../shared/views.ts";
import { rulesOf, seatOf, viewerOf } from "./lookups.ts";
import { makeNameDistinct, readProfile } from "./profiles.ts";
import { isCompanyFor, type MemberContext, standingOf } from "./standing.ts";
import type { Draft, Game, Key, Match, Member } from "./state.ts";

const NOTICES_KEPT = 3;
/** For each list of devices that are no longer inside. It is enough for a full room with two devices each. */
const KEYS_KEPT = 2 * LIMITS.peoplePerRoom;

export const appearanceOf = ({ name, portrait, persona, style }: Appearance): Appearance => ({
  name,
  portrait,
  persona,
  style,
});

/** Notices have a counter of their own: a shared one would skip whenever something happened in secret. */
export function announce(match: Match, kind: Notice["kind"], about: Member, was?: string): void {
  if (!standingOf(match, about).listed) return;
  const n = (match.notices.at(-1)?.n ?? 0) + 1;
  match.notices = [...match.notices, { n, kind, name: about.name, ...(was && { was }) }].slice(-NOTICES_KEPT);
}

/** The dead could signal by passing their seat from one device to another. */
export function announceSeatChange(match: Match, kind: "seat-claimed" | "claim-revoked", owner: Member): void {
  if (standingOf(match, owner).heard) announce(match, kind, owner);
}

const hasRoom = (match: Match): boolean => match.members.length < LIMITS.peoplePerRoom;

/** Those who are disconnected and could give way to a newcomer in time, longest away first. */
const absentees = (match: Match): { member: Member; since: number }[] =>
  match.members
    .flatMap((member) => {
      const isNeeded = member.id === match.creator || member.id === match.host || standingOf(match, member).plays;
      return member.awaySince === null || isNeeded ? [] : [{ member, since: member.awaySince }];
    })
    .sort((one, other) => one.since - other.since);

/** Who gives way when a full room needs a place: someone who left, or else someone long gone. Never a player. */
const spareMember = (match: Match): Member | undefined =>
  match.members.find((member) => member.left && !standingOf(match, member).plays) ??
  absentees(match).find(({ since }) => since <= (match.longGoneBefore ?? 0))?.member;

export const isFull = (match: Match): boolean => !hasRoom(match) && !spareMember(match);

/** When a full room will have a place again, because someone has been away for too long. */
export function placeFreesAt(match: Match): number | null {
  const [first] = isFull(match) ? absentees(match) : [];
  return first ? first.since + TIMEOUTS.longGone : null;
}

/** A view cannot read the clock, so the moment is stored. It has its own deadline, so no secret event brings it on. */
export function markLongGone({ match, now }: Draft): void {
  if (now >= (placeFreesAt(match) ?? Number.POSITIVE_INFINITY)) match.longGoneBefore = now - TIMEOUTS.longGone;
}

/** Someone who comes in after a game goes to the lobby, unless its result is theirs too. */
function admit(match: Match, member: Member): void {
  const spare = !hasRoom(match) && spareMember(match);
  if (spare) release(match, spare);
  if (match.game?.over && seatOf(match.game, member) === null) member.doneWith = match.game.number;
  match.members.push(member);
}

export function enroll({ match, now }: Draft, profile: Profile, keys: Key[]): Member | Refusal {
  if (isFull(match)) return refuse("full");
  const appearance = readProfile(match, profile);
  if (isRefusal(appearance)) return appearance;

  const member: Member = {
    id: match.nextId++,
    ...appearance,
    keys,
    formerKeys: [],
    deviceLink: null,
    acted: [],
    awaySince: null,
    shownAway: null,
    left: false,
    wins: 0,
    games: 0,
    lastPlayed: 0,
    doneWith: 0,
  };
  admit(match, member);
  match.lastActed = now;
  return member;
}

export function forget(match: Match, member: Member): void {
  match.members = match.members.filter((other) => other !== member);
  match.claims = match.claims.filter((request) => request.member !== member.id && !member.keys.includes(request.key));
  if (match.volunteer === member.id) match.volunteer = null;
}

/** Forgets a member, but not that their devices belong here: they can join again, lock or no lock. */
function release(match: Match, member: Member): void {
  forget(match, member);
  match.released = [...(match.released ?? []), ...member.keys].slice(-KEYS_KEPT);
}

/** They keep their seat and score, and can come back to them. Someone with nothing to come back to is forgotten. */
export function leave(match: Match, member: Member): void {
  member.left = true;
  if (match.volunteer === member.id) match.volunteer = null;
  if (member.lastPlayed === 0 && member.games === 0 && member.id !== match.creator) release(match, member);
}

/** What this member's Exit does. The command acts on it and the page words it, so the two cannot differ. */
export function exitEffect({ match, game, member, standing }: MemberContext): RoomView["onExit"] {
  if (!game) return "not-dealt";
  if (game.moderator === member.id) return "app-moderates";
  if (!standing.plays || standing.dead) return "game-goes-on";
  const isOwnSeat = game.seats.some((seat) => seat.member === member.id && seat.playedBy === "person");
  return isOwnSeat && !match.members.some((other) => isCompanyFor(match, member, other))
    ? "game-waits"
    : "villager-plays";
}

const allKeys = ({ keys, formerKeys }: Member): Key[] => [...keys, ...formerKeys];

/** Forgets a member, but leaves word at the door for their devices: where they went, or null if they were removed. */
export function sendAway(match: Match, member: Member, to: string | null): void {
  forget(match, member);
  match.sentAway = [...match.sentAway, ...allKeys(member).map((key) => ({ key, to }))].slice(-KEYS_KEPT);
  if (to === null)
    match.removed = [...(match.removed ?? []), { ...member, deviceLink: null }].slice(-LIMITS.removalsKept);
}

/** Undoes a removal. Their seat knows them by their id, so it returns to them by itself. */
export function readmit(match: Match, member: Member): Refusal | null {
  if (isFull(match)) return refuse("full");
  match.removed = match.removed?.filter((other) => other !== member);
  match.sentAway = match.sentAway.filter(({ key }) => !allKeys(member).includes(key));
  admit(match, member);
  makeNameDistinct(match, member, match.members);
  return null;
}

/** What the end of a game means for its people. A seat that an AI villager finished counts for nobody's score. */
export function closeGameFor(match: Match, game: Game): void {
  const winners = rulesOf(game).winners(game.state);
  for (const member of [...match.members, ...(match.removed ?? [])]) {
    member.formerKeys = [];
    const seat = game.seats.findIndex((each) => each.member === member.id && each.playedBy !== "villager");
    if (seat === -1) continue;
    member.games++;
    if (winners.includes(seat)) member.wins++;
  }
  if (!rulesOf(game).hidesWatchers) return;
  const watchers = match.members.filter((member) => viewerOf(game, member).kind === "spectator");
  watchers.forEach((watcher, index) => {
    const later = watchers.slice(index);
    makeNameDistinct(
      match,
      watcher,
      match.members.filter((member) => !later.includes(member)),
    );
  });
}
