import { CLASSIC_REMARKS } from "../../../shared/classic/remarks.ts";
import { REMARKS, type RemarkKey } from "../../../shared/remarks.ts";
import { wordingsOf } from "../../../worker/villagers/speech/english/index.ts";
import { bareSlotsOf, slotsOf } from "./icu.ts";
import type { Section } from "./sources.ts";

const FEWEST_WORDINGS = 3;

const isKey = (key: string): key is RemarkKey => Object.hasOwn(REMARKS, key);

export const REMARK_KEYS = Object.keys(REMARKS).filter(isKey);

export const sectionOf = (key: string): Section => (key in CLASSIC_REMARKS ? "classic" : "match");

/** What the browser works out from a list, for a wording that must agree with it. */
const DERIVED: Record<string, string[]> = { group: ["count"], roles: ["count", "twins", "role"] };

/** A wording may leave out a slot only if an English one does. */
export function slotsFor(key: RemarkKey): { needed: string[]; allowed: string[] } {
  const slots: readonly string[] = REMARKS[key];
  const english = wordingsOf(key).map((wording) => wording.replaceAll("{aRole}", "{role}"));
  return {
    needed: slots.filter((slot) => english.every((wording) => wording.includes(`{${slot}}`))),
    allowed: slots.flatMap((slot) => [slot, ...(DERIVED[slot] ?? [])]),
  };
}

function faultsOfSlots(key: RemarkKey, wording: string): string[] {
  const { needed, allowed } = slotsFor(key);
  const found = slotsOf(wording);
  return [
    ...found.filter((slot) => !allowed.includes(slot)).map((slot) => `has no slot {${slot}}`),
    ...needed.filter((slot) => !found.includes(slot)).map((slot) => `needs the slot {${slot}}`),
    ...bareSlotsOf(wording)
      .filter((slot) => ["role", "was", "roles"].includes(slot))
      .map((slot) => `would show an id for {${slot}}, and should have {${slot}, card}`),
  ].map((fault) => `The remark ${key} ${fault}: "${wording}"`);
}

/** Every reason why these remarks cannot ship. `faultsOfSyntax` judges a wording as it would any message. */
export function faultsOfRemarks(
  remarks: Record<string, string[]>,
  faultsOfSyntax: (wording: string) => string[],
): string[] {
  return [
    ...Object.keys(remarks).flatMap((key) => (isKey(key) ? [] : `No villager makes the remark ${key}.`)),
    ...REMARK_KEYS.flatMap((key) => {
      const wordings = remarks[key] ?? [];
      const { size } = new Set(wordings);
      return [
        ...(size < FEWEST_WORDINGS ? [`The remark ${key} has ${size} wordings, and needs ${FEWEST_WORDINGS}.`] : []),
        ...wordings.flatMap((wording) => {
          const faults = faultsOfSyntax(wording);
          return faults.length > 0 ? faults : faultsOfSlots(key, wording);
        }),
      ];
    }),
  ];
}
