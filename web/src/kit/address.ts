import { createSignal } from "solid-js";

// Three pages need no router, which would take a tenth of the first screen's download.

const [address, setAddress] = createSignal(new URL(location.href), { equals: (one, other) => one.href === other.href });
const follow = (): URL => setAddress(new URL(location.href));
addEventListener("popstate", follow);

export { address };

export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  follow();
}

/** For a link's `onClick`. A click that asks for another tab or window is left to the browser. */
export function followLink(click: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
  if (click.ctrlKey || click.metaKey || click.shiftKey || click.altKey) return;
  click.preventDefault();
  navigate(click.currentTarget.href);
}
