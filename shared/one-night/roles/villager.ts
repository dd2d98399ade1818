import { role } from "./role.ts";

export const villager = role({ name: "villager", team: "village", copies: 4 });
