import { type JSX, Show } from "solid-js";
import { refuseDeck } from "../../../../shared/classic/deck.ts";
import type { ClassicOptions } from "../../../../shared/classic/options.ts";
import type { Refusal } from "../../../../shared/refusals.ts";
import { Icon } from "../../art/Icon.tsx";
import { Switch } from "../../kit/Switch.tsx";
import { explain, paragraph, t } from "../../language/words.ts";
import type { OptionsProps } from "../parts.ts";
import { Blanks } from "./options/Blanks.tsx";
import { Moderator } from "./options/Moderator.tsx";
import { Option } from "./options/Option.tsx";
import styles from "./options/Options.module.css";

const huntingNotes = (): Record<ClassicOptions["huntingStyle"], string> => ({
  mixed: t("Some AI villagers want evidence, and some follow the mob."),
  detective: t("AI villagers are patient, and want evidence."),
  avenger: t("AI villagers are quick, and follow the mob."),
});

export default function Options(props: OptionsProps): JSX.Element {
  const options = (): ClassicOptions => props.settings.classic;
  const change = (part: Partial<ClassicOptions>): void => props.change({ classic: { ...options(), ...part } });
  const refusal = (): Refusal | null => refuseDeck(props.players, options(), props.settings.moderator !== "app");

  return (
    <>
      <p class={styles.note}>
        {props.players % 2 === 0
          ? t("Odd numbers deadlock less: with {players}, the village can split evenly.", { players: props.players })
          : t("Odd numbers deadlock less.")}
      </p>
      <Switch
        label={t("No first-night kill")}
        hint={t("On night one the Werewolves only meet.")}
        checked={options().noFirstNightKill}
        disabled={props.disabled}
        onChange={(noFirstNightKill) => change({ noFirstNightKill })}
      />
      <Switch
        label={t("Timed days")}
        hint={t("A secret bell rings after 10 or 15 minutes.")}
        checked={options().timedDays}
        disabled={props.disabled}
        onChange={(timedDays) => change({ timedDays })}
      />
      <Show when={props.people !== null}>
        <Moderator {...props} />
      </Show>
      <Blanks blanks={options().blanks} disabled={props.disabled} onChange={(blanks) => change({ blanks })} />
      <Show when={refusal()}>
        {(reason) => (
          <p role="alert" class={styles.refusal}>
            <Icon name="warning" /> {paragraph(t("This deck cannot be dealt."), explain(reason()))}
          </p>
        )}
      </Show>
      <Option<ClassicOptions["huntingStyle"]>
        label={t("Hunting style")}
        options={[
          { value: "mixed", label: t("Mixed") },
          { value: "detective", label: t("Detectives") },
          { value: "avenger", label: t("Avengers") },
        ]}
        value={options().huntingStyle}
        note={paragraph(huntingNotes()[options().huntingStyle], t("Show your own style with Rename."))}
        disabled={props.disabled}
        onChange={(huntingStyle) => change({ huntingStyle })}
      />
    </>
  );
}
