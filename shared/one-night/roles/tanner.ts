import { role } from "./role.ts";

export const tanner = role({ name: "tanner", team: "tanner" });
