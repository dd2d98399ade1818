import { createMemo, For, Index, type JSX, Show } from "solid-js";
import type { Seat } from "../../../../shared/seats.ts";
import { Garland } from "../../art/Garland.tsx";
import { Square } from "../../art/Square.tsx";
import type { Time } from "../../art/sheets.ts";
import { useMatch } from "../../connection/match.ts";
import { t } from "../../language/words.ts";
import { classes } from "../../styles/classes.ts";
import { Bubble } from "../../village/Bubble.tsx";
import { House } from "../../village/House.tsx";
import { useSeats } from "../../village/seats.ts";
import { useGame } from "./game.ts";
import { CenterCards } from "./night/CenterCards.tsx";
import { Glimpse } from "./night/Glimpse.tsx";
import type { NightPick } from "./night/pick.ts";
import styles from "./Ring.module.css";
import { backRows, positionOf, ROOMY } from "./ring-layout.ts";

/** The houses around the square. */
export function Ring(props: { time: Time; pick: NightPick; hushed: boolean }): JSX.Element {
  const { lines } = useMatch();
  const game = useGame();
  const seats = useSeats();
  const players = (): number => seats.all().length;
  /** How many houses flank the square on each side. */
  const inFront = (): number => (players() > ROOMY ? 2 : 1);
  const lastWords = createMemo(() => lines().findLast(({ text }) => text !== ""));
  const isSpeaking = (seat: Seat): boolean => game.phase("day")?.speaker === seat;
  const isPicked = (seat: Seat): boolean => props.pick.tagOn("seat", seat) !== undefined;
  const isReading = (seat: Seat): boolean =>
    game.phase("cards")?.entered.includes(seat) === false && seat !== seats.mine();

  function flagOf(seat: Seat): string | undefined {
    if (isSpeaking(seat)) return t("Speaking [flag on the house of whoever speaks]");
    return game.isReady(seat) ? t("Ready [flag on a house: ready to vote]") : props.pick.tagOn("seat", seat);
  }

  return (
    <div class={styles.frame}>
      <div
        class={classes(styles.ring, props.time === "night" && styles.night, players() > ROOMY && styles.crowded)}
        style={backRows(players())}
      >
        <Square time={props.time} class={styles.square} />
        <Garland time={props.time} class={styles.garland} />
        <ul class={styles.houses} aria-label={t("Houses")}>
          <Index each={seats.all()}>
            {(_, seat) => (
              <li class={classes(styles.place, styles.house)} style={positionOf(seat, players())}>
                <House
                  seat={seat}
                  time={props.time}
                  mood={game.phase("cards") && "awake"}
                  lit={isSpeaking(seat) || (isPicked(seat) && !props.hushed)}
                  flag={flagOf(seat)}
                  note={isReading(seat) ? t("Reading… [their card]") : undefined}
                  picked={isPicked(seat)}
                  onPick={props.pick.canPick("seat", seat) ? () => props.pick.toggle("seat", seat) : undefined}
                />
              </li>
            )}
          </Index>
        </ul>
        <div class={styles.middle}>
          <Show when={lastWords()} keyed>
            {(line) => (
              <div class={styles.speech} style={positionOf(line.seat, players())}>
                <Bubble
                  line={line}
                  class={classes(
                    styles.bubble,
                    line.seat < inFront() && styles.fromLeft,
                    line.seat >= players() - inFront() && styles.fromRight,
                  )}
                />
              </div>
            )}
          </Show>
          <CenterCards time={props.time} pick={props.pick} class={styles.stump} />
        </div>
        <For each={game.news()}>{(learned) => <Glimpse learned={learned} />}</For>
      </div>
    </div>
  );
}
