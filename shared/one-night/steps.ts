import { stepsOf } from "./engine.ts";
import type { NightKind } from "./options.ts";
import type { Card, OneNightRole } from "./roles/index.ts";

/** A step is named after the role that it calls, unless it is the stretch in which everyone chooses. */
export type StepName = OneNightRole | "everyone";

/** One step of the night as the table sees it. It follows from the public deck alone. */
export interface NightStep {
  name: StepName;
  length: Card["length"];
  /** The roles that act in it. Their choices take effect in this order, whoever answers first. */
  calls: Card[];
}

const ownStep = (card: Card): NightStep => ({ name: card.name, length: card.length, calls: [card] });

export function nightSteps(deck: readonly OneNightRole[], kind: NightKind): NightStep[] {
  const called = stepsOf(deck);
  if (kind === "role-by-role") return called.map(ownStep);
  const at = (stage: Card["stage"]): Card[] => called.filter((card) => card.stage === stage);
  const stretch: NightStep = { name: "everyone", length: "double", calls: at("together") };
  return [...at("first").map(ownStep), stretch, ...at("last").map(ownStep)];
}
