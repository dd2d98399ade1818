import { createEffect, createSignal } from "solid-js";
import { afterPaint } from "./after-paint.ts";

interface Press {
  /** Whether to draw the control pressed. */
  isDown(): boolean;
  onClick(click: MouseEvent): void;
}

/** For a tap that redraws much of the screen. A slow phone shows the control pressed first, and then does the work. */
export function createPress(work: () => void): Press {
  const [pending, setPending] = createSignal(false);
  createEffect(() => {
    if (!pending()) return;
    afterPaint(() => {
      setPending(false);
      work();
    });
  });
  return {
    isDown: pending,
    onClick(click) {
      // The next key may follow within a frame, and must find the focus where this one leaves it.
      const byKeyboard = click.detail === 0;
      if (byKeyboard) work();
      else setPending(true);
    },
  };
}
