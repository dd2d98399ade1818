import type { Learned } from "../../../../../shared/one-night/learned.ts";
import type { NightEvent } from "../../../../../shared/one-night/replay.ts";
import { aCard, copiesOf, ROLE_NAMES, type Role } from "../../../../../shared/roles.ts";
import { at } from "../../../../../shared/seats.ts";
import type { Happening } from "../../../village/report/Happenings.tsx";
import { counted } from "../../../village/report/words.ts";
import { listOf, type NameOf } from "../../../village/sentences.ts";

/** "two Villagers and the Seer". */
export function cardList(cards: readonly Role[]): string {
  const phrases = [...new Set(cards)].map((card) => {
    const copies = copiesOf(card, cards);
    if (copies === 1) return aCard(card);
    return card === "werewolf" ? "both Werewolves" : counted(copies, ROLE_NAMES[card]);
  });
  return listOf(phrases);
}

function deed(news: Exclude<Learned, { kind: "center" }>, name: NameOf): string {
  switch (news.kind) {
    case "partner":
      return `woke with ${name(news.seat)}`;
    case "alone":
      return "woke alone";
    case "saw":
      return `looked at ${name(news.seat)} and saw ${aCard(news.role)}`;
    case "robbed":
      return `robbed ${name(news.seat)} and got ${aCard(news.role)}`;
    case "swapped":
      return `swapped ${listOf(news.seats.map(name))}`;
    case "woke":
      return `woke last and found ${aCard(news.role)} in hand`;
    case "copied":
      return `copied ${name(news.seat)} and became ${aCard(news.role)}`;
    case "drank":
      return `took center card ${news.card + 1}`;
    case "gave":
      return `gave that card to ${name(news.seat)}`;
    case "skipped":
      return "did nothing";
  }
}

/** What a seat did at night, to follow a name or "You". */
export function deedsOf(learned: readonly Learned[], name: NameOf): string {
  const center = learned.flatMap((news) => (news.kind === "center" ? [news.role] : []));
  const deeds = learned.flatMap((news) => (news.kind === "center" ? [] : [deed(news, name)]));
  if (center.length > 0) deeds.push(`saw ${cardList(center)} in the center`);
  return deeds.length > 0 ? listOf(deeds) : "slept through the night";
}

export function happeningOf(event: NightEvent, name: NameOf): Happening {
  const face = event.role;
  if (event.kind === "absent") {
    const text =
      face === "werewolf"
        ? "No Werewolf woke. Both lay in the center."
        : `Nobody answered for the ${ROLE_NAMES[face]}. That card lay in the center.`;
    return { face, text };
  }
  const { seat, learned, before, after } = event;
  const partner = learned.find((news) => news.kind === "partner");
  if (partner) return { face, text: `${name(seat)} and ${name(partner.seat)}, the Werewolves, woke and met.` };
  const moved = after.flatMap((card, each) =>
    card === at(before, each) ? [] : [`${name(each)} became ${aCard(card)}`],
  );
  const sameCards = learned.some(({ kind }) => kind === "swapped")
    ? "They held the same card, so nothing changed."
    : undefined;
  return {
    face,
    text: `${name(seat)}, ${aCard(face)}, ${deedsOf(learned, name)}.`,
    upshot: moved.length > 0 ? `${moved.join(", and ")}.` : sameCards,
  };
}
