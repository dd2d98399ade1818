import { type JSX, Show } from "solid-js";
import { useMatch } from "../connection/match.ts";
import { Button } from "../kit/Button.tsx";
import { t } from "../language/words.ts";
import { closeDialog } from "./open-dialog.ts";

/** Stops waiting for someone else. It appears only once the server would accept that. */
export function MoveOn(props: { small?: boolean; class?: string; label?: string }): JSX.Element {
  const { room, now, send } = useMatch();

  function moveOn(): void {
    closeDialog();
    send({ type: "moveOn" });
  }

  return (
    <Show when={room().can.includes("moveOn") && now() >= (room().moveOnAt ?? Infinity)}>
      <Button small={props.small} class={props.class} icon="skip" onClick={moveOn}>
        {props.label ?? t("Move on [stop waiting for a player]")}
      </Button>
    </Show>
  );
}
