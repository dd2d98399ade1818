import type { JSX } from "solid-js";
import { Button } from "../../kit/Button.tsx";
import { t } from "../../language/words.ts";
import { setOpenDialog } from "../open-dialog.ts";

export function ReportButton(): JSX.Element {
  return (
    <Button tone="quiet" onClick={() => setOpenDialog("report")}>
      {t("Battle report")}
    </Button>
  );
}
