import { createContext, useContext } from "solid-js";
import type { RoomView } from "../../../shared/views.ts";
import type { Connection } from "./connection.ts";

/** A connection as it looks from inside the room. */
export interface Match extends Omit<Connection, "door" | "room" | "closed"> {
  room(): RoomView;
}

export const MatchContext = createContext<Match>();

export function useMatch(): Match {
  const match = useContext(MatchContext);
  if (!match) throw new Error("useMatch was called outside a match");
  return match;
}

/** Whether the room would now let this person stop waiting for the others. */
export const mayMoveOn = ({ room, now }: Match): boolean =>
  room().can.includes("moveOn") && now() >= (room().moveOnAt ?? Infinity);
