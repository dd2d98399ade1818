import { createSignal } from "solid-js";
import * as v from "valibot";
import { TokenSchema } from "../../../shared/schemas.ts";
import { pathOf, type SavedMatch } from "./saved-match.ts";

/** The token rides in the fragment, which no server, log or link preview is sent. */
export const seatLinkTo = (origin: string, code: string, token: string): string =>
  `${origin}${pathOf(code)}#seat=${token}`;

export const seatTokenIn = (text: string): string | undefined => text.match(/#seat=([0-9a-f]{32})/)?.[1];

/** A one-time link that this device has opened and not yet used. */
export interface SeatLink {
  token(): string | null;
  take(fragment: string): void;
  drop(): void;
}

export function createSeatLink(saved: SavedMatch): SeatLink {
  const slot = saved.slot("seat-link", v.nullable(TokenSchema), null);
  const [token, setToken] = createSignal(slot.read());
  return {
    token,
    take(fragment) {
      const found = seatTokenIn(fragment);
      if (found) slot.write(setToken(found));
    },
    drop() {
      if (token()) slot.write(setToken(null));
    },
  };
}
