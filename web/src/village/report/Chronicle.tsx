import { createResource, For, type JSX, Show } from "solid-js";
import type { OneNightTeam } from "../../../../shared/one-night/roles/role.ts";
import type { Report } from "../../../../shared/report.ts";
import { at } from "../../../../shared/seats.ts";
import { Emblem } from "../../art/Emblem.tsx";
import { HousePicture } from "../../art/HousePicture.tsx";
import { Icon } from "../../art/Icon.tsx";
import type { IconName } from "../../art/icons.ts";
import type { CardFace, Mood } from "../../art/sheets.ts";
import { findOrigin } from "../../connection/api.ts";
import { t } from "../../language/words.ts";
import { classes } from "../../styles/classes.ts";
import { modeName } from "../mode-name.ts";
import styles from "./Chronicle.module.css";
import { useCast } from "./cast.ts";
import { Share } from "./Share.tsx";
import { midLine, type Passage, pastHeadline, plainText } from "./words.ts";

const byline = (): string => t("Told by a language model. The rest is from the record.");

/** How one seat ended the game. */
export interface Ending {
  face: CardFace;
  card: string;
  wolf: boolean;
  mood: Mood;
  /** How they were put out, if they were. */
  fate: string | null;
}

interface ChronicleProps {
  id: string;
  report: Report;
  winner: OneNightTeam;
  endings: readonly Ending[];
  opening: string;
  /** The rest of the report as plain text. */
  passages(): Passage[];
  children: JSX.Element;
}

/** What every report begins with: who won, who was who, the story in brief, and the means to pass it on. */
export function Chronicle(props: ChronicleProps): JSX.Element {
  const { players, name } = useCast();
  const [origin] = createResource(findOrigin);
  const url = (): string => `${origin() ?? location.origin}/report/${props.id}`;
  const opening = (): string => props.report.prose ?? props.opening;
  const cast = (): string[] =>
    props.endings.map(({ card, fate }, seat) => `${name(seat)}: ${card}${fate ? ` (${midLine(fate)})` : ""}`);
  const text = (): string =>
    plainText([
      [
        t("Moonhollow battle report: {headline}", { headline: pastHeadline(props.winner) }),
        [opening(), ...(props.report.prose ? [byline()] : [])],
      ],
      [t("Who was who"), cast()],
      ...props.passages(),
      [t("The whole report"), [url()]],
    ]);

  return (
    <article class={styles.chronicle}>
      <div class={styles.masthead}>
        <p class={styles.game}>
          {modeName(props.report.mode)} ·{" "}
          {t("{count, plural, one {# player} other {# players}}", { count: players.length })}
        </p>
        <h2 class={classes(styles.headline, styles[props.winner])}>{pastHeadline(props.winner)}</h2>
      </div>
      <p class={styles.opening}>{opening()}</p>
      <Show when={props.report.prose}>
        <Aside>{byline()}</Aside>
      </Show>
      <ul class={styles.cast} aria-label={t("Who was who")}>
        <For each={props.endings}>
          {({ face, card, wolf, mood, fate }, seat) => (
            <li class={styles.player}>
              <HousePicture portrait={at(players, seat()).portrait} time="day" mood={mood} />
              <Emblem face={face} class={styles.emblem} />
              <bdi translate="no" class={styles.name}>
                {at(players, seat()).name}
              </bdi>
              <bdi class={classes(styles.card, wolf && styles.wolves)}>{card}</bdi>
              <Show when={fate}>
                <i class={styles.card}>{fate}</i>
              </Show>
            </li>
          )}
        </For>
      </ul>
      <Share url={url()} text={text} />
      {props.children}
    </article>
  );
}

export function Section(props: { title: string; icon: IconName; note?: string; children: JSX.Element }): JSX.Element {
  return (
    <section class={styles.section} aria-label={props.title}>
      <h2 class={styles.title}>
        <Icon name={props.icon} class={styles.icon} />
        {props.title}
      </h2>
      <Show when={props.note}>
        <Aside>{props.note}</Aside>
      </Show>
      {props.children}
    </section>
  );
}

export function Subtitle(props: { children: JSX.Element }): JSX.Element {
  return <h3 class={styles.subtitle}>{props.children}</h3>;
}

export function Aside(props: { children: JSX.Element }): JSX.Element {
  return <p class={styles.aside}>{props.children}</p>;
}
