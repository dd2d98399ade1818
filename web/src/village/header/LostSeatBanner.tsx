import { type JSX, Show } from "solid-js";
import { useMatch } from "../../connection/match.ts";
import { Banner } from "../../kit/Banner.tsx";
import { Button } from "../../kit/Button.tsx";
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
              I had a seat
            </Button>
          }
          onDismiss={props.onDismiss}
        >
          <b>You are watching.</b> You can play in the next game.
        </Banner>
      }
    >
      {(seat) => (
        <Banner
          icon="device"
          actions={
            <Button small tone="parchment" onClick={() => send({ type: "withdrawClaim" })}>
              Stop waiting
            </Button>
          }
        >
          You asked for the seat of{" "}
          <b>
            <bdi translate="no">{seat().name}</bdi>
          </b>
          . {whoAnswers(seat())}
        </Banner>
      )}
    </Show>
  );
}
