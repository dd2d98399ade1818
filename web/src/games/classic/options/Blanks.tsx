import { createSignal, Index, type JSX, Show } from "solid-js";
import { BLANK_CARDS, type Blank, WRITE_IN_LIMITS, type WriteIn } from "../../../../../shared/classic/options.ts";
import { fits, tidy } from "../../../../../shared/text.ts";
import { Card } from "../../../art/Card.tsx";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { Field } from "../../../kit/Field.tsx";
import { IconButton } from "../../../kit/IconButton.tsx";
import { roleName, t } from "../../../language/words.ts";
import { cardName, powerOf } from "../cards.ts";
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
      <legend class={styles.label}>{t("Three blank cards")}</legend>
      <p class={styles.note}>
        {t("Each replaces a Villager. In use: {count} of {most}.", { count: props.blanks.length, most: BLANK_CARDS })}
      </p>
      <Index each={props.blanks}>
        {(card, place) => (
          <div class={styles.row}>
            <Card face={card().role} class={styles.card} />
            <p class={styles.words}>
              <bdi class={styles.name}>{cardName(card())}</bdi>
              <Show when={card().role === "write-in"}>
                <b>{writeInAt(place).side === "wolves" ? t("Wolf team.") : t("Village team.")} </b>
              </Show>
              <bdi>{powerOf(card())}</bdi>
            </p>
            <Show when={!props.disabled}>
              <Show when={card().role === "write-in"}>
                <IconButton
                  icon="rename"
                  label={t("Edit {name}", { name: cardName(card()) })}
                  onClick={() => setWriting({ place })}
                />
              </Show>
              <IconButton
                icon="cross"
                label={t("Remove {name}", { name: cardName(card()) })}
                onClick={() => props.onChange(props.blanks.toSpliced(place, 1))}
              />
            </Show>
          </div>
        )}
      </Index>
      <Show when={!props.disabled && props.blanks.length < BLANK_CARDS}>
        <div class={styles.spare}>
          <Spare face="doctor" onClick={() => put({ role: "doctor" })} />
          <Spare face="hunter" onClick={() => put({ role: "hunter" })} />
          <Spare face="write-in" onClick={() => setWriting({ place: props.blanks.length })} />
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

function Spare(props: { face: Blank["role"]; onClick(): void }): JSX.Element {
  return (
    <button
      type="button"
      class={styles.add}
      aria-label={props.face === "write-in" ? t("Add a Write-in") : t("Add a {role, card}", { role: props.face })}
      onClick={props.onClick}
    >
      <Card face={props.face} class={styles.card} />+{" "}
      {props.face === "write-in" ? t("Write-in [a card that the players write themselves]") : roleName(props.face)}
    </button>
  );
}

function WriteInDialog(props: { card: WriteIn; onSave(card: WriteIn): void; onClose(): void }): JSX.Element {
  const [card, setCard] = createSignal(props.card);
  const [tried, setTried] = createSignal(false);
  const write = (part: Partial<WriteIn>): void => void setCard({ ...card(), ...part });
  const tooLong = (text: string, most: number): string | undefined =>
    fits(tidy(text), most) ? undefined : t("This can be {most, plural, other {# characters}} long.", { most });
  const nameError = (): string | undefined =>
    tried() && tidy(card().name) === ""
      ? t("Give the card a name.")
      : tooLong(card().name, WRITE_IN_LIMITS.nameGraphemes);
  const textError = (): string | undefined => tooLong(card().text, WRITE_IN_LIMITS.textGraphemes);

  function save(): void {
    setTried(true);
    if (nameError() || textError()) return;
    props.onSave(card());
    props.onClose();
  }

  return (
    <Dialog
      open
      title={t("Write a card")}
      onClose={props.onClose}
      actions={<Button onClick={save}>{t("Save [verb: keep what was written]")}</Button>}
    >
      <Field
        label={t("Name")}
        dir="auto"
        autofocus
        value={card().name}
        error={nameError()}
        onValue={(name) => write({ name })}
        onEnter={save}
      />
      <Field
        label={t("Text")}
        hint={t("The moderator reads it out at night, and carries it out.")}
        dir="auto"
        value={card().text}
        error={textError()}
        onValue={(text) => write({ text })}
        onEnter={save}
      />
      <Option<WriteIn["side"]>
        label={t("Side [team]")}
        options={[
          { value: "village", label: t("Village") },
          { value: "wolves", label: t("Wolves") },
        ]}
        value={card().side}
        note={t("A card on the Wolves’ side counts as a Werewolf for the Seer and the ending.")}
        onChange={(side) => write({ side })}
      />
    </Dialog>
  );
}
