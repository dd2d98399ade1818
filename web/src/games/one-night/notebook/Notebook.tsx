import { For, type JSX, Show } from "solid-js";
import { Icon } from "../../../art/Icon.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { listOf, paragraph, roleName, t } from "../../../language/words.ts";
import { classes } from "../../../styles/classes.ts";
import { NotebookTab } from "../../../village/MinutesTab.tsx";
import { useSeats } from "../../../village/seats.ts";
import { type Book, describeConflict } from "./book.ts";
import styles from "./Notebook.module.css";
import { Pages } from "./Pages.tsx";

function unplaced(book: Book): string {
  const cards = book.contents().unplaced.map((card) => roleName(card, "a"));
  return cards.length > 0 ? t("Said to lie somewhere in the center: {cards}.", { cards: listOf(cards) }) : "";
}

export function NotebookButton(props: { book: Book }): JSX.Element {
  return <NotebookTab conflicts={props.book.contents().conflicts.length} onClick={() => props.book.setOpen(true)} />;
}

export function NotebookDialog(props: { book: Book }): JSX.Element {
  const seats = useSeats();
  return (
    <Dialog
      open={props.book.isOpen()}
      title={t("Notebook")}
      class={styles.body}
      onClose={() => props.book.setOpen(false)}
    >
      <Show when={props.book.contents().conflicts.length > 0}>
        <ul class={styles.conflicts} aria-label={t("Conflicts [claims that clash]")}>
          <For each={props.book.contents().conflicts}>
            {(conflict) => (
              <li class={styles.conflict}>
                <Icon name="warning" class={styles.icon} /> {describeConflict(conflict, seats)}
              </li>
            )}
          </For>
        </ul>
      </Show>
      <Pages book={props.book} />
      <Show when={unplaced(props.book)}>{(sentence) => <b class={styles.key}>{sentence()}</b>}</Show>
      <p class={styles.key}>
        {t(
          "Only you see this. A “?” marks what was claimed, or follows from a claim, and may be a lie. Tap it to write in your own guess.",
        )}
      </p>
    </Dialog>
  );
}

/** On a large screen the Notebook lies open in the dock. */
export function OpenNotebook(props: { book: Book }): JSX.Element {
  const seats = useSeats();
  const conflicts = (): string[] => props.book.contents().conflicts.map((each) => describeConflict(each, seats));
  return (
    <section aria-label={t("Open Notebook [adjective: it lies open]")} class={classes(styles.book, "on-parchment")}>
      <Pages book={props.book} across />
      <p class={classes(styles.margin, conflicts().length > 0 && styles.conflict)}>
        <Icon name={conflicts().length > 0 ? "warning" : "lock"} class={styles.icon} />{" "}
        {paragraph(...conflicts(), unplaced(props.book)) ||
          t("Your private notes. A “?” is only a claim: click any of them to correct it.")}
      </p>
    </section>
  );
}
