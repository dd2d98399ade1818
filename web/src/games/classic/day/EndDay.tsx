import type { JSX } from "solid-js";
import { AskingButton } from "../../../kit/Question.tsx";
import { t } from "../../../language/words.ts";

export function EndDay(props: { tone: "quiet" | "parchment"; onPress(): void }): JSX.Element {
  return (
    <AskingButton
      {...props}
      small
      label={t("End the day")}
      warning={t("Nobody is lynched, and the Werewolves hunt again.")}
    />
  );
}
