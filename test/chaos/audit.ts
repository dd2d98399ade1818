import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import type { Line } from "../../shared/minutes.ts";
import type { Sync } from "../../shared/protocol.ts";
import { ROLES } from "../../shared/roles.ts";
import type { Client } from "../room/client.ts";
import type { ChaosPlayer } from "./player.ts";

const SECRETS = new RegExp([...ROLES, '"deeds"', '"standIn"', '"reason'].join("|"));

/** Each statement in a chaos match is unique, so it can be counted in the Minutes that the server has stored. */
export function auditMoves(player: ChaosPlayer, stored: readonly Line[]) {
  const { phase, mode } = player.replica.game!;
  for (const { action, refused } of player.moves) {
    const what = `${JSON.stringify(action)} from seat ${player.seat}, answered ${refused}`;
    if ("text" in action) assert.equal(stored.filter(({ text }) => text === action.text).length, refused ? 0 : 1, what);
    if (refused || mode !== "one-night" || !("deeds" in phase)) continue;
    if (action.type === "vote")
      assert.deepEqual(phase.ballots[player.seat!], { target: action.target, standIn: false }, what);
  }
  if (mode === "one-night" && "deeds" in phase) {
    // A seat may be asked several questions, and the clock answers those that it leaves.
    const made = player.moves.flatMap(({ action, refused }) =>
      action.type === "night" && !refused ? [action.choice] : [],
    );
    const played = phase.deeds.flatMap(({ seat, choice }) => (seat === player.seat ? [choice] : []));
    const left = played.reduce((rest, choice) => rest.slice(Number(isDeepStrictEqual(rest[0], choice))), made);
    assert.deepEqual(left, [], `night moves of seat ${player.seat} that are not in ${JSON.stringify(played)}`);
  }
  const inOrder = (lines: readonly Line[]) =>
    lines.toSorted((one, other) => one.audience.localeCompare(other.audience) || one.n - other.n);
  assert.deepEqual(inOrder(player.replica.lines), inOrder(stored), "the Minutes pieced together over reconnects");
}

/** Checks every frame from before the result against the cards that the result showed. */
export function auditFrames(viewer: Client, secrets: string[]) {
  const end = viewer.replica.game!;
  const cards =
    end.mode === "classic" ? end.cards!.map(({ role }) => role) : "dealt" in end.phase ? end.phase.dealt : [];
  const { seat } = viewer;
  const isWolf = seat !== null && cards[seat] === "werewolf";
  let dead = false;

  for (const [index, message] of viewer.messages.entries()) {
    const frame = viewer.frames[index]!;
    for (const secret of secrets) assert(!frame.includes(secret), "a secret in a frame");
    if (message.type !== "sync") continue;
    const { lines = [], room } = message;
    const {
      own,
      offer,
      deck,
      deaths,
      picks = [],
      ...rest
    } = (message.game ?? {}) as Record<string, never> & Sync["game"];
    if (rest.phase?.kind === "result") return;

    dead ||= ((deaths ?? []) as { seat: number }[]).some((death) => death.seat === seat);
    if (own) {
      const { seat: whose, dealt, card } = own as { seat: number; dealt?: string; card?: { role: string } };
      assert.deepEqual([whose, dealt ?? card?.role], [seat, cards[seat!]], frame);
    }
    assert(seat !== null || !(own || offer), frame);
    assert(picks.length === 0 || (isWolf && !dead), frame);
    for (const { audience } of lines) assert({ all: true, pack: isWolf && !dead, dead }[audience], frame);
    // Outside one's own card, the deck and the shown dead, only the step being called may name a role.
    const elsewhere = JSON.stringify({ ...rest, phase: { ...rest.phase, step: null } });
    assert.doesNotMatch(elsewhere, SECRETS, frame);
    assert((room?.clock?.ms ?? 0) < 600_000, frame);
  }
  assert.fail("The result never came");
}
