import { role } from "./role.ts";

export const dreamWolf = role({ name: "dream-wolf", team: "wolves", isWolf: true });
