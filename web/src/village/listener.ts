import { createEffect, createSignal } from "solid-js";
import type { Readings, SpeechContext } from "../../../shared/claims/facts.ts";
import { language } from "../language/current.ts";

/** Finds what words typed in English may mean. */
export type Listener = (text: string, context: SpeechContext) => Readings;

const [listener, setListener] = createSignal<Listener>();

/** The browser's only import of the grammar, which a reader of any other language never fetches. */
export function fetchListener(): void {
  createEffect(() => {
    if (language() !== "en") return;
    import("../../../shared/claims/hear.ts").then(
      ({ interpret }) => setListener(() => interpret),
      // The match goes on without it, and the room parses what is typed.
      () => undefined,
    );
  });
}

/** Undefined until it has loaded. */
export { listener };
