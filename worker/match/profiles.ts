import type { Profile } from "../../shared/commands.ts";
import { LIMITS } from "../../shared/limits.ts";
import { PERSONAS } from "../../shared/personas.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusals.ts";
import { at } from "../../shared/seats.ts";
import { distinctName, readName, readPersona, sameName, tidy } from "../../shared/text.ts";
import type { Appearance } from "../../shared/views.ts";
import { gameShownTo, runningGame } from "./lookups.ts";
import { standingOf } from "./standing.ts";
import type { Game, Match, Member, TableSeat } from "./state.ts";

/** Hidden watchers are left out, or a name that got a number, or a portrait that was skipped, would show who they are. */
const knownMembers = (match: Match, self?: Member): Member[] =>
  match.members.filter((member) => member !== self && standingOf(match, member).listed);

const otherSeats = (game: Game | null, self?: Member): TableSeat[] =>
  game?.seats.filter((seat) => seat.member !== self?.id) ?? [];

/** A name that was used in a game stays with its seat, so that earlier talk never points at another. */
const namesOf = (others: readonly Pick<TableSeat, "name" | "formerNames">[]): string[] =>
  others.flatMap(({ name, formerNames = [] }) => [name, ...formerNames]);

/** Whether a person in the room goes by this name. */
export const isNameInUse = (match: Match, typed: string): boolean =>
  knownMembers(match).some(({ name }) => sameName(name, tidy(typed)));

/** How a person will appear, with a name that nobody else in the room or at the table has. */
export function readProfile(match: Match, profile: Profile, self?: Member): Appearance | Refusal {
  const name = readName(profile.name);
  if (isRefusal(name)) return name;
  const written = readPersona(profile.persona ?? "");
  if (isRefusal(written)) return written;

  const game = self ? gameShownTo(match, self) : runningGame(match);
  const others = [...knownMembers(match, self), ...otherSeats(game, self)];
  const free = PERSONAS.findIndex((_, portrait) => others.every((other) => other.portrait !== portrait));
  const portrait = profile.portrait ?? self?.portrait ?? (free === -1 ? others.length % PERSONAS.length : free);
  const kept = profile.persona === undefined && portrait === self?.portrait ? self.persona : "";
  return {
    name: distinctName(name, namesOf(others)),
    portrait,
    persona: written || kept || at(PERSONAS, portrait).line,
    style: profile.style === undefined ? (self?.style ?? null) : profile.style,
  };
}

/** Changes how a member appears, and their seat too if they are looking at its game or its result. */
export function changeProfile(match: Match, member: Member, profile: Profile): Refusal | null {
  const appearance = readProfile(match, profile, member);
  if (isRefusal(appearance)) return appearance;
  const seat = gameShownTo(match, member)?.seats.find((each) => each.member === member.id);
  if (seat) {
    const formerNames = namesOf([seat]).filter((name) => !sameName(name, appearance.name));
    if (formerNames.length >= LIMITS.namesPerGame) return refuse("too-many-names");
    Object.assign(seat, appearance, { formerNames });
  }
  Object.assign(member, appearance);
  return null;
}

/** For someone whom the others could not see until now: their name gets a number if it has been taken meanwhile. */
export function makeNameDistinct(match: Match, member: Member, rivals: readonly Member[]): void {
  const others = [
    ...rivals.filter((rival) => rival !== member && standingOf(match, rival).listed),
    ...otherSeats(gameShownTo(match, member), member),
  ];
  member.name = distinctName(member.name, namesOf(others));
}
