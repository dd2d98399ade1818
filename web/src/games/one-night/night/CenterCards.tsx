import { Index, type JSX, Show } from "solid-js";
import { CENTER_CARDS } from "../../../../../shared/one-night/choices.ts";
import type { OneNightRole } from "../../../../../shared/one-night/roles/index.ts";
import { FlipCard } from "../../../art/FlipCard.tsx";
import { Stump } from "../../../art/Stump.tsx";
import type { Time } from "../../../art/sheets.ts";
import { t } from "../../../language/words.ts";
import { classes } from "../../../styles/classes.ts";
import { useGame } from "../game.ts";
import styles from "./CenterCards.module.css";
import type { NightPick } from "./pick.ts";

/** The three spare cards. One turns over only while the seat that looked at it is still reading, and has not moved it. */
export function CenterCards(props: { time: Time; pick: NightPick; class?: string }): JSX.Element {
  const game = useGame();
  function seen(card: number): OneNightRole | undefined {
    const latest = game.news().findLast((learned) => "card" in learned && learned.card === card);
    return latest?.kind === "center" ? latest.role : undefined;
  }
  return (
    <Stump time={props.time} class={props.class}>
      <Index each={Array.from({ length: CENTER_CARDS })}>
        {(_, card) => (
          <div class={classes(styles.card, props.pick.canPick("center", card) && styles.pickable)}>
            <span role="img" aria-label={t("A center card")}>
              <FlipCard face={seen(card)} up={!!seen(card)} class={classes(seen(card) && styles.seen)} />
            </span>
            <Show when={props.pick.canPick("center", card)}>
              <button
                type="button"
                class={styles.button}
                data-pick=""
                aria-label={t("Center card {number}", { number: card + 1 })}
                aria-pressed={!!props.pick.tagOn("center", card)}
                onClick={() => props.pick.toggle("center", card)}
              >
                <Show when={props.pick.tagOn("center", card)}>{(tag) => <b class={styles.tag}>{tag()}</b>}</Show>
              </button>
            </Show>
          </div>
        )}
      </Index>
    </Stump>
  );
}
