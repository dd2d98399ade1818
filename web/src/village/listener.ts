import { createSignal } from "solid-js";
import type { Readings, SpeechContext } from "../../../shared/claims/facts.ts";

/** Finds what typed words may mean. */
export type Listener = (text: string, context: SpeechContext) => Readings;

const [listener, setListener] = createSignal<Listener>();

// The browser's only import of the grammar. It starts with the match's code, long before anyone can speak.
import("../../../shared/claims/hear.ts").then(
  ({ interpret }) => setListener(() => interpret),
  // The match goes on without it, and the room parses what is typed.
  () => undefined,
);

/** Undefined until it has loaded. */
export { listener };
