import { may } from "../choices.ts";
import { role } from "./role.ts";
import { werewolf } from "./werewolf.ts";

const WHOM = may("check");

export const mysticWolf = role({
  name: "mystic-wolf",
  team: "wolves",
  isWolf: true,
  wakesAs: werewolf,
  act(night) {
    for (const seat of night.choose(WHOM)) night.look(seat);
  },
});
