import { role } from "./role.ts";

export const minion = role({
  name: "minion",
  team: "wolves",
  wakesCopy: true,
  act(night) {
    night.meet("wolves");
  },
});
