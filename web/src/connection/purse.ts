import { createSignal } from "solid-js";
import type { Purse } from "../../../shared/drops.ts";
import { findPurse } from "./api.ts";

/** This visitor's drops. Null until the server has said, and for good on a site without a model. */
export function createPurse(): () => Purse | null {
  const [purse, setPurse] = createSignal<Purse | null>(null);
  void findPurse().then(setPurse);
  return purse;
}
