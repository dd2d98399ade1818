import { may, must } from "../choices.ts";
import { role } from "./role.ts";

const WHICH = may("peek one");
const WHOM = must("give");

export const witch = role({
  name: "witch",
  team: "village",
  act(night) {
    for (const card of night.choose(WHICH)) {
      night.look(card);
      for (const seat of night.choose(WHOM)) night.swap(card, seat);
    }
  },
});
