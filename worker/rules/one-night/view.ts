import { nightOf } from "../../../shared/one-night/trace.ts";
import { verdict } from "../../../shared/one-night/verdict.ts";
import type { Ballot, OneNightPhase, OneNightResult, OneNightView, OwnCard } from "../../../shared/one-night/view.ts";
import { at, type Seat, seatsOf } from "../../../shared/seats.ts";
import type { Viewer } from "../../../shared/views.ts";
import { offerTo } from "./moves.ts";
import { unread } from "./night.ts";
import { type OneNightState, speakingTurn } from "./state.ts";

export function resultOf({ dealt, center, deeds }: OneNightState, ballots: Ballot[]): OneNightResult {
  const { cards, roles } = nightOf({ dealt, center, deeds });
  const targets = ballots.map(({ target }) => target);
  return { dealt, final: cards.slice(0, dealt.length), roles, center, deeds, ballots, ...verdict(roles, targets) };
}

function phaseFor(state: OneNightState, viewer: Viewer): OneNightPhase {
  const { phase } = state;
  switch (phase.kind) {
    case "cards":
      return { kind: "cards", entered: phase.entered };
    case "night": {
      // Alone, a step lasts as long as the person takes, so seeing the steps would show a watcher their role.
      const veiled = state.solo !== null && !(viewer.kind === "seat" && viewer.seat === state.solo);
      return { kind: "night", step: veiled ? null : phase.step };
    }
    case "day":
      return { kind: "day", ...speakingTurn(state, phase.spoken) };
    case "open":
      return { kind: "open", ready: phase.ready };
    case "vote":
      return { kind: "vote", pinned: seatsOf(phase.ballots.length).filter((seat) => phase.ballots[seat]) };
    case "result":
      return { kind: "result", ...resultOf(state, phase.ballots) };
  }
}

const ownCard = (state: OneNightState, seat: Seat): OwnCard => ({
  seat,
  dealt: at(state.dealt, seat),
  learned: at(state.learned, seat),
  unread: unread(state, seat),
  ballot: "ballots" in state.phase ? (state.phase.ballots[seat]?.target ?? null) : null,
});

export const view = (state: OneNightState, viewer: Viewer): OneNightView => ({
  mode: "one-night",
  deck: state.deck,
  night: state.options.night,
  discussion: state.options.discussion,
  phase: phaseFor(state, viewer),
  own: viewer.kind === "seat" ? ownCard(state, viewer.seat) : null,
  offer: viewer.kind === "seat" ? offerTo(state, viewer.seat) : null,
});
