import { role } from "./role.ts";

export const hunter = role({ name: "hunter", team: "village", takesTarget: true });
