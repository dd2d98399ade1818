import { type JSX, Show } from "solid-js";
import { t } from "../language/words.ts";
import { Button } from "./Button.tsx";
import { copyFrom } from "./copy.ts";
import styles from "./LinkField.module.css";
import { toast } from "./Toast.tsx";

export function LinkField(props: { label: string; url: string }): JSX.Element {
  let field: HTMLInputElement | undefined;

  async function copy(): Promise<void> {
    const copied = field && (await copyFrom(field));
    toast(copied ? t("Link copied.") : t("The link is selected: copy it from the field."), "news");
  }

  function share(): void {
    navigator.share({ url: props.url }).catch(({ name }: Error) => (name === "AbortError" ? undefined : copy()));
  }

  return (
    <div class={styles.row}>
      <input
        ref={field}
        class={styles.link}
        aria-label={props.label}
        readonly
        value={props.url}
        onClick={({ currentTarget }) => currentTarget.select()}
      />
      <Button small tone="quiet" icon="copy" aria-label={t("Copy link")} onClick={copy}>
        <Show when={!("share" in navigator)}>{t("Copy [verb]")}</Show>
      </Button>
      <Show when={"share" in navigator}>
        <Button small tone="quiet" icon="share" aria-label={t("Share link")} onClick={share}>
          {t("Share [verb]")}
        </Button>
      </Show>
    </div>
  );
}
