import { createSignal, For, type JSX } from "solid-js";
import { PERSONAS } from "../../../../shared/personas.ts";
import { readName } from "../../../../shared/text.ts";
import { Icon } from "../../art/Icon.tsx";
import { Portrait } from "../../art/Portrait.tsx";
import { Field } from "../../kit/Field.tsx";
import { explain, t } from "../../language/words.ts";
import { personaLine } from "../../village/persona-line.ts";
import styles from "./Nickname.module.css";

interface Nickname {
  typed(): string;
  type(text: string): void;
  error(): string | undefined;
  /** The name as the server will take it, or nothing if the field now shows why not. */
  submit(): string | undefined;
}

export function createNickname(initial = ""): Nickname {
  const [typed, type] = createSignal(initial);
  const [submitted, setSubmitted] = createSignal(false);
  return {
    typed,
    type,
    error() {
      const name = readName(typed());
      return typeof name !== "string" && (submitted() || name.refused !== "name-empty") ? explain(name) : undefined;
    },
    submit() {
      setSubmitted(true);
      const name = readName(typed());
      return typeof name === "string" ? name : undefined;
    },
  };
}

interface NicknameProps {
  nickname: Nickname;
  autofocus?: boolean;
  onEnter(): void;
}

export function NicknameField(props: NicknameProps): JSX.Element {
  return (
    <Field
      label={t("Nickname")}
      autocomplete="nickname"
      autocapitalize="words"
      enterkeyhint="go"
      spellcheck={false}
      dir="auto"
      autofocus={props.autofocus}
      value={props.nickname.typed()}
      error={props.nickname.error()}
      onValue={props.nickname.type}
      onEnter={props.onEnter}
    />
  );
}

interface PortraitProps {
  /** Undefined until one is chosen. The room then gives a free one. */
  value: number | undefined;
  /** Holds the pictures back, while something more urgent needs the network. */
  blank?: boolean;
  onChange(index: number): void;
  onEnter(): void;
}

export function PortraitChoice(props: PortraitProps): JSX.Element {
  return (
    <fieldset>
      <legend class={styles.legend}>{t("Portrait")}</legend>
      <div class={styles.portraits}>
        <For each={PERSONAS}>
          {({ line }, index) => (
            <label class={styles.portrait}>
              <input
                type="radio"
                name="portrait"
                aria-label={personaLine(line)}
                checked={props.value === index()}
                onChange={() => props.onChange(index())}
                onKeyUp={({ key }) => key === "Enter" && props.onEnter()}
              />
              {!props.blank && <Portrait index={index()} class={styles.face} />}
              <Icon name="check" class={styles.check} />
            </label>
          )}
        </For>
      </div>
    </fieldset>
  );
}
