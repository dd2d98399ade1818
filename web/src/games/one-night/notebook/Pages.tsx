import { For, Index, type JSX, Show } from "solid-js";
import { CENTER_CARDS, type Place } from "../../../../../shared/one-night/choices.ts";
import type { Entry, Page, Source } from "../../../../../shared/one-night/notebook.ts";
import type { Role } from "../../../../../shared/roles.ts";
import { otherSeats } from "../../../../../shared/seats.ts";
import { Emblem } from "../../../art/Emblem.tsx";
import { Icon } from "../../../art/Icon.tsx";
import { roleName, t } from "../../../language/words.ts";
import { classes } from "../../../styles/classes.ts";
import { SeatName } from "../../../village/SeatName.tsx";
import { useSeats } from "../../../village/seats.ts";
import { useGame } from "../game.ts";
import type { Book } from "./book.ts";
import styles from "./Pages.module.css";

const MARKS: Record<Source, string> = { known: "", heard: "?", noted: "" };

/** A seat's name, or which center card it is. A card that was told without its number has none. */
function usePlaceName(): (place: Place) => string {
  const seats = useSeats();
  return (place) => {
    const card = place - seats.all().length;
    if (card < 0) return seats.name(place);
    return card < CENTER_CARDS
      ? t("Center {number} [a center card]", { number: card + 1 })
      : t("Center [of the table]");
  };
}

/** Dealt, swaps and final for each seat and center card: a row each, or with `across` a column each. */
export function Pages(props: { book: Book; across?: boolean }): JSX.Element {
  const seats = useSeats();
  const nameOf = usePlaceName();
  return (
    <div class={classes(styles.pages, props.across && styles.across)}>
      <div class={classes(styles.page, styles.legend)} aria-hidden="true">
        <span>{t("Seat")}</span>
        <span>{t("Dealt [column: the dealt card]")}</span>
        <span>{t("Swaps [column]")}</span>
        <span>{t("Final [column: the final card]")}</span>
      </div>
      <Index each={props.book.contents().pages}>
        {(page, place) => (
          <div class={classes(styles.page, page().inConflict && styles.doubted)}>
            <Show when={place < seats.all().length} fallback={<i class={styles.center}>{nameOf(place)}</i>}>
              <SeatName seat={place} class={styles.name}>
                <Show when={page().inConflict}>
                  <Icon name="warning" class={styles.warning} />
                  <span class="visually-hidden">{t("in a conflict")}</span>
                </Show>
              </SeatName>
            </Show>
            <CardCell book={props.book} place={place} column="dealt" entry={page().dealt} />
            <SwapCell book={props.book} place={place} page={page()} />
            <CardCell book={props.book} place={place} column="final" entry={page().final} />
          </div>
        )}
      </Index>
    </div>
  );
}

interface CellProps {
  book: Book;
  place: Place;
}

function CardCell(props: CellProps & { column: "dealt" | "final"; entry: Entry<Role> | null }): JSX.Element {
  const game = useGame();
  const nameOf = usePlaceName();
  return (
    <div class={styles.cell}>
      <Show when={props.entry} fallback={<span class={styles.blank}>{t("+ Guess")}</span>}>
        {(entry) => (
          <>
            <Emblem face={entry().value} class={styles.emblem} />
            <Written source={entry().source}>{roleName(entry().value)}</Written>
          </>
        )}
      </Show>
      <Show when={props.entry?.source !== "known"}>
        <Picker
          label={
            props.column === "dealt"
              ? t("{name}: dealt card", { name: nameOf(props.place) })
              : t("{name}: final card", { name: nameOf(props.place) })
          }
          options={[...new Set(game.view().deck)].map((card) => ({ value: card, label: roleName(card) }))}
          value={props.book.correctionOf(props.place)[props.column]}
          onChange={(card) => props.book.correct(props.place, { [props.column]: card })}
        />
      </Show>
    </div>
  );
}

function SwapCell(props: CellProps & { page: Page }): JSX.Element {
  const game = useGame();
  const nameOf = usePlaceName();
  return (
    <div class={styles.cell}>
      <Show when={props.page.copied}>
        {(copied) => (
          <span class={styles.swap}>
            <Icon name="copy" class={styles.arrows} />
            <span class="visually-hidden">{t("copied [before the role that was copied]")}</span>
            <Written source={copied().source}>{roleName(copied().value)}</Written>
          </span>
        )}
      </Show>
      <For each={props.page.swaps} fallback={!props.page.copied && <i class={styles.blank}>{t("none [no swaps]")}</i>}>
        {({ value, source }) => (
          <span class={styles.swap} translate="no">
            <Icon name="swap" class={styles.arrows} />
            <Written source={source}>{nameOf(value)}</Written>
          </span>
        )}
      </For>
      <Picker
        label={t("{name}: swapped with", { name: nameOf(props.place) })}
        options={otherSeats(game.view().deck.length, props.place).map((value) => ({ value, label: nameOf(value) }))}
        value={props.book.correctionOf(props.place).swap}
        onChange={(swap) => props.book.correct(props.place, { swap })}
      />
    </div>
  );
}

function Written(props: { source: Source; children: string }): JSX.Element {
  return (
    <span class={classes(styles.written, props.source === "noted" && styles.noted)}>
      <bdi>{props.children}</bdi>
      {MARKS[props.source]}
    </span>
  );
}

interface PickerProps<Value> {
  label: string;
  options: { value: Value; label: string }[];
  value: Value | "none" | undefined;
  onChange(value: Value | "none" | undefined): void;
}

/** The device's own menu, laid unseen over a cell. */
function Picker<Value>(props: PickerProps<Value>): JSX.Element {
  const options = (): { value: PickerProps<Value>["value"]; label: string }[] => [
    { value: undefined, label: t("As heard [leave a cell as the claims filled it]") },
    ...props.options,
    { value: "none", label: t("Leave blank") },
  ];
  return (
    <select
      class={styles.picker}
      aria-label={props.label}
      onChange={({ currentTarget }) => props.onChange(options()[currentTarget.selectedIndex]?.value)}
    >
      <Index each={options()}>
        {(option) => <option selected={option().value === props.value}>{option().label}</option>}
      </Index>
    </select>
  );
}
