import { type ComponentProps, type JSX, Show } from "solid-js";
import {
  DISCUSSION_MINUTES,
  NIGHT_STEP_SECONDS,
  type NightKind,
  nightKindFor,
  type OneNightOptions,
  TURN_SECONDS,
} from "../../../../shared/one-night/options.ts";
import { Segmented } from "../../kit/Segmented.tsx";
import type { OptionsProps } from "../parts.ts";
import styles from "./Options.module.css";

const NIGHT_NOTES: Record<NightKind, string> = {
  "role-by-role": "Each role is called in turn.",
  "all-at-once": "Everyone chooses together, so the night is short.",
};
const UNTIMED = { value: null, label: "None" };

const inSeconds = <Seconds extends number>(value: Seconds): { value: Seconds; label: string } => ({
  value,
  label: `${value} s`,
});

/** Standard Night and Custom Night have the same options, and each keeps its own. */
export default function Options(props: OptionsProps): JSX.Element {
  const mode = (): "one-night" | "custom-night" =>
    props.settings.mode === "classic" ? "one-night" : props.settings.mode;
  const options = (): OneNightOptions => props.settings[mode()];
  const change = (part: Partial<OneNightOptions>): void => props.change({ [mode()]: { ...options(), ...part } });
  const night = (): NightKind => nightKindFor(options(), props.people ?? 1);

  function Option<T>(own: ComponentProps<typeof Segmented<T>> & { note?: string }): JSX.Element {
    return (
      <div class={styles.option}>
        <p aria-hidden="true">{own.label}</p>
        <Segmented {...own} disabled={props.disabled} />
        <Show when={own.note}>
          <p class={styles.note}>{own.note}</p>
        </Show>
      </div>
    );
  }

  return (
    <>
      <Option<NightKind>
        label="Night"
        options={[
          { value: "role-by-role", label: "Role by role" },
          { value: "all-at-once", label: "All at once" },
        ]}
        value={night()}
        note={NIGHT_NOTES[night()]}
        onChange={(night) => change({ night })}
      />
      <Option<OneNightOptions["discussion"]>
        label="Discussion"
        options={[
          { value: "two-rounds", label: "Two rounds" },
          { value: "open", label: "Open" },
        ]}
        value={options().discussion}
        note={options().discussion === "open" ? "Anyone speaks at any time." : "Everyone speaks twice, in seat order."}
        onChange={(discussion) => change({ discussion })}
      />
      <Show
        when={options().discussion === "open"}
        fallback={
          <Option<OneNightOptions["turnSeconds"]>
            label="Each speaking turn"
            options={[...TURN_SECONDS.map(inSeconds), UNTIMED]}
            value={options().turnSeconds}
            onChange={(turnSeconds) => change({ turnSeconds })}
          />
        }
      >
        <Option<OneNightOptions["discussionMinutes"]>
          label="Time to talk"
          options={[...DISCUSSION_MINUTES.map((value) => ({ value, label: `${value} min` })), UNTIMED]}
          value={options().discussionMinutes}
          onChange={(discussionMinutes) => change({ discussionMinutes })}
        />
      </Show>
      <Option
        label="Each night step"
        options={NIGHT_STEP_SECONDS.map(inSeconds)}
        value={options().nightStepSeconds}
        note={(props.people ?? 1) < 2 ? "Clocks run only with two or more people." : undefined}
        onChange={(nightStepSeconds) => change({ nightStepSeconds })}
      />
    </>
  );
}
