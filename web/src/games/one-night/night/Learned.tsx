import { createUniqueId, For, Index, type JSX, Show } from "solid-js";
import type { Learned } from "../../../../../shared/one-night/learned.ts";
import { Emblem } from "../../../art/Emblem.tsx";
import { Button } from "../../../kit/Button.tsx";
import { t } from "../../../language/words.ts";
import { takeFocus } from "../../../village/focus.ts";
import { useSeats } from "../../../village/seats.ts";
import { useGame } from "../game.ts";
import { type Finding, findingsOf } from "./findings.ts";
import styles from "./Learned.module.css";

function Findings(props: { learned: readonly Learned[]; id?: string }): JSX.Element {
  const game = useGame();
  const seats = useSeats();
  const findings = (): Finding[] => {
    const { own, deck } = game.view();
    return own ? findingsOf(props.learned, own, deck, seats.isolated) : [];
  };
  return (
    <ul id={props.id} class={styles.findings}>
      <Index each={findings()}>
        {(finding) => (
          <li class={styles.finding}>
            <Emblem face={finding().face} class={styles.picture} />
            {finding().text}
          </li>
        )}
      </Index>
    </ul>
  );
}

/** What the seat has just learned. It is no dialog, so it never stands between a player and a running clock. */
export function News(): JSX.Element {
  const game = useGame();
  const id = createUniqueId();
  const count = (): number => game.view().own?.learned.length ?? 0;
  return (
    <For each={game.news().length > 0 ? [count()] : []}>
      {(seen) => (
        // An open tray takes the focus, so then the news has to announce itself.
        <section aria-label={t("What you learned")} role={game.offer("night") && "alert"} class={styles.news}>
          <Findings id={id} learned={game.news()} />
          <Button ref={takeFocus} small aria-describedby={id} onPress={() => game.act({ type: "gotIt", count: seen })}>
            {t("Got it")}
          </Button>
        </section>
      )}
    </For>
  );
}

/** All that the seat learned, for My card. */
export function Memories(props: { learned: readonly Learned[] }): JSX.Element {
  return (
    <>
      <Show when={props.learned.length > 0}>
        <h3 class={styles.heading}>{t("Your night")}</h3>
        <Findings learned={props.learned} />
      </Show>
      <p class={styles.caution}>
        {t("Cards can move unseen. You win with the team of the card that lies at your seat at dawn.")}
      </p>
    </>
  );
}
