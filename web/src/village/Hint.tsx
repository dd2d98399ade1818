import { createSignal, type JSX, Show } from "solid-js";
import * as v from "valibot";
import { useMatch } from "../connection/match.ts";
import { IconButton } from "../kit/IconButton.tsx";
import { read, write } from "../kit/storage.ts";
import { t } from "../language/words.ts";
import styles from "./Hint.module.css";

const HintsSchema = v.object({ firstGame: v.string(), dismissed: v.array(v.string()) });

export interface Advice {
  /** What is stored when it is dismissed, the same in every language. */
  id: string;
  text: string;
}

/** Advice that shows during this device's first game of a mode, until it is dismissed. */
export function Hint(props: { advice: Advice | undefined }): JSX.Element {
  const { code, room } = useMatch();
  const key = `hints:${room().settings.mode}`;
  const thisGame = `${code}/${room().gameNumber}`;
  const [hints, setHints] = createSignal(read(key, HintsSchema) ?? { firstGame: thisGame, dismissed: [] });
  write(key, hints());

  function dismiss(id: string): void {
    write(
      key,
      setHints(({ firstGame, dismissed }) => ({ firstGame, dismissed: [...dismissed, id] })),
    );
  }

  // An older page stored the text.
  const isDue = ({ id, text }: Advice): boolean =>
    hints().firstGame === thisGame && !hints().dismissed.some((each) => each === id || each === text);
  return (
    <Show when={props.advice && isDue(props.advice) && props.advice.id} keyed>
      {(id) => (
        <div role="note" class={styles.hint}>
          <p>
            <b class={styles.lead}>{t("Hint:")}</b> {props.advice?.text}
          </p>
          <IconButton icon="cross" label={t("Dismiss hint")} class={styles.dismiss} onClick={() => dismiss(id)} />
        </div>
      )}
    </Show>
  );
}
