import { createEffect, createMemo, createSignal, For, type JSX, on, onCleanup, onMount, Show } from "solid-js";
import type { Line } from "../../../shared/minutes.ts";
import type { Seat } from "../../../shared/seats.ts";
import { Icon } from "../art/Icon.tsx";
import { useMatch } from "../connection/match.ts";
import { Button } from "../kit/Button.tsx";
import { Scroll } from "../kit/Scroll.tsx";
import { language } from "../language/current.ts";
import { t } from "../language/words.ts";
import { classes } from "../styles/classes.ts";
import { directionOf } from "./direction.ts";
import styles from "./Minutes.module.css";
import { phrasesOf } from "./phrases.ts";
import { SeatFace, SeatName, SeatTag } from "./SeatName.tsx";
import { wordsOf } from "./said.ts";
import { useSeats } from "./seats.ts";

interface MinutesProps {
  lines: readonly Line[];
  /** A rule with this heading is drawn wherever it changes: "Round 2". */
  headingOf(line: Line): string;
  /** Drawn after the speaker's name, such as the channel. */
  tagOf?(line: Line): JSX.Element;
  /** Whose turn it is to speak, and under which heading. */
  next?: { seat: Seat; heading: string };
  /** Shown while there are no lines. */
  empty?: string;
  /** Buttons beside the title. */
  tools?: JSX.Element;
  class?: string;
}

/** A long game has thousands of lines, and only so many are on the page until earlier ones are asked for. */
const PAGE = 150;
const NEAR_BOTTOM_PX = 24;

export function Minutes(props: MinutesProps): JSX.Element {
  let log: HTMLDivElement | undefined;
  let lastTop = 0;
  /** How many lines there were when the reader scrolled back. Null while they follow the talk. */
  const [leftAt, setLeftAt] = createSignal<number | null>(null);
  const [pages, setPages] = createSignal(1);
  const [enlarged, setEnlarged] = createSignal(false);
  const first = createMemo(() => Math.max(0, Math.min(leftAt() ?? Infinity, props.lines.length) - pages() * PAGE));
  const unseen = (): number => props.lines.length - (leftAt() ?? Infinity);
  const headingAt = (index: number): string | undefined => {
    const line = props.lines[index];
    return line && props.headingOf(line);
  };

  function follow(): void {
    if (!log || leftAt() !== null) return;
    log.scrollTop = log.scrollHeight;
    lastTop = log.scrollTop;
  }

  function catchUp(): void {
    setLeftAt(null);
    setPages(1);
    follow();
  }

  /** Only a move upward leaves the bottom: a log that grew or was resized has not been scrolled by anyone. */
  function scrolled({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void {
    const wentUp = scrollTop < lastTop;
    lastTop = scrollTop;
    if (scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM_PX) setLeftAt(null);
    else if (wentUp && leftAt() === null) setLeftAt(props.lines.length);
  }

  function showEarlier(): void {
    if (!log) return;
    const fromBottom = log.scrollHeight - log.scrollTop;
    setPages(pages() + 1);
    log.scrollTop = log.scrollHeight - fromBottom;
    log.focus();
  }

  createEffect(on([() => props.lines, () => props.next], follow));
  onMount(() => {
    const resized = new ResizeObserver(() => {
      // Whatever put the Minutes away needs the houses, so they do not come back enlarged.
      if (!log?.offsetWidth) setEnlarged(false);
      follow();
    });
    if (log) resized.observe(log);
    onCleanup(() => resized.disconnect());
  });

  return (
    <Scroll class={classes(styles.minutes, props.class)}>
      <div class={styles.head}>
        <h2 class={styles.title}>{t("Minutes [the written record of what was said]")}</h2>
        <button
          type="button"
          class={styles.enlarge}
          aria-label={t("Enlarge")}
          aria-pressed={enlarged()}
          data-enlarges
          onClick={() => setEnlarged(!enlarged())}
        >
          <Icon name="down" class={styles.handle} />
        </button>
        {props.tools}
      </div>
      <div
        ref={log}
        class={styles.log}
        role="log"
        aria-label={t("Minutes [the written record of what was said]")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
        tabindex="0"
        onScroll={({ currentTarget }) => scrolled(currentTarget)}
      >
        <Show when={first() > 0}>
          <Button tone="link" onClick={showEarlier}>
            {t("Show earlier statements")}
          </Button>
        </Show>
        <For each={props.lines.slice(first())} fallback={props.empty && <p class={styles.empty}>{props.empty}</p>}>
          {(line, index) => (
            <div class={styles.entry} aria-live={line === props.lines.at(-1) ? undefined : "off"}>
              <Show when={props.headingOf(line) !== headingAt(first() + index() - 1)}>
                <h3 class={styles.heading}>{props.headingOf(line)}</h3>
              </Show>
              <Statement line={line}>{props.tagOf?.(line)}</Statement>
            </div>
          )}
        </For>
        <Show when={props.next}>
          {(next) => (
            <div class={styles.upNext} aria-hidden="true">
              <Show when={next().heading !== headingAt(props.lines.length - 1)}>
                <p class={styles.heading}>{next().heading}</p>
              </Show>
              <SeatName seat={next().seat} class={styles.next}>
                <i class={styles.aside}>{t("has the floor… [shown after a player’s name]")}</i>
              </SeatName>
            </div>
          )}
        </Show>
      </div>
      <Show when={unseen() > 0}>
        <Button small icon="down" class={styles.catchUp} onClick={catchUp}>
          {t("{count, plural, other {# new}} [unread statements]", { count: unseen() })}
        </Button>
      </Show>
    </Scroll>
  );
}

function Statement(props: { line: Line; children: JSX.Element }): JSX.Element {
  const { room } = useMatch();
  const seats = useSeats();
  const silence = (): string =>
    props.line.away
      ? t("was disconnected [shown under a player’s name, in place of their words]")
      : room().settings.talk === "aloud"
        ? t("spoke aloud [shown under a player’s name, in place of their words]")
        : t("passed [shown under a player’s name: gave up their turn to speak]");
  const words = createMemo(() => wordsOf(props.line, seats.isolated));
  return (
    <div class={styles.statement}>
      <SeatFace seat={props.line.seat} class={styles.face} />
      <SeatName seat={props.line.seat} class={styles.speaker}>
        <SeatTag seat={props.line.seat} />
        {props.children}
      </SeatName>
      <p
        class={styles.text}
        lang={words().text ? words().lang : undefined}
        dir={directionOf(words().text, seats.names())}
      >
        {words().text || <i class={styles.aside}>{silence()}</i>}
      </p>
      {/* A villager's words are made from its facts, so they cannot say one thing and mean another. */}
      <Show when={props.line.facts.length > 0 && !(props.line.remarks && words().lang === language())}>
        <div class={styles.facts}>
          <Icon name="ear" /> <span class="visually-hidden">{t("Taken to mean:")}</span>{" "}
          {phrasesOf(props.line.facts, seats.isolated)}
        </div>
      </Show>
    </div>
  );
}
