import { For, type JSX } from "solid-js";
import { CENTER_CARDS } from "../../../../shared/one-night/choices.ts";
import { deckFor } from "../../../../shared/one-night/deck.ts";
import type { OneNightRole } from "../../../../shared/one-night/roles/index.ts";
import { copiesOf, pluralOf, ROLE_NAMES } from "../../../../shared/roles.ts";
import { Card } from "../../art/Card.tsx";
import { Emblem } from "../../art/Emblem.tsx";
import { Icon } from "../../art/Icon.tsx";
import styles from "../../village/Rules.module.css";
import type { RulesProps } from "../parts.ts";
import { POWERS } from "./roles.ts";

export default function Rules(props: RulesProps): JSX.Element {
  const deck = (): OneNightRole[] => deckFor(props.players);
  const counted = (card: OneNightRole): string => {
    const copies = copiesOf(card, deck());
    return copies === 1 ? ROLE_NAMES[card] : `${copies} ${pluralOf(card)}`;
  };
  return (
    <>
      <p class={styles.lead}>One night, two rounds of talk, one vote. Find a Werewolf, or get away with being one.</p>

      <h3 class={styles.heading}>
        <Icon name="moon" /> The night
      </h3>
      <p>
        This match has {deck().length} cards: one for each of {deck().length - CENTER_CARDS} players, and {CENTER_CARDS}{" "}
        face down in the center. They are called in this order, even those that lie in the center.
      </p>
      <ol class={styles.deck} aria-label="This match’s deck">
        <For each={[...new Set(deck())]}>
          {(card) => (
            <li class={styles.entry}>
              <Card face={card} class={styles.card} />
              <p>
                <b class={styles.name}>{counted(card)}</b>
                {POWERS[card]}
              </p>
            </li>
          )}
        </For>
      </ol>
      <div class={styles.example}>
        <span class={styles.exchange}>
          <Card face="robber" class={styles.card} />
          <Icon name="swap" />
          <Card face="werewolf" class={styles.card} />
        </span>
        <p>
          <b>You act with the card you are dealt, and win with the card you end on.</b> A Robber who takes a Werewolf
          joins the Wolves. The robbed Wolf now plays for the Village, and is not told.
        </p>
      </div>

      <h3 class={styles.heading}>
        <Icon name="sun" /> The day
      </h3>
      <p>
        Everyone speaks in seat order, twice round, and anyone may lie.{" "}
        {props.settings.talk === "aloud"
          ? "Talk out loud and press Done. AI villagers hear only what you type."
          : "“Heard as” shows what the AI villagers take from your words."}
      </p>

      <h3 class={styles.heading}>
        <Icon name="hammer" /> The vote
      </h3>
      <p>
        Everyone accuses one other player, and the ballots turn over together. Whoever has the most votes is eliminated,
        ties and all, if that is at least two votes.
      </p>
      <div class={styles.entry}>
        <Emblem face="villager" class={styles.emblem} />
        <p>
          <b class={styles.name}>The Village</b> wins if an eliminated player holds a Werewolf card. If both Werewolves
          lie in the center, it wins only if nobody is eliminated: each vote for the next seat.
        </p>
      </div>
      <div class={styles.entry}>
        <Emblem face="werewolf" class={styles.emblem} />
        <p>
          <b class={styles.name}>The Wolves</b> win in every other case.
        </p>
      </div>
    </>
  );
}
