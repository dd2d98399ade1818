import { For, type JSX, onMount, Show } from "solid-js";
import { cardName } from "../../../../../shared/classic/deck.ts";
import { HousePicture } from "../../../art/HousePicture.tsx";
import { play } from "../../../sound/sound.ts";
import { useSeats } from "../../../village/seats.ts";
import { TurningCard } from "../../../village/TurningCard.tsx";
import type { Tidings } from "../tidings.ts";
import styles from "./Crier.module.css";

/** Holds the tidings up in front of the houses. The status line says the same, so screen readers skip this. */
export function Crier(props: { tidings: Tidings | undefined }): JSX.Element {
  return (
    <Show when={props.tidings} keyed>
      {(tidings) => <Proclamation tidings={tidings} />}
    </Show>
  );
}

function Proclamation(props: { tidings: Tidings }): JSX.Element {
  const seats = useSeats();
  onMount(() => props.tidings.deaths.length > 0 && play("flip"));
  const headline = (): string => props.tidings.sentences.join(" ");

  return (
    <div
      class={styles.crier}
      data-crier
      aria-hidden="true"
      style={{ "--shown": Math.max(1, props.tidings.deaths.length) }}
    >
      <div class={styles.dead}>
        <For
          each={props.tidings.deaths}
          fallback={props.tidings.madeUp && <HousePicture portrait={19} time="dawn" empty class={styles.neighbor} />}
        >
          {({ seat, card, cause }) => (
            <div class={styles.death}>
              <HousePicture
                portrait={seats.of(seat).portrait}
                time="dawn"
                mood={cause === "lynch" ? "caught" : "dead"}
                class={styles.house}
              />
              <TurningCard face={card.role} label={cardName(card)} class={styles.card} />
            </div>
          )}
        </For>
      </div>
      <p class={styles.headline} data-words={headline()} />
    </div>
  );
}
