import { may } from "../choices.ts";
import { role } from "./role.ts";

const WHOM = may("rob");

export const robber = role({
  name: "robber",
  team: "village",
  act(night, me) {
    for (const seat of night.choose(WHOM)) {
      night.swap(me, seat);
      night.look(me);
    }
  },
});
