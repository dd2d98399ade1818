import { onMount } from "solid-js";
import { focusAfterKeys } from "../kit/stray-input.ts";

/** Whether moving the focus now would take it from something that the player is using. */
function focusIsInUse(): boolean {
  const active = document.activeElement;
  return active instanceof HTMLTextAreaElement || active instanceof HTMLInputElement || !!active?.closest("dialog");
}

/** A `ref` that brings the focus to a control when it appears, unless the player is typing or in a dialog. */
export function takeFocus(element: HTMLElement): void {
  onMount(() => {
    if (!focusIsInUse()) focusAfterKeys(element);
  });
}

/** When a tray opens, brings the focus to the house or card that is picked, or else to the first that can be. */
export function focusFirstPick(): void {
  onMount(() => {
    const find = (selector: string): HTMLElement | null => document.querySelector(`main [data-pick]${selector}`);
    const pick = find('[aria-pressed="true"]') ?? find("");
    if (pick && !focusIsInUse()) focusAfterKeys(pick);
  });
}
