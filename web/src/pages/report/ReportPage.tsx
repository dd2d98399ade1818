import { createRenderEffect, type JSX, onCleanup, Show, Suspense } from "solid-js";
import { Scenery } from "../../art/Scenery.tsx";
import { navigate } from "../../kit/address.ts";
import { Button } from "../../kit/Button.tsx";
import { Scroll } from "../../kit/Scroll.tsx";
import { t } from "../../language/words.ts";
import { Fetching } from "./Fetching.tsx";
import Reading from "./Reading.tsx";
import styles from "./ReportPage.module.css";

/** What a report's link opens. It has no socket and knows no room. */
export default function ReportPage(props: { id: string }): JSX.Element {
  const { title } = document;
  createRenderEffect(() => {
    document.title = `${t("Battle report")} · Moonhollow`;
  });
  onCleanup(() => {
    document.title = title;
  });

  return (
    <div class={styles.page}>
      <Scenery time="dawn" />
      <main class={styles.column}>
        <h1 class={styles.title}>
          <span class={styles.place}>Moonhollow</span> {t("Battle report")}
        </h1>
        <Scroll class={styles.scroll}>
          <Suspense fallback={<Fetching />}>
            <Show when={props.id} keyed>
              {(id) => <Reading id={id} mine={null} />}
            </Show>
          </Suspense>
        </Scroll>
        <Button onClick={() => navigate("/")}>{t("Play Moonhollow")}</Button>
      </main>
    </div>
  );
}
