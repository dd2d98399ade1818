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
import { t } from "../../language/words.ts";
import type { OptionsProps } from "../parts.ts";
import styles from "./Options.module.css";

const untimed = (): { value: null; label: string } => ({ value: null, label: t("None [no time limit]") });

const inSeconds = <Seconds extends number>(value: Seconds): { value: Seconds; label: string } => ({
  value,
  label: t("{seconds} s", { seconds: value }),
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
        label={t("Night")}
        options={[
          { value: "role-by-role", label: t("Role by role") },
          { value: "all-at-once", label: t("All at once") },
        ]}
        value={night()}
        note={
          night() === "role-by-role"
            ? t("Each role is called in turn.")
            : t("Everyone chooses together, so the night is short.")
        }
        onChange={(night) => change({ night })}
      />
      <Option<OneNightOptions["discussion"]>
        label={t("Discussion")}
        options={[
          { value: "two-rounds", label: t("Two rounds") },
          { value: "open", label: t("Open [a discussion without turns]") },
        ]}
        value={options().discussion}
        note={
          options().discussion === "open" ? t("Anyone speaks at any time.") : t("Everyone speaks twice, in seat order.")
        }
        onChange={(discussion) => change({ discussion })}
      />
      <Show
        when={options().discussion === "open"}
        fallback={
          <Option<OneNightOptions["turnSeconds"]>
            label={t("Each speaking turn")}
            options={[...TURN_SECONDS.map(inSeconds), untimed()]}
            value={options().turnSeconds}
            onChange={(turnSeconds) => change({ turnSeconds })}
          />
        }
      >
        <Option<OneNightOptions["discussionMinutes"]>
          label={t("Time to talk")}
          options={[
            ...DISCUSSION_MINUTES.map((value) => ({ value, label: t("{minutes} min", { minutes: value }) })),
            untimed(),
          ]}
          value={options().discussionMinutes}
          onChange={(discussionMinutes) => change({ discussionMinutes })}
        />
      </Show>
      <Option
        label={t("Each night step")}
        options={NIGHT_STEP_SECONDS.map(inSeconds)}
        value={options().nightStepSeconds}
        note={(props.people ?? 1) < 2 ? t("Clocks run only with two or more people.") : undefined}
        onChange={(nightStepSeconds) => change({ nightStepSeconds })}
      />
    </>
  );
}
