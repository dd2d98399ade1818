import { type JSX, Show } from "solid-js";
import { refuseDeck } from "../../../../shared/classic/deck.ts";
import type { ClassicOptions } from "../../../../shared/classic/options.ts";
import { Icon } from "../../art/Icon.tsx";
import { Switch } from "../../kit/Switch.tsx";
import type { OptionsProps } from "../parts.ts";
import { Blanks } from "./options/Blanks.tsx";
import { Moderator } from "./options/Moderator.tsx";
import { Option } from "./options/Option.tsx";
import styles from "./options/Options.module.css";

const HUNTING: Record<ClassicOptions["huntingStyle"], string> = {
  mixed: "Some AI villagers want evidence, and some follow the mob.",
  detective: "AI villagers are patient, and want evidence.",
  avenger: "AI villagers are quick, and follow the mob.",
};

export default function Options(props: OptionsProps): JSX.Element {
  const options = (): ClassicOptions => props.settings.classic;
  const change = (part: Partial<ClassicOptions>): void => props.change({ classic: { ...options(), ...part } });
  const refusal = (): string | undefined =>
    refuseDeck(props.players, options(), props.settings.moderator !== "app")?.message;

  return (
    <>
      <p class={styles.note}>
        Odd numbers deadlock less{props.players % 2 === 0 && `: with ${props.players}, the village can split evenly`}.
      </p>
      <Switch
        label="No first-night kill"
        hint="On night one the Werewolves only meet."
        checked={options().noFirstNightKill}
        disabled={props.disabled}
        onChange={(noFirstNightKill) => change({ noFirstNightKill })}
      />
      <Switch
        label="Timed days"
        hint="A secret bell rings after 10 or 15 minutes."
        checked={options().timedDays}
        disabled={props.disabled}
        onChange={(timedDays) => change({ timedDays })}
      />
      <Show when={props.people !== null}>
        <Moderator {...props} />
      </Show>
      <Blanks blanks={options().blanks} disabled={props.disabled} onChange={(blanks) => change({ blanks })} />
      <Show when={refusal()}>
        <p role="alert" class={styles.refusal}>
          <Icon name="warning" /> This deck cannot be dealt. {refusal()}
        </p>
      </Show>
      <Option<ClassicOptions["huntingStyle"]>
        label="Hunting style"
        options={[
          { value: "mixed", label: "Mixed" },
          { value: "detective", label: "Detectives" },
          { value: "avenger", label: "Avengers" },
        ]}
        value={options().huntingStyle}
        note={`${HUNTING[options().huntingStyle]} Show your own style with Rename.`}
        disabled={props.disabled}
        onChange={(huntingStyle) => change({ huntingStyle })}
      />
    </>
  );
}
