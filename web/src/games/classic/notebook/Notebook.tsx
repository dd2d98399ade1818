import { createEffect, createMemo, createSignal, For, Index, type JSX, on, Show } from "solid-js";
import * as v from "valibot";
import type { Seat } from "../../../../../shared/seats.ts";
import { Icon } from "../../../art/Icon.tsx";
import { useMatch } from "../../../connection/match.ts";
import { remembered } from "../../../connection/remembered.ts";
import { Dialog } from "../../../kit/Dialog.tsx";
import { roleName, t } from "../../../language/words.ts";
import { classes } from "../../../styles/classes.ts";
import { NotebookTab } from "../../../village/MinutesTab.tsx";
import { listNames } from "../../../village/people.ts";
import { type Seats, useSeats } from "../../../village/seats.ts";
import { useGame } from "../game.ts";
import { Entry } from "./Entry.tsx";
import styles from "./Notebook.module.css";
import { type Conflict, conflictsIn, type Story, storiesIn } from "./stories.ts";

function describe(conflict: Conflict, { name, isolated }: Seats): string {
  switch (conflict.kind) {
    case "too-many":
      return t("{names} cannot {count, plural, =2 {both} other {all}} hold the {role, card} card.", {
        names: listNames(conflict.seats.map(name)),
        count: conflict.seats.length,
        role: conflict.role,
      });
    case "changed": {
      const cards = conflict.cards
        .map((card) => roleName(card))
        .reduce((earlier, later) => t("{earlier}, then {later} [names of cards]", { earlier, later }));
      return t("{name} claimed {cards}. [bare names of cards: “Seer, then Doctor”]", {
        name: isolated(conflict.seat),
        cards,
      });
    }
    case "false-check": {
      const [speaker, target] = [isolated(conflict.seat), isolated(conflict.target)];
      return conflict.wolf
        ? t("{speaker} called {target} a Werewolf, and you know better.", { speaker, target })
        : t("{speaker} called {target} no Werewolf, and you know better.", { speaker, target });
    }
  }
}

const involves = (conflict: Conflict, seat: Seat): boolean =>
  conflict.kind === "too-many" ? conflict.seats.includes(seat) : conflict.seat === seat;

interface Book {
  stories(): Story[];
  isOpen(): boolean;
  setOpen(open: boolean): void;
}

export function createBook(): Book {
  const { lines, room } = useMatch();
  const game = useGame();
  const [isOpen, setOpen] = createSignal(false);
  const players = createMemo(() => room().seats.length);
  // A call in the night must not go unseen behind the page. It shuts on every phone alike, whoever is called.
  const step = createMemo(() => game.phase("night")?.step?.role ?? game.phase("shot")?.hunter);
  createEffect(on(step, (called) => called !== undefined && setOpen(false)));
  return { stories: createMemo(() => storiesIn(lines(), players())), isOpen, setOpen };
}

export function NotebookButton(props: { book: Book }): JSX.Element {
  const game = useGame();
  // The count is on show to anyone nearby, so it leaves out what only this player knows.
  const count = createMemo(() => conflictsIn(props.book.stories(), { ...game.view(), own: null }).length);
  return <NotebookTab conflicts={count()} onClick={() => props.book.setOpen(true)} />;
}

/** The private page: what each seat claimed, how it voted, and the player's own guesses. */
export function NotebookDialog(props: { book: Book }): JSX.Element {
  const game = useGame();
  const seats = useSeats();
  const [guesses, setGuesses] = remembered("guesses", v.record(v.string(), v.string()), {});
  const conflicts = createMemo(() => conflictsIn(props.book.stories(), game.openView()));

  return (
    <Dialog open={props.book.isOpen()} wide title={t("Notebook")} onClose={() => props.book.setOpen(false)}>
      <Show when={conflicts().length > 0}>
        <ul class={styles.conflicts} aria-label={t("Conflicts")}>
          <For each={conflicts().map((conflict) => describe(conflict, seats))}>
            {(sentence) => (
              <li class={styles.signed}>
                <Icon name="warning" /> {sentence}
              </li>
            )}
          </For>
        </ul>
      </Show>
      <ul class={styles.entries} aria-label={t("Seats")}>
        <Index each={props.book.stories()}>
          {(story, seat) => (
            <Entry
              seat={seat}
              story={story()}
              inConflict={conflicts().some((conflict) => involves(conflict, seat))}
              guess={guesses()[seat] ?? ""}
              onGuess={(guess) => setGuesses((kept) => ({ ...kept, [seat]: guess }))}
            />
          )}
        </Index>
      </ul>
      <p class={classes(styles.key, styles.signed)}>
        <Icon name="lock" /> {t("Only you see this page. A claim may be a lie.")}
      </p>
    </Dialog>
  );
}
