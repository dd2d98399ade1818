import { type JSX, Show } from "solid-js";
import type { Seat } from "../../../../../shared/seats.ts";
import { useMatch } from "../../../connection/match.ts";
import { Button } from "../../../kit/Button.tsx";
import { t } from "../../../language/words.ts";
import { DockRow } from "../../../village/ActionDock.tsx";
import { takeFocus } from "../../../village/focus.ts";
import { PlayAgain } from "../../../village/PlayAgain.tsx";
import { Speaking } from "../day/Speaking.tsx";
import { useGame } from "../game.ts";
import styles from "./Afterlife.module.css";
import { FurtherVillage } from "./FurtherVillage.tsx";

/** What is left to the dead: their own talk, a further village, and the rest of a game with no person in it. */
export function Afterlife(props: { seat: Seat }): JSX.Element {
  const { room } = useMatch();
  const game = useGame();

  const hasCompany = (): boolean => room().seats.filter(({ member }) => member !== null).length > 1;

  const Sequel = (): JSX.Element => (
    <>
      <Show when={game.can("watch")}>
        <Button ref={takeFocus} small onClick={() => game.act({ type: "watch" })}>
          {t("Watch with cards shown")}
        </Button>
      </Show>
      <Show when={game.can("resume")}>
        <Button small onClick={() => game.act({ type: "resume" })}>
          {t("Watch on [keep watching]")}
        </Button>
      </Show>
      <Show when={game.can("skip")}>
        <Button tone="quiet" small onClick={() => game.act({ type: "skip" })}>
          {t("Skip to result")}
        </Button>
        <PlayAgain tone="quiet" small />
      </Show>
    </>
  );

  return (
    <Show
      when={hasCompany()}
      fallback={
        <DockRow class={styles.sequel}>
          <Sequel />
        </DockRow>
      }
    >
      <div class={styles.above}>
        <Sequel />
      </div>
      <Speaking seat={props.seat} to="dead" tools={<FurtherVillage seat={props.seat} />} />
    </Show>
  );
}
