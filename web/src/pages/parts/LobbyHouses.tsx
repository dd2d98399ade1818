import { createMemo, For, Index, type JSX, Show } from "solid-js";
import { PERSONAS } from "../../../../shared/personas.ts";
import type { MemberId, Person } from "../../../../shared/views.ts";
import { HousePicture } from "../../art/HousePicture.tsx";
import { useMatch } from "../../connection/match.ts";
import { Tag } from "../../kit/Tag.tsx";
import { t } from "../../language/words.ts";
import { classes } from "../../styles/classes.ts";
import { isAway } from "../../village/people.ts";
import { isModerated, playersHere } from "./head-count.ts";
import styles from "./LobbyHouses.module.css";

/** Beyond this many, houses shrink so that the whole room stays in view. */
const MANY = 8;
const ROW = 4;
/** A longer name is set in the narrower type. */
const SHORT_NAME = 7;

/** A house for each person who is here, and a dark one for each seat that an AI villager would take. */
export function LobbyHouses(): JSX.Element {
  const { room } = useMatch();
  const unusedPortraits = createMemo(() =>
    [...PERSONAS.keys()].filter((index) => room().people.every(({ portrait }) => portrait !== index)),
  );
  const emptyHouses = (): number[] => unusedPortraits().slice(0, Math.max(0, room().players - playersHere(room())));
  const count = (): number => room().people.length + emptyHouses().length;
  /** Rows of even length, so that no house stands alone. */
  const across = (): number => Math.ceil(count() / Math.ceil(count() / ROW));

  return (
    <ul
      class={classes(styles.houses, count() > MANY && styles.many)}
      style={{ "--across": across() }}
      aria-label={t("Who is here")}
    >
      <For each={room().people.map(({ id }) => id)}>{(id) => <LobbyHouse id={id} />}</For>
      <Index each={emptyHouses()}>
        {(portrait) => (
          <li class={styles.house}>
            <HousePicture portrait={portrait()} time="night" empty class={styles.picture} />
            <div class={styles.plate}>
              <p class={styles.name}>{t("Open [a free seat]")}</p>
              <p class={styles.standing}>{t("AI if empty")}</p>
            </div>
          </li>
        )}
      </Index>
    </ul>
  );
}

function LobbyHouse(props: { id: MemberId }): JSX.Element {
  const { room } = useMatch();
  const away = (): boolean => isAway(room(), props.id);

  function standing({ phoneless }: Person): string {
    if (away()) return t("Away");
    if (room().atResult.includes(props.id)) return t("At the result");
    if (room().wouldWatch.includes(props.id)) return t("Will watch");
    if (isModerated(room()) && room().moderator === props.id) return t("Moderator");
    if (room().host === props.id) return t("Host");
    return phoneless ? t("No phone") : t("Joined");
  }

  return (
    <Show when={room().people.find(({ id }) => id === props.id)}>
      {(person) => (
        <li class={classes(styles.house, styles.arrived, away() && styles.away)}>
          <HousePicture
            portrait={person().portrait}
            time="night"
            mood={away() ? "asleep" : "awake"}
            class={styles.picture}
          />
          <div class={styles.plate}>
            <p class={classes(styles.name, person().name.length > SHORT_NAME && styles.long)}>
              <bdi translate="no">{person().name}</bdi>
            </p>
            <Show when={props.id === room().you}>
              <Tag tone="lantern" class={styles.you}>
                {t("You")}
              </Tag>
            </Show>
            <p class={styles.standing}>{standing(person())}</p>
            <Show when={person().games > 0}>
              <p class={styles.score}>{t("Won {wins} of {games}", { wins: person().wins, games: person().games })}</p>
            </Show>
          </div>
        </li>
      )}
    </Show>
  );
}
