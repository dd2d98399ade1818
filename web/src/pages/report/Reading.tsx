import { createResource, type JSX, Match, Switch } from "solid-js";
import { Dynamic } from "solid-js/web";
import { isRefusal, type Refusal } from "../../../../shared/refusals.ts";
import type { Report } from "../../../../shared/report.ts";
import { at, type Seat } from "../../../../shared/seats.ts";
import { explainFailure, fetchReport } from "../../connection/api.ts";
import { gameOf } from "../../games/games.ts";
import { Button } from "../../kit/Button.tsx";
import { Notice } from "../../kit/Notice.tsx";
import { t } from "../../language/words.ts";
import { CastContext } from "../../village/report/cast.ts";
import { isolate } from "../../village/seats.ts";

interface ReadingProps {
  id: string;
  mine: Seat | null;
}

/** Fetches a report and shows it, or says why it cannot. It waits under its holder's Suspense. */
export default function Reading(props: ReadingProps): JSX.Element {
  const [answer, { refetch }] = createResource(() => fetchReport(props.id));
  const found = (got = answer()): Report | null => (got && !isRefusal(got) ? got : null);
  const refusal = (got = answer()): Refusal | null => (isRefusal(got) ? got : null);

  return (
    <Switch>
      <Match when={found()} keyed>
        {(report) => <Telling {...props} report={report} />}
      </Match>
      <Match when={refusal()?.refused === "no-report" || refusal()?.refused === "damaged-report"}>
        <Notice kind="empty" title={t("This tale is lost")}>
          {explainFailure(refusal())}
        </Notice>
      </Match>
      <Match when={answer() !== undefined}>
        <Notice
          kind="error"
          title={t("The report did not arrive")}
          actions={
            <Button icon="again" onClick={() => refetch()}>
              {t("Try again")}
            </Button>
          }
        >
          {explainFailure(refusal())}
        </Notice>
      </Match>
    </Switch>
  );
}

function Telling(props: ReadingProps & { report: Report }): JSX.Element {
  const { players, reasons, game } = props.report;
  return (
    <CastContext.Provider
      value={{ players, reasons, mine: props.mine, name: (seat) => isolate(at(players, seat).name) }}
    >
      <Dynamic component={gameOf(game.mode).Report} id={props.id} report={props.report} />
    </CastContext.Provider>
  );
}
