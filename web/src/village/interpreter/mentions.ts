import { ROLES, type Role } from "../../../../shared/roles.ts";
import type { Seat } from "../../../../shared/seats.ts";
import { current } from "../../language/current.ts";

/** Words between single spaces, without case, accents or punctuation. Each Chinese character counts as a word. */
const fold = (text: string): string =>
  ` ${text} `
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/\p{sc=Han}|\p{S}/gu, " $& ")
    .replace(/[\p{P}\s]+/gu, " ");

/** German is also typed with "ae" for "ä". */
const spellingsOf = (term: string): string[] =>
  [term, term.normalize("NFD").replaceAll("\u0308", "e")].map(fold).filter((spelling) => spelling !== " ");

interface Mention<Named> {
  named: Named;
  start: number;
  end: number;
}

function find<Named>(text: string, named: Named, terms: string[]): Mention<Named>[] {
  return terms.flatMap(spellingsOf).flatMap((term) => {
    const found = [];
    for (let start = text.indexOf(term); start >= 0; start = text.indexOf(term, start + 1)) {
      found.push({ named, start, end: start + term.length });
    }
    return found;
  });
}

/** A role's forms, and the other words that players have for it, which its `also` lists between commas. */
const termsFor = (role: Role): string[] =>
  Object.values(current().catalog.roles[role]).flatMap((form) => form.split(/[,，]/));

/** The players and roles that a text names, in its order. "Apprentice Seer" does not also name the Seer. */
export function mentionsIn(typed: string, names: readonly string[]): { seats: Seat[]; roles: Role[] } {
  const text = fold(typed);
  const seats = names.flatMap((name, seat) => find(text, seat, [name, `${name}s`]));
  const roles = ROLES.flatMap((role) => find(text, role, termsFor(role)));
  const isPartOfAnother = ({ start, end }: Mention<unknown>): boolean =>
    [...seats, ...roles].some(
      (other) => other.start <= start && other.end >= end && other.end - other.start > end - start,
    );
  const inOrder = <Named>(mentions: Mention<Named>[]): Named[] => [
    ...new Set(
      mentions
        .filter((mention) => !isPartOfAnother(mention))
        .sort((one, other) => one.start - other.start)
        .map(({ named }) => named),
    ),
  ];
  return { seats: inOrder(seats), roles: inOrder(roles) };
}
