import { type ComponentProps, createSignal, type JSX, Show, splitProps } from "solid-js";
import { t } from "../language/words.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";

interface QuestionProps {
  title: string;
  /** The buttons beside Cancel. */
  answers: JSX.Element;
  onClose(): void;
  children: JSX.Element;
}

export function Question(props: QuestionProps): JSX.Element {
  const actions = (
    <>
      <Button tone="parchment" onClick={() => props.onClose()}>
        {t("Cancel")}
      </Button>
      {props.answers}
    </>
  );
  return (
    <Dialog open title={props.title} onClose={props.onClose} actions={actions}>
      {props.children}
    </Dialog>
  );
}

interface AskingButtonProps extends Omit<ComponentProps<typeof Button>, "onClick" | "children"> {
  label: string;
  /** What a press would cost. Without it there is nothing to ask. */
  warning: string | false;
  onPress(): void;
}

/** For a press that cannot be undone. The question goes when the button does, so it never outlives its turn. */
export function AskingButton(props: AskingButtonProps): JSX.Element {
  const [own, rest] = splitProps(props, ["label", "warning", "onPress"]);
  const [asking, setAsking] = createSignal(false);

  function goAhead(): void {
    setAsking(false);
    own.onPress();
  }

  return (
    <>
      <Button {...rest} onPress={() => (own.warning ? setAsking(true) : goAhead())}>
        {own.label}
      </Button>
      <Show when={asking()}>
        <Question
          title={t("Are you sure?")}
          onClose={() => setAsking(false)}
          answers={<Button onClick={goAhead}>{own.label}</Button>}
        >
          <p>{own.warning}</p>
          <p>{t("This cannot be undone.")}</p>
        </Question>
      </Show>
    </>
  );
}
