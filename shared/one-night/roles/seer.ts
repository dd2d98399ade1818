import { may } from "../choices.ts";
import { role } from "./role.ts";

const WHERE = may("check", "peek two");

export const seer = role({
  name: "seer",
  team: "village",
  act(night) {
    for (const place of night.choose(WHERE)) night.look(place);
  },
});
