import { createSignal } from "solid-js";
import type { Purse, Shortfall } from "../../../shared/drops.ts";
import { findPurse } from "./api.ts";

export const SHORTFALLS: Record<Shortfall, string> = {
  "no-model": "This site has no language model",
  resting: "The language model is not answering",
  "no-drops": "Too few drops are left today",
  "site-spent": "The site has used up today's drops",
};

/** This visitor's drops. Null until the server has said, and for good on a site without a model. */
export function createPurse(): () => Purse | null {
  const [purse, setPurse] = createSignal<Purse | null>(null);
  void findPurse().then(setPurse);
  return purse;
}
