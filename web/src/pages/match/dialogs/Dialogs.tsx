import { createEffect, createMemo, type JSX, Match, on, onCleanup, Switch } from "solid-js";
import type { Profile } from "../../../../../shared/commands.ts";
import { useMatch } from "../../../connection/match.ts";
import { rememberedProfile, rememberProfile } from "../../../connection/profile.ts";
import type { SeatLink } from "../../../connection/seat-link.ts";
import { gameOf } from "../../../games/games.ts";
import { Dialog } from "../../../kit/Dialog.tsx";
import { t } from "../../../language/words.ts";
import { Invitation } from "../../../village/Invitation.tsx";
import { closeDialog, openDialog } from "../../../village/open-dialog.ts";
import { RenameDialog } from "../../parts/RenameDialog.tsx";
import { RulesDialog } from "../../parts/RulesDialog.tsx";
import { DeviceDialog, SeatLinkDialog } from "./DeviceDialog.tsx";
import { ExitDialog } from "./ExitDialog.tsx";
import { ReportDialog } from "./ReportDialog.tsx";
import { TableDialog } from "./TableDialog.tsx";

export function Dialogs(props: { seatLink: SeatLink }): JSX.Element {
  const { room, send } = useMatch();
  const you = createMemo(() => room().people.find(({ id }) => id === room().you));

  // The deal starts a clock, which must not run behind a dialog.
  const gameNumber = createMemo(() => room().gameNumber);
  createEffect(on(gameNumber, closeDialog));
  onCleanup(closeDialog);

  async function rename(profile: Profile): Promise<void> {
    closeDialog();
    const { portrait, persona, style } = profile;
    const chosen = portrait !== you()?.portrait || persona !== you()?.persona;
    if (await send({ type: "rename", profile })) return;
    // A face that was only dealt is not taken along, or all who ever came first would look alike.
    rememberProfile({ ...rememberedProfile(), ...(chosen && { portrait, persona }), name: profile.name, style });
  }

  return (
    <Switch>
      <Match when={props.seatLink.token()}>
        {(token) => <SeatLinkDialog token={token()} seatLink={props.seatLink} />}
      </Match>
      <Match when={openDialog() === "table"}>
        <TableDialog />
      </Match>
      <Match when={openDialog() === "invite"}>
        <Dialog open title={t("Call the neighbors")} onClose={closeDialog}>
          <Invitation />
        </Dialog>
      </Match>
      <Match when={openDialog() === "device"}>
        <DeviceDialog />
      </Match>
      <Match when={openDialog() === "rules"}>
        <RulesDialog settings={room().settings} players={room().seats.length || room().players} onClose={closeDialog} />
      </Match>
      <Match when={openDialog() === "report"}>
        <ReportDialog onClose={closeDialog} />
      </Match>
      <Match when={openDialog() === "rename" && room().can.includes("rename")}>
        <RenameDialog
          profile={you()}
          withStyle={gameOf(room().settings.mode).huntingStyles}
          onSave={rename}
          onClose={closeDialog}
        />
      </Match>
      <Match when={openDialog() === "exit"}>
        <ExitDialog />
      </Match>
    </Switch>
  );
}
