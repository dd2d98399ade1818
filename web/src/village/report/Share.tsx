import { createSignal, type JSX, Show } from "solid-js";
import { Button } from "../../kit/Button.tsx";
import { copyFrom } from "../../kit/copy.ts";
import { LinkField } from "../../kit/LinkField.tsx";
import { toast } from "../../kit/Toast.tsx";
import { t } from "../../language/words.ts";
import styles from "./Share.module.css";

export function Share(props: { url: string; text(): string }): JSX.Element {
  // The text is in the page only while it is being copied, or if the browser leaves the copying to the reader.
  const [shown, setShown] = createSignal(false);
  let field: HTMLTextAreaElement | undefined;

  async function copy(button: HTMLElement): Promise<void> {
    setShown(true);
    const copied = field !== undefined && (await copyFrom(field));
    setShown(!copied);
    if (copied) button.focus();
    toast(copied ? t("Report copied.") : t("The report is selected: copy it from the field."), "news");
  }

  return (
    <div class={styles.share}>
      <LinkField label={t("Link to this report")} url={props.url} />
      <Button small tone="quiet" icon="scroll" onClick={({ currentTarget }) => copy(currentTarget)}>
        {t("Copy as text")}
      </Button>
      <Show when={shown()}>
        <textarea ref={field} class={styles.text} aria-label={t("This report as text")} readonly value={props.text()} />
      </Show>
    </div>
  );
}
