import type { JSX } from "solid-js";
import type { Place } from "../../../../../shared/one-night/choices.ts";
import type { NightEvent } from "../../../../../shared/one-night/replay.ts";
import { canTell } from "../../../../../shared/one-night/retrace.ts";
import { isWolf, type OneNightRole } from "../../../../../shared/one-night/roles/index.ts";
import type { OneNightResult } from "../../../../../shared/one-night/view.ts";
import { aCard, ROLE_NAMES } from "../../../../../shared/roles.ts";
import { at } from "../../../../../shared/seats.ts";
import { Card } from "../../../art/Card.tsx";
import { listOf } from "../../../language/words.ts";
import { classes } from "../../../styles/classes.ts";
import { Face } from "../../../village/report/Face.tsx";
import type { Happening } from "../../../village/report/Happenings.tsx";
import type { NameOf } from "../../../village/sentences.ts";
import { deedOf } from "../deeds.ts";
import { isMeeting, partnersIn } from "../night/findings.ts";
import styles from "./Night.module.css";

type Waking = Extract<NightEvent, { kind: "woke" }>;

function meetingOf({ seat, role, learned }: Waking, dealt: readonly OneNightRole[], who: string, name: NameOf): string {
  const shown = partnersIn(learned);
  const isOneWay = !isWolf(role) && learned.some((news) => isMeeting(news) && !news.role);
  if (shown.length === 0) return isOneWay ? `${who} woke, and found no wolf.` : `${who} woke alone.`;
  const allWoke = shown.every((other) => canTell(at(dealt, other), "partner", "copied"));
  if (allWoke && !isOneWay) return `${listOf([seat, ...shown].map(name))} woke and met.`;
  const wolves = listOf(shown.map(name));
  return shown.length > 1 ? `${who} learned that ${wolves} were wolves.` : `${who} learned that ${wolves} was a wolf.`;
}

/** One seat's part in one step. */
function tellWaking(event: Waking, dealt: readonly OneNightRole[], name: NameOf): string {
  const { seat, learned } = event;
  const sentences = learned.flatMap((news, index) => {
    const who = index === 0 ? `${name(seat)}, ${aCard(at(dealt, seat))},` : name(seat);
    if (!isMeeting(news)) return deedOf(news, seat, who, name);
    return index === 0 ? meetingOf(event, dealt, who, name) : [];
  });
  return sentences.join(" ");
}

function upshotOf({ swaps, before, after }: Waking, name: NameOf): string | undefined {
  if (swaps.length === 0) return undefined;
  const changes = after.flatMap((card, seat) => (card === before[seat] ? [] : `${name(seat)} became ${aCard(card)}.`));
  return changes.join(" ") || "The two cards were alike, so nothing changed.";
}

/** The deal, each step, and what a copy made of its card. The table is drawn again whenever a card has moved. */
export function nightHappenings(night: readonly NightEvent[], result: OneNightResult, name: NameOf): Happening[] {
  const { dealt, center, final, roles } = result;
  const steps = night.map((event): Happening => {
    const face = event.role;
    if (event.kind === "absent") return { face, text: `No ${ROLE_NAMES[face]} woke: no player was dealt one.` };
    const cards = [...event.after, ...event.center];
    return {
      face,
      text: tellWaking(event, dealt, name),
      upshot: upshotOf(event, name),
      picture: event.swaps.length > 0 && <Table cards={cards} players={dealt.length} moved={event.swaps.flat()} />,
    };
  });
  const copies = final.flatMap((face, seat): Happening[] => {
    const role = at(roles, seat);
    return role === face
      ? []
      : [{ face, text: `${name(seat)} ended with ${aCard(face)}, which counts as ${aCard(role)}.` }];
  });
  const deal: Happening = {
    face: "back",
    text: `The cards were dealt. In the center lay ${listOf(center.map(aCard))}.`,
    picture: <Table cards={[...dealt, ...center]} players={dealt.length} />,
  };
  return [deal, ...steps, ...copies];
}

/** Every card beneath its holder's face, and then the center. The words beside it say the same to a screen reader. */
function Table(props: { cards: OneNightRole[]; players: number; moved?: Place[] }): JSX.Element {
  const { cards, players, moved } = props;
  const places = cards.map((card, place) => (
    <div class={classes(styles.place, moved?.includes(place) === false && styles.still)} title={ROLE_NAMES[card]}>
      {place < players ? <Face seat={place} /> : <b class={styles.center}>{place - players + 1}</b>}
      <Card face={card} />
    </div>
  ));
  return (
    <div class={styles.table} style={{ "--players": players }} aria-hidden="true">
      <div>{places.slice(0, players)}</div>
      <div>{places.slice(players)}</div>
    </div>
  );
}
