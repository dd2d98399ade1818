import { createMemo, Index, type JSX } from "solid-js";
import { Card } from "../../art/Card.tsx";
import type { Deck } from "../../games/parts.ts";
import styles from "./DeckFan.module.css";

/** How much less of a card shows when a copy of it lies on top. */
const TUCKED = 0.24;

export function DeckFan(props: { deck: Deck }): JSX.Element {
  /** How far from the left each card lies, in steps of one card. */
  const steps = createMemo(() => {
    let reach = 0;
    return props.deck.cards.map((card, index, cards) => {
      if (index > 0) reach += card === cards[index - 1] ? TUCKED : 1;
      return reach;
    });
  });

  return (
    <div>
      <div class={styles.fan} style={{ "--reach": steps().at(-1) }}>
        <Index each={props.deck.cards}>
          {(card, index) => (
            <span class={styles.card} style={{ "--step": steps()[index] }}>
              <Card face={card()} />
            </span>
          )}
        </Index>
      </div>
      <p class={styles.sentence} aria-live="polite">
        {props.deck.sentence}
      </p>
    </div>
  );
}
