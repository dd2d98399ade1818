import { must } from "../choices.ts";
import { role } from "./role.ts";

const WHICH = must("drink");

export const drunk = role({
  name: "drunk",
  team: "village",
  act(night, me) {
    for (const card of night.choose(WHICH)) night.swap(me, card);
  },
});
