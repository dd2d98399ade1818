import { createSignal, type JSX } from "solid-js";
import type { RoomView } from "../../../../../shared/views.ts";
import { type Match, useMatch } from "../../../connection/match.ts";
import { navigate } from "../../../kit/address.ts";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { paragraph, t } from "../../../language/words.ts";
import { closeDialog } from "../../../village/open-dialog.ts";

/** A dead network must not keep anyone in the room: to the others they are then simply away. */
const GOODBYE_MS = 2000;

const effects = (): Record<RoomView["onExit"], string> => ({
  "not-dealt": t("You will not be dealt in, unless you come back first."),
  "game-waits": t("Your seat will be kept for you. You can come back through Resume."),
  "villager-plays": t("An AI villager will play your seat. You can take it back through Resume."),
  "app-moderates": paragraph(t("The app will take over as moderator."), t("This cannot be undone.")),
  "game-goes-on": t("The game goes on. You can come back with the match link."),
});

export async function leave({ room, send }: Match): Promise<void> {
  if (!room().can.includes("exit")) return;
  await Promise.race([send({ type: "exit" }), new Promise((giveUp) => setTimeout(giveUp, GOODBYE_MS))]);
}

export function ExitDialog(): JSX.Element {
  const match = useMatch();
  const [leaving, setLeaving] = createSignal(false);

  function consequence(): string {
    const { viewer, onExit } = match.room();
    return viewer.kind === "screen"
      ? t("This device will stop showing the table. The match goes on.")
      : effects()[onExit];
  }

  async function exit(): Promise<void> {
    setLeaving(true);
    await leave(match);
    navigate("/");
  }

  return (
    <Dialog
      open
      title={t("Leave the village?")}
      onClose={closeDialog}
      actions={
        <>
          <Button tone="parchment" autofocus onClick={closeDialog}>
            {t("Stay [in the match]")}
          </Button>
          <Button tone="danger" icon="exit" disabled={leaving()} onClick={exit}>
            {t("Leave [the match]")}
          </Button>
        </>
      }
    >
      <p>{consequence()}</p>
    </Dialog>
  );
}
