import { For, type JSX, onMount, Show } from "solid-js";
import { HousePicture } from "../../../art/HousePicture.tsx";
import { paragraph } from "../../../language/words.ts";
import { play } from "../../../sound/sound.ts";
import { useSeats } from "../../../village/seats.ts";
import { TurningCard } from "../../../village/TurningCard.tsx";
import type { Announcement } from "../announcements.ts";
import { cardName } from "../cards.ts";
import styles from "./Crier.module.css";

/** The same in every language, so that a change of language does not turn the cards again. */
const subjectOf = ({ deaths, madeUp }: Announcement): string => `${madeUp} ${deaths.map(({ seat }) => seat)}`;

/** Holds the announcement up in front of the houses. The status line says the same, so screen readers skip this. */
export function Crier(props: { announcement: Announcement | undefined }): JSX.Element {
  return (
    <Show when={props.announcement}>
      {(announcement) => (
        <Show when={subjectOf(announcement())} keyed>
          <Proclamation announcement={announcement()} />
        </Show>
      )}
    </Show>
  );
}

function Proclamation(props: { announcement: Announcement }): JSX.Element {
  const seats = useSeats();
  const { deaths, madeUp } = props.announcement;
  onMount(() => deaths.length > 0 && play("flip"));
  const headline = (): string => paragraph(...props.announcement.sentences);

  return (
    <div class={styles.crier} data-crier aria-hidden="true" style={{ "--shown": Math.max(1, deaths.length) }}>
      <div class={styles.dead}>
        <For
          each={deaths}
          fallback={madeUp && <HousePicture portrait={19} time="dawn" empty class={styles.neighbor} />}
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
