import { createSignal, For, type JSX, Show } from "solid-js";
import type { Seat } from "../../../../shared/seats.ts";
import { Tag } from "../../kit/Tag.tsx";
import { language } from "../../language/current.ts";
import { t } from "../../language/words.ts";
import { classes } from "../../styles/classes.ts";
import styles from "./Chart.module.css";
import { useCast } from "./cast.ts";
import { Face } from "./Face.tsx";

interface Series {
  seat: Seat;
  wolf: boolean;
  /** In percent, one for each moment. It stops short for a player who died. */
  odds: number[];
}

interface ChartProps {
  series: readonly Series[];
  /** What each moment was. There are at least two. */
  moments: readonly string[];
  /** The moment at which the game turned. */
  turn: number | null;
}

const percent = (odds: number): string => (odds / 100).toLocaleString(language(), { style: "percent" });

/** Each player has a strip of their own, so that eighteen can be told apart on a phone, and with no need of color. */
export function Chart(props: ChartProps): JSX.Element {
  const { name } = useCast();
  const last = props.moments.length - 1;
  const [moment, setMoment] = createSignal(props.turn ?? last);
  // Every strip has the same scale, which ends at the highest odds of the game.
  const top = Math.max(1, ...props.series.flatMap(({ odds }) => odds));
  const x = (index: number): number => (100 * index) / last;
  const line = (odds: number[]): string =>
    odds.map((each, index) => `${x(index)},${100 - (100 * each) / top}`).join(" ");

  return (
    <div>
      <ul class={styles.strips}>
        <For each={props.series}>
          {({ seat, wolf, odds }) => (
            <li class={classes(styles.strip, wolf && styles.wolf)}>
              <Face seat={seat} class={styles.face} />
              <span class={styles.who}>
                <b translate="no" class={styles.name}>
                  {name(seat)}
                </b>
                <Show when={wolf}>
                  <Tag tone="wolf">{t("Wolf")}</Tag>
                </Show>
              </span>
              <svg
                class={styles.plot}
                viewBox="0 0 100 100"
                preserveAspectRatio="none"
                role="img"
                aria-label={t("Suspicion of {name}, in order: {odds}", {
                  name: name(seat),
                  odds: odds.map(percent).join(", "),
                })}
              >
                <Show when={props.turn}>
                  {(turn) => <rect class={styles.turn} x={x(turn() - 1)} width={x(1)} height="100" />}
                </Show>
                <polygon class={styles.area} points={`0,100 ${line(odds)} ${x(odds.length - 1)},100`} />
                <polyline class={styles.line} points={line(odds)} />
                <line class={styles.needle} x1={x(moment())} x2={x(moment())} y2="100" />
              </svg>
              <Show
                when={moment() < odds.length}
                fallback={<i class={styles.gone}>{t("dead [of a player, in a chart]")}</i>}
              >
                <b class={styles.odds}>{percent(odds[moment()] ?? 0)}</b>
              </Show>
            </li>
          )}
        </For>
      </ul>
      <div class={styles.controls}>
        <div class={styles.strip}>
          <input
            type="range"
            class={styles.slider}
            aria-label={t("Moment [slider: a point in the game]")}
            aria-valuetext={props.moments[moment()]}
            min="0"
            max={last}
            value={moment()}
            onInput={({ currentTarget }) => setMoment(currentTarget.valueAsNumber)}
          />
        </div>
        <p class={styles.moment} title={props.moments[moment()]}>
          {props.moments[moment()]}
        </p>
      </div>
    </div>
  );
}
