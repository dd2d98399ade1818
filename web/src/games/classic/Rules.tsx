import { For, type JSX, Show } from "solid-js";
import { deckFor, sideOf } from "../../../../shared/classic/deck.ts";
import { majorityOf } from "../../../../shared/classic/history.ts";
import { HUNTING_STYLES } from "../../../../shared/modes.ts";
import { Card } from "../../art/Card.tsx";
import { Emblem } from "../../art/Emblem.tsx";
import { HousePicture } from "../../art/HousePicture.tsx";
import { Icon } from "../../art/Icon.tsx";
import { Tag } from "../../kit/Tag.tsx";
import { paragraph, rich, t } from "../../language/words.ts";
import styles from "../../village/Rules.module.css";
import type { RulesProps } from "../parts.ts";
import { cardName, kindsIn, powerOf, signOf } from "./cards.ts";

export default function Rules(props: RulesProps): JSX.Element {
  const options = (): RulesProps["settings"]["classic"] => props.settings.classic;
  return (
    <>
      <p class={styles.lead}>
        {t(
          "Werewolves hide among you. Each night they take a neighbor, and each day the village lynches a suspect, until one side is left standing.",
        )}
      </p>

      <h3 class={styles.heading}>{t("The deck for {count, plural, other {# players}}", { count: props.players })}</h3>
      <ul class={styles.deck}>
        <For each={kindsIn(deckFor(props.players, options()))}>
          {({ card, copies }) => (
            <li class={styles.entry}>
              <Card face={card.role} class={styles.card} />
              <p>
                <span class={styles.name}>
                  <bdi>{cardName(card)}</bdi> {copies > 1 && `× ${copies} `}
                  <Show when={sideOf(card) === "wolves"}>
                    <Tag tone="wolf">{t("Wolf team")}</Tag>
                  </Show>
                </span>
                <bdi>{powerOf(card)}</bdi>
              </p>
            </li>
          )}
        </For>
      </ul>

      <h3 class={styles.heading}>{t("Night")}</h3>
      <div class={styles.entry}>
        <HousePicture portrait={3} time="night" mood="asleep" class={styles.emblem} />
        <p>
          {paragraph(
            t(
              "Everyone sleeps, and each card is called in turn. The Werewolves see one another and pick a victim: if they disagree, the most picked dies. At dawn the victim’s card is shown.",
            ),
            options().noFirstNightKill && t("On the first night they only meet."),
          )}
        </p>
      </div>

      <h3 class={styles.heading}>{t("Day")}</h3>
      <div class={styles.entry}>
        <HousePicture portrait={4} time="day" mood="caught" class={styles.emblem} />
        <p>
          {paragraph(
            t(
              "Say anything, true or not. Tap a house to vote, and change or withdraw your vote at will. The moment more than half of the living point at one player ({needed} of {players} at first), that player is lynched and their card is shown.",
              { needed: majorityOf(props.players), players: props.players },
            ),
            options().timedDays
              ? t("After 10 or 15 minutes a secret bell rings, and night falls with no lynching.")
              : t("The host may end a deadlocked day."),
          )}
        </p>
      </div>

      <h3 class={styles.heading}>{t("The dead")}</h3>
      <div class={styles.entry}>
        <HousePicture portrait={6} time="day" mood="dead" class={styles.emblem} />
        <p>{t("They watch, and talk only among themselves. They learn no secrets until the end.")}</p>
      </div>

      <h3 class={styles.heading}>{t("Who wins")}</h3>
      <div class={styles.entry}>
        <Emblem face="villager" class={styles.emblem} />
        <p>
          {rich("{side}, when the last Werewolf is dead. [under “Who wins”; side is “The Village”]", {
            side: <b class={styles.name}>{t("The Village")}</b>,
          })}
        </p>
      </div>
      <div class={styles.entry}>
        <Emblem face="werewolf" class={styles.emblem} />
        <p>
          {rich("{side}, when they are as many as everyone else. [under “Who wins”; side is “The Wolves”]", {
            side: <b class={styles.name}>{t("The Wolves")}</b>,
          })}
        </p>
      </div>
      <p>{t("The winners are that side’s survivors. Its dead are remembered as the fallen.")}</p>

      <h3 class={styles.heading}>{t("Signs on the houses")}</h3>
      <p>
        {t("A red number counts the votes against a house. A small face after an arrow is whom that house points at.")}
      </p>
      <For each={HUNTING_STYLES}>
        {(style) => {
          const name = <b class={styles.name}>{signOf(style).name}</b>;
          return (
            <div class={styles.entry}>
              <Icon name={signOf(style).icon} />
              <p>
                {style === "detective"
                  ? rich("{name}: patient, and wants evidence. [name is “Detective”]", { name })
                  : rich("{name}: quick, and follows the mob. [name is “Avenger”]", { name })}
              </p>
            </div>
          );
        }}
      </For>
    </>
  );
}
