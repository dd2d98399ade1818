import { sideOf } from "../../../shared/classic/deck.ts";
import type { ClassicResult } from "../../../shared/classic/history.ts";
import type { ClassicPhase, ClassicView, OwnCard } from "../../../shared/classic/view.ts";
import { AUDIENCES, type Audience } from "../../../shared/minutes.ts";
import type { Team } from "../../../shared/roles.ts";
import { at, type Seat, seatsOf } from "../../../shared/seats.ts";
import type { Viewer } from "../../../shared/views.ts";
import { deskOf } from "./moderator.ts";
import { isInPlay, mayShowCards, offerTo, signalsFor, voiceOf } from "./offers.ts";
import { stepOf } from "./script.ts";
import { type ClassicState, isAlive, isDeserted, isInPack, isPeaceful, unread } from "./state.ts";

export function resultOf(state: ClassicState, winner: Team): ClassicResult {
  const side = seatsOf(state.cards.length).filter((seat) => sideOf(at(state.cards, seat)) === winner);
  return {
    winner,
    winners: side.filter((seat) => isAlive(state, seat)),
    fallen: side.filter((seat) => !isAlive(state, seat)),
    nights: state.nights,
    strikes: state.strikes,
  };
}

function phaseFor(state: ClassicState, seat: Seat | null): ClassicPhase {
  const { phase } = state;
  switch (phase.kind) {
    case "cards":
      return { kind: "cards", entered: phase.entered, ...(phase.again && { again: true }) };
    case "night": {
      // Alone, a step lasts as long as the person takes, so seeing the steps would show a watcher their role.
      // The dusk after a day waits for nobody, and it is when the day's end is told.
      const step = stepOf(state);
      const watchesSolo = state.solo !== null && seat !== state.solo && isAlive(state, state.solo);
      const endsDay = step?.role === "dusk" && state.days.length > 0;
      return { kind: "night", step: watchesSolo && !endsDay ? null : step, ...(phase.again && { again: true }) };
    }
    case "dawn":
      return { kind: "dawn" };
    case "day":
      return { kind: "day", hour: phase.today.hour };
    case "shot":
      return { kind: "shot", hunter: phase.hunter };
    case "still":
      return { kind: "still", why: isDeserted(state) ? "no-person-alive" : "idle" };
    case "result":
      return { kind: "result", ...resultOf(state, phase.winner) };
  }
}

const ownCard = (state: ClassicState, seat: Seat): OwnCard => ({
  seat,
  card: at(state.cards, seat),
  learned: at(state.learned, seat),
  unread: unread(state, seat),
});

export function view(state: ClassicState, viewer: Viewer): ClassicView {
  const { phase } = state;
  const seat = viewer.kind === "seat" ? viewer.seat : null;
  const moderating = viewer.kind === "moderator" && state.moderated;
  const watching = seat !== null && state.watching.includes(seat) && mayShowCards(state);
  return {
    mode: "classic",
    deck: state.deck,
    styles: state.styles.map((style, each) => (state.people.includes(each) ? null : style)),
    timedDays: state.options.timedDays,
    day: state.day,
    peaceful: isPeaceful(state),
    hurried: state.sequel === "hurried",
    phase: phaseFor(state, seat),
    living: state.living,
    deaths: state.deaths,
    ballots: phase.kind === "day" ? phase.today.ballots : [],
    days: state.days,
    own: seat === null ? null : ownCard(state, seat),
    offer: seat === null ? null : offerTo(state, seat),
    can: seat === null ? [] : signalsFor(state, seat),
    voice: seat === null ? null : voiceOf(state, seat),
    picks: seat !== null && phase.kind === "night" && isInPack(state, seat) ? state.night.picks : [],
    cards: moderating || watching || phase.kind === "result" ? state.cards : null,
    desk: moderating ? deskOf(state) : null,
  };
}

/** A moderator talks to the living, so the dead's channel is closed to them too. */
export function audiences(state: ClassicState, viewer: Viewer): Audience[] {
  if (state.phase.kind === "result") return [...AUDIENCES];
  if (viewer.kind === "moderator" && state.moderated) return ["all", "pack"];
  if (viewer.kind !== "seat") return ["all"];
  if (isInPack(state, viewer.seat)) return ["all", "pack"];
  return isInPlay(state, viewer.seat) ? ["all"] : ["all", "dead"];
}
