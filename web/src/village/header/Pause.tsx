import { createSignal, type JSX, Show } from "solid-js";
import { useMatch } from "../../connection/match.ts";
import { Banner } from "../../kit/Banner.tsx";
import { Button } from "../../kit/Button.tsx";
import { Dialog } from "../../kit/Dialog.tsx";
import { Notice } from "../../kit/Notice.tsx";
import { t } from "../../language/words.ts";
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
          {paused() ? t("The game is paused.") : t("The game will pause at dawn.")}
        </Banner>
      }
    >
      <Dialog open title={t("Paused")} onClose={() => setPutAside(true)} actions={<EndPause />}>
        <Notice kind="wait" title={t("The village holds its breath")}>
          {t("The host has stopped the clock. After two minutes, any player can move the game on.")}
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
        {t("Play on [end the pause]")}
      </Button>
    </Show>
  );
}
