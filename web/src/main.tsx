import "./styles/base.css";
import { Route, Router, type RouteSectionProps } from "@solidjs/router";
import { ErrorBoundary, type JSX, lazy } from "solid-js";
import { render } from "solid-js/web";
import { reloadOnce } from "./connection/reload.ts";
import { Toast } from "./kit/Toast.tsx";
import { Setup } from "./pages/home/Setup.tsx";
import { MatchPage } from "./pages/match/MatchPage.tsx";
import { TryAgain } from "./pages/parts/Signpost.tsx";

const ReportPage = lazy(() => import("./pages/report/ReportPage.tsx"));

/** The usual cause is a deploy that took away a part of this page. A reload returns the player to their seat. */
function recover(error: unknown): JSX.Element {
  reportError(error);
  reloadOnce();
  return <TryAgain title="This page has lost its way">Your seat is safe. Reload to return to it.</TryAgain>;
}

function Frame(props: RouteSectionProps): JSX.Element {
  return (
    <>
      <ErrorBoundary fallback={recover}>{props.children}</ErrorBoundary>
      <Toast />
    </>
  );
}

/** Safari lays its keyboard over the page instead of resizing it, so the page follows the part that is left. */
function fitAboveKeyboard(root: HTMLElement, viewport: VisualViewport): void {
  viewport.addEventListener("resize", () => {
    const covered = viewport.scale === 1 && viewport.height < document.documentElement.clientHeight - 1;
    root.style.height = covered ? `${viewport.height}px` : "";
    if (covered) scrollTo(0, 0);
  });
}

const root = document.getElementById("root") ?? document.body;
if (visualViewport) fitAboveKeyboard(root, visualViewport);

render(
  () => (
    <Router root={Frame}>
      <Route path="/" component={Setup} />
      <Route path="/report/:id" component={ReportPage} />
      <Route path="/*address" component={MatchPage} />
    </Router>
  ),
  root,
);
