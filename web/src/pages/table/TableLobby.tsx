import type { JSX } from "solid-js";
import { Scenery } from "../../art/Scenery.tsx";
import { useMatch } from "../../connection/match.ts";
import { gameOf } from "../../games/games.ts";
import { Board } from "../../kit/Board.tsx";
import { Scroll } from "../../kit/Scroll.tsx";
import { t } from "../../language/words.ts";
import { Header } from "../../village/header/Header.tsx";
import { Invitation } from "../../village/Invitation.tsx";
import { modeName } from "../../village/mode-name.ts";
import { DeckFan } from "../parts/DeckFan.tsx";
import { LobbyHouses } from "../parts/LobbyHouses.tsx";
import styles from "./TableScreen.module.css";

/** The lobby, to be read from across a room. */
export function TableLobby(): JSX.Element {
  const { room } = useMatch();
  return (
    <div class={styles.lobby}>
      <Scenery time="night" />
      <Header solid />
      <main class={styles.main}>
        <div class={styles.notices}>
          <Scroll>
            <h1 class={styles.title}>{t("Call the neighbors")}</h1>
            <Invitation />
          </Scroll>
          <Board class={styles.board}>
            <h2 class={styles.title}>
              {t("{game} for {count} [players]", { game: modeName(room().settings.mode), count: room().players })}
            </h2>
            <DeckFan deck={gameOf(room().settings.mode).deck(room().settings, room().players)} />
          </Board>
        </div>
        <LobbyHouses />
      </main>
    </div>
  );
}
