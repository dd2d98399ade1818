import { createSignal, type JSX, onCleanup, onMount, Show } from "solid-js";
import { Portal } from "solid-js/web";
import { Icon } from "../art/Icon.tsx";
import { classes } from "../styles/classes.ts";
import { topLayer } from "./stray-input.ts";
import styles from "./Toast.module.css";

interface Message {
  text: string;
  tone: "refusal" | "news";
}

const SHOWN_MS = 6000;

const [message, setMessage] = createSignal<Message>();

export const toast = (text: string, tone: Message["tone"] = "refusal"): void => void setMessage({ text, tone });

export function Toast(): JSX.Element {
  return (
    <Show when={message()} keyed>
      {(shown) => <Slip {...shown} />}
    </Show>
  );
}

/** Everything outside a modal dialog is dimmed and hidden from screen readers, so a toast goes inside the top one. */
function Slip(props: Message): JSX.Element {
  const [holder, setHolder] = createSignal(topLayer());
  const dialogs = new MutationObserver(() => setHolder(topLayer()));
  onMount(() => dialogs.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] }));
  const timer = setTimeout(() => setMessage(), SHOWN_MS);
  onCleanup(() => {
    dialogs.disconnect();
    clearTimeout(timer);
  });

  return (
    <Portal mount={holder()}>
      <p class={classes(styles.toast, styles[props.tone])} role="alert">
        <Icon name={props.tone === "refusal" ? "warning" : "scroll"} />
        <span>{props.text}</span>
      </p>
    </Portal>
  );
}
