import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** A path in the source tree. The installed command has no source tree, so nothing under host/ imports this. */
export function inCheckout(...parts: string[]): string {
  return join(fileURLToPath(new URL("..", import.meta.url)), ...parts);
}
