import { createUniqueId, For, Index, type JSX, Show } from "solid-js";
import type { Learned } from "../../../../../shared/one-night/learned.ts";
import { aCard, type Role } from "../../../../../shared/roles.ts";
import { Emblem } from "../../../art/Emblem.tsx";
import { Button } from "../../../kit/Button.tsx";
import { takeFocus } from "../../../village/focus.ts";
import { type Seats, useSeats } from "../../../village/seats.ts";
import { useGame } from "../game.ts";
import styles from "./Learned.module.css";

function sentenceOf(learned: Learned, { isolated: name }: Seats): string {
  switch (learned.kind) {
    case "partner":
      return `${name(learned.seat)} woke with you: the other Werewolf.`;
    case "alone":
      return "You woke alone. The other Wolf is in the center.";
    case "center":
      return `Center card ${learned.card + 1} is ${aCard(learned.role)}.`;
    case "saw":
      return `You saw ${name(learned.seat)}’s card: ${aCard(learned.role)}.`;
    case "robbed":
      return `You robbed ${name(learned.seat)}, and took ${aCard(learned.role)}.`;
    case "swapped":
      return `You swapped the cards of ${learned.seats.map(name).join(" and ")}.`;
    case "woke":
      return `You ended the night as ${aCard(learned.role)}.`;
    case "copied":
      return `You copied ${name(learned.seat)}’s card: ${aCard(learned.role)}.`;
    case "drank":
      return `You exchanged your card with center card ${learned.card + 1}, unseen.`;
    case "gave":
      return `You exchanged center card ${learned.card + 1} with ${name(learned.seat)}’s card.`;
    case "skipped":
      return "You did nothing when you were called.";
  }
}

function pictureOf(learned: Learned): Role | "back" {
  if ("role" in learned && learned.role) return learned.role;
  if (learned.kind === "skipped") return "back";
  return learned.kind === "swapped" ? "troublemaker" : "werewolf";
}

function Findings(props: { learned: readonly Learned[]; id?: string }): JSX.Element {
  const seats = useSeats();
  return (
    <ul id={props.id} class={styles.findings}>
      <Index each={props.learned}>
        {(learned) => (
          <li class={styles.finding}>
            <Emblem face={pictureOf(learned())} class={styles.picture} />
            {sentenceOf(learned(), seats)}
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
        <section aria-label="What you learned" role={game.offer("night") && "alert"} class={styles.news}>
          <Findings id={id} learned={game.news()} />
          <Button ref={takeFocus} small aria-describedby={id} onPress={() => game.act({ type: "gotIt", count: seen })}>
            Got it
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
        <h3 class={styles.heading}>Your night</h3>
        <Findings learned={props.learned} />
      </Show>
      <p class={styles.caution}>
        Cards can move unseen. You win with the team of the card that lies at your seat at dawn.
      </p>
    </>
  );
}
