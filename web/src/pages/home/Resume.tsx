import { createSignal, For, type JSX, Match, Switch } from "solid-js";
import type { OneNightTeam } from "../../../../shared/one-night/roles/role.ts";
import type { Glance } from "../../../../shared/protocol.ts";
import { isRefusal } from "../../../../shared/refusals.ts";
import { Icon } from "../../art/Icon.tsx";
import { glanceAt } from "../../connection/api.ts";
import { forgetMatch, knownMatches, moveMatch, pathOf, secretFor } from "../../connection/saved-match.ts";
import { followLink } from "../../kit/address.ts";
import { Notice } from "../../kit/Notice.tsx";
import { language } from "../../language/current.ts";
import { t } from "../../language/words.ts";
import { classes } from "../../styles/classes.ts";
import { modeName } from "../../village/mode-name.ts";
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

const winners = (): Record<OneNightTeam, string> => ({
  village: t("Finished: the Village won"),
  wolves: t("Finished: the Wolves won"),
  tanner: t("Finished: the Tanner won"),
});

const WHEN = { month: "short", day: "numeric", hour: "numeric", minute: "numeric" } as const;

/** The reader's language, with their region's way of writing dates if the browser names one. */
const locale = (): string => navigator.languages.find((tag) => tag.split("-")[0] === language()) ?? language();

const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" · ");

/** When and what, and then where and with whom. */
function details({ code, glance }: Entry): string[] {
  if (!glance) return [code];
  const date = glance.date ? new Date(glance.date).toLocaleString(locale(), WHEN) : undefined;
  return [joined(date, modeName(glance.mode)), joined(code, listNames(glance.people))];
}

function standing({ glance, damaged }: Entry): string {
  if (!glance) return damaged ? t("Damaged on the server") : t("Out of reach for now");
  if (glance.yourTurn) return t("Your turn");
  if (glance.stage === "playing" && glance.waitingFor.length > 0)
    return t("Waiting for {names}", { names: listNames(glance.waitingFor) });
  if (glance.stage === "over" && glance.result)
    return glance.result.won ? t("Finished: you won") : winners()[glance.result.winner];
  return { lobby: t("In the lobby"), playing: t("Under way"), paused: t("Paused"), over: t("Finished") }[glance.stage];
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
            <Notice class={styles.notice} kind="wait" title={t("Asking around")} />
          </Match>
          <Match when={entries()?.length === 0}>
            <Notice class={styles.notice} kind="empty" title={t("No matches yet")} />
          </Match>
          <Match when={entries()}>
            <ul class={styles.list} aria-label={t("Your matches")}>
              <For each={entries()}>{(entry) => <Row {...entry} />}</For>
            </ul>
          </Match>
        </Switch>
      </div>
      <div class={board.below}>
        <p class={board.note}>{t("Played on another device? Open the match link here and ask for your seat back.")}</p>
      </div>
    </>
  );
}

function Row(props: Entry): JSX.Element {
  return (
    <li>
      <a
        href={pathOf(props.code)}
        onClick={followLink}
        class={classes(styles.match, props.glance?.yourTurn ? "on-lantern" : "on-parchment")}
      >
        <span class={styles.standing}>{standing(props)}</span>
        <For each={details(props)}>{(line) => <span class={styles.about}>{line}</span>}</For>
        <Icon name="arrow" class={styles.arrow} />
      </a>
    </li>
  );
}
