import type { RoomView } from "../../../../shared/views.ts";
import { gameOf } from "../../games/games.ts";

export const isModerated = ({ settings }: RoomView): boolean =>
  gameOf(settings.mode).hasModerator && settings.moderator !== "app";

/** How many of the people here want a seat. One who moderates takes none. */
export const playersHere = (room: RoomView): number => Math.max(0, room.people.length - Number(isModerated(room)));
