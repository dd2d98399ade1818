import { createUniqueId, type JSX, onCleanup, onMount, Show } from "solid-js";
import { t } from "../language/words.ts";
import { classes } from "../styles/classes.ts";
import { closeOnBack } from "./back-button.ts";
import styles from "./Dialog.module.css";
import { IconButton } from "./IconButton.tsx";
import { Scroll } from "./Scroll.tsx";
import { mayBeStray } from "./stray-input.ts";

interface DialogProps {
  open: boolean;
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** Buttons that stay in view while the body scrolls. */
  actions?: JSX.Element;
  class?: string;
  children: JSX.Element;
}

/** A modal scroll. Focus moves to its `autofocus` child, or else its body, and returns to the opener. Back closes it. */
export function Dialog(props: DialogProps): JSX.Element {
  return (
    <Show when={props.open}>
      <OpenDialog {...props} />
    </Show>
  );
}

function OpenDialog(props: DialogProps): JSX.Element {
  const titleId = createUniqueId();
  const opener = document.activeElement;
  let dialog: HTMLDialogElement | undefined;
  let showing = true;
  // A drag that starts on the text and ends on the backdrop is a selection, not a dismissal.
  let pressedBackdrop = false;

  closeOnBack(() => props.onClose());
  onMount(() => dialog?.showModal());
  onCleanup(() => {
    showing = false;
    dialog?.close();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  });

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard's way out is Escape, which the browser handles
    <dialog
      ref={dialog}
      class={classes(styles.dialog, props.wide && styles.wide)}
      aria-labelledby={titleId}
      // After Escape, `close` comes a frame late. Until then, Back would be spent on a dialog that has gone.
      onCancel={() => props.onClose()}
      onClose={() => showing && props.onClose()}
      onPointerDown={(event) => {
        pressedBackdrop = event.target === dialog && !mayBeStray(event);
      }}
      onClick={(event) => pressedBackdrop && event.target === dialog && props.onClose()}
    >
      <Scroll class={styles.scroll}>
        <h2 id={titleId} class={styles.title}>
          {props.title}
        </h2>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must scroll by keyboard */}
        <div class={classes(styles.body, props.class)} tabindex="0">
          {props.children}
        </div>
        <div class={styles.actions}>{props.actions}</div>
        <IconButton class={styles.close} icon="cross" label={t("Close [verb]")} onClick={() => props.onClose()} />
      </Scroll>
    </dialog>
  );
}
