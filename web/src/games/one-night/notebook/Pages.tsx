import { For, Index, type JSX, Show } from "solid-js";
import type { Entry, Page, Source } from "../../../../../shared/one-night/notebook.ts";
import { ROLE_NAMES, type Role } from "../../../../../shared/roles.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { Emblem } from "../../../art/Emblem.tsx";
import { Icon } from "../../../art/Icon.tsx";
import { classes } from "../../../styles/classes.ts";
import { SeatName } from "../../../village/SeatName.tsx";
import { useSeats } from "../../../village/seats.ts";
import { useGame } from "../game.ts";
import type { Book } from "./book.ts";
import styles from "./Pages.module.css";

const MARKS: Record<Source, string> = { known: "", heard: "?", noted: "" };

/** Dealt, swaps and final for each seat: a row each, or with `across` a column each. */
export function Pages(props: { book: Book; across?: boolean }): JSX.Element {
  return (
    <div class={classes(styles.pages, props.across && styles.across)}>
      <div class={classes(styles.page, styles.legend)} aria-hidden="true">
        <span>Seat</span>
        <span>Dealt</span>
        <span>Swaps</span>
        <span>Final</span>
      </div>
      <Index each={props.book.contents().pages}>
        {(page, seat) => (
          <div class={classes(styles.page, page().inConflict && styles.doubted)}>
            <SeatName seat={seat} class={styles.name}>
              <Show when={page().inConflict}>
                <Icon name="warning" class={styles.warning} />
                <span class="visually-hidden">in a conflict</span>
              </Show>
            </SeatName>
            <CardCell book={props.book} seat={seat} column="dealt" entry={page().dealt} />
            <SwapCell book={props.book} seat={seat} swaps={page().swaps} />
            <CardCell book={props.book} seat={seat} column="final" entry={page().final} />
          </div>
        )}
      </Index>
    </div>
  );
}

interface CellProps {
  book: Book;
  seat: Seat;
}

function CardCell(props: CellProps & { column: "dealt" | "final"; entry: Entry<Role> | null }): JSX.Element {
  const game = useGame();
  const seats = useSeats();
  return (
    <div class={styles.cell}>
      <Show when={props.entry} fallback={<span class={styles.blank}>+ Guess</span>}>
        {(entry) => (
          <>
            <Emblem face={entry().value} class={styles.emblem} />
            <Written source={entry().source}>{ROLE_NAMES[entry().value]}</Written>
          </>
        )}
      </Show>
      <Show when={props.entry?.source !== "known"}>
        <Picker
          label={`${seats.name(props.seat)}: ${props.column} card`}
          options={[...new Set(game.view().deck)].map((card) => ({ value: card, label: ROLE_NAMES[card] }))}
          value={props.book.correctionOf(props.seat)[props.column]}
          onChange={(card) => props.book.correct(props.seat, { [props.column]: card })}
        />
      </Show>
    </div>
  );
}

function SwapCell(props: CellProps & { swaps: Page["swaps"] }): JSX.Element {
  const seats = useSeats();
  return (
    <div class={styles.cell}>
      <For each={props.swaps} fallback={<i class={styles.blank}>none</i>}>
        {({ value, source }) => (
          <span class={styles.swap}>
            <Icon name="swap" class={styles.arrows} />
            <Written source={source}>{seats.name(value)}</Written>
          </span>
        )}
      </For>
      <Picker
        label={`${seats.name(props.seat)}: swapped with`}
        options={seats.all().flatMap((seat) => (seat === props.seat ? [] : [{ value: seat, label: seats.name(seat) }]))}
        value={props.book.correctionOf(props.seat).swap}
        onChange={(swap) => props.book.correct(props.seat, { swap })}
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
    { value: undefined, label: "As heard" },
    ...props.options,
    { value: "none", label: "Leave blank" },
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
