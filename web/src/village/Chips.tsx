import { createEffect, createSignal, For, type JSX, on, onCleanup, Show } from "solid-js";
import { Emblem } from "../art/Emblem.tsx";
import { language } from "../language/current.ts";
import styles from "./Chips.module.css";
import type { Sentence } from "./phrases.ts";
import { type Question, runScript, type Script } from "./quick-claim.ts";
import { SeatFace } from "./SeatName.tsx";

interface ChipsProps {
  script: Script;
  onDone(sentences: Sentence[]): void;
  onCancel(): void;
}

/** Builds a statement from a few taps, one question at a time. */
export function Chips(props: ChipsProps): JSX.Element {
  const { script } = props;
  const taps: number[] = [];
  const [question, setQuestion] = createSignal<Question>();
  let group: HTMLFieldSetElement | undefined;

  function advance(): void {
    const next = runScript(script, taps);
    if (Array.isArray(next)) {
      props.onDone(next);
      return;
    }
    setQuestion(next);
    group?.querySelector("button")?.focus();
  }
  advance();
  // The same taps lead to the same question in any language.
  createEffect(on(language, advance, { defer: true }));

  // The focus may be anywhere: Safari gives none to a button that is clicked. A dialog's Escape is its own.
  function cancelOnEscape({ key }: KeyboardEvent): void {
    if (key === "Escape" && !document.querySelector("dialog[open]")) props.onCancel();
  }
  addEventListener("keydown", cancelOnEscape);
  onCleanup(() => removeEventListener("keydown", cancelOnEscape));

  return (
    <fieldset ref={group}>
      <legend class={styles.ask}>{question()?.prompt}</legend>
      <div class={styles.chips}>
        <For each={question()?.chips}>
          {(chip, index) => (
            <button
              type="button"
              class={styles.chip}
              onClick={() => {
                taps.push(index());
                advance();
              }}
            >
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
