import { type JSX, Show } from "solid-js";
import type { Place } from "../../../../../shared/one-night/choices.ts";
import type { OneNightTeam } from "../../../../../shared/one-night/roles/role.ts";
import { teamOf } from "../../../../../shared/one-night/verdict.ts";
import type { OneNightResult } from "../../../../../shared/one-night/view.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import { Card } from "../../../art/Card.tsx";
import { Icon } from "../../../art/Icon.tsx";
import { Plank } from "../../../kit/Plank.tsx";
import { Tag } from "../../../kit/Tag.tsx";
import { rich, roleName, t } from "../../../language/words.ts";
import { classes } from "../../../styles/classes.ts";
import { House } from "../../../village/House.tsx";
import { SeatFace, SeatName, SeatTag } from "../../../village/SeatName.tsx";
import { useSeats } from "../../../village/seats.ts";
import { TurningCard } from "../../../village/TurningCard.tsx";
import { finalCard } from "../deeds.ts";
import styles from "./Fate.module.css";
import type { Replay } from "./replay.ts";
import { tookAlong } from "./story.ts";

const outcomes = (): Record<OneNightTeam, [lost: string, won: string]> => ({
  village: [t("Lost with the Village"), t("Won with the Village")],
  wolves: [t("Lost with the Wolves"), t("Won with the Wolves")],
  tanner: [t("Lost alone"), t("Won alone")],
});

/** The card that lies in a place at this point of the replay. */
export function LyingCard(props: { place: Place; replay: Replay; class?: string }): JSX.Element {
  const { replay, place } = props;
  return (
    <div ref={(card) => replay.cards.set(place, card)} class={classes(styles.lying, props.class)}>
      <TurningCard face={replay.cardAt(place, replay.done())} />
    </div>
  );
}

/** One seat's game: a row on a phone, and a column beneath its house on a large screen. */
export function Fate(props: { seat: Seat; result: OneNightResult; replay: Replay }): JSX.Element {
  const { seat, result, replay } = props;
  const seats = useSeats();
  const dealt = at(result.dealt, seat);
  const { target, standIn } = at(result.ballots, seat);
  const isOut = result.eliminated.includes(seat);
  const won = result.winners.includes(seat);
  const isSwapped = replay.moves.some(({ isSwap, places }) => isSwap && places.includes(seat));
  const unusual = (): string | false =>
    tookAlong(result, seat)
      ? t("Shot [short, before the name of the Hunter’s victim]")
      : standIn && t("Stand-in [short, before the name that a stand-in voted for]");
  const final = <b>{finalCard(result, seat)}</b>;

  return (
    <li class={classes(styles.fate, isOut && styles.out)}>
      <House
        seat={seat}
        time="dawn"
        mood={isOut ? "caught" : "awake"}
        note={outcomes()[teamOf(at(result.roles, seat))][Number(won)]}
        class={styles.house}
      />
      <SeatFace seat={seat} class={styles.face} />
      <SeatName seat={seat} class={styles.name}>
        <SeatTag seat={seat} />
        <Show when={won}>
          <Tag tone="village">{t("Won [tag on a player]")}</Tag>
        </Show>
      </SeatName>
      <div class={styles.cards}>
        <Card face={dealt} class={styles.dealt} />
        <Icon name="arrow" class={styles.arrow} />
        <LyingCard place={seat} replay={replay} class={styles.final} />
      </div>
      <p class={styles.roles}>
        {isSwapped ? [`${roleName(dealt)} → `, final] : rich("Still {card} [the card did not move]", { card: final })}
      </p>
      <p class={styles.tags}>
        <Show when={isSwapped}>
          <Tag tone="swap" icon="swap" class={styles.swapped}>
            {t("Swapped [tag on a card]")}
          </Tag>
        </Show>
        <Show when={isOut}>
          <Tag tone="wolf" icon="cross" class={styles.eliminated}>
            {t("Eliminated")}
          </Tag>
        </Show>
      </p>
      <Plank class={styles.ballot}>
        <span class={unusual() ? styles.unusual : styles.voted}>
          {unusual() || t("Voted [short, before the name voted for]")}
        </span>
        <SeatFace seat={target} class={styles.target} />
        <bdi translate="no" class={styles.accused}>
          {seats.name(target)}
        </bdi>
      </Plank>
    </li>
  );
}
