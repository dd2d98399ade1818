import { Index, type JSX, Show } from "solid-js";
import { teamOf } from "../../../../../shared/one-night/verdict.ts";
import type { OneNightResult } from "../../../../../shared/one-night/view.ts";
import { at } from "../../../../../shared/seats.ts";
import { Scenery } from "../../../art/Scenery.tsx";
import { useMatch } from "../../../connection/match.ts";
import { Dock } from "../../../kit/Dock.tsx";
import { Header } from "../../../village/header/Header.tsx";
import { PlayAgain } from "../../../village/PlayAgain.tsx";
import { ResultHeading } from "../../../village/ResultHeading.tsx";
import { ReportButton } from "../../../village/report/ReportButton.tsx";
import { useSeats } from "../../../village/seats.ts";
import { Fate } from "./Fate.tsx";
import styles from "./Result.module.css";
import { createReplay } from "./replay.ts";
import { Summary } from "./Summary.tsx";
import { placesAfter, reasonFor, swapsOf } from "./story.ts";

export function Result(props: { result: OneNightResult }): JSX.Element {
  const { room } = useMatch();
  const seats = useSeats();
  const swaps = swapsOf(props.result);
  const replay = createReplay(swaps.length);
  const won = (): boolean | null => {
    const mine = seats.mine();
    return mine === null ? null : teamOf(at(props.result.final, mine)) === props.result.winner;
  };

  return (
    <div class={styles.screen}>
      <Scenery time="dawn" />
      <Header />
      <main class={styles.main}>
        <ResultHeading winner={props.result.winner} won={won()} class={styles.banner}>
          {reasonFor(props.result, seats.isolated)}
        </ResultHeading>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it must scroll by keyboard */}
        <section class={styles.sheet} aria-label="Every card and ballot" tabindex="0">
          <ol class={styles.fates} style={{ "--players": seats.all().length }}>
            <Index each={placesAfter(replay.done(), swaps, seats.all())}>
              {(place, seat) => (
                <Fate
                  seat={seat}
                  result={props.result}
                  swapped={swaps.some((swap) => swap.seats.includes(seat))}
                  cardAt={place()}
                />
              )}
            </Index>
          </ol>
          <Summary result={props.result} swaps={swaps} replay={replay} class={styles.summary} />
        </section>
        <Show when={room().viewer.kind !== "screen"}>
          <Dock class={styles.actions}>
            <ReportButton />
            <PlayAgain />
          </Dock>
        </Show>
      </main>
    </div>
  );
}
