import { isWolf } from "../../../../../shared/classic/deck.ts";
import type { ClassicReport, Hunt, TurningDay } from "../../../../../shared/classic/report.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import { listOf, paragraph, t } from "../../../language/words.ts";
import { capitalized, spelled } from "../../../village/report/words.ts";

import type { NameOf } from "../../../village/sentences.ts";

const wolvesOf = (game: ClassicReport): Seat[] => [...game.cards.keys()].filter((seat) => isWolf(game.cards, seat));

function seersTale({ cards, chapters, deaths }: ClassicReport, name: NameOf): string {
  const holder = cards.findIndex(({ role }) => role === "seer");
  const looks = chapters.flatMap(({ night }) => night).filter((event) => event.kind === "looked");
  const found = [...new Set(looks.filter(({ wolf }) => wolf).map(({ seat }) => name(seat)))];
  const death = deaths.find(({ seat }) => seat === holder);
  const [seer, names, day] = [name(holder), listOf(found), death?.day ?? 0];
  if (found.length > 0) {
    if (!death) return t("{seer}, the Seer, unmasked {names}, and lived to the end.", { seer, names });
    if (death.cause === "night")
      return t("{seer}, the Seer, unmasked {names}, and died in night {day}.", { seer, names, day });
    return death.cause === "lynch"
      ? t("{seer}, the Seer, unmasked {names}, and was lynched on day {day}.", { seer, names, day })
      : t("{seer}, the Seer, unmasked {names}, and fell on day {day}.", { seer, names, day });
  }
  if (!death) return t("{seer}, the Seer, never found one, and lived to the end. [one: a wolf]", { seer });
  if (death.cause === "night")
    return t("{seer}, the Seer, never found one, and died in night {day}. [one: a wolf]", { seer, day });
  return death.cause === "lynch"
    ? t("{seer}, the Seer, never found one, and was lynched on day {day}. [one: a wolf]", { seer, day })
    : t("{seer}, the Seer, never found one, and fell on day {day}. [one: a wolf]", { seer, day });
}

function impostors({ chapters }: ClassicReport, name: NameOf): string[] {
  const posed = chapters
    .flatMap(({ daylight }) => daylight?.statements ?? [])
    .filter(({ claims }) =>
      claims.some(({ claim, mark }) => mark === "false" && claim.kind === "dealt" && claim.role === "seer"),
    );
  const names = [...new Set(posed.map(({ seat }) => seat))].map(name);
  return names.length > 0
    ? [t("{names} {count, plural, other {posed}} as the Seer.", { names: listOf(names), count: names.length })]
    : [];
}

function ending(game: ClassicReport, name: NameOf): string {
  const { deaths, winner, chapters } = game;
  const count = deaths.filter(({ seat, cause }) => cause === "lynch" && !isWolf(game.cards, seat)).length;
  const last = chapters.at(-1);
  const [number, day] = [spelled(count), last?.day ?? 0];
  if (winner === "village") {
    const wolf = name(
      at(
        deaths.filter(({ seat }) => isWolf(game.cards, seat)),
        wolvesOf(game).length - 1,
      ).seat,
    );
    return last?.daylight
      ? t(
          "{count, plural, =0 {The village never lynched an innocent, and} one {The village lynched one innocent, but} other {The village lynched {number} innocents, but}} on day {day} it was rid of the last wolf, {wolf}. [number is count, spelled out]",
          { count, number, day, wolf },
        )
      : t(
          "{count, plural, =0 {The village never lynched an innocent, and} one {The village lynched one innocent, but} other {The village lynched {number} innocents, but}} after night {day} it was rid of the last wolf, {wolf}. [number is count, spelled out]",
          { count, number, day, wolf },
        );
  }
  const alive = wolvesOf(game).filter((wolf) => deaths.every(({ seat }) => seat !== wolf));
  const names = listOf(alive.map(name));
  return last?.daylight
    ? t(
        "{count, plural, =0 {The village never lynched an innocent, but} one {The village lynched one innocent, and} other {The village lynched {number} innocents, and}} on day {day} too few were left to stand against {names}. [number is count, spelled out]",
        { count, number, day, names },
      )
    : t(
        "{count, plural, =0 {The village never lynched an innocent, but} one {The village lynched one innocent, and} other {The village lynched {number} innocents, and}} after night {day} too few were left to stand against {names}. [number is count, spelled out]",
        { count, number, day, names },
      );
}

export function openingOf(game: ClassicReport, name: NameOf): string {
  const wolves = wolvesOf(game).map(name);
  const count = game.cards.length - wolves.length;
  return paragraph(
    t(
      "{number} {count, plural, other {honest neighbors went}} to bed in Moonhollow, and among them hid the wolves: {names}. [number is count, spelled out]",
      { number: capitalized(spelled(count)), count, names: listOf(wolves) },
    ),
    seersTale(game, name),
    ...impostors(game, name),
    ending(game, name),
  );
}

export function turnSentence({ day, seat, from, to }: TurningDay, game: ClassicReport, name: NameOf): string {
  const card = at(game.cards, seat);
  const lynching =
    card.role === "write-in"
      ? t("On day {day} the village lynched {name}, the {title}. [title is a card’s typed name]", {
          day,
          name: name(seat),
          title: card.name,
        })
      : t("On day {day} the village lynched {name}, {role, card, a}.", { day, name: name(seat), role: card.role });
  if (to > from) return paragraph(lynching, t("Suspicion had climbed from {from}% to {to}% that day.", { from, to }));
  return paragraph(
    lynching,
    isWolf(game.cards, seat)
      ? t("It was a lucky blow: the odds of a wolf were {odds}%.", { odds: to })
      : t("There was little to go on: the odds of a wolf were {odds}%.", { odds: to }),
  );
}

function manner({ style, voted, early, followed }: Hunt): string {
  const [quick, swayed] = [2 * early > voted, 2 * followed > voted];
  if (style === "avenger") {
    if (quick && swayed) return t("Quick to point, and right behind the mob.");
    return quick ? t("Pointed before most had made up their minds.") : t("Went where the mob went.");
  }
  if (swayed) return t("Heard the village out before joining it.");
  return 2 * early < voted
    ? t("Took their time, and made up their own mind.")
    : t("Neither hasty nor one to chase the mob.");
}

/** Why a player is called what they are. */
export function huntReason(hunt: Hunt): string {
  const { voted, early, followed, hits } = hunt;
  if (voted === 0) return t("Never cast a ballot.");
  const ballots =
    voted === 1
      ? t(
          "One ballot: {early, plural, =0 {late} other {early}}, {followed, plural, =0 {apart from} other {with}} the mob, on {hits, plural, =0 {an innocent} other {a wolf}}.",
          { early, followed, hits },
        )
      : t(
          "{number} {voted, plural, other {ballots}}: {early} early, {followed} with the mob, {hits} on a wolf. [number is voted, spelled out]",
          { number: capitalized(spelled(voted)), voted, early, followed, hits },
        );
  return paragraph(manner(hunt), ballots);
}
