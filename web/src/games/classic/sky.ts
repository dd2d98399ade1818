import type { ClassicView } from "../../../../shared/classic/view.ts";
import type { Time } from "../../art/sheets.ts";

/** Days that are skipped pass under one sky, so that the screen does not flash. */
export function skyOver({ phase, hurried }: ClassicView): Time {
  if (hurried) return "dawn";
  if (phase.kind === "cards" || phase.kind === "night") return "night";
  return phase.kind === "day" ? "day" : "dawn";
}
