import * as v from "valibot";
import type { Seat } from "../../../../../shared/seats.ts";
import { remembered } from "../../../connection/remembered.ts";
import { beforeTimeRunsOut } from "../../../village/countdown.ts";
import { useGame } from "../game.ts";

const BallotSchema = v.object({ open: v.boolean(), target: v.nullable(v.number()) });

/** A ballot before it is pinned. The pick holds while the tray is shut to read the Minutes. */
export interface BallotPick {
  isOpen(): boolean;
  setOpen(open: boolean): void;
  target(): Seat | null;
  choose(target: Seat): void;
  pin(): void;
}

export function createBallot(): BallotPick {
  const game = useGame();
  const [kept, keep] = remembered("ballot", BallotSchema, { open: false, target: null });

  function pin(): void {
    const { target } = kept();
    if (target !== null) game.act({ type: "vote", target });
  }

  beforeTimeRunsOut(() => !!game.offer("vote") && kept().target !== null, pin);

  return {
    isOpen: () => !!game.offer("vote") && kept().open,
    setOpen: (open) => keep({ ...kept(), open }),
    target: () => kept().target,
    choose: (target) => keep({ ...kept(), target }),
    pin,
  };
}
