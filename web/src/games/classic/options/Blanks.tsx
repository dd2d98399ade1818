import { createSignal, Index, type JSX, Show } from "solid-js";
import { cardName } from "../../../../../shared/classic/deck.ts";
import { BLANK_CARDS, type Blank, WRITE_IN_LIMITS, type WriteIn } from "../../../../../shared/classic/options.ts";
import { fits, tidy } from "../../../../../shared/text.ts";
import { Card } from "../../../art/Card.tsx";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { Field } from "../../../kit/Field.tsx";
import { IconButton } from "../../../kit/IconButton.tsx";
import { powerOf } from "../cards.ts";
import { Option } from "./Option.tsx";
import styles from "./Options.module.css";

interface BlanksProps {
  blanks: readonly Blank[];
  disabled: boolean;
  onChange(blanks: Blank[]): void;
}

const UNWRITTEN: WriteIn = { role: "write-in", name: "", text: "", side: "village" };

export function Blanks(props: BlanksProps): JSX.Element {
  /** The place of the write-in that is being written. One past the last is a new card. */
  const [writing, setWriting] = createSignal<{ place: number }>();
  const put = (card: Blank, place = props.blanks.length): void =>
    props.onChange(props.blanks.toSpliced(place, 1, card));
  const writeInAt = (place: number): WriteIn => {
    const card = props.blanks[place];
    return card?.role === "write-in" ? card : UNWRITTEN;
  };

  return (
    <fieldset class={styles.option}>
      <legend class={styles.label}>Three blank cards</legend>
      <p class={styles.note}>
        Each replaces a Villager. In use: {props.blanks.length} of {BLANK_CARDS}.
      </p>
      <Index each={props.blanks}>
        {(card, place) => (
          <div class={styles.row}>
            <Card face={card().role} class={styles.card} />
            <p class={styles.words}>
              <bdi class={styles.name}>{cardName(card())}</bdi>
              <Show when={card().role === "write-in"}>
                <b>{writeInAt(place).side === "wolves" ? "Wolf team. " : "Village team. "}</b>
              </Show>
              <bdi>{powerOf(card())}</bdi>
            </p>
            <Show when={!props.disabled}>
              <Show when={card().role === "write-in"}>
                <IconButton icon="rename" label={`Edit ${cardName(card())}`} onClick={() => setWriting({ place })} />
              </Show>
              <IconButton
                icon="cross"
                label={`Remove ${cardName(card())}`}
                onClick={() => props.onChange(props.blanks.toSpliced(place, 1))}
              />
            </Show>
          </div>
        )}
      </Index>
      <Show when={!props.disabled && props.blanks.length < BLANK_CARDS}>
        <div class={styles.spare}>
          <Spare face="doctor" name="Doctor" onClick={() => put({ role: "doctor" })} />
          <Spare face="hunter" name="Hunter" onClick={() => put({ role: "hunter" })} />
          <Spare face="write-in" name="Write-in" onClick={() => setWriting({ place: props.blanks.length })} />
        </div>
      </Show>
      <Show when={writing()} keyed>
        {({ place }) => (
          <WriteInDialog card={writeInAt(place)} onSave={(card) => put(card, place)} onClose={() => setWriting()} />
        )}
      </Show>
    </fieldset>
  );
}

function Spare(props: { face: Blank["role"]; name: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class={styles.add} aria-label={`Add a ${props.name}`} onClick={props.onClick}>
      <Card face={props.face} class={styles.card} />+ {props.name}
    </button>
  );
}

function WriteInDialog(props: { card: WriteIn; onSave(card: WriteIn): void; onClose(): void }): JSX.Element {
  const [card, setCard] = createSignal(props.card);
  const [tried, setTried] = createSignal(false);
  const write = (part: Partial<WriteIn>): void => void setCard({ ...card(), ...part });
  const tooLong = (text: string, most: number): string | undefined =>
    fits(tidy(text), most) ? undefined : `This can be ${most} characters long.`;
  const nameError = (): string | undefined =>
    tried() && tidy(card().name) === "" ? "Give the card a name." : tooLong(card().name, WRITE_IN_LIMITS.nameGraphemes);
  const textError = (): string | undefined => tooLong(card().text, WRITE_IN_LIMITS.textGraphemes);

  function save(): void {
    setTried(true);
    if (nameError() || textError()) return;
    props.onSave(card());
    props.onClose();
  }

  return (
    <Dialog open title="Write a card" onClose={props.onClose} actions={<Button onClick={save}>Save</Button>}>
      <Field
        label="Name"
        dir="auto"
        autofocus
        value={card().name}
        error={nameError()}
        onValue={(name) => write({ name })}
        onEnter={save}
      />
      <Field
        label="Text"
        hint="The moderator reads it out at night, and carries it out."
        dir="auto"
        value={card().text}
        error={textError()}
        onValue={(text) => write({ text })}
        onEnter={save}
      />
      <Option<WriteIn["side"]>
        label="Side"
        options={[
          { value: "village", label: "Village" },
          { value: "wolves", label: "Wolves" },
        ]}
        value={card().side}
        note="A card on the Wolves’ side counts as a Werewolf for the Seer and the ending."
        onChange={(side) => write({ side })}
      />
    </Dialog>
  );
}
