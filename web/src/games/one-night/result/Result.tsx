import { createSignal, For, type JSX, onCleanup, Show } from "solid-js";
import type { OneNightResult } from "../../../../../shared/one-night/view.ts";
import { Scenery } from "../../../art/Scenery.tsx";
import { useMatch } from "../../../connection/match.ts";
import { Button } from "../../../kit/Button.tsx";
import { Dock } from "../../../kit/Dock.tsx";
import { Scroll } from "../../../kit/Scroll.tsx";
import { t } from "../../../language/words.ts";
import { classes } from "../../../styles/classes.ts";
import { Header } from "../../../village/header/Header.tsx";
import { NextGame } from "../../../village/PlayAgain.tsx";
import { ResultHeading } from "../../../village/ResultHeading.tsx";
import { ReportButton } from "../../../village/report/ReportButton.tsx";
import { useSeats } from "../../../village/seats.ts";
import { Fate } from "./Fate.tsx";
import styles from "./Result.module.css";
import { createReplay } from "./replay.ts";
import { Summary } from "./Summary.tsx";
import { alsoWon, reasonFor } from "./story.ts";

export function Result(props: { result: OneNightResult }): JSX.Element {
  const { result } = props;
  const { room } = useMatch();
  const seats = useSeats();
  const replay = createReplay(result, seats.isolated);
  const mine = seats.mine();
  const [isAtEnd, setAtEnd] = createSignal(true);
  let sheet: HTMLElement | undefined;

  function watchEnd(end: HTMLElement): void {
    const observer = new IntersectionObserver((entries) => setAtEnd(!!entries.at(-1)?.isIntersecting));
    observer.observe(end);
    onCleanup(() => observer.disconnect());
  }

  function replayFromTop(): void {
    sheet?.scrollTo(0, 0);
    replay.again();
  }

  return (
    <div class={styles.screen}>
      <Scenery time="dawn" />
      <Header />
      <main class={styles.main}>
        <ResultHeading
          winner={result.winner}
          won={mine === null ? null : result.winners.includes(mine)}
          class={styles.banner}
        >
          <For each={alsoWon(result, seats.isolated)}>{(line) => <b class={styles.alsoWon}>{line} </b>}</For>
          {reasonFor(result, seats.isolated)}
        </ResultHeading>
        <Scroll class={styles.paper}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it must scroll by keyboard */}
          <section ref={sheet} class={styles.sheet} aria-label={t("Every card and ballot")} tabindex="0">
            <p class={styles.legend} aria-hidden="true">
              <span>{t("Seat")}</span>
              <span>{t("Dealt → final")}</span>
              <span>{t("Voted [short, before the name voted for]")}</span>
            </p>
            <ol class={styles.fates} style={{ "--players": seats.all().length }}>
              <For each={seats.all()}>{(seat) => <Fate seat={seat} result={result} replay={replay} />}</For>
            </ol>
            <Summary result={result} replay={replay} onReplay={replayFromTop} class={styles.summary} />
            <div ref={watchEnd} class={styles.end} />
            <div class={classes(styles.more, isAtEnd() && styles.gone)}>
              <Button tone="link" icon="down" onClick={() => sheet?.scrollTo(0, sheet.scrollHeight)}>
                {t("Center cards, swaps and votes")}
              </Button>
            </div>
          </section>
        </Scroll>
        <Show when={room().viewer.kind !== "screen"}>
          <Dock class={styles.actions}>
            <ReportButton />
            <NextGame />
          </Dock>
        </Show>
      </main>
    </div>
  );
}
