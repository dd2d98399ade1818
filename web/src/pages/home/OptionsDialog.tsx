import { type JSX, Suspense } from "solid-js";
import { Dynamic } from "solid-js/web";
import { gameOf } from "../../games/games.ts";
import type { OptionsProps } from "../../games/parts.ts";
import { Board } from "../../kit/Board.tsx";
import { Dialog } from "../../kit/Dialog.tsx";
import { Notice } from "../../kit/Notice.tsx";
import { t } from "../../language/words.ts";
import styles from "./Setup.module.css";

/** The game's own options, for someone who opens no lobby. They hold for a lobby too. */
export function OptionsDialog(props: OptionsProps & { onClose(): void }): JSX.Element {
  return (
    <Dialog open title={t("Options")} onClose={props.onClose}>
      <Suspense fallback={<Notice kind="wait" title={t("Fetching the options")} />}>
        <Board class={styles.options}>
          <Dynamic component={gameOf(props.settings.mode).Options} {...props} />
        </Board>
      </Suspense>
    </Dialog>
  );
}
