import { createSignal, type JSX, Show } from "solid-js";
import * as v from "valibot";
import { useMatch } from "../connection/match.ts";
import { IconButton } from "../kit/IconButton.tsx";
import { read, write } from "../kit/storage.ts";
import { t } from "../language/words.ts";
import styles from "./Hint.module.css";

const HintsSchema = v.object({ firstGame: v.string(), dismissed: v.array(v.string()) });

/** Advice that shows during this device's first game of a mode, until it is dismissed. */
export function Hint(props: { text: string | undefined }): JSX.Element {
  const { code, room } = useMatch();
  const key = `hints:${room().settings.mode}`;
  const thisGame = `${code}/${room().gameNumber}`;
  const [hints, setHints] = createSignal(read(key, HintsSchema) ?? { firstGame: thisGame, dismissed: [] });
  write(key, hints());

  function dismiss(text: string): void {
    write(
      key,
      setHints(({ firstGame, dismissed }) => ({ firstGame, dismissed: [...dismissed, text] })),
    );
  }

  const isDue = (text: string): boolean => hints().firstGame === thisGame && !hints().dismissed.includes(text);
  return (
    <Show when={props.text && isDue(props.text) && props.text} keyed>
      {(text) => (
        <div role="note" class={styles.hint}>
          <p>
            <b class={styles.lead}>{t("Hint:")}</b> {text}
          </p>
          <IconButton icon="cross" label={t("Dismiss hint")} class={styles.dismiss} onClick={() => dismiss(text)} />
        </div>
      )}
    </Show>
  );
}
