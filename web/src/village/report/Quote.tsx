import { createMemo, For, type JSX, Show } from "solid-js";
import { isLie, isOpinion, type MarkedClaim, type MarkedStatement } from "../../../../shared/claims/marks.ts";
import { Tag } from "../../kit/Tag.tsx";
import { classes } from "../../styles/classes.ts";
import { reported } from "../phrases.ts";
import { wordsOf } from "../said.ts";
import { useCast } from "./cast.ts";
import { Face } from "./Face.tsx";
import styles from "./Quote.module.css";
import { markName } from "./words.ts";

interface QuoteProps {
  statement: MarkedStatement;
  /** What the speaker really held. */
  card: string;
  /** The statement that turned the game. */
  turning?: boolean;
}

/** A statement, with each of its claims marked. */
export function Quote(props: QuoteProps): JSX.Element {
  const { name } = useCast();
  const words = createMemo(() => wordsOf(props.statement, name));
  return (
    <figure
      class={classes(styles.quote, props.turning && styles.turning, props.statement.claims.some(isLie) && styles.lie)}
    >
      <figcaption class={styles.speaker}>
        <Face seat={props.statement.seat} />
        <span>
          <b translate="no">{name(props.statement.seat)}</b> <bdi class={styles.card}>{props.card}</bdi>
        </span>
      </figcaption>
      <div class={styles.bubble}>
        <blockquote dir="auto" lang={words().lang} class={styles.words}>
          {words().text}
        </blockquote>
        <Show when={props.statement.claims.length > 0}>
          <ul class={styles.claims}>
            <For each={props.statement.claims}>
              {(each) => (
                <li>
                  <Stamp marked={each} /> {reported(each.claim, name)}
                </li>
              )}
            </For>
          </ul>
        </Show>
      </div>
    </figure>
  );
}

/** An opinion is only outlined, so that a mistake does not look like a lie. */
function Stamp(props: { marked: MarkedClaim }): JSX.Element {
  const { claim, mark } = props.marked;
  const [tone, icon] =
    mark === "true"
      ? (["village", "check"] as const)
      : mark === "false"
        ? (["wolf", "cross"] as const)
        : (["swap", "swap"] as const);
  return (
    <Tag tone={isOpinion(claim) ? "outline" : tone} icon={icon}>
      {markName(props.marked)}
    </Tag>
  );
}
