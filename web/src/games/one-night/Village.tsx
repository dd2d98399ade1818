import { createSignal, type JSX, Match, Show, Switch } from "solid-js";
import type { Time } from "../../art/sheets.ts";
import { useMatch } from "../../connection/match.ts";
import { roleName, t } from "../../language/words.ts";
import { classes } from "../../styles/classes.ts";
import { ActionDock } from "../../village/ActionDock.tsx";
import { Hint } from "../../village/Hint.tsx";
import { Minutes } from "../../village/Minutes.tsx";
import { MyCard } from "../../village/MyCard.tsx";
import { createNudge, NextLine } from "../../village/NextLine.tsx";
import { NightNoise } from "../../village/NightNoise.tsx";
import { Stage } from "../../village/Stage.tsx";
import { useSeats } from "../../village/seats.ts";
import { Speaking } from "./day/Speaking.tsx";
import { useGame } from "./game.ts";
import { hintFor } from "./hints.ts";
import { Memories, News } from "./night/Learned.tsx";
import { NightTray } from "./night/NightTray.tsx";
import { createNightPick } from "./night/pick.ts";
import { createBook } from "./notebook/book.ts";
import { NotebookButton, NotebookDialog, OpenNotebook } from "./notebook/Notebook.tsx";
import { Phases } from "./Phases.tsx";
import { Ring } from "./Ring.tsx";
import { wordsOf } from "./roles.ts";
import { statusOf } from "./status.ts";
import styles from "./Village.module.css";
import { Accusation } from "./vote/Accusation.tsx";
import { createBallot } from "./vote/ballot.ts";
import { VoteBoard } from "./vote/VoteBoard.tsx";

const roundName = ({ round }: { round: number }): string => t("Round {round}", { round });

/** Everything between the identity card and the result. */
export function Village(): JSX.Element {
  const { room, lines } = useMatch();
  const game = useGame();
  const seats = useSeats();
  const pick = createNightPick();
  const ballot = createBallot();
  const book = createBook();
  const nudge = createNudge(
    () => !!game.phase("open") || (!!(game.phase("day") ?? game.phase("vote")) && !game.view().offer),
  );
  const [choosingWords, setChoosingWords] = createSignal(false);

  const time = (): Time => (game.phase("vote") ? "dawn" : game.isDay() ? "day" : "night");
  const isNight = (): boolean => time() === "night";
  const isScreen = (): boolean => room().viewer.kind === "screen";
  const isSeated = (): boolean => seats.mine() !== null;
  const hushed = (): boolean => game.isAloud() && isSeated() && !!game.phase("night");
  /** News and a tray of houses do not fit side by side. */
  const isDockFull = (): boolean => game.news().length > 0 && pick.isOpen() && pick.options().includes("seat");
  const only = (): "village" | "aside" | undefined => {
    if (isNight() || ballot.isOpen()) return "village";
    return game.isDay() && choosingWords() ? "aside" : undefined;
  };

  const minutes = (
    <Minutes
      class={classes(isNight() && styles.rolledUp)}
      lines={lines()}
      headingOf={game.view().discussion === "open" ? () => t("Open discussion") : roundName}
      next={nextSpeaker()}
      empty={isNight() ? t("The village sleeps. The talk begins at dawn.") : t("Nobody has spoken yet.")}
      tools={
        <Show when={!isNight() && !isScreen()}>
          <NotebookButton book={book} />
          <NextLine nudge={nudge} />
        </Show>
      }
    />
  );

  function nextSpeaker(): { seat: number; heading: string } | undefined {
    const day = game.phase("day");
    return day && { seat: day.speaker, heading: roundName(day) };
  }

  const Dock = (): JSX.Element => (
    <ActionDock
      class={classes(isNight() && !isDockFull() && styles.nightDock, hushed() && styles.evenDock)}
      status={statusOf(game, seats, pick, ballot)}
      side={
        <Show when={!isNight() && !ballot.isOpen()}>
          <OpenNotebook book={book} />
        </Show>
      }
      card={
        <Show when={game.view().own}>
          {(own) => (
            <MyCard
              hushed={hushed()}
              face={own().dealt}
              name={roleName(own().dealt)}
              power={wordsOf(own().dealt).power}
            >
              <Memories learned={own().learned} />
            </MyCard>
          )}
        </Show>
      }
    >
      <News />
      <Switch>
        <Match when={game.offer("night")}>
          <NightTray pick={pick} />
        </Match>
        <Match when={hushed() && game.news().length === 0}>
          <NightNoise />
        </Match>
        <Match when={game.isDay() && game.view().own}>
          {(own) => <Speaking seat={own().seat} onChipsToggle={setChoosingWords} />}
        </Match>
        <Match when={game.offer("vote")}>
          {(offer) => <Accusation targets={offer().targets} ballot={ballot} book={book} />}
        </Match>
      </Switch>
    </ActionDock>
  );

  return (
    <>
      <Stage
        title={t("The village")}
        time={time()}
        bar={<Phases />}
        only={only()}
        hushed={hushed()}
        aside={minutes}
        onTap={nudge.ask}
        dock={!isScreen() && <Dock />}
      >
        <Show when={isSeated()}>
          <Hint advice={ballot.isOpen() ? undefined : hintFor(game)} />
        </Show>
        <Show when={game.phase("vote")} fallback={<Ring time={time()} pick={pick} hushed={hushed()} />}>
          {(vote) => <VoteBoard pinned={vote().pinned} />}
        </Show>
      </Stage>
      <NotebookDialog book={book} />
    </>
  );
}
