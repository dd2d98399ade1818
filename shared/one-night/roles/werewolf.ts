import { may } from "../choices.ts";
import { role } from "./role.ts";

const WHICH = may("peek one");

export const werewolf = role({
  name: "werewolf",
  team: "wolves",
  isWolf: true,
  copies: 2,
  wakesCopy: true,
  act(night) {
    if (night.meet("wolves") > 0) return;
    for (const card of night.choose(WHICH)) night.look(card);
  },
});
