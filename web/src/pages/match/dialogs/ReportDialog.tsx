import { type JSX, Show, Suspense } from "solid-js";
import { useMatch } from "../../../connection/match.ts";
import { Dialog } from "../../../kit/Dialog.tsx";
import { lazyWithWords } from "../../../language/current.ts";
import { t } from "../../../language/words.ts";
import { useSeats } from "../../../village/seats.ts";
import { Fetching } from "../../report/Fetching.tsx";

const Reading = lazyWithWords(() => import("../../report/Reading.tsx"));

/** It opens over the result, so the result and the socket stay as they are. */
export function ReportDialog(props: { onClose(): void }): JSX.Element {
  const { room } = useMatch();
  const seats = useSeats();
  return (
    <Dialog open wide title={t("Battle report")} onClose={props.onClose}>
      <Suspense fallback={<Fetching />}>
        <Show when={room().report} keyed fallback={<Fetching />}>
          {(id) => <Reading id={id} mine={seats.mine()} />}
        </Show>
      </Suspense>
    </Dialog>
  );
}
