import { type ComponentProps, createUniqueId, type JSX, Show, splitProps } from "solid-js";
import { classes } from "../styles/classes.ts";
import styles from "./Field.module.css";
import { isSubmitKey } from "./submit-key.ts";

interface FieldProps extends Omit<ComponentProps<"input">, "id" | "onInput" | "onKeyDown"> {
  label: string;
  hint?: string;
  error?: string;
  value: string;
  onValue: (value: string) => void;
  /** Without it, Enter submits the enclosing form. */
  onEnter?: () => void;
}

export function Field(props: FieldProps): JSX.Element {
  const [own, rest] = splitProps(props, ["label", "hint", "error", "onValue", "onEnter", "class"]);
  const id = createUniqueId();
  const noteId = createUniqueId();

  function onKeyDown(event: KeyboardEvent): void {
    if (!own.onEnter || !isSubmitKey(event)) return;
    event.preventDefault();
    own.onEnter();
  }

  return (
    <div class={classes(styles.field, own.class)}>
      <label for={id} class={styles.label}>
        {own.label}
      </label>
      <input
        type="text"
        autocomplete="off"
        {...rest}
        id={id}
        class={styles.input}
        aria-invalid={Boolean(own.error)}
        aria-describedby={own.error || own.hint ? noteId : undefined}
        onInput={(event) => own.onValue(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <Show when={own.error}>
        <p id={noteId} class={styles.error} role="alert">
          {own.error}
        </p>
      </Show>
      <Show when={!own.error && own.hint}>
        <p id={noteId} class={styles.hint}>
          {own.hint}
        </p>
      </Show>
    </div>
  );
}
