import type { Remark, Slots } from "../../../../shared/remarks.ts";
import { current } from "../../language/current.ts";
import { fill, listOf, paragraph } from "../../language/words.ts";
import type { NameOf } from "../sentences.ts";

/** What a wording may use. web/build/languages/remarks.ts checks each against the same list. */
function slotsOf({ who, other, by, group, role, was, roles, card, cards, count }: Partial<Slots>, name: NameOf) {
  const named = (seat?: number): string | undefined => (seat === undefined ? seat : name(seat));
  return {
    who: named(who),
    other: named(other),
    by: named(by),
    group: group && listOf(group.map(name)),
    role: role ?? roles?.[0],
    was,
    roles,
    twins: roles?.length === 2 && roles[0] === roles[1] ? "yes" : "no",
    card: card === undefined ? card : card + 1,
    cards: cards && listOf(cards.map((place) => `${place + 1}`)),
    count: count ?? (group ?? roles)?.length,
  };
}

/** Undefined if any of them is newer than this page: half a line could say the opposite of the whole. */
export function word(remarks: readonly (Remark & Partial<Slots>)[], name: NameOf): string | undefined {
  const sentences = remarks.map((remark) => {
    const wordings = current().remarks[remark.key];
    const wording = wordings?.[remark.wording % wordings.length];
    return wording && fill(wording, slotsOf(remark, name)).join("");
  });
  return sentences.length > 0 && sentences.every(Boolean) ? paragraph(...sentences) : undefined;
}
