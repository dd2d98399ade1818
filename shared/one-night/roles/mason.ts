import { role } from "./role.ts";

export const mason = role({
  name: "mason",
  team: "village",
  copies: 2,
  allOrNone: true,
  wakesCopy: true,
  act(night) {
    night.meet("fellows");
  },
});
