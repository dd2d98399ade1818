import { type ComponentProps, type JSX, Show } from "solid-js";
import { Button } from "../kit/Button.tsx";
import { Tag } from "../kit/Tag.tsx";
import { t } from "../language/words.ts";
import styles from "./MinutesTab.module.css";

/** A button beside the Minutes' title. */
export function MinutesTab(props: ComponentProps<typeof Button>): JSX.Element {
  return <Button {...props} tone="link" class={styles.tab} />;
}

export function NotebookTab(props: { conflicts: number; onClick: () => void }): JSX.Element {
  return (
    <MinutesTab
      icon="notebook"
      aria-label={t("Notebook")}
      aria-description={props.conflicts > 0 ? t("Conflicts: {count}", { count: props.conflicts }) : undefined}
      onClick={props.onClick}
    >
      {t("Notebook")}
      <Show when={props.conflicts > 0}>
        <Tag tone="wolf">{props.conflicts}</Tag>
      </Show>
    </MinutesTab>
  );
}
