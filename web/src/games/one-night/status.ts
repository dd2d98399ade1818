import { SPEAKING_ROUNDS } from "../../../../shared/one-night/options.ts";
import type { StepName } from "../../../../shared/one-night/steps.ts";
import type { Seat } from "../../../../shared/seats.ts";
import { t } from "../../language/words.ts";
import type { Status } from "../../village/ActionDock.tsx";
import type { Seats } from "../../village/seats.ts";
import type { Game } from "./game.ts";
import { playedBy } from "./night/findings.ts";
import type { NightPick } from "./night/pick.ts";
import { callsSeveral } from "./roles.ts";
import type { BallotPick } from "./vote/ballot.ts";

function callOf(role: StepName): string {
  if (role === "everyone") return t("All roles are called at once");
  return callsSeveral(role)
    ? t("The {role, card, plural} are called", { role })
    : t("The {role, card} is called", { role });
}

function atNight(game: Game, step: StepName | null, pick: NightPick): Status {
  if (step === null) return { title: t("Night"), detail: t("The village sleeps until dawn.") };
  if (pick.isOpen()) return { title: t("Night action"), detail: pick.instruction() };
  const { own } = game.view();
  if (own && game.offer("night")) {
    return {
      title: t("Wake up, {role, card}", { role: playedBy(own) }),
      detail: t("The village sleeps. It is your move."),
    };
  }
  if (game.news().length > 0) return { title: t("For your eyes only"), detail: t("My card keeps this for you.") };

  const title = callOf(step);
  if (!own) return { title, detail: t("You are watching. No card shows until the result.") };
  if (game.isAloud()) return { title, detail: t("Count sheep, so that every thumb in the room is moving.") };
  const hasWoken = own.learned.length > 0 && (step === "everyone" || step === own.dealt || step === playedBy(own));
  return { title, detail: hasWoken ? t("Your part is done. Wait for dawn.") : t("You are asleep. Wait for dawn.") };
}

function inOpenDiscussion(game: Game, seats: Seats): Status {
  const mine = seats.mine();
  const people = seats.all().filter((seat) => seats.of(seat).playedBy === "person");
  const detail = t("{count, plural, other {# of {total} ready to vote.}}", {
    count: people.filter(game.isReady).length,
    total: people.length,
  });
  if (mine === null) return { title: t("Anyone may speak"), detail };
  if (game.isReady(mine)) return { title: t("You are ready"), detail };
  return { title: t("Speak freely"), detail: people.length > 1 ? detail : t("The vote waits for you.") };
}

function byDay(game: Game, seats: Seats, speaker: Seat, round: number): Status {
  if (game.offer("speak")) {
    const typed = round < SPEAKING_ROUNDS ? t("Tell your story.") : t("Your last word.");
    return { title: t("Your turn"), detail: game.isAloud() ? t("Speak up, then press Done.") : typed };
  }
  if (speaker === seats.mine()) return { title: t("Sending…"), detail: t("One moment.") };
  const title = t("Speaking: {name}", { name: seats.isolated(speaker) });
  if (seats.mine() === null) return { title, detail: t("You are watching. Everyone speaks twice, then votes.") };
  return { title, detail: game.isAloud() ? t("Listen for the lie.") : t("Listen, and draft your own words.") };
}

function atVote(game: Game, seats: Seats, waiting: number, ballot: BallotPick): Status {
  if (ballot.isOpen()) return { title: t("Accusation"), detail: t("Who holds a wolf card now?") };
  if (game.offer("vote")) return { title: t("Time to vote"), detail: t("Who holds a wolf card now?") };
  const target = game.view().own?.ballot ?? game.sent("vote")?.target;
  const detail = t(
    "Waiting for {count, plural, one {one more player} other {# more players}}. The ballots turn together.",
    { count: waiting },
  );
  return {
    title: target === undefined ? t("The village votes") : t("You accused {name}", { name: seats.isolated(target) }),
    detail,
  };
}

/** The one line that always says what is happening, and what the player can do. */
export function statusOf(game: Game, seats: Seats, pick: NightPick, ballot: BallotPick): Status {
  const { phase } = game.view();
  const stillOut = (done: readonly Seat[]): number =>
    seats.all().filter((seat) => seat !== seats.mine() && !done.includes(seat)).length;
  switch (phase.kind) {
    case "cards": {
      const count = stillOut(phase.entered);
      return {
        title: t("Dusk is falling"),
        detail: count
          ? t("Waiting for {count, plural, one {one more player} other {# more players}} to enter.", { count })
          : t("Sleep well."),
      };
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
      return { title: t("The ballots are in"), detail: "" };
  }
}
