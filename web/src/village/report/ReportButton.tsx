import type { JSX } from "solid-js";
import { Button } from "../../kit/Button.tsx";
import { setOpenDialog } from "../open-dialog.ts";

export function ReportButton(): JSX.Element {
  return (
    <Button tone="quiet" icon="scroll" onClick={() => setOpenDialog("report")}>
      Battle report
    </Button>
  );
}
