import type { JSX } from "solid-js";
import type { Place } from "../../../../../shared/one-night/choices.ts";
import type { NightEvent } from "../../../../../shared/one-night/replay.ts";
import { canTell } from "../../../../../shared/one-night/retrace.ts";
import { isWolf, type OneNightRole } from "../../../../../shared/one-night/roles/index.ts";
import type { OneNightResult } from "../../../../../shared/one-night/view.ts";
import { at } from "../../../../../shared/seats.ts";
import { Card } from "../../../art/Card.tsx";
import { listOf, paragraph, roleName, t } from "../../../language/words.ts";
import { classes } from "../../../styles/classes.ts";
import { Face } from "../../../village/report/Face.tsx";
import type { Happening } from "../../../village/report/Happenings.tsx";
import type { NameOf } from "../../../village/sentences.ts";
import { deedOf } from "../deeds.ts";
import { isMeeting, partnersIn } from "../night/findings.ts";
import styles from "./Night.module.css";

type Waking = Extract<NightEvent, { kind: "woke" }>;

function meetingOf({ seat, role, learned }: Waking, cards: readonly OneNightRole[], nameOf: NameOf): string {
  const [name, dealt, shown] = [nameOf(seat), at(cards, seat), partnersIn(learned)];
  const isOneWay = !isWolf(role) && learned.some((news) => isMeeting(news) && !news.role);
  if (shown.length === 0) {
    return isOneWay
      ? t("{name}, {dealt, card, a}, woke, and found no wolf.", { name, dealt })
      : t("{name}, {dealt, card, a}, woke alone.", { name, dealt });
  }
  const allWoke = shown.every((other) => canTell(at(cards, other), "partner", "copied"));
  if (allWoke && !isOneWay)
    return t("{names} woke and met. [two or more]", { names: listOf([seat, ...shown].map(nameOf)) });
  const [names, count] = [listOf(shown.map(nameOf)), shown.length];
  return t("{name}, {dealt, card, a}, learned that {names} {count, plural, one {was a wolf} other {were wolves}}.", {
    name,
    dealt,
    names,
    count,
  });
}

/** One seat's part in one step. */
function tellWaking(event: Waking, dealt: readonly OneNightRole[], name: NameOf): string {
  const { seat, learned } = event;
  const sentences = learned.map((news, index) => {
    if (isMeeting(news)) return index === 0 && meetingOf(event, dealt, name);
    return deedOf(news, seat, name, index === 0 ? at(dealt, seat) : undefined);
  });
  return paragraph(...sentences);
}

function upshotOf({ swaps, before, after }: Waking, name: NameOf): string | undefined {
  if (swaps.length === 0) return undefined;
  const changes = after.map(
    (role, seat) => role !== before[seat] && t("{name} became {role, card, a}.", { name: name(seat), role }),
  );
  return paragraph(...changes) || t("The two cards were alike, so nothing changed.");
}

/** The deal, each step, and what a copy made of its card. The table is drawn again whenever a card has moved. */
export function nightHappenings(night: readonly NightEvent[], result: OneNightResult, name: NameOf): Happening[] {
  const { dealt, center, final, roles } = result;
  const steps = night.map((event): Happening => {
    const face = event.role;
    if (event.kind === "absent")
      return { face, text: t("No {role, card} woke: no player was dealt one.", { role: face }) };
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
      : [
          {
            face,
            text: t("{name} ended with {copier, card, a}, which counts as {role, card, a}.", {
              name: name(seat),
              copier: face,
              role,
            }),
          },
        ];
  });
  const deal: Happening = {
    face: "back",
    text: t("The cards were dealt. In the center lay {cards}. [cards: three, as “a Villager” or “the Seer”]", {
      cards: listOf(center.map((card) => roleName(card, "a"))),
    }),
    picture: <Table cards={[...dealt, ...center]} players={dealt.length} />,
  };
  return [deal, ...steps, ...copies];
}

/** Every card beneath its holder's face, and then the center. The words beside it say the same to a screen reader. */
function Table(props: { cards: OneNightRole[]; players: number; moved?: Place[] }): JSX.Element {
  const { cards, players, moved } = props;
  const places = cards.map((card, place) => (
    <div class={classes(styles.place, moved?.includes(place) === false && styles.still)} title={roleName(card)}>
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
