import { createSignal, For, type JSX, onCleanup, Show } from "solid-js";
import { Emblem } from "../art/Emblem.tsx";
import styles from "./Chips.module.css";
import type { Chip, Question } from "./phrases.ts";
import { SeatFace } from "./SeatName.tsx";

/** Builds a sentence from a few taps, one question at a time. */
export function Chips(props: { first: Question; onSentence(text: string): void; onCancel(): void }): JSX.Element {
  const [question, setQuestion] = createSignal(props.first);
  let group: HTMLFieldSetElement | undefined;

  function choose(chip: Chip): void {
    const next = chip.next();
    if (typeof next === "string") {
      props.onSentence(next);
      return;
    }
    setQuestion(next);
    group?.querySelector("button")?.focus();
  }

  // The focus may be anywhere: Safari gives none to a button that is clicked. A dialog's Escape is its own.
  function cancelOnEscape({ key }: KeyboardEvent): void {
    if (key === "Escape" && !document.querySelector("dialog[open]")) props.onCancel();
  }
  addEventListener("keydown", cancelOnEscape);
  onCleanup(() => removeEventListener("keydown", cancelOnEscape));

  return (
    <fieldset ref={group}>
      <legend class={styles.ask}>{question().ask}</legend>
      <div class={styles.chips}>
        <For each={question().chips}>
          {(chip) => (
            <button type="button" class={styles.chip} onClick={() => choose(chip)}>
              <Show when={chip.card}>{(card) => <Emblem face={card()} class={styles.picture} />}</Show>
              {chip.seat !== undefined && <SeatFace seat={chip.seat} class={styles.picture} />}
              <bdi class={styles.label} translate={chip.seat === undefined ? "yes" : "no"}>
                {chip.label}
              </bdi>
            </button>
          )}
        </For>
      </div>
    </fieldset>
  );
}
