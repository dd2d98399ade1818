import { For, type JSX, Show } from "solid-js";
import { CENTER_CARDS } from "../../../../shared/one-night/choices.ts";
import { deckFor } from "../../../../shared/one-night/deck.ts";
import { canTell, SWAPS } from "../../../../shared/one-night/retrace.ts";
import { isWolf, type OneNightRole } from "../../../../shared/one-night/roles/index.ts";
import type { OneNightTeam } from "../../../../shared/one-night/roles/role.ts";
import { teamOf } from "../../../../shared/one-night/verdict.ts";
import type { OneNightView } from "../../../../shared/one-night/view.ts";
import { aCard, copiesOf, pluralOf, ROLE_NAMES } from "../../../../shared/roles.ts";
import { Card } from "../../art/Card.tsx";
import { Emblem } from "../../art/Emblem.tsx";
import { Icon } from "../../art/Icon.tsx";
import { listOf } from "../../language/words.ts";
import styles from "../../village/Rules.module.css";
import type { RulesProps } from "../parts.ts";
import { emblemOf, WORDS } from "./roles.ts";

/** The game on the table, since the host may be setting up another already. Failing that, the one to come. */
function gameFor({ game, settings, players }: RulesProps): Pick<OneNightView, "deck" | "discussion"> {
  if (game?.mode === "one-night") return game;
  const custom = settings.mode === "custom-night" ? settings[settings.mode] : undefined;
  return { deck: deckFor(players, custom?.deck), discussion: (custom ?? settings["one-night"]).discussion };
}

export default function Rules(props: RulesProps): JSX.Element {
  const deck = (): OneNightRole[] => gameFor(props).deck;
  const roles = (): OneNightRole[] => [...new Set(deck())];
  const helpers = (): OneNightRole[] => roles().filter((role) => teamOf(role) === "wolves" && !isWolf(role));
  const counted = (card: OneNightRole): string => {
    const copies = copiesOf(card, deck());
    return copies === 1 ? ROLE_NAMES[card] : `${copies} ${pluralOf(card)}`;
  };
  return (
    <>
      <p class={styles.lead}>One night, one discussion, one vote. Find a wolf, or get away with being one.</p>

      <h3 class={styles.heading}>
        <Icon name="moon" /> The night
      </h3>
      <p>
        This match has {deck().length} cards: one for each of {deck().length - CENTER_CARDS} players, and {CENTER_CARDS}{" "}
        face down in the center. All are called, even those in the center, and their moves take effect in this order.
      </p>
      <ol class={styles.deck} aria-label="This match’s deck">
        <For each={roles()}>
          {(card) => (
            <li class={styles.entry}>
              <Card face={card} class={styles.card} />
              <p>
                <b class={styles.name}>{counted(card)}</b>
                {WORDS[card].power}
              </p>
            </li>
          )}
        </For>
      </ol>
      <Show when={roles().find((role) => canTell(role, ...SWAPS))}>
        {(mover) => (
          <div class={styles.example}>
            <span class={styles.exchange}>
              <Card face={mover()} class={styles.card} />
              <Icon name="swap" />
              <Card face={emblemOf("wolves")} class={styles.card} />
            </span>
            <p>
              <b>You act with the card you are dealt, and win with the card you end on.</b> Whoever gets a wolf card in
              the night joins the Wolves. Whoever loses one changes sides too, and is not told.
            </p>
          </div>
        )}
      </Show>

      <h3 class={styles.heading}>
        <Icon name="sun" /> The day
      </h3>
      <p>
        {gameFor(props).discussion === "open"
          ? "Anyone speaks at any time, and anyone may lie. The vote opens when every person is ready, or time is out."
          : "Everyone speaks in seat order, twice round, and anyone may lie."}{" "}
        {props.settings.talk === "aloud"
          ? "Talk out loud. AI villagers hear only what you type."
          : "“Heard as” shows what the AI villagers take from your words."}
      </p>

      <h3 class={styles.heading}>
        <Icon name="hammer" /> The vote
      </h3>
      <p>
        Everyone accuses one other player, and the ballots turn over together. Whoever has the most votes is eliminated,
        ties and all, if that is at least two votes.
      </p>
      <Team team="village">
        <b class={styles.name}>The Village</b> wins if an eliminated player holds{" "}
        {listOf(roles().filter(isWolf).map(aCard), "disjunction")}.{" "}
        {helpers().length > 0
          ? `With no wolf at the table, it wins if nobody but ${listOf(helpers().map(aCard))} is eliminated.`
          : "With no wolf at the table, it wins if nobody is eliminated: each vote for the next seat."}
      </Team>
      <Show when={roles().some((role) => teamOf(role) === "tanner")}>
        <Team team="tanner">
          <b class={styles.name}>The Tanner</b> wins by being eliminated, whether or not the Village wins too.
        </Team>
      </Show>
      <Team team="wolves">
        <b class={styles.name}>The Wolves</b> win in every other case.{" "}
        <For each={helpers()}>{(role) => `The ${ROLE_NAMES[role]} wins with them.`}</For>
      </Team>
    </>
  );
}

function Team(props: { team: OneNightTeam; children: JSX.Element }): JSX.Element {
  return (
    <div class={styles.entry}>
      <Emblem face={emblemOf(props.team)} class={styles.emblem} />
      <p>{props.children}</p>
    </div>
  );
}
