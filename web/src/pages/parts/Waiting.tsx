import { createSignal, type JSX, onCleanup, Show } from "solid-js";
import { Scenery } from "../../art/Scenery.tsx";
import { Notice } from "../../kit/Notice.tsx";
import { t } from "../../language/words.ts";
import styles from "./Signpost.module.css";
import { BackToSetup, Signpost } from "./Signpost.tsx";

const NOTICEABLE_MS = 700;
const WORRYING_MS = 5000;

function after(ms: number): () => boolean {
  const [passed, setPassed] = createSignal(false);
  const timer = setTimeout(() => setPassed(true), ms);
  onCleanup(() => clearTimeout(timer));
  return passed;
}

/** A short wait shows only the scenery, so that nothing flashes by. */
export function Waiting(): JSX.Element {
  const noticeable = after(NOTICEABLE_MS);
  const worrying = after(WORRYING_MS);
  return (
    <Show
      when={noticeable()}
      fallback={
        <div class={styles.page}>
          <Scenery time="night" />
        </div>
      }
    >
      <Signpost>
        <Notice kind="wait" title={t("On the way to the village")} actions={worrying() && <BackToSetup quiet />}>
          {worrying() ? t("No answer yet. Check your connection: this page keeps trying.") : t("One moment.")}
        </Notice>
      </Signpost>
    </Show>
  );
}
