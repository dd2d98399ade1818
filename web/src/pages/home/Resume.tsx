import { createSignal, For, type JSX, Match, Switch } from "solid-js";
import { MODE_NAMES } from "../../../../shared/modes.ts";
import type { OneNightTeam } from "../../../../shared/one-night/roles/role.ts";
import type { Glance } from "../../../../shared/protocol.ts";
import { isRefusal } from "../../../../shared/refusals.ts";
import { Icon } from "../../art/Icon.tsx";
import { glanceAt } from "../../connection/api.ts";
import { forgetMatch, knownMatches, moveMatch, pathOf, secretFor } from "../../connection/saved-match.ts";
import { Notice } from "../../kit/Notice.tsx";
import { classes } from "../../styles/classes.ts";
import { listNames } from "../../village/people.ts";
import styles from "./Resume.module.css";
import board from "./Setup.module.css";

interface Entry {
  code: string;
  /** Null if the server could not be asked. The seat may well be there still. */
  glance: Glance | null;
  damaged?: boolean;
}

async function lookUp(code: string): Promise<Entry[]> {
  const secret = secretFor(code);
  if (!secret) return [];
  const glance = await glanceAt(code, secret);
  if (!isRefusal(glance)) {
    if (!glance?.movedTo) return glance?.member === false ? [] : [{ code, glance }];
    moveMatch({ code, use: "person", secret }, glance.movedTo);
    return lookUp(glance.movedTo);
  }
  if (glance.refused !== "no-match") return [{ code, glance: null, damaged: glance.refused === "damaged" }];
  forgetMatch(code);
  return [];
}

const WINNERS: Record<OneNightTeam, string> = {
  village: "Finished: the Village won",
  wolves: "Finished: the Wolves won",
  tanner: "Finished: the Tanner won",
};

const WHEN = { month: "short", day: "numeric", hour: "numeric", minute: "numeric" } as const;

const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" · ");

/** When and what, and then where and with whom. */
function details({ code, glance }: Entry): string[] {
  if (!glance) return [code];
  const date = glance.date ? new Date(glance.date).toLocaleString(undefined, WHEN) : undefined;
  return [joined(date, MODE_NAMES[glance.mode]), joined(code, listNames(glance.people))];
}

function standing({ glance, damaged }: Entry): string {
  if (!glance) return damaged ? "Damaged on the server" : "Out of reach for now";
  if (glance.yourTurn) return "Your turn";
  if (glance.stage === "playing" && glance.waitingFor.length > 0) return `Waiting for ${listNames(glance.waitingFor)}`;
  if (glance.stage === "over" && glance.result)
    return glance.result.won ? "Finished: you won" : WINNERS[glance.result.winner];
  return { lobby: "In the lobby", playing: "Under way", paused: "Paused", over: "Finished" }[glance.stage];
}

const urgency = ({ glance }: Entry): number => (glance?.yourTurn ? 0 : glance?.stage === "over" ? 2 : 1);

export function Resume(): JSX.Element {
  const [entries, setEntries] = createSignal<Entry[]>();
  Promise.all(knownMatches().map(lookUp)).then((found) =>
    setEntries(found.flat().sort((one, other) => urgency(one) - urgency(other))),
  );

  return (
    <>
      <div class={classes(board.above, styles.frame)}>
        <Switch>
          <Match when={!entries()}>
            <Notice class={styles.notice} kind="wait" title="Asking around" />
          </Match>
          <Match when={entries()?.length === 0}>
            <Notice class={styles.notice} kind="empty" title="No matches yet" />
          </Match>
          <Match when={entries()}>
            <ul class={styles.list} aria-label="Your matches">
              <For each={entries()}>{(entry) => <Row {...entry} />}</For>
            </ul>
          </Match>
        </Switch>
      </div>
      <div class={board.below}>
        <p class={board.note}>Played on another device? Open the match link here and ask for your seat back.</p>
      </div>
    </>
  );
}

function Row(props: Entry): JSX.Element {
  return (
    <li>
      <a
        href={pathOf(props.code)}
        class={classes(styles.match, props.glance?.yourTurn ? "on-lantern" : "on-parchment")}
      >
        <span class={styles.standing}>{standing(props)}</span>
        <For each={details(props)}>{(line) => <span class={styles.about}>{line}</span>}</For>
        <Icon name="arrow" class={styles.arrow} />
      </a>
    </li>
  );
}
