import { createSignal, type JSX, Show } from "solid-js";
import type { Profile } from "../../../../shared/commands.ts";
import type { HuntingStyle } from "../../../../shared/modes.ts";
import { PERSONAS } from "../../../../shared/personas.ts";
import { at } from "../../../../shared/seats.ts";
import { readPersona } from "../../../../shared/text.ts";
import { Button } from "../../kit/Button.tsx";
import { Dialog } from "../../kit/Dialog.tsx";
import { Field } from "../../kit/Field.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { explain, t } from "../../language/words.ts";
import { personaLine } from "../../village/persona-line.ts";
import styles from "./Nickname.module.css";
import { createNickname, NicknameField, PortraitChoice } from "./Nickname.tsx";

const huntingStyles = (): { value: HuntingStyle | null; label: string }[] => [
  { value: null, label: t("Unsaid [no hunting style]") },
  { value: "detective", label: t("Detective") },
  { value: "avenger", label: t("Avenger") },
];

interface RenameProps {
  profile: Profile | undefined;
  withStyle: boolean;
  onSave(profile: Profile): void;
  onClose(): void;
}

export function RenameDialog(props: RenameProps): JSX.Element {
  const nickname = createNickname(props.profile?.name);
  const [portrait, setPortrait] = createSignal(props.profile?.portrait);
  const [persona, setPersona] = createSignal(props.profile?.persona ?? "");
  const [style, setStyle] = createSignal(props.profile?.style ?? null);

  function personaError(): string | undefined {
    const line = readPersona(persona());
    return typeof line === "string" ? undefined : explain(line);
  }

  /** A portrait brings its own line, unless the player has written one. */
  function choose(index: number): void {
    if (!persona() || PERSONAS.some((stock) => stock.line === persona())) setPersona(at(PERSONAS, index).line);
    setPortrait(index);
  }

  function save(): void {
    const name = nickname.submit();
    if (!name || personaError()) return;
    props.onSave({ name, portrait: portrait(), persona: persona(), style: style() });
  }

  return (
    <Dialog open title={t("Rename")} onClose={props.onClose} actions={<Button onClick={save}>{t("Save")}</Button>}>
      <NicknameField nickname={nickname} onEnter={save} />
      <PortraitChoice value={portrait()} onChange={choose} onEnter={save} />
      <Field
        label={t("Persona")}
        hint={t("A few words under your name. They say nothing of your card.")}
        dir="auto"
        value={personaLine(persona())}
        error={personaError()}
        onValue={setPersona}
        onEnter={save}
      />
      <Show when={props.withStyle}>
        <p class={styles.legend} aria-hidden="true">
          {t("Hunting style")}
        </p>
        <Segmented label={t("Hunting style")} options={huntingStyles()} value={style()} onChange={setStyle} />
      </Show>
    </Dialog>
  );
}
