import { may } from "../choices.ts";
import { role } from "./role.ts";

const WHICH = may("peek one");

export const apprenticeSeer = role({
  name: "apprentice-seer",
  team: "village",
  act(night) {
    for (const card of night.choose(WHICH)) night.look(card);
  },
});
