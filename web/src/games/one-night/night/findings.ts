import type { Learned } from "../../../../../shared/one-night/learned.ts";
import { isWolf, type OneNightRole } from "../../../../../shared/one-night/roles/index.ts";
import type { OwnCard } from "../../../../../shared/one-night/view.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { listOf, t } from "../../../language/words.ts";
import type { NameOf } from "../../../village/sentences.ts";
import { emblemOf } from "../roles.ts";

/** Something that a seat learned, in words to that seat. */
export interface Finding {
  face: OneNightRole | "back";
  text: string;
}

type Night = Pick<OwnCard, "dealt" | "learned">;
export type Meeting = Extract<Learned, { kind: "partner" | "alone" }>;

export const isMeeting = (news: Learned): news is Meeting => news.kind === "partner" || news.kind === "alone";

export const partnersIn = (learned: readonly Learned[]): Seat[] =>
  learned.flatMap((news) => (news.kind === "partner" ? [news.seat] : []));

/** The role that a seat has played tonight. */
export const playedBy = ({ dealt, learned }: Night): OneNightRole =>
  learned.find((news) => news.kind === "copied")?.role ?? dealt;

function meeting({ role }: Meeting, own: Night, deck: readonly OneNightRole[], name: NameOf): string {
  const shown = partnersIn(own.learned).map(name);
  const [names, count] = [listOf(shown), shown.length];
  if (!role && !isWolf(playedBy(own))) {
    if (count === 0) return t("No player was dealt a wolf.");
    return t(
      "{count, plural, one {{names} is the only wolf, and does not know you.} other {{names} are wolves, and do not know you.}}",
      { count, names },
    );
  }
  if (count === 0) {
    return role
      ? t("You woke alone. Nobody else was dealt {role, card, a}.", { role })
      : t("You woke alone. Nobody else was dealt a wolf.");
  }
  // Where the deck has several kinds of wolf, nobody is told which, and not every kind wakes.
  const [kind, another] = role ? [role] : new Set(deck.filter(isWolf));
  return !kind || another
    ? t("{names} {count, plural, one {is a wolf} other {are wolves}} too.", { count, names })
    : t(
        "{names} woke with you: {count, plural, one {a fellow {role, card}} other {your fellow {role, card, plural}}}.",
        { count, names, role: kind },
      );
}

function sentenceOf(news: Exclude<Learned, Meeting>, nameOf: NameOf, seat: Seat): string {
  const name = "seat" in news ? nameOf(news.seat) : "";
  const number = "card" in news ? news.card + 1 : 0;
  const role = "role" in news ? news.role : "";
  switch (news.kind) {
    case "center":
      return t("Center card {number} is {role, card, a}.", { number, role });
    case "saw":
      return t("You saw {name}’s card: {role, card, a}.", { name, role });
    case "robbed":
      return t("You robbed {name}, and took {role, card, a}.", { name, role });
    case "swapped":
      return t("You swapped the cards of {one} and {other}.", {
        one: nameOf(news.seats[0]),
        other: nameOf(news.seats[1]),
      });
    case "woke":
      return t("You ended the night as {role, card, a}.", { role });
    case "copied":
      return t("You copied {name}’s card, and became {role, card, a}.", { name, role });
    case "drank":
      return t("You exchanged your card with center card {number}, unseen.", { number });
    case "gave":
      return news.seat === seat
        ? t("You took center card {number} in exchange for your own.", { number })
        : t("You gave center card {number} to {name}, in exchange for theirs.", { number, name });
    case "skipped":
      return t("You did nothing when you were called.");
  }
}

/** Words for some of a seat's night. All who were shown to it share one finding. */
export function findingsOf(
  learned: readonly Learned[],
  own: Night & { seat: Seat },
  deck: readonly OneNightRole[],
  name: NameOf,
): Finding[] {
  return learned.flatMap((news): Finding[] => {
    if (!isMeeting(news)) {
      const unseen = news.kind === "skipped" ? "back" : playedBy(own);
      return [{ face: "role" in news ? news.role : unseen, text: sentenceOf(news, name, own.seat) }];
    }
    if (news !== learned.find(isMeeting)) return [];
    return [{ face: news.role ?? emblemOf("wolves"), text: meeting(news, own, deck, name) }];
  });
}
