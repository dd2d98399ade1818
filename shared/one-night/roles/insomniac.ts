import { role } from "./role.ts";

export const insomniac = role({
  name: "insomniac",
  team: "village",
  wakesCopy: true,
  length: "glance",
  stage: "last",
  act(night, me) {
    night.look(me);
  },
});
