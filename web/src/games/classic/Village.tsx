import { createSignal, type JSX, Show } from "solid-js";
import type { Audience } from "../../../../shared/minutes.ts";
import { useMatch } from "../../connection/match.ts";
import { Button } from "../../kit/Button.tsx";
import { IconButton } from "../../kit/IconButton.tsx";
import { t } from "../../language/words.ts";
import { classes } from "../../styles/classes.ts";
import { ActionDock, DockTools } from "../../village/ActionDock.tsx";
import { beforeTimeRunsOut } from "../../village/countdown.ts";
import { Hint } from "../../village/Hint.tsx";
import { MyCard } from "../../village/MyCard.tsx";
import { createNudge, NextLine } from "../../village/NextLine.tsx";
import { Stage } from "../../village/Stage.tsx";
import { useSeats } from "../../village/seats.ts";
import { type Announcement, useAnnouncement } from "./announcements.ts";
import { Controls, confirm } from "./Controls.tsx";
import { cardName, powerOf } from "./cards.ts";
import { BallotBoard } from "./day/Ballot.tsx";
import { Talk } from "./day/Talk.tsx";
import { skyOver, useGame } from "./game.ts";
import { Memories, nightFlag } from "./night/Learned.tsx";
import { createBook, NotebookButton, NotebookDialog } from "./notebook/Notebook.tsx";
import { Phases } from "./Phases.tsx";
import { createPick } from "./pick.ts";
import { hintFor, statusOf } from "./status.ts";
import { Crier } from "./streets/Crier.tsx";
import { Streets } from "./streets/Streets.tsx";
import styles from "./Village.module.css";

const TWO_ROWS_OF_HOUSES = 12;

/** Everything between the identity card and the result, for a player, a watcher or a table screen. */
export function Village(): JSX.Element {
  const { room } = useMatch();
  const game = useGame();
  const seats = useSeats();
  const pick = createPick(() => `${game.view().day} ${game.offer()?.type}`, game.offer);
  const book = createBook();
  const nudge = createNudge(() => !!game.phase("day"));
  const latest = useAnnouncement();
  const [choosingWords, setChoosingWords] = createSignal(false);
  const [whisperedOn, setWhisperedOn] = createSignal(0);

  // A Hunter's clock is running, so nothing may stand in front of the houses.
  const announcement = (): Announcement | undefined => (game.offer()?.type === "shoot" ? undefined : latest());
  const isPlaying = (): boolean => !!game.view().own && game.view().voice !== "dead";
  const isScreen = (): boolean => room().viewer.kind === "screen";
  const hushed = (): boolean => game.isAloud() && !!game.phase("night") && isPlaying();
  const mayWhisper = (): boolean => game.view().voice === "pack" && game.showsSecrets() && !announcement();

  /** The channel that has a field in the dock. */
  function channel(): Audience | null {
    const { voice, day } = game.view();
    if (voice === "all") return game.hasReaders() ? voice : null;
    // In a shared room a page of talk would light up a Werewolf's phone, so there it opens only when asked for.
    return voice === "dead" || (mayWhisper() && (!hushed() || whisperedOn() === day)) ? voice : null;
  }

  function only(): "village" | "aside" | undefined {
    if (!game.phase("day")) return channel() && !announcement() ? undefined : "village";
    return channel() === "all" && choosingWords() && game.news().length === 0 ? "aside" : undefined;
  }

  beforeTimeRunsOut(
    () => pick.pending() !== null && pick.pending() !== game.offer()?.chosen,
    () => confirm(game, pick),
  );

  const Dock = (): JSX.Element => (
    <ActionDock
      class={classes(hushed() && styles.even, !channel() && !game.phase("day") && styles.across)}
      status={statusOf(game, seats, pick.pending(), announcement())}
      side={
        <Show when={game.phase("day")}>
          <BallotBoard />
        </Show>
      }
      card={
        <Show when={game.view().own}>
          {(own) => (
            <MyCard hushed={hushed()} face={own().card.role} name={cardName(own().card)} power={powerOf(own().card)}>
              <Memories own={own()} />
            </MyCard>
          )}
        </Show>
      }
    >
      <Show when={only() === "village" && !announcement() && game.view().days.length > 0}>
        <DockTools>
          <IconButton icon="notebook" label={t("Notebook")} onClick={() => book.setOpen(true)} />
        </DockTools>
      </Show>
      <Show when={mayWhisper() && !channel()}>
        <DockTools>
          <Button tone="link" small onClick={() => setWhisperedOn(game.view().day)}>
            {t("Whisper [verb]")}
          </Button>
        </DockTools>
      </Show>
      <Show when={game.view().own}>
        {(own) => (
          <Controls
            seat={own().seat}
            pick={pick}
            channel={channel()}
            hushed={hushed()}
            onChipsToggle={setChoosingWords}
          />
        )}
      </Show>
    </ActionDock>
  );

  const aside = (
    <>
      <Show when={isScreen() && game.phase("day")}>
        <BallotBoard upright />
      </Show>
      <Talk withPack={channel() === "pack"} rolledUp={only() === "village"}>
        <Show when={!isScreen() && only() !== "village"}>
          <NotebookButton book={book} />
          <NextLine nudge={nudge} />
        </Show>
      </Talk>
    </>
  );

  return (
    <>
      <Stage
        title={t("The village")}
        time={skyOver(game.view())}
        bar={<Phases />}
        only={only()}
        hushed={hushed()}
        aside={aside}
        onTap={nudge.ask}
        dock={!isScreen() && <Dock />}
      >
        <Show when={isPlaying() && !announcement()}>
          <div class={styles.hint} data-crowded={seats.all().length > TWO_ROWS_OF_HOUSES && !only()}>
            <Hint advice={hintFor(game)} />
          </div>
        </Show>
        <Streets
          pick={pick}
          hushed={hushed()}
          flagOf={(seat) => nightFlag(game, seat)}
          pointers={game.phase("day") || !game.showsSecrets() ? game.ballots() : game.view().picks}
          awake={game.view().own?.learned.flatMap((learned) => (learned.kind === "pack" ? learned.seats : []))}
          cardAt={game.shownAt}
        />
        <Crier announcement={announcement()} />
      </Stage>
      <NotebookDialog book={book} />
    </>
  );
}
