import { SPEAKING_ROUNDS } from "../../../../shared/one-night/options.ts";
import type { StepName } from "../../../../shared/one-night/steps.ts";
import { ROLE_NAMES } from "../../../../shared/roles.ts";
import type { Seat } from "../../../../shared/seats.ts";
import type { Status } from "../../village/ActionDock.tsx";
import type { Seats } from "../../village/seats.ts";
import type { Game } from "./game.ts";
import { playedBy } from "./night/findings.ts";
import type { NightPick } from "./night/pick.ts";
import { callsSeveral, stepName } from "./roles.ts";
import type { BallotPick } from "./vote/ballot.ts";

const others = (count: number): string => (count === 1 ? "one more player" : `${count} more players`);

function callOf(step: StepName): string {
  if (step === "everyone") return "All roles are called at once";
  return callsSeveral(step) ? `The ${stepName(step)} are called` : `The ${stepName(step)} is called`;
}

function atNight(game: Game, step: StepName | null, pick: NightPick): Status {
  if (step === null) return { title: "Night", detail: "The village sleeps until dawn." };
  if (pick.isOpen()) return { title: "Night action", detail: pick.instruction() };
  const { own } = game.view();
  if (own && game.offer("night")) {
    return { title: `Wake up, ${ROLE_NAMES[playedBy(own)]}`, detail: "The village sleeps. It is your move." };
  }
  if (game.news().length > 0) return { title: "For your eyes only", detail: "My card keeps this for you." };

  const title = callOf(step);
  if (!own) return { title, detail: "You are watching. No card shows until the result." };
  if (game.isAloud()) return { title, detail: "Count sheep, so that every thumb in the room is moving." };
  const hasWoken = own.learned.length > 0 && (step === "everyone" || step === own.dealt || step === playedBy(own));
  return { title, detail: hasWoken ? "Your part is done. Wait for dawn." : "You are asleep. Wait for dawn." };
}

function inOpenDiscussion(game: Game, seats: Seats): Status {
  const mine = seats.mine();
  const people = seats.all().filter((seat) => seats.of(seat).playedBy === "person");
  const count = `${people.filter(game.isReady).length} of ${people.length} ready to vote.`;
  if (mine === null) return { title: "Anyone may speak", detail: count };
  if (game.isReady(mine)) return { title: "You are ready", detail: count };
  return { title: "Speak freely", detail: people.length > 1 ? count : "The vote waits for you." };
}

function byDay(game: Game, seats: Seats, speaker: Seat, round: number): Status {
  if (game.offer("speak")) {
    const typed = round < SPEAKING_ROUNDS ? "Tell your story." : "Your last word.";
    return { title: "Your turn", detail: game.isAloud() ? "Speak up, then press Done." : typed };
  }
  if (speaker === seats.mine()) return { title: "Sending…", detail: "One moment." };
  const title = `Speaking: ${seats.isolated(speaker)}`;
  if (seats.mine() === null) return { title, detail: "You are watching. Everyone speaks twice, then votes." };
  return { title, detail: game.isAloud() ? "Listen for the lie." : "Listen, and draft your own words." };
}

function atVote(game: Game, seats: Seats, waiting: number, ballot: BallotPick): Status {
  if (ballot.isOpen()) return { title: "Accusation", detail: "Who holds a wolf card now?" };
  if (game.offer("vote")) return { title: "Time to vote", detail: "Who holds a wolf card now?" };
  const target = game.view().own?.ballot ?? game.sent("vote")?.target;
  const detail = `Waiting for ${others(waiting)}. The ballots turn together.`;
  return { title: target === undefined ? "The village votes" : `You accused ${seats.isolated(target)}`, detail };
}

/** The one line that always says what is happening, and what the player can do. */
export function statusOf(game: Game, seats: Seats, pick: NightPick, ballot: BallotPick): Status {
  const { phase } = game.view();
  const stillOut = (done: readonly Seat[]): number =>
    seats.all().filter((seat) => seat !== seats.mine() && !done.includes(seat)).length;
  switch (phase.kind) {
    case "cards": {
      const reading = stillOut(phase.entered);
      return { title: "Dusk is falling", detail: reading ? `Waiting for ${others(reading)} to enter.` : "Sleep well." };
    }
    case "night":
      return atNight(game, phase.step, pick);
    case "day":
      return byDay(game, seats, phase.speaker, phase.round);
    case "open":
      return inOpenDiscussion(game, seats);
    case "vote":
      return atVote(game, seats, stillOut(phase.pinned), ballot);
    case "result":
      return { title: "The ballots are in", detail: "" };
  }
}
