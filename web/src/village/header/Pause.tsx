import { createSignal, type JSX, Show } from "solid-js";
import { useMatch } from "../../connection/match.ts";
import { Banner } from "../../kit/Banner.tsx";
import { Button } from "../../kit/Button.tsx";
import { Dialog } from "../../kit/Dialog.tsx";
import { Notice } from "../../kit/Notice.tsx";
import { MoveOn } from "../MoveOn.tsx";

/** A pause fills the screen at first, and shrinks to a banner for anyone who wants to read the Minutes meanwhile. */
export function Pause(): JSX.Element {
  const { room } = useMatch();
  const [putAside, setPutAside] = createSignal(false);
  const paused = (): boolean => room().pause === "paused";
  return (
    <Show
      when={paused() && !putAside()}
      fallback={
        <Banner icon="pause" actions={<EndPause small />}>
          {paused() ? "The game is paused." : "The game will pause at dawn."}
        </Banner>
      }
    >
      <Dialog open title="Paused" onClose={() => setPutAside(true)} actions={<EndPause />}>
        <Notice kind="wait" title="The village holds its breath">
          The host has stopped the clock. After two minutes, any player can move the game on.
        </Notice>
      </Dialog>
    </Show>
  );
}

function EndPause(props: { small?: boolean }): JSX.Element {
  const { room, send } = useMatch();
  return (
    <Show when={room().can.includes("pause")} fallback={<MoveOn small={props.small} />}>
      <Button small={props.small} icon="play" onClick={() => send({ type: "pause", paused: false })}>
        Play on
      </Button>
    </Show>
  );
}
