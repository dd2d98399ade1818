import { For, type JSX, Show } from "solid-js";
import { CENTER_CARDS } from "../../../../../shared/one-night/choices.ts";
import { sortedDeck } from "../../../../../shared/one-night/deck.ts";
import { CARDS, type OneNightRole, type Card as Role } from "../../../../../shared/one-night/roles/index.ts";
import { copiesOf } from "../../../../../shared/roles.ts";
import { seatsOf } from "../../../../../shared/seats.ts";
import { Card } from "../../../art/Card.tsx";
import { Icon } from "../../../art/Icon.tsx";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { roleName, t } from "../../../language/words.ts";
import { classes } from "../../../styles/classes.ts";
import { wordsOf } from "../roles.ts";
import { warningFor } from "./balance.ts";
import styles from "./DeckEditor.module.css";

interface DeckEditorProps {
  cards: OneNightRole[];
  /** Why these cards cannot be played. */
  refusal: string | undefined;
  onEdit(cards: OneNightRole[]): void;
  onClose(): void;
}

/** Every card in the box, in the order of the night. Each tap takes effect at once, if the deck is then legal. */
export default function DeckEditor(props: DeckEditorProps): JSX.Element {
  const players = (): number => props.cards.length - CENTER_CARDS;

  function setCopies(role: OneNightRole, copies: number): void {
    const others = props.cards.filter((card) => card !== role);
    props.onEdit(sortedDeck([...others, ...seatsOf(copies).map(() => role)]));
  }

  const foot = (
    <>
      <div role="status" class={styles.verdict}>
        <p class={styles.count}>
          {props.refusal
            ? t("{count, plural, one {# card} other {# cards}}", { count: props.cards.length })
            : t("{count, plural, other {# cards}}, {players, plural, other {# players}}", {
                count: props.cards.length,
                players: players(),
              })}
        </p>
        <p role={props.refusal ? "alert" : undefined} class={classes(styles.remark, props.refusal && styles.refusal)}>
          {props.refusal ?? warningFor(props.cards) ?? t("Tap a card in or out. Three lie in the center.")}
        </p>
      </div>
      <Button class={styles.done} disabled={!!props.refusal} onClick={props.onClose}>
        {t("Done")}
      </Button>
    </>
  );

  return (
    <Dialog open wide title={t("Edit deck")} actions={foot} onClose={props.onClose}>
      <ul class={styles.box} aria-label={t("Cards")}>
        <For each={CARDS}>
          {(role) => (
            <Copies
              role={role}
              held={copiesOf(role.name, props.cards)}
              onChange={(copies) => setCopies(role.name, copies)}
            />
          )}
        </For>
      </ul>
    </Dialog>
  );
}

/** One role, with a button for each of its cards. Those that come only together share one. */
function Copies(props: { role: Role; held: number; onChange(copies: number): void }): JSX.Element {
  const { name, copies, allOrNone } = props.role;
  const buttons = allOrNone ? 1 : copies;
  const each = copies / buttons;
  const powerId = `power-${name}`;
  return (
    <li class={classes(styles.role, buttons === 1 && styles.single, props.held > 0 && styles.held)}>
      <div class={styles.cards}>
        <For each={seatsOf(buttons)}>
          {(index) => (
            <button
              type="button"
              class={styles.toggle}
              aria-label={buttons > 1 ? `${roleName(name)} ${index + 1}` : roleName(name)}
              aria-describedby={powerId}
              aria-pressed={index < props.held}
              onClick={() => props.onChange(props.held + (index < props.held ? -each : each))}
            >
              <For each={seatsOf(each)}>{() => <Card face={name} class={styles.card} />}</For>
              <Icon name={index < props.held ? "check" : "plus"} class={styles.mark} />
            </button>
          )}
        </For>
      </div>
      <p class={styles.words}>
        <b class={styles.name}>
          {roleName(name)} <Show when={copies > 1}>×&nbsp;{props.held}</Show>
        </b>
        <span id={powerId}>{wordsOf(name).power}</span>
      </p>
    </li>
  );
}
