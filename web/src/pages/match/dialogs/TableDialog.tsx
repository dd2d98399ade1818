import { For, Index, type JSX, Show } from "solid-js";
import type { CommandType } from "../../../../../shared/commands.ts";
import type { MemberId } from "../../../../../shared/views.ts";
import { mayMoveOn, useMatch } from "../../../connection/match.ts";
import { pathOf } from "../../../connection/saved-match.ts";
import { navigate } from "../../../kit/address.ts";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { AskingButton } from "../../../kit/Question.tsx";
import { Switch } from "../../../kit/Switch.tsx";
import { toast } from "../../../kit/Toast.tsx";
import { t } from "../../../language/words.ts";
import { LostSeats } from "../../../village/LostSeats.tsx";
import { closeDialog, setOpenDialog } from "../../../village/open-dialog.ts";
import { listNames } from "../../../village/people.ts";
import { VoiceSwitch } from "../PhoneVoice.tsx";
import { leave } from "./ExitDialog.tsx";
import { PersonRow } from "./PersonRow.tsx";
import styles from "./TableDialog.module.css";

/** Who is here, your devices, and the host's controls. */
export function TableDialog(): JSX.Element {
  const match = useMatch();
  const { code, room, send } = match;
  const can = (command: CommandType): boolean => room().can.includes(command);

  async function signOutOthers(): Promise<void> {
    if (!(await send({ type: "signOutOthers" }))) toast(t("Only this device holds your seat now."), "news");
  }

  async function becomeTable(): Promise<void> {
    // With another device to play on, the person stays in the match.
    if (room().devices === 1) await leave(match);
    navigate(pathOf(code, "table"), { replace: true });
  }

  function askFor(member: MemberId): void {
    closeDialog();
    send({ type: "claim", member });
  }

  function moveOn(): void {
    closeDialog();
    send({ type: "moveOn" });
  }

  function pause(): void {
    closeDialog();
    send({ type: "pause", paused: true });
  }

  return (
    <Dialog open title={t("Table")} onClose={closeDialog}>
      <LostSeats seats={room().claimable} onAsk={askFor} />
      <ul class={styles.people} aria-label={t("People")}>
        <For each={room().people.map(({ id }) => id)}>{(id) => <PersonRow id={id} />}</For>
      </ul>
      <div class={styles.choices}>
        <Index each={room().removed}>
          {(removed) => (
            <Button
              small
              tone="parchment"
              icon="again"
              onClick={() => send({ type: "readmit", member: removed().member })}
            >
              {t("Let {name} back in", { name: listNames([removed().name]) })}
            </Button>
          )}
        </Index>
        <Show when={room().stage === "game"}>
          <Button small tone="parchment" icon="link" onClick={() => setOpenDialog("invite")}>
            {t("Invite friends")}
          </Button>
        </Show>
        <Show when={can("linkDevice")}>
          <Button small tone="parchment" icon="device" onClick={() => setOpenDialog("device")}>
            {t("Continue on another device")}
          </Button>
        </Show>
        <Show when={can("signOutOthers") && room().devices > 1}>
          <Button small tone="parchment" icon="exit" onClick={signOutOthers}>
            {t("Sign out my other devices")}
          </Button>
        </Show>
        <Show when={room().stage === "lobby" && room().you !== null && !room().locked}>
          <Button small tone="parchment" icon="screen" onClick={becomeTable}>
            {t("Use as table screen")}
          </Button>
        </Show>
        <Show when={can("pause") && room().pause === "none"}>
          <Button small tone="parchment" icon="pause" onClick={pause}>
            {t("Pause the game")}
          </Button>
        </Show>
        <Show when={room().stage === "game" && mayMoveOn(match)}>
          <AskingButton
            small
            tone="parchment"
            icon="skip"
            label={t("Move on [stop waiting for a player]")}
            warning={room().pause !== "paused" && t("This part of the game ends now, for everyone.")}
            onPress={moveOn}
          />
        </Show>
      </div>
      <VoiceSwitch />
      <Show when={can("lock")} fallback={room().locked && <p>{t("The host has locked the room.")}</p>}>
        <Switch
          label={t("Lock the room")}
          hint={t("Nobody new can join or watch.")}
          checked={room().locked}
          onChange={(locked) => send({ type: "lock", locked })}
        />
      </Show>
    </Dialog>
  );
}
