import type { MemberId, RoomView } from "../../../shared/views.ts";
import { listOf, t } from "../language/words.ts";

/** A game may hide its watchers' names. */
export const nameOf = (room: RoomView, member: MemberId | null): string =>
  [...room.people.filter(({ id }) => id === member), ...room.seats.filter((seat) => seat.member === member)][0]?.name ||
  t("A watcher [stands in for a hidden name]");

export const isAway = (room: RoomView, member: MemberId): boolean => room.away.some((away) => away.member === member);

/** Names for a sentence, each isolated so that a right-to-left name cannot reorder the rest. */
export const listNames = (names: readonly string[]): string => listOf(names.map((name) => `\u2068${name}\u2069`));
