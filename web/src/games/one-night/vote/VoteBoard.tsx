import { createEffect, createMemo, Index, type JSX, on } from "solid-js";
import type { Seat } from "../../../../../shared/seats.ts";
import { Icon } from "../../../art/Icon.tsx";
import { Board } from "../../../kit/Board.tsx";
import { Plank } from "../../../kit/Plank.tsx";
import { t } from "../../../language/words.ts";
import { play } from "../../../sound/sound.ts";
import { classes } from "../../../styles/classes.ts";
import { SeatFace, SeatName } from "../../../village/SeatName.tsx";
import { useSeats } from "../../../village/seats.ts";
import { useGame } from "../game.ts";
import styles from "./VoteBoard.module.css";

/** Who has voted, and never for whom. */
export function VoteBoard(props: { pinned: readonly Seat[] }): JSX.Element {
  const game = useGame();
  const seats = useSeats();
  const isPinned = (seat: Seat): boolean =>
    props.pinned.includes(seat) || (seat === seats.mine() && !!game.sent("vote"));
  const count = createMemo(() => seats.all().filter(isPinned).length);
  createEffect(on(count, () => play("plank"), { defer: true }));

  return (
    <section aria-label={t("Vote board")} class={styles.frame}>
      <Board class={styles.board} style={{ "--rows": Math.ceil((seats.all().length + 1) / 2) }}>
        <h2 class={styles.title}>
          {t("Vote board")}{" "}
          <b class={styles.count}>{t("{count} of {total}", { count: count(), total: seats.all().length })}</b>
        </h2>
        <Index each={seats.all()}>
          {(_, seat) => (
            <Plank vacant={!isPinned(seat)} class={classes(styles.plank, isPinned(seat) && styles.nailed)}>
              <SeatFace seat={seat} class={styles.face} />
              <SeatName seat={seat} />
              <b class={styles.state}>
                <Icon
                  name={isPinned(seat) ? "check" : seats.isAway(seat) ? "wifi-off" : "hourglass"}
                  class={styles.icon}
                />
                {isPinned(seat) ? t("Pinned [has voted]") : t("Waiting [has not voted yet]")}
              </b>
            </Plank>
          )}
        </Index>
      </Board>
    </section>
  );
}
