import type { Profile } from "../../shared/commands.ts";
import { LIMITS } from "../../shared/limits.ts";
import { PERSONAS } from "../../shared/personas.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusals.ts";
import { at } from "../../shared/seats.ts";
import { distinctName, readName, readPersona } from "../../shared/text.ts";
import type { Appearance, Notice } from "../../shared/views.ts";
import { runningGame } from "./lookups.ts";
import { standingOf } from "./standing.ts";
import type { Draft, Key, Match, Member } from "./state.ts";

const NOTICES_KEPT = 3;
/** Enough for everyone in a full room to be sent away on two devices. */
const SENT_AWAY_KEPT = 2 * LIMITS.peoplePerRoom;

export const appearanceOf = ({ name, portrait, persona, style }: Appearance): Appearance => ({
  name,
  portrait,
  persona,
  style,
});

/** How a person will appear, with a name that nobody else in the room or at the table has. */
export function readProfile(match: Match, profile: Profile, self?: Member): Appearance | Refusal {
  const name = readName(profile.name);
  if (isRefusal(name)) return name;
  const written = readPersona(profile.persona ?? "");
  if (isRefusal(written)) return written;

  const others = [
    ...match.members.filter((member) => member !== self),
    ...(runningGame(match)?.seats.filter((seat) => seat.member !== self?.id) ?? []),
  ];
  const free = PERSONAS.findIndex((_, portrait) => others.every((other) => other.portrait !== portrait));
  const portrait = profile.portrait ?? self?.portrait ?? (free === -1 ? match.nextId % PERSONAS.length : free);
  const kept = profile.persona === undefined && portrait === self?.portrait ? self.persona : "";
  return {
    name: distinctName(
      name,
      others.map((other) => other.name),
    ),
    portrait,
    persona: written || kept || at(PERSONAS, portrait).line,
    style: profile.style === undefined ? (self?.style ?? null) : profile.style,
  };
}

/** Someone who left and has no seat to come back to gives up their place when the room needs it. */
const spareMember = (match: Match): Member | undefined =>
  match.members.find((member) => member.left && !standingOf(match, member).plays);

export const isFull = (match: Match): boolean => match.members.length >= LIMITS.peoplePerRoom && !spareMember(match);

export function enroll({ match, now }: Draft, profile: Profile, keys: Key[]): Member | Refusal {
  if (isFull(match)) return refuse("full");
  const appearance = readProfile(match, profile);
  if (isRefusal(appearance)) return appearance;

  const spare = match.members.length >= LIMITS.peoplePerRoom && spareMember(match);
  if (spare) forget(match, spare);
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
    doneWith: match.game?.over ? match.game.number : 0,
  };
  match.members.push(member);
  match.lastActed = now;
  return member;
}

/** They keep their place, and can come back to it. */
export function stepOut(match: Match, member: Member): void {
  member.left = true;
  if (match.volunteer === member.id) match.volunteer = null;
}

export function forget(match: Match, member: Member): void {
  match.members = match.members.filter((other) => other !== member);
  match.claims = match.claims.filter((request) => request.member !== member.id && !member.keys.includes(request.key));
  if (match.volunteer === member.id) match.volunteer = null;
}

/** Forgets a member, but leaves word at the door for their devices: where they went, or null if they were removed. */
export function sendAway(match: Match, member: Member, to: string | null): void {
  forget(match, member);
  const keys = [...member.keys, ...member.formerKeys];
  match.sentAway = [...match.sentAway, ...keys.map((key) => ({ key, to }))].slice(-SENT_AWAY_KEPT);
}

/** The dead could signal by passing their seat from one device to another. */
export function announceSeatChange(match: Match, kind: "seat-claimed" | "claim-revoked", owner: Member): void {
  if (standingOf(match, owner).heard) announce(match, kind, owner);
}

export function announce(match: Match, kind: Notice["kind"], about: Member): void {
  if (!standingOf(match, about).named) return;
  match.notices = [...match.notices, { n: match.nextId++, kind, name: about.name }].slice(-NOTICES_KEPT);
}
