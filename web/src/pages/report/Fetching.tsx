import type { JSX } from "solid-js";
import { Notice } from "../../kit/Notice.tsx";
import { t } from "../../language/words.ts";

export function Fetching(): JSX.Element {
  return (
    <Notice kind="wait" title={t("The ink is still wet")}>
      {t("The village clerk is writing it all down.")}
    </Notice>
  );
}
