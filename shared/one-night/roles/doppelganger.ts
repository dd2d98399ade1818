import { may } from "../choices.ts";
import { role } from "./role.ts";

const WHOM = may("copy");

export const doppelganger = role({
  name: "doppelganger",
  team: "village",
  length: "double",
  stage: "first",
  act(night) {
    for (const seat of night.choose(WHOM)) night.become(seat);
  },
});
