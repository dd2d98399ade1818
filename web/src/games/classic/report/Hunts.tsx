import { For, type JSX, Show } from "solid-js";
import type { ClassicReport } from "../../../../../shared/classic/report.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import { Tag } from "../../../kit/Tag.tsx";
import { paragraph, t } from "../../../language/words.ts";
import { classes } from "../../../styles/classes.ts";
import { Section } from "../../../village/report/Chronicle.tsx";
import { useCast } from "../../../village/report/cast.ts";
import { Face } from "../../../village/report/Face.tsx";
import type { NameOf } from "../../../village/sentences.ts";
import { signOf } from "../cards.ts";
import styles from "./Hunts.module.css";
import { huntReason } from "./recap.ts";

export const huntLines = (game: ClassicReport, name: NameOf): string[] =>
  game.hunts.map((hunt, seat) =>
    t("{name}: {text}", {
      name: name(seat),
      text: paragraph(hunt.style && (hunt.style === "detective" ? t("Detective.") : t("Avenger.")), huntReason(hunt)),
    }),
  );

/** The reader comes first, then the other people. */
export function Hunts(props: { game: ClassicReport }): JSX.Element {
  const { players, name, mine } = useCast();
  const rank = (seat: Seat): number => (seat === mine ? 0 : 1 + Number(at(players, seat).ai));
  return (
    <Section
      title={t("Detective or Avenger?")}
      icon="target"
      note={t("A Detective waits for evidence. An Avenger is quick to point, and follows the mob.")}
    >
      <ul class={styles.hunts}>
        <For each={[...players.keys()].toSorted((one, other) => rank(one) - rank(other))}>
          {(seat) => {
            const hunt = at(props.game.hunts, seat);
            return (
              <li class={classes(styles.hunt, seat === mine && styles.mine)}>
                <Face seat={seat} class={styles.face} />
                <p>
                  <b>
                    <span translate="no">{name(seat)}</span>
                    {seat === mine && ` ${t("(you)")}`}
                  </b>{" "}
                  <Show when={hunt.style} keyed>
                    {(style) => (
                      <Tag tone={style === "detective" ? "village" : "swap"} icon={signOf(style).icon}>
                        {signOf(style).name}
                      </Tag>
                    )}
                  </Show>{" "}
                  <span class={styles.reason}>{huntReason(hunt)}</span>
                </p>
              </li>
            );
          }}
        </For>
      </ul>
    </Section>
  );
}
