import type { JSX } from "solid-js";
import { Notice } from "../../kit/Notice.tsx";

export function Fetching(): JSX.Element {
  return (
    <Notice kind="wait" title="The ink is still wet">
      The village clerk is writing it all down.
    </Notice>
  );
}
