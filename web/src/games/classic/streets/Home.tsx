import { createUniqueId, type JSX, Show } from "solid-js";
import type { Card } from "../../../../../shared/classic/deck.ts";
import { countAt, type Pointer, targetOf } from "../../../../../shared/classic/history.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { Icon } from "../../../art/Icon.tsx";
import type { IconName } from "../../../art/icons.ts";
import type { Mood, Time } from "../../../art/sheets.ts";
import { seriesOf, t } from "../../../language/words.ts";
import { classes } from "../../../styles/classes.ts";
import { House } from "../../../village/House.tsx";
import { SeatFace } from "../../../village/SeatName.tsx";
import { useSeats } from "../../../village/seats.ts";
import { TurningCard } from "../../../village/TurningCard.tsx";
import { cardName, signOf } from "../cards.ts";
import { useGame } from "../game.ts";
import type { HousePick } from "../pick.ts";
import styles from "./Home.module.css";

export interface HomeProps {
  seat: Seat;
  time: Time;
  small: boolean;
  pick: HousePick;
  /** Nothing lights up. */
  hushed?: boolean;
  flagOf(seat: Seat): string | undefined;
  /** Ballots by day, and picks by night. */
  pointers: readonly Pointer[];
  /** Whom the viewer sees awake while the Werewolves, or for a moderator any card, is called. */
  awake?: readonly Seat[];
  cardAt(seat: Seat): Card | undefined;
}

/** A house with all that hangs on it: a shown card, the votes against it, its own vote and its hunting style. */
export function Home(props: HomeProps): JSX.Element {
  const game = useGame();
  const seats = useSeats();
  const id = createUniqueId();
  const isDead = (): boolean => !!game.deathOf(props.seat);
  const isVillager = (): boolean => seats.of(props.seat).playedBy === "villager";
  const isPicked = (): boolean => props.pick.picked() === props.seat;
  const votes = (): number => countAt(props.pointers, props.seat);
  const target = (): { seat: Seat } | undefined => {
    const seat = targetOf(props.pointers, props.seat);
    return seat === null ? undefined : { seat };
  };
  /** The hunting style, unless the plate is too small to say that its player is away. */
  const sign = (): { name: string; icon: IconName } | undefined => {
    if (props.small && seats.isAway(props.seat)) return { name: t("Away"), icon: "wifi-off" };
    const style = game.view().styles[props.seat] ?? seats.of(props.seat).style;
    return style && !isDead() ? signOf(style) : undefined;
  };

  function mood(): Mood | undefined {
    if (isDead()) return "dead";
    const isCalled = game.view().desk || game.phase("night")?.step?.role === "werewolf";
    return game.phase("cards") || (isCalled && props.awake?.includes(props.seat)) ? "awake" : undefined;
  }

  function note(): string | undefined {
    const card = props.cardAt(props.seat);
    if (card) return isDead() ? `${t("Dead [one player]")} · ${cardName(card)}` : cardName(card);
    return game.phase("cards")?.entered.includes(props.seat) === false
      ? t("Reading… [a player is reading their card]")
      : undefined;
  }

  function description(): string {
    const pointed = target();
    const signs = [
      props.small && isVillager() && t("AI"),
      props.small && note(),
      sign()?.name,
      votes() > 0 && t("{count, plural, other {# against}} [votes]", { count: votes() }),
      pointed && t("points at {name} [said of a house, in a list of its signs]", { name: seats.name(pointed.seat) }),
    ];
    return seriesOf(signs.flatMap((words) => words || []));
  }

  return (
    <>
      <House
        seat={props.seat}
        time={props.time}
        class={classes(
          props.small && styles.small,
          props.hushed && styles.hushed,
          game.phase("day") && styles.byDay,
          isVillager() && styles.villager,
          isDead() && styles.dead,
        )}
        mood={mood()}
        lit={isPicked() && !props.hushed}
        flag={props.flagOf(props.seat) ?? (isPicked() && props.hushed ? t("Picked") : undefined)}
        note={note()}
        describedBy={id}
        picked={isPicked()}
        onPick={props.pick.canPick(props.seat) ? () => props.pick.toggle(props.seat) : undefined}
      >
        <span class={styles.signs} aria-hidden="true">
          <Show when={props.cardAt(props.seat)?.role} keyed>
            {(role) => <TurningCard face={role} class={styles.card} />}
          </Show>
          <Show when={sign()}>
            {(shown) => (
              <span class={styles.style} title={shown().name}>
                <Icon name={shown().icon} />
              </span>
            )}
          </Show>
          <Show when={votes()} keyed>
            {(count) => <span class={styles.votes} data-count={count} />}
          </Show>
          <Show when={target()}>
            {(pointed) => (
              <span class={styles.points}>
                <Icon name="arrow" class={styles.arrow} />
                <SeatFace seat={pointed().seat} class={styles.face} />
              </span>
            )}
          </Show>
        </span>
      </House>
      <span id={id} class="visually-hidden">
        {description()}
      </span>
    </>
  );
}
