import { createEffect, createMemo, createSignal, For, type JSX, on, Show } from "solid-js";
import { countAt, majorityOf } from "../../../../../shared/classic/history.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { mayMoveOn, useMatch } from "../../../connection/match.ts";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { Plank } from "../../../kit/Plank.tsx";
import { rich, t } from "../../../language/words.ts";
import { play } from "../../../sound/sound.ts";
import { classes } from "../../../styles/classes.ts";
import { MinutesTab } from "../../../village/MinutesTab.tsx";
import { listNames } from "../../../village/people.ts";
import { SeatFace, SeatName } from "../../../village/SeatName.tsx";
import { useSeats } from "../../../village/seats.ts";
import { useGame } from "../game.ts";
import styles from "./Ballot.module.css";
import { EndDay } from "./EndDay.tsx";

const PLANKS_IN_DOCK = 4;
const PLANKS_UPRIGHT = 3;

/** A plank for each accused player, the most accused first. */
function Tally(props: { most?: number; class?: string }): JSX.Element {
  const game = useGame();
  const seats = useSeats();
  const votes = (seat: Seat): number => countAt(game.ballots(), seat);
  const accused = (): Seat[] =>
    [...new Set(game.ballots().map(({ target }) => target))].sort((one, other) => votes(other) - votes(one));
  const voters = (accusedSeat: Seat): string[] =>
    game.ballots().flatMap(({ seat, target }) => (target === accusedSeat ? [seats.name(seat)] : []));
  const needed = (): number => majorityOf(game.view().living.length);

  return (
    <Show when={accused().length > 0} fallback={<p class={styles.none}>{t("Nobody points at anyone yet.")}</p>}>
      <ol class={classes(styles.tally, props.class)}>
        <For each={accused().slice(0, props.most)}>
          {(seat) => (
            <li>
              <Plank class={styles.plank} style={{ "--share": votes(seat) / needed() }}>
                <SeatFace seat={seat} />
                <div class={styles.words}>
                  <SeatName seat={seat} />
                  <p class={styles.voters}>
                    {t("by {names} [who votes against a player]", { names: listNames(voters(seat)) })}
                  </p>
                </div>
                <p class={styles.count}>
                  {rich("{count} of {needed} [votes]", { count: <b>{votes(seat)}</b>, needed: needed() })}
                </p>
              </Plank>
            </li>
          )}
        </For>
      </ol>
    </Show>
  );
}

/** On a large screen the open ballot hangs in the dock, or `upright` above the Minutes. */
export function BallotBoard(props: { upright?: boolean }): JSX.Element {
  const game = useGame();
  const cast = createMemo(() => game.ballots().length);
  createEffect(on(cast, (now, before = now) => now > before && play("plank")));
  return (
    <section class={classes(styles.board, props.upright && styles.upright)} aria-label={t("Open ballot")}>
      <h2 class={styles.title}>
        {t("Open ballot")}{" "}
        <b>{t("{count, plural, other {# votes lynch}}", { count: majorityOf(game.view().living.length) })}</b>
      </h2>
      <Tally most={props.upright ? PLANKS_UPRIGHT : PLANKS_IN_DOCK} class={styles.paired} />
    </section>
  );
}

export function BallotButton(): JSX.Element {
  const match = useMatch();
  const { room, send } = match;
  const game = useGame();
  const seats = useSeats();
  const [open, setOpen] = createSignal(false);
  const undecided = (): string[] =>
    game.view().living.flatMap((seat) => (game.ballots().some((cast) => cast.seat === seat) ? [] : [seats.name(seat)]));

  return (
    <>
      <MinutesTab icon="hammer" onClick={() => setOpen(true)}>
        {t("Ballot")}
      </MinutesTab>
      <Dialog
        open={open()}
        title={t("Open ballot")}
        onClose={() => setOpen(false)}
        actions={
          <>
            <Show when={(game.offer()?.chosen ?? null) !== null}>
              <Button tone="parchment" small onClick={() => game.act({ type: "vote", target: null })}>
                {t("Withdraw my vote")}
              </Button>
            </Show>
            <Show when={room().host === room().you && mayMoveOn(match) && !game.view().desk}>
              <EndDay tone="parchment" onPress={() => send({ type: "moveOn" })} />
            </Show>
          </>
        }
      >
        <p>
          {rich(
            "The moment {needed} of the {count, plural, other {# living}} point at one player, that player is lynched.",
            { needed: <b>{majorityOf(game.view().living.length)}</b>, count: game.view().living.length },
          )}{" "}
          {game.view().timedDays && t("If the secret bell rings first, night falls with no lynching.")}
        </p>
        <Tally />
        <Show when={game.ballots().length > 0 && undecided().length > 0}>
          <p>{t("Yet to vote: {names}.", { names: listNames(undecided()) })}</p>
        </Show>
      </Dialog>
    </>
  );
}
