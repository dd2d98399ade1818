import { createEffect, createSignal, type JSX, onCleanup, Show } from "solid-js";
import { Icon } from "../art/Icon.tsx";
import type { IconName } from "../art/icons.ts";
import { t } from "../language/words.ts";
import { classes } from "../styles/classes.ts";
import styles from "./Banner.module.css";
import { IconButton } from "./IconButton.tsx";

interface BannerProps {
  icon: IconName;
  urgent?: boolean;
  actions?: JSX.Element;
  onDismiss?: () => void;
  children: JSX.Element;
}

/** One line about the table, with what can be done about it. */
export function Banner(props: BannerProps): JSX.Element {
  return (
    <div class={classes(styles.banner, props.urgent ? styles.urgent : "on-parchment")}>
      <p class={styles.words} role="status">
        <Icon name={props.icon} />
        <span>{props.children}</span>
      </p>
      <div class={styles.actions}>
        {props.actions}
        <Show when={props.onDismiss}>
          <IconButton icon="cross" label={t("Dismiss [a notice]")} onClick={props.onDismiss} />
        </Show>
      </div>
    </div>
  );
}

/** Most drops mend themselves sooner than this, and are not worth a jolt of the page. */
const BLIP_MS = 600;

export function OfflineBanner(props: { online: boolean }): JSX.Element {
  const [shown, setShown] = createSignal(false);
  createEffect(() => {
    setShown(false);
    if (props.online) return;
    const timer = setTimeout(() => setShown(true), BLIP_MS);
    onCleanup(() => clearTimeout(timer));
  });
  return (
    <Show when={shown()}>
      <Banner icon="wifi-off" urgent>
        <b>{t("Reconnecting…")}</b> {t("Whatever you do now will be sent once you are back.")}
      </Banner>
    </Show>
  );
}
