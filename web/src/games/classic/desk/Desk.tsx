import { createMemo, createSignal, type JSX, Show } from "solid-js";
import type { Desk as DeskView, Offer } from "../../../../../shared/classic/view.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { Button } from "../../../kit/Button.tsx";
import { IconButton } from "../../../kit/IconButton.tsx";
import { paragraph, t } from "../../../language/words.ts";
import { classes } from "../../../styles/classes.ts";
import { ActionDock, DockTools } from "../../../village/ActionDock.tsx";
import { inOrder } from "../../../village/narrator/script.ts";
import { Stage } from "../../../village/Stage.tsx";
import { useSeats } from "../../../village/seats.ts";
import { useAnnouncement } from "../announcements.ts";
import { BallotBoard } from "../day/Ballot.tsx";
import { Speaking } from "../day/Speaking.tsx";
import { Talk } from "../day/Talk.tsx";
import { skyOver, useGame } from "../game.ts";
import { Phases } from "../Phases.tsx";
import { createPick } from "../pick.ts";
import { scriptOf } from "../script.ts";
import { Crier } from "../streets/Crier.tsx";
import { Streets } from "../streets/Streets.tsx";
import styles from "./Desk.module.css";
import { DeskButtons } from "./DeskButtons.tsx";
import { flagOn, gestureOf, pointersOf, taskOf } from "./task.ts";

interface DeskProps {
  desk: DeskView;
  /** No secret shows, so that others may look at the device. */
  covered: boolean;
  onCover(covered: boolean): void;
  onLend(seat: Seat): void;
}

/** The script a step at a time, every card, and the buttons to enter what the players show by hand. */
export function Desk(props: DeskProps): JSX.Element {
  const game = useGame();
  const seats = useSeats();
  const announcement = useAnnouncement();
  const script = createMemo(() => scriptOf(game.view(), seats.isolated, true));
  const [relayed, setRelayed] = createSignal<{ seat: Seat; day: number }>();
  const [choosingWords, setChoosingWords] = createSignal(false);
  const speaker = (): { seat: Seat } | undefined =>
    game.phase("day") && relayed()?.day === game.view().day ? relayed() : undefined;
  /** At night even the buttons tell secrets, so a covered desk has none but the one that uncovers it. */
  const isLocked = (): boolean => props.covered && !!game.phase("night");

  function choice(): Pick<Offer, "targets" | "chosen"> | undefined {
    if (isLocked()) return undefined;
    if (game.phase("day") || props.desk.marks.length > 0) return { targets: game.view().living, chosen: null };
    return gestureOf(props.desk);
  }

  function occasion(): string {
    const step = game.phase("night")?.step;
    return `${game.view().day} ${game.view().phase.kind} ${step?.role === "write-in" ? step.name : step?.role}`;
  }
  const pick = createPick(occasion, choice);

  function relay(seat: Seat): void {
    pick.clear();
    setRelayed({ seat, day: game.view().day });
  }

  function only(): "village" | "aside" | undefined {
    if (!game.phase("day") || !game.hasReaders()) return "village";
    return speaker() && choosingWords() ? "aside" : undefined;
  }

  function status(): { title: string; detail: string } {
    const held = speaker();
    if (held)
      return {
        title: t("For {name} [speaking on their behalf]", { name: seats.isolated(held.seat) }),
        detail: t("Pass on what they said aloud."),
      };
    const detail = isLocked() ? t("Show the cards to go on.") : taskOf(game, props.desk, seats, pick.pending());
    return { title: script().title, detail };
  }

  const dock = (
    <ActionDock
      status={status()}
      side={
        <Show when={game.phase("day")}>
          <BallotBoard />
        </Show>
      }
    >
      <Show
        when={speaker()}
        keyed
        fallback={
          <>
            <DockTools>
              <Button
                small
                icon="eye"
                tone={isLocked() ? "lantern" : props.covered ? "parchment" : "quiet"}
                class={styles.cover}
                aria-label={t("Show all cards")}
                title={t("Show all cards")}
                aria-pressed={!props.covered}
                onClick={() => props.onCover(!props.covered)}
              >
                {props.covered && t("Show all cards")}
              </Button>
            </DockTools>
            <p class={classes(styles.script, game.phase("day") && styles.brief, "on-parchment")} aria-live="polite">
              <b class={styles.say}>{t("Say: [before words to read aloud]")}</b> {paragraph(...inOrder(script()))}
            </p>
            <Show when={!isLocked()}>
              <DeskButtons desk={props.desk} pick={pick} onLend={props.onLend} onRelay={relay} />
            </Show>
          </>
        }
      >
        {({ seat }) => (
          <Speaking
            seat={seat}
            to="all"
            onChipsToggle={setChoosingWords}
            tools={<IconButton icon="cross" label={t("Back to the desk")} onClick={() => setRelayed()} />}
          />
        )}
      </Show>
    </ActionDock>
  );

  return (
    <Stage
      title={t("The moderator’s desk")}
      time={skyOver(game.view())}
      bar={<Phases covered={props.covered} />}
      only={only()}
      aside={<Talk withPack={!props.covered} rolledUp={!game.phase("day")} />}
      dock={dock}
    >
      <Streets
        pick={pick}
        flagOf={(seat) => (game.phase("night") && !props.covered ? flagOn(props.desk, seat) : undefined)}
        pointers={
          game.phase("day") || props.covered ? game.ballots() : pointersOf(props.desk, game.phase("night")?.step)
        }
        awake={props.covered ? [] : props.desk.awake}
        cardAt={(seat) => (props.covered ? game.deathOf(seat)?.card : game.shownAt(seat))}
      />
      <Crier announcement={choice() ? undefined : announcement()} />
    </Stage>
  );
}
