import type { JSX } from "solid-js";
import { Hamlet } from "../../art/Hamlet.tsx";
import { Scenery } from "../../art/Scenery.tsx";
import { Title } from "../../art/Title.tsx";
import { navigate } from "../../kit/address.ts";
import { Button } from "../../kit/Button.tsx";
import { Notice } from "../../kit/Notice.tsx";
import { Scroll } from "../../kit/Scroll.tsx";
import { LanguageButton } from "../../language/LanguageChoice.tsx";
import { t } from "../../language/words.ts";
import styles from "./Signpost.module.css";

/** A page with one thing to say or ask, on a scroll at the edge of the village. */
export function Signpost(props: { banner?: JSX.Element; children: JSX.Element }): JSX.Element {
  return (
    <div class={styles.page}>
      <Scenery time="night" />
      <Hamlet class={styles.hamlet} />
      <main class={styles.column}>
        <LanguageButton class={styles.language} />
        <Title class={styles.title} />
        {props.banner}
        <Scroll class={styles.scroll}>{props.children}</Scroll>
      </main>
    </div>
  );
}

export function BackToSetup(props: { quiet?: boolean }): JSX.Element {
  return (
    <Button tone={props.quiet ? "link" : "lantern"} onClick={() => navigate("/")}>
      {t("Back to the start")}
    </Button>
  );
}

export function DeadEnd(props: { title: string; children: JSX.Element }): JSX.Element {
  return (
    <Signpost>
      <Notice kind="empty" title={props.title} actions={<BackToSetup />}>
        {props.children}
      </Notice>
    </Signpost>
  );
}

export function TryAgain(props: { title: string; children: JSX.Element }): JSX.Element {
  return (
    <Signpost>
      <Notice
        kind="error"
        title={props.title}
        actions={
          <>
            <Button icon="again" onClick={() => location.reload()}>
              {t("Reload")}
            </Button>
            <Button tone="link" onClick={() => location.assign("/")}>
              {t("Back to the start")}
            </Button>
          </>
        }
      >
        {props.children}
      </Notice>
    </Signpost>
  );
}
