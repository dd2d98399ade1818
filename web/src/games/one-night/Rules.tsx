import { For, type JSX, Show } from "solid-js";
import { CENTER_CARDS } from "../../../../shared/one-night/choices.ts";
import { deckFor } from "../../../../shared/one-night/deck.ts";
import { canTell, SWAPS } from "../../../../shared/one-night/retrace.ts";
import { isWolf, type OneNightRole } from "../../../../shared/one-night/roles/index.ts";
import type { OneNightTeam } from "../../../../shared/one-night/roles/role.ts";
import { teamOf } from "../../../../shared/one-night/verdict.ts";
import type { OneNightView } from "../../../../shared/one-night/view.ts";
import { copiesOf } from "../../../../shared/roles.ts";
import { Card } from "../../art/Card.tsx";
import { Emblem } from "../../art/Emblem.tsx";
import { Icon } from "../../art/Icon.tsx";
import { listOf, paragraph, rich, roleName, t } from "../../language/words.ts";
import styles from "../../village/Rules.module.css";
import type { RulesProps } from "../parts.ts";
import { emblemOf, wordsOf } from "./roles.ts";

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
  const counted = (role: OneNightRole): string => {
    const count = copiesOf(role, deck());
    return count === 1 ? roleName(role) : t("{count} {role, card, plural}", { count, role });
  };
  const anyOf = (cards: OneNightRole[], type?: Intl.ListFormatType): string =>
    listOf(
      cards.map((card) => roleName(card, "a")),
      type,
    );
  return (
    <>
      <p class={styles.lead}>{t("One night, one discussion, one vote. Find a wolf, or get away with being one.")}</p>

      <h3 class={styles.heading}>
        <Icon name="moon" /> {t("The night")}
      </h3>
      <p>
        {t(
          "This match has {cards, plural, other {# cards}}: one for each of {players, plural, other {# players}}, and {center} face down in the center. All are called, even those in the center, and their moves take effect in this order.",
          { cards: deck().length, players: deck().length - CENTER_CARDS, center: CENTER_CARDS },
        )}
      </p>
      <ol class={styles.deck} aria-label={t("This match’s deck")}>
        <For each={roles()}>
          {(card) => (
            <li class={styles.entry}>
              <Card face={card} class={styles.card} />
              <p>
                <b class={styles.name}>{counted(card)}</b>
                {wordsOf(card).power}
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
              <b>{t("You act with the card you are dealt, and win with the card you end on.")}</b>{" "}
              {t(
                "Whoever gets a wolf card in the night joins the Wolves. Whoever loses one changes sides too, and is not told.",
              )}
            </p>
          </div>
        )}
      </Show>

      <h3 class={styles.heading}>
        <Icon name="sun" /> {t("The day")}
      </h3>
      <p>
        {paragraph(
          gameFor(props).discussion === "open"
            ? t(
                "Anyone speaks at any time, and anyone may lie. The vote opens when every person is ready, or time is out.",
              )
            : t("Everyone speaks in seat order, twice round, and anyone may lie."),
          props.settings.talk === "aloud"
            ? t("Talk out loud. AI villagers hear only what you type.")
            : t("“Heard as” shows what the AI villagers take from your words."),
        )}
      </p>

      <h3 class={styles.heading}>
        <Icon name="hammer" /> {t("The vote")}
      </h3>
      <p>
        {t(
          "Everyone accuses one other player, and the ballots turn over together. Whoever has the most votes is eliminated, ties and all, if that is at least two votes.",
        )}
      </p>
      <Team team="village">
        {rich(
          "{village} wins if an eliminated player holds {cards}. [village: “The Village”; cards: “a Werewolf or the Mystic Wolf”]",
          {
            village: <b class={styles.name}>{t("The Village")}</b>,
            cards: anyOf(roles().filter(isWolf), "disjunction"),
          },
        )}{" "}
        {helpers().length > 0
          ? t(
              "With no wolf at the table, it wins if nobody but {cards} is eliminated. [it: the Village; cards: “the Minion”]",
              { cards: anyOf(helpers()) },
            )
          : t("With no wolf at the table, it wins if nobody is eliminated: each vote for the next seat.")}
      </Team>
      <Show when={roles().some((role) => teamOf(role) === "tanner")}>
        <Team team="tanner">
          {rich("{tanner} wins by being eliminated, whether or not the Village wins too. [tanner: “The Tanner”]", {
            tanner: <b class={styles.name}>{t("The Tanner")}</b>,
          })}
        </Team>
      </Show>
      <Team team="wolves">
        {rich("{wolves} win in every other case. [wolves: “The Wolves”]", {
          wolves: <b class={styles.name}>{t("The Wolves")}</b>,
        })}{" "}
        {paragraph(...helpers().map((role) => t("The {role, card} wins with them. [them: the Wolves]", { role })))}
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
