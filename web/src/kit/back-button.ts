import { onCleanup } from "solid-js";

/*
 * Back needs a history entry to take away, so a dialog adds a spare one at the same address. It stays when the dialog
 * is closed in another way, because `history.back()` is asynchronous and would race with whatever comes next. The next
 * dialog reuses it, and Back with no dialog open passes over it.
 */

const closers: (() => void)[] = [];

const spareAddress = (): string | undefined => (history.state?.spare ? location.href : undefined);
let spareAt = spareAddress();

function addSpare(): void {
  if (!history.state?.spare) history.pushState({ ...history.state, spare: true }, "");
  spareAt = location.href;
}

addEventListener("popstate", () => {
  const leftSpare = spareAt === location.href && !history.state?.spare;
  spareAt = spareAddress();
  if (!leftSpare) return;
  const close = closers.at(-1);
  if (close) close();
  else history.back();
  if (closers.length > 0) addSpare();
});

/** For as long as the calling component lives, the browser's Back calls `close` and stays on the page. */
export function closeOnBack(close: () => void): void {
  closers.push(close);
  addSpare();
  onCleanup(() => closers.splice(closers.indexOf(close), 1));
}
