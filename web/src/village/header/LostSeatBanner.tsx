import { type JSX, Show } from "solid-js";
import { useMatch } from "../../connection/match.ts";
import { Banner } from "../../kit/Banner.tsx";
import { Button } from "../../kit/Button.tsx";
import { rich, t } from "../../language/words.ts";
import { whoAnswers } from "../LostSeats.tsx";
import { setOpenDialog } from "../open-dialog.ts";

/** For a watcher who may be a player on a new device. */
export function LostSeatBanner(props: { onDismiss(): void }): JSX.Element {
  const { room, send } = useMatch();
  return (
    <Show
      when={room().claimable.find(({ member }) => member === room().claiming)}
      fallback={
        <Banner
          icon="eye"
          actions={
            <Button small tone="parchment" onClick={() => setOpenDialog("table")}>
              {t("I had a seat")}
            </Button>
          }
          onDismiss={props.onDismiss}
        >
          <b>{t("You are watching.")}</b> {t("You can play in the next game.")}
        </Banner>
      }
    >
      {(seat) => (
        <Banner
          icon="device"
          actions={
            <Button small tone="parchment" onClick={() => send({ type: "withdrawClaim" })}>
              {t("Stop waiting")}
            </Button>
          }
        >
          {rich("You asked for the seat of {name}.", {
            name: (
              <b>
                <bdi translate="no">{seat().name}</bdi>
              </b>
            ),
          })}{" "}
          {whoAnswers(seat())}
        </Banner>
      )}
    </Show>
  );
}
