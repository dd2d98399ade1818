import { priceOf, REPORT_CALLS } from "../../../shared/drops.ts";
import type { Mode } from "../../../shared/modes.ts";
import { type Streams, token } from "../../../shared/random.ts";
import type { RoomView } from "../../../shared/views.ts";
import { enqueue } from "../jobs.ts";
import { isConnected, memberById } from "../lookups.ts";
import type { Draft, Game } from "../state.ts";
import type { ModelUse } from "./state.ts";

export const unpaidUse = (mode: Mode, players: number, random: Streams): ModelUse => ({
  ticket: token(random("tokens")),
  status: "unpaid",
  calls: priceOf(mode, players) - REPORT_CALLS,
  listening: null,
  heard: {},
});

/** The host pays, and is known to the site's account only by their socket. A game that nobody opens costs nothing. */
export function chargeHost(draft: Draft, game: Game, model: ModelUse): void {
  const host = memberById(draft.match, draft.match.host);
  if (model.status !== "unpaid" || !host || !isConnected(host)) return;
  model.status = "paying";
  enqueue(draft, { kind: "charge", ticket: model.ticket, price: priceOf(game.mode, game.seats.length) });
}

export const mayCall = ({ status, calls }: ModelUse): boolean => status === "paid" && calls > 0;

/** Players are told from the deal on, before it is known whether the game can be paid for. */
export const modelView = ({ status, heard }: ModelUse): Pick<RoomView, "model" | "heard"> => ({
  model: status === "unpaid" || status === "paying" || status === "paid" ? "on" : status,
  heard,
});
