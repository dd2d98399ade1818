import type { Learned } from "../../../../../shared/one-night/learned.ts";
import { isWolf, type OneNightRole } from "../../../../../shared/one-night/roles/index.ts";
import type { OwnCard } from "../../../../../shared/one-night/view.ts";
import { aCard, pluralOf, ROLE_NAMES } from "../../../../../shared/roles.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { listOf } from "../../../language/words.ts";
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
  const [names, isOne] = [listOf(shown), shown.length === 1];
  if (!role && !isWolf(playedBy(own))) {
    if (shown.length === 0) return "No player was dealt a wolf.";
    return isOne ? `${names} is the only wolf, and does not know you.` : `${names} are wolves, and do not know you.`;
  }
  if (shown.length === 0) return `You woke alone. Nobody else was dealt ${role ? aCard(role) : "a wolf"}.`;
  // Where the deck has several kinds of wolf, nobody is told which, and not every kind wakes.
  const [kind, another] = role ? [role] : new Set(deck.filter(isWolf));
  if (!kind || another) return isOne ? `${names} is a wolf too.` : `${names} are wolves too.`;
  return isOne
    ? `${names} woke with you: a fellow ${ROLE_NAMES[kind]}.`
    : `${names} woke with you: your fellow ${pluralOf(kind)}.`;
}

function sentenceOf(news: Exclude<Learned, Meeting>, name: NameOf, seat: Seat): string {
  switch (news.kind) {
    case "center":
      return `Center card ${news.card + 1} is ${aCard(news.role)}.`;
    case "saw":
      return `You saw ${name(news.seat)}’s card: ${aCard(news.role)}.`;
    case "robbed":
      return `You robbed ${name(news.seat)}, and took ${aCard(news.role)}.`;
    case "swapped":
      return `You swapped the cards of ${name(news.seats[0])} and ${name(news.seats[1])}.`;
    case "woke":
      return `You ended the night as ${aCard(news.role)}.`;
    case "copied":
      return `You copied ${name(news.seat)}’s card, and became ${aCard(news.role)}.`;
    case "drank":
      return `You exchanged your card with center card ${news.card + 1}, unseen.`;
    case "gave":
      return news.seat === seat
        ? `You took center card ${news.card + 1} in exchange for your own.`
        : `You gave center card ${news.card + 1} to ${name(news.seat)}, in exchange for theirs.`;
    case "skipped":
      return "You did nothing when you were called.";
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
