import { createMemo, type JSX, Show } from "solid-js";
import { findCodes } from "../../../../shared/code.ts";
import { refuse } from "../../../../shared/refusals.ts";
import type { Use } from "../../connection/saved-match.ts";
import { address } from "../../kit/address.ts";
import { explain, t } from "../../language/words.ts";
import { DeadEnd } from "../parts/Signpost.tsx";
import { Visit } from "./Visit.tsx";

/** Chat apps glue full stops, brackets and whole words to a link, and some escape them. */
function readPath(path: string): { code: string; use: Use } | undefined {
  const plain = path.replace(/%[0-9a-f]{2}/gi, " ");
  const [code] = findCodes(plain);
  return code ? { code, use: /.\/table\b/i.test(plain) ? "table" : "person" } : undefined;
}

/** Any address that could name a match: `/CODE` for a person and `/CODE/table` for a table screen. */
export function MatchPage(): JSX.Element {
  const place = createMemo(() => readPath(address().pathname), undefined, {
    equals: (one, other) => one?.code === other?.code && one?.use === other?.use,
  });
  return (
    <Show when={place()} keyed fallback={<DeadEnd title={t("No such match")}>{explain(refuse("no-match"))}</DeadEnd>}>
      {({ code, use }) => <Visit code={code} use={use} />}
    </Show>
  );
}
