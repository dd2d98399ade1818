import * as v from "valibot";
import type { Offer } from "../../../../shared/classic/view.ts";
import type { Seat } from "../../../../shared/seats.ts";
import { remembered } from "../../connection/remembered.ts";

/** A house that has been tapped and not yet confirmed. */
export interface HousePick {
  canPick(seat: Seat): boolean;
  pending(): Seat | null;
  /** The pending house, or else the one already chosen. */
  picked(): Seat | null;
  toggle(seat: Seat): void;
  clear(): void;
}

const PickSchema = v.nullable(v.object({ occasion: v.string(), seat: v.number() }));

/** A pick outlasts a reload, but not the `occasion` that it was made for. */
export function createPick(
  occasion: () => string,
  choice: () => Pick<Offer, "targets" | "chosen"> | null | undefined,
): HousePick {
  const [kept, keep] = remembered("pick", PickSchema, null);
  const canPick = (seat: Seat): boolean => choice()?.targets.includes(seat) ?? false;

  function pending(): Seat | null {
    const pick = kept();
    return pick?.occasion === occasion() && canPick(pick.seat) ? pick.seat : null;
  }

  return {
    canPick,
    pending,
    picked: () => pending() ?? choice()?.chosen ?? null,
    toggle: (seat) => keep(seat === pending() ? null : { occasion: occasion(), seat }),
    clear: () => keep(null),
  };
}
