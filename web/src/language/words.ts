import type { JSX } from "solid-js";
import type { Refusal } from "../../../shared/refusals.ts";
import type { Role } from "../../../shared/roles.ts";
import type { Message } from "./catalog.ts";
import { current, language } from "./current.ts";

// All of these follow the reader's language, so call them where Solid tracks: in JSX, a memo or an accessor.

/** A message yields only its own text and its slots, nested as its plurals and selects are. */
export const fill = <Piece>(message: Message, slots: Record<string, Piece>): (Piece | string)[] =>
  typeof message === "string" ? [message] : (message(slots).flat(Infinity) as (Piece | string)[]);

function format<Piece>(english: string, slots: Record<string, Piece>): (Piece | string)[] {
  // The build has replaced the English with its number.
  const message = current().messages[Number(english)];
  if (message === undefined) throw new Error(`Message ${english} is in a part that has not been loaded`);
  return fill(message, slots);
}

/**
 * An ICU message in the reader's language. Both arguments must be written out, so that the build can check them. A
 * note in square brackets at the end is for translators, and is not shown.
 */
export const t = (english: string, slots: Record<string, string | number> = {}): string =>
  format(english, slots).join("");

/** The same, with elements in its slots. */
export const rich = (english: string, slots: Record<string, JSX.Element>): JSX.Element => format(english, slots);

/** "Seer" or "Seers". Within a sentence, write `{role, card}` and leave the form to each language. */
export const roleName = (role: Role, form = "name"): string => current().catalog.roles[role][form] ?? role;

/** What a compiled message calls for `{role, card, form}`. Several roles make a list. */
export const card = (roles: Role | readonly Role[], _language: string, form?: string): string =>
  typeof roles === "string" ? roleName(roles, form) : listOf(roles.map((role) => roleName(role, form)));

/** A server that is newer than this page may refuse with a code that it has no words for. */
export const explain = ({ refused, message }: Refusal): string => current().catalog.reasons[refused] ?? message;

/** "Ada, Ben, and Cleo". */
export const listOf = (items: readonly string[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat(language(), { type }).format(items);

/** "Ada, Ben, Cleo". */
export const seriesOf = (items: readonly string[]): string =>
  new Intl.ListFormat(language(), { style: "narrow" }).format(items);

/** Whole sentences, one after another. Chinese leaves no space after its own full stop. */
export const paragraph = (...sentences: (string | false | null | undefined)[]): string =>
  sentences
    .filter((sentence) => !!sentence)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
