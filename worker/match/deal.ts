import { NO_LINES } from "../../shared/minutes.ts";
import { PLAYERS } from "../../shared/modes.ts";
import { PERSONAS } from "../../shared/personas.ts";
import { pick, type Random, shuffle } from "../../shared/random.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusals.ts";
import { fixedPlayers } from "../../shared/settings.ts";
import { distinctName, sameName } from "../../shared/text.ts";
import type { SeatView } from "../../shared/views.ts";
import { GAMES } from "../games.ts";
import { companyOf } from "./cast.ts";
import { unpaidUse } from "./language-model.ts";
import { isConnected, isPhoneless, present } from "./lookups.ts";
import { appearanceOf } from "./members.ts";
import type { Draft, Match, Member, TableSeat } from "./state.ts";

const wantsModerator = ({ settings }: Match): boolean =>
  GAMES[settings.mode].rules.takesModerator && settings.moderator !== "app";

/** The host's number of seats, or else as near to the head count as the game allows. */
export function seatCount(match: Match, people: number = present(match).length): number {
  const { min, max } = PLAYERS[match.settings.mode];
  return fixedPlayers(match.settings) ?? Math.min(max, Math.max(min, people - (wantsModerator(match) ? 1 : 0)));
}

/** Those who have gone longest without a game get the seats, then those with the fewest. They sit as they came. */
function takeTurns(people: Member[], seats: number): Member[] {
  const chosen = people
    .toSorted((one, other) => one.lastPlayed - other.lastPlayed || one.games - other.games)
    .slice(0, seats);
  return people.filter((member) => chosen.includes(member));
}

/** Who would watch if these people were dealt now. A moderator who is yet to be drawn needs a place among the rest. */
export function wouldWatch(match: Match, people: Member[]): Member[] {
  const { takeTurns: takingTurns, moderator } = match.settings;
  if (!takingTurns) return [];
  const isModerated = wantsModerator(match);
  const hopefuls = people.filter(({ id }) => !(isModerated && moderator === "volunteer" && id === match.volunteer));
  const places = seatCount(match, people.length) + Number(isModerated && hopefuls.length === people.length);
  const playing = takeTurns(hopefuls, places);
  return hopefuls.filter((member) => !playing.includes(member));
}

function chooseModerator({ match, random }: Draft, people: Member[]): Member | null | Refusal {
  if (!wantsModerator(match)) return people.some(isPhoneless) ? refuse("needs-moderator") : null;
  if (people.length < 2) return refuse("moderator-alone");
  if (match.settings.moderator !== "dealt")
    return people.find(({ id }) => id === match.volunteer) ?? refuse("no-volunteer");
  const watching = wouldWatch(match, people);
  const connected = people.filter(isConnected);
  const inTurn = connected.filter((member) => !watching.includes(member));
  return pick(random("public"), inTurn.length > 0 ? inTurn : connected);
}

/** AI villagers whose faces and names no person has, as far as there are any. */
function villagersFor(match: Match, seated: Member[], count: number, random: Random): SeatView[] {
  const names = match.members.map(({ name }) => name);
  const isTaken = (name: string, portrait: number): number =>
    Number(seated.some((member) => member.portrait === portrait) || names.some((other) => sameName(other, name)));
  return shuffle(random, [...PERSONAS.entries()])
    .sort(([one, { name }], [other, rival]) => isTaken(name, one) - isTaken(rival.name, other))
    .slice(0, count)
    .map(([portrait, { name, line }]) => ({
      name: distinctName(name, names),
      portrait,
      persona: line,
      style: null,
      member: null,
      playedBy: "villager",
    }));
}

const seatFor = (member: Member): SeatView => ({
  ...appearanceOf(member),
  member: member.id,
  playedBy: isPhoneless(member) ? "moderator" : "person",
});

/** Starts the next game with these people. */
export function deal(draft: Draft, people: Member[]): Refusal | null {
  const { match, random } = draft;
  const { mode } = match.settings;
  const { rules, villager } = GAMES[mode];
  const moderator = chooseModerator(draft, people);
  if (isRefusal(moderator)) return moderator;

  const players = seatCount(match, people.length);
  const hopefuls = people.filter((member) => member !== moderator);
  if (hopefuls.length > players && !match.settings.takeTurns) return refuse("too-many-people");
  const seated = takeTurns(hopefuls, players);
  const seats = [...seated.map(seatFor), ...villagersFor(match, seated, players - seated.length, random("public"))].map(
    (seat): TableSeat => ({ ...seat, handedOver: false, graceUsed: false, missedAt: null }),
  );
  const table = { seats, moderator: moderator?.id ?? null };
  const refusal = rules.refuseDeal(match.settings[mode], companyOf(table));
  if (refusal) return refusal;

  const number = (match.game?.number ?? 0) + 1;
  for (const member of moderator ? [moderator, ...seated] : seated) member.lastPlayed = number;
  match.game = {
    number,
    mode,
    state: rules.deal(match.settings[mode], companyOf(table), random),
    notes: villager.blankNotes(players),
    whispers: [],
    reasons: [],
    plans: [],
    nudged: false,
    ...table,
    screensAtDeal: [...match.screens],
    lines: { ...NO_LINES },
    lineBytes: { ...NO_LINES },
    over: false,
    clock: null,
    timers: {},
    pause: "none",
    stopped: null,
    nightWaitUsed: false,
    report: null,
    furtherVillage: null,
  };
  if (match.settings.model) match.game.model = unpaidUse(mode, players, random);
  return null;
}
