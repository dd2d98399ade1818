import { createContext, useContext } from "solid-js";
import type { Player, Report } from "../../../../shared/report.ts";
import type { Seat } from "../../../../shared/seats.ts";
import type { NameOf } from "../sentences.ts";

/** The players of a report, who may be long gone from any room. */
interface Cast {
  players: readonly Player[];
  reasons: Report["reasons"];
  /** Safe to put in a sentence, whatever its script. */
  name: NameOf;
  /** The seat that the reader played. Null for a watcher, and for a reader of the link. */
  mine: Seat | null;
}

export const CastContext = createContext<Cast>();

export function useCast(): Cast {
  const cast = useContext(CastContext);
  if (!cast) throw new Error("No report is open");
  return cast;
}
