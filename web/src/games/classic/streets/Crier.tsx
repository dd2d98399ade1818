import { For, type JSX, onMount, Show } from "solid-js";
import { cardName } from "../../../../../shared/classic/deck.ts";
import { HousePicture } from "../../../art/HousePicture.tsx";
import { play } from "../../../sound/sound.ts";
import { useSeats } from "../../../village/seats.ts";
import { TurningCard } from "../../../village/TurningCard.tsx";
import type { Announcement } from "../announcements.ts";
import styles from "./Crier.module.css";

/** Holds the announcement up in front of the houses. The status line says the same, so screen readers skip this. */
export function Crier(props: { announcement: Announcement | undefined }): JSX.Element {
  return (
    <Show when={props.announcement} keyed>
      {(announcement) => <Proclamation announcement={announcement} />}
    </Show>
  );
}

function Proclamation(props: { announcement: Announcement }): JSX.Element {
  const seats = useSeats();
  onMount(() => props.announcement.deaths.length > 0 && play("flip"));
  const headline = (): string => props.announcement.sentences.join(" ");

  return (
    <div
      class={styles.crier}
      data-crier
      aria-hidden="true"
      style={{ "--shown": Math.max(1, props.announcement.deaths.length) }}
    >
      <div class={styles.dead}>
        <For
          each={props.announcement.deaths}
          fallback={
            props.announcement.madeUp && <HousePicture portrait={19} time="dawn" empty class={styles.neighbor} />
          }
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
