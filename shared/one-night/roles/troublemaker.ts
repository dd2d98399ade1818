import { may } from "../choices.ts";
import { role } from "./role.ts";

const WHOM = may("swap");

export const troublemaker = role({
  name: "troublemaker",
  team: "village",
  act(night) {
    const [one, other] = night.choose(WHOM);
    if (one !== undefined && other !== undefined) night.swap(one, other);
  },
});
