import { createEffect, createSignal, onCleanup } from "solid-js";
import { t } from "../language/words.ts";

/** While the tab is in the background, its title says when it is your turn. */
export function useTurnTitle(yourTurn: () => boolean): void {
  const [hidden, setHidden] = createSignal(document.hidden);
  const look = (): void => void setHidden(document.hidden);
  document.addEventListener("visibilitychange", look);
  onCleanup(() => document.removeEventListener("visibilitychange", look));

  createEffect(() => {
    if (!hidden() || !yourTurn()) return;
    const usual = document.title;
    document.title = `${t("Your turn")} · ${usual}`;
    onCleanup(() => {
      document.title = usual;
    });
  });
}
