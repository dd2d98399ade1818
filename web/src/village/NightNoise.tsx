import { createSignal, type JSX } from "solid-js";
import { Emblem } from "../art/Emblem.tsx";
import { Button } from "../kit/Button.tsx";
import { t } from "../language/words.ts";
import { DockRow } from "./ActionDock.tsx";
import styles from "./NightNoise.module.css";

/** Something to tap for whoever sleeps, so that in a shared room a moving thumb does not mark the one who is awake. */
export function NightNoise(): JSX.Element {
  const [counted, setCounted] = createSignal(0);
  const [place, setPlace] = createSignal(0.5);

  function count(): void {
    setCounted(counted() + 1);
    setPlace((place() + 0.3 + Math.random() * 0.4) % 1);
  }

  return (
    <DockRow>
      <div class={styles.meadow} style={{ "--place": place() }}>
        <Button class={styles.sheep} aria-label={t("Count a sheep")} onClick={count}>
          <Emblem face="villager" class={styles.face} />
          {counted() || t("Tap [verb]")}
        </Button>
      </div>
    </DockRow>
  );
}
