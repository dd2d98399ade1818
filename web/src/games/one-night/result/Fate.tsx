import { type JSX, Show } from "solid-js";
import { teamOf } from "../../../../../shared/one-night/verdict.ts";
import type { Ballot, OneNightResult } from "../../../../../shared/one-night/view.ts";
import { ROLE_NAMES, type Role } from "../../../../../shared/roles.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import { Card } from "../../../art/Card.tsx";
import { Icon } from "../../../art/Icon.tsx";
import { Plank } from "../../../kit/Plank.tsx";
import { Tag } from "../../../kit/Tag.tsx";
import { classes } from "../../../styles/classes.ts";
import { House } from "../../../village/House.tsx";
import { SeatFace, SeatName, SeatTag } from "../../../village/SeatName.tsx";
import { useSeats } from "../../../village/seats.ts";
import { TurningCard } from "../../../village/TurningCard.tsx";
import styles from "./Fate.module.css";

interface FateProps {
  seat: Seat;
  result: OneNightResult;
  swapped: boolean;
  /** The seat at which this seat's final card lies at this point of the replay. */
  cardAt: Seat;
}

/** One seat's game: a row on a phone, and a column beneath its house on a large screen. */
export function Fate(props: FateProps): JSX.Element {
  const seats = useSeats();
  const dealt = (): Role => at(props.result.dealt, props.seat);
  const final = (): OneNightResult["final"][number] => at(props.result.final, props.seat);
  const ballot = (): Ballot => at(props.result.ballots, props.seat);
  const isOut = (): boolean => props.result.eliminated.includes(props.seat);
  const outcome = (): string => (teamOf(final()) === props.result.winner ? "Won" : "Lost");

  return (
    <li class={classes(styles.fate, isOut() && styles.out)}>
      <House
        seat={props.seat}
        time="dawn"
        mood={isOut() ? "caught" : "awake"}
        note={`${outcome()} with the ${teamOf(final()) === "wolves" ? "Wolves" : "Village"}`}
        class={styles.house}
      />
      <SeatFace seat={props.seat} class={styles.face} />
      <SeatName seat={props.seat} class={styles.name}>
        <SeatTag seat={props.seat} />
      </SeatName>
      <div class={styles.cards}>
        <Card face={dealt()} class={styles.dealt} />
        <Icon name="arrow" class={styles.arrow} />
      </div>
      <div class={styles.traveler} style={{ "--away": props.cardAt - props.seat }}>
        <TurningCard face={final()} class={styles.final} />
      </div>
      <p class={styles.roles}>
        {props.swapped ? `${ROLE_NAMES[dealt()]} → ` : "Still "}
        <b>{ROLE_NAMES[final()]}</b>
      </p>
      <p class={styles.tags}>
        <Show when={props.swapped}>
          <Tag tone="swap" icon="swap" class={styles.swapped}>
            Swapped
          </Tag>
        </Show>
        <Show when={isOut()}>
          <Tag tone="wolf" icon="cross" class={styles.eliminated}>
            Eliminated
          </Tag>
        </Show>
      </p>
      <Plank class={styles.ballot}>
        <span class={styles.voted}>{ballot().standIn ? "Stand-in" : "Voted"}</span>
        <SeatFace seat={ballot().target} class={styles.target} />
        <bdi translate="no" class={styles.accused}>
          {seats.name(ballot().target)}
        </bdi>
      </Plank>
    </li>
  );
}
