import type { JSX } from "solid-js";
import { NIGHT_STEP_SECONDS, type OneNightOptions, TURN_SECONDS } from "../../../../shared/one-night/options.ts";
import { Segmented } from "../../kit/Segmented.tsx";
import type { OptionsProps } from "../parts.ts";
import styles from "./Options.module.css";

const inSeconds = <Seconds extends number>(value: Seconds): { value: Seconds; label: string } => ({
  value,
  label: `${value} s`,
});

export default function Options(props: OptionsProps): JSX.Element {
  const options = (): OneNightOptions => props.settings["one-night"];
  const change = (part: Partial<OneNightOptions>): void => props.change({ "one-night": { ...options(), ...part } });
  return (
    <>
      <div class={styles.option}>
        <p aria-hidden="true">Each night step</p>
        <Segmented
          label="Each night step"
          options={NIGHT_STEP_SECONDS.map(inSeconds)}
          value={options().nightStepSeconds}
          disabled={props.disabled}
          onChange={(nightStepSeconds) => change({ nightStepSeconds })}
        />
      </div>
      <div class={styles.option}>
        <p aria-hidden="true">Each speaking turn</p>
        <Segmented<OneNightOptions["turnSeconds"]>
          label="Each speaking turn"
          options={[...TURN_SECONDS.map(inSeconds), { value: null, label: "None" }]}
          value={options().turnSeconds}
          disabled={props.disabled}
          onChange={(turnSeconds) => change({ turnSeconds })}
        />
      </div>
    </>
  );
}
