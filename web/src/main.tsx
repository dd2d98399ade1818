import "./styles/base.css";
import { createRenderEffect, ErrorBoundary, type JSX, Match, Switch } from "solid-js";
import { render } from "solid-js/web";
import { reloadOnce } from "./connection/reload.ts";
import { address } from "./kit/address.ts";
import { keepTranslatedTextLive } from "./kit/page-translation.ts";
import { keepAboveKeyboard } from "./kit/phone-keyboard.ts";
import { guardAgainstStrayInput } from "./kit/stray-input.ts";
import { Toast } from "./kit/Toast.tsx";
import { language, lazyWithWords, loadLanguage } from "./language/current.ts";
import { LanguageDialog, readersLanguage } from "./language/LanguageChoice.tsx";
import { t } from "./language/words.ts";
import { Setup } from "./pages/home/Setup.tsx";
import { MatchPage } from "./pages/match/MatchPage.tsx";
import { TryAgain } from "./pages/parts/Signpost.tsx";

const ReportPage = lazyWithWords(() => import("./pages/report/ReportPage.tsx"));

/** The usual cause is a deploy that took away a part of this page. A reload returns the player to their seat. */
function recover(error: unknown): JSX.Element {
  reportError(error);
  reloadOnce();
  return <TryAgain title={t("This page has lost its way")}>{t("Your seat is safe. Reload to return to it.")}</TryAgain>;
}

function App(): JSX.Element {
  createRenderEffect(() => document.documentElement.setAttribute("lang", language()));
  return (
    <>
      <ErrorBoundary fallback={recover}>
        <Switch fallback={<MatchPage />}>
          <Match when={address().pathname === "/"}>
            <Setup />
          </Match>
          <Match when={address().pathname.match(/^\/report\/([^/]+)\/*$/i)?.[1]}>
            {(id) => <ReportPage id={id()} />}
          </Match>
        </Switch>
      </ErrorBoundary>
      <LanguageDialog />
      <Toast />
    </>
  );
}

async function start(root: HTMLElement): Promise<void> {
  await loadLanguage(readersLanguage());
  guardAgainstStrayInput();
  keepTranslatedTextLive();
  if (visualViewport) keepAboveKeyboard(visualViewport);
  render(App, root);
}

// index.html takes the root away in a browser that is too old.
const root = document.getElementById("root");
if (root) {
  start(root).catch((error) => {
    reportError(error);
    reloadOnce();
  });
}
