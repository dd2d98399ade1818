import { createMemo, type JSX, Show } from "solid-js";
import type { Line } from "../../../../../shared/minutes.ts";
import { useMatch } from "../../../connection/match.ts";
import { Tag } from "../../../kit/Tag.tsx";
import { t } from "../../../language/words.ts";
import { classes } from "../../../styles/classes.ts";
import { Minutes } from "../../../village/Minutes.tsx";
import { useGame } from "../game.ts";
import { BallotButton } from "./Ballot.tsx";
import styles from "./Talk.module.css";

/** Each channel arrives in its own order, so they are merged by night and day. */
const hourOf = ({ round, audience }: Line): number => round * 2 + (audience === "pack" ? 0 : 1);

const headingOf = ({ round, audience }: Line): string =>
  audience === "pack" ? t("Night {day}", { day: round }) : t("Day {day}", { day: round });

const tagOf = ({ audience }: Line): JSX.Element =>
  audience !== "all" && (
    <Tag tone={audience === "pack" ? "wolf" : "swap"} icon="lock">
      {audience === "pack" ? t("To the pack") : t("To the dead")}
    </Tag>
  );

interface TalkProps {
  /** The pack's lines are put away by day, when a neighbor might glance at the screen. */
  withPack: boolean;
  rolledUp?: boolean;
  /** More buttons beside the title. */
  children?: JSX.Element;
}

/** The Minutes of every channel that this viewer may read. */
export function Talk(props: TalkProps): JSX.Element {
  const { lines, room } = useMatch();
  const game = useGame();
  const withPack = createMemo(() => props.withPack);
  const readable = createMemo(() =>
    lines()
      .filter(({ audience }) => withPack() || audience !== "pack")
      .sort((one, other) => hourOf(one) - hourOf(other)),
  );

  function empty(): string {
    if (game.phase("day"))
      return game.isAloud() ? t("The talk is aloud. Typed words go here.") : t("Nobody has spoken yet.");
    if (!game.phase("night") && !game.phase("result")) return t("The talk opens by day.");
    if (game.phase("result")) return t("Not a word was written down.");
    return game.view().voice === "pack" && withPack()
      ? t("Whisper to your pack.")
      : t("The village sleeps. Talk opens by day.");
  }

  return (
    <Minutes
      class={classes(props.rolledUp && readable().length === 0 && styles.rolledUp)}
      lines={readable()}
      headingOf={headingOf}
      tagOf={tagOf}
      empty={empty()}
      tools={
        <>
          <Show when={game.phase("day") && room().viewer.kind !== "screen"}>
            <BallotButton />
          </Show>
          {props.children}
        </>
      }
    />
  );
}
