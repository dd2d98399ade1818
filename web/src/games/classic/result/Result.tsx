import { createSignal, For, type JSX, Show } from "solid-js";
import type { ClassicResult } from "../../../../../shared/classic/history.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { Scenery } from "../../../art/Scenery.tsx";
import { useMatch } from "../../../connection/match.ts";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { Dock } from "../../../kit/Dock.tsx";
import { paragraph, t } from "../../../language/words.ts";
import { classes } from "../../../styles/classes.ts";
import { House } from "../../../village/House.tsx";
import { Header } from "../../../village/header/Header.tsx";
import { NextGame } from "../../../village/PlayAgain.tsx";
import { ResultHeading } from "../../../village/ResultHeading.tsx";
import { ReportButton } from "../../../village/report/ReportButton.tsx";
import { useSeats } from "../../../village/seats.ts";
import { TurningCard } from "../../../village/TurningCard.tsx";
import { deathSentence, endedAtDawn, fateOf, victimsOf } from "../announcements.ts";
import { cardName } from "../cards.ts";
import { Talk } from "../day/Talk.tsx";
import { useGame } from "../game.ts";
import { wakingOf } from "../script.ts";
import styles from "./Result.module.css";

const LONGEST_ROW = 9;

export function Result(props: { result: ClassicResult }): JSX.Element {
  const { room } = useMatch();
  const game = useGame();
  const seats = useSeats();
  const [reading, setReading] = createSignal(false);
  const { winner, winners, fallen } = props.result;
  const defeated = seats.all().filter((seat) => !winners.includes(seat) && !fallen.includes(seat));
  const mine = seats.mine();
  const hasFallen = mine !== null && fallen.includes(mine);
  const ending = (): string => {
    const view = game.view();
    const lastDeaths = endedAtDawn(view) ? victimsOf(view) : view.deaths.slice(-1);
    // The desk has gone, and the room still has its eyes closed.
    const waking =
      endedAtDawn(view) && room().viewer.kind === "moderator"
        ? [t("Say: [before words to read aloud]"), ...wakingOf(view, true)]
        : [];
    return paragraph(...waking, ...lastDeaths.map((death) => deathSentence(death, seats.isolated)));
  };
  const isScreen = (): boolean => room().viewer.kind === "screen";

  return (
    <div class={styles.screen}>
      <Scenery time={winner === "village" ? "dawn" : "night"} />

      <Header />
      <main class={styles.main}>
        <ResultHeading
          winner={winner}
          won={mine === null || hasFallen ? null : winners.includes(mine)}
          class={styles.banner}
        >
          {ending()} {hasFallen && <b>{t("Your side won, but you fell.")}</b>}
        </ResultHeading>

        <section
          class={styles.sheet}
          aria-label={t("Every card")}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
          tabindex="0"
          data-crowded={Math.max(defeated.length, winners.length + fallen.length) > LONGEST_ROW}
        >
          <Company title={t("The winners")} seats={winners} class={styles.winners} />
          <Company title={t("The fallen")} seats={fallen} />
          <Company title={t("The defeated")} seats={defeated} class={styles.defeated} />
          <Show when={!isScreen()}>
            <div class={styles.more}>
              <Button tone="quiet" small icon="scroll" onClick={() => setReading(true)}>
                {t("Read every whisper")}
              </Button>
            </div>
          </Show>
        </section>
        <Show when={!isScreen()}>
          <Dock class={styles.actions}>
            <ReportButton />
            <NextGame />
          </Dock>
        </Show>
      </main>
      <Dialog
        open={reading()}
        wide
        title={t("All that was said")}
        class={styles.said}
        onClose={() => setReading(false)}
      >
        <Talk withPack />
      </Dialog>
    </div>
  );
}

function Company(props: { title: string; seats: readonly Seat[]; class?: string }): JSX.Element {
  const game = useGame();
  const across = (): number => Math.ceil(props.seats.length / Math.ceil(props.seats.length / LONGEST_ROW));
  return (
    <Show when={props.seats.length > 0}>
      <div class={classes(styles.company, props.class)}>
        <h2 class={styles.title}>{props.title}</h2>
        <ul class={styles.fates} aria-label={props.title} style={{ "--across": across() }}>
          <For each={props.seats}>
            {(seat, place) => {
              const death = game.deathOf(seat);
              const card = game.shownAt(seat);
              return (
                <li class={styles.fate} style={{ "--place": place() }}>
                  <House
                    seat={seat}
                    time="dawn"
                    mood={death && (death.cause === "lynch" ? "caught" : "dead")}
                    note={card && cardName(card)}
                  >
                    <TurningCard face={card?.role ?? "back"} class={styles.card} />
                  </House>
                  <p class={styles.end}>{death ? fateOf(death) : t("Survived")}</p>
                </li>
              );
            }}
          </For>
        </ul>
      </div>
    </Show>
  );
}
