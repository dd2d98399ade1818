import { type JSX, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import { useMatch } from "../../connection/match.ts";
import { gameOf } from "../../games/games.ts";
import { t } from "../../language/words.ts";
import { Captions } from "../../village/narrator/Captions.tsx";
import type { Script } from "../../village/narrator/script.ts";
import { TableLobby } from "./TableLobby.tsx";
import styles from "./TableScreen.module.css";

const welcome = (): Script => ({
  title: t("Table screen"),
  call: t("Welcome, neighbors. Scan the code to take a seat, and I will tell the tale."),
});

/** A screen that the whole room shares: what any watcher is shown, above the narrator's captions. */
export default function TableScreen(): JSX.Element {
  const { game } = useMatch();
  return (
    <div class={styles.table}>
      <Show
        when={game()?.mode}
        keyed
        fallback={
          <>
            <TableLobby />
            <Captions script={welcome()} />
          </>
        }
      >
        {(playing) => (
          <>
            <Dynamic component={gameOf(playing).Screen} />
            <Dynamic component={gameOf(playing).Narrator} />
          </>
        )}
      </Show>
    </div>
  );
}
