import { createEffect, createMemo, type JSX, on, Show } from "solid-js";
import type { RoomView } from "../../../../shared/views.ts";
import { useMatch } from "../../connection/match.ts";
import { toast } from "../../kit/Toast.tsx";
import { t } from "../../language/words.ts";
import { hasVoice } from "../../sound/narrate.ts";
import { Captions } from "./Captions.tsx";
import type { Script } from "./script.ts";
import { createSpeechQueue } from "./speech-queue.ts";

/** A table screen speaks and captions the game. A phone only speaks. */
export function Narration(props: { script: Script }): JSX.Element {
  const { room } = useMatch();
  return (
    <Show when={room().viewer.kind === "screen"} fallback={<Voice script={props.script} />}>
      <Captions script={props.script} />
    </Show>
  );
}

/** A moderator reads the script in person, which leaves the phone the villagers' lines. */
function Voice(props: { script: Script }): JSX.Element {
  const { room } = useMatch();
  const { speaking } = createSpeechQueue(() => (room().moderator === null ? props.script : { title: "" }));
  // Voices load in the background, so their absence means something only once a villager has a line.
  const isMute = createMemo((was) => was || (speaking()?.kind === "line" && !hasVoice()), false);
  createEffect(on(isMute, (mute) => mute && toast(t("This device has no voice to read with."))));
  return null;
}

/** Alone, a night step lasts as long as the person takes, so calling the steps aloud would give their card away. */
export const hidesSteps = ({ seats, moderator }: RoomView): boolean =>
  moderator === null && seats.filter(({ member }) => member !== null).length === 1;
