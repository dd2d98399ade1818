import { createSignal, type JSX } from "solid-js";
import { readName } from "../../../../shared/text.ts";
import { Field } from "../../kit/Field.tsx";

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
      return typeof name !== "string" && (submitted() || name.refused !== "name-empty") ? name.message : undefined;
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
      label="Nickname"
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
