import { createUniqueId, Index, type JSX, Show } from "solid-js";
import type { Learned, OwnCard } from "../../../../../shared/classic/view.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { Emblem } from "../../../art/Emblem.tsx";
import { Button } from "../../../kit/Button.tsx";
import { t } from "../../../language/words.ts";
import { DockRow } from "../../../village/ActionDock.tsx";
import { takeFocus } from "../../../village/focus.ts";
import { listNames } from "../../../village/people.ts";
import { useSeats } from "../../../village/seats.ts";
import { teamLine } from "../cards.ts";
import type { Game } from "../game.ts";
import { useGame } from "../game.ts";
import styles from "./Learned.module.css";

function Secrets(props: { learned: readonly Learned[]; id?: string }): JSX.Element {
  const seats = useSeats();
  function sentence(learned: Learned): string {
    if (learned.kind === "pack")
      return t("You hunt with {names}.", { names: listNames(learned.seats.map(seats.name)) });
    const [day, name] = [learned.day, seats.isolated(learned.seat)];
    return learned.wolf
      ? t("Night {day}: {name} is a Werewolf.", { day, name })
      : t("Night {day}: {name} is not a Werewolf.", { day, name });
  }
  const isWolf = (learned: Learned): boolean => learned.kind === "pack" || learned.wolf;
  return (
    <ul id={props.id} class={styles.secrets}>
      <Index each={props.learned}>
        {(learned) => (
          <li class={styles.secret}>
            <Emblem face={isWolf(learned()) ? "werewolf" : "villager"} class={styles.emblem} />
            {sentence(learned())}
          </li>
        )}
      </Index>
    </ul>
  );
}

/** What the seat has just learned. It stays until Got it. */
export function News(): JSX.Element {
  const game = useGame();
  const id = createUniqueId();
  const gotIt = (): void => game.act({ type: "gotIt", count: game.view().own?.learned.length ?? 0 });
  return (
    <DockRow role="region" aria-label={t("What you learned")} class={styles.news}>
      <Secrets id={id} learned={game.news()} />
      <Button ref={takeFocus} class={styles.gotIt} aria-describedby={id} onClick={gotIt}>
        {t("Got it")}
      </Button>
    </DockRow>
  );
}

/** The rest of My card. */
export function Memories(props: { own: OwnCard }): JSX.Element {
  return (
    <>
      <p>
        <b>{teamLine(props.own.card)}</b>
      </p>
      <Show when={props.own.learned.length > 0}>
        <h3>{t("Your nights")}</h3>
        <Secrets learned={props.own.learned} />
      </Show>
    </>
  );
}

/** What a player's own night has taught them about a house. It shows only while their card is called. */
export function nightFlag(game: Game, seat: Seat): string | undefined {
  const { own } = game.view();
  if (!own || game.phase("night")?.step?.role !== own.card.role || game.deathOf(seat)) return undefined;
  for (const learned of own.learned) {
    if (learned.kind === "pack" && learned.seats.includes(seat)) return t("Pack [of wolves; a short flag on a house]");
    if (learned.kind === "saw" && learned.seat === seat) return learned.wolf ? t("Wolf") : t("No wolf");
  }
  return undefined;
}
