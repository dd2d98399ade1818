// With Talk set to Aloud and no table screen, the host's phone can read the game out.
import { createEffect, createMemo, createSignal, type JSX, on, Show, Suspense } from "solid-js";
import { Dynamic } from "solid-js/web";
import * as v from "valibot";
import { type Match, useMatch } from "../../connection/match.ts";
import { gameOf } from "../../games/games.ts";
import { Switch } from "../../kit/Switch.tsx";
import { read, write } from "../../kit/storage.ts";
import { t } from "../../language/words.ts";
import { soundOn, toggleSound } from "../../sound/sound.ts";

/** The game that this device last began to read, or null if it is switched off. */
const [voiced, setVoiced] = createSignal(read("voice", v.string()) ?? null);
const choose = (game: string | null): void => write("voice", setVoiced(game));

const idOf = ({ code, room }: Match): string => `${code}:${room().gameNumber}`;
const isHost = ({ room }: Match): boolean => room().host === room().you;

export function VoiceSwitch(): JSX.Element {
  const match = useMatch();
  const { room } = match;
  const isOn = (): boolean => (room().stage === "lobby" ? voiced() !== null : voiced() === idOf(match));

  function toggle(on: boolean): void {
    choose(on ? idOf(match) : null);
    if (on && !soundOn()) toggleSound();
  }

  return (
    <Show when={room().settings.talk === "aloud" && (isHost(match) || voiced() === idOf(match))}>
      <Switch
        label={t("Read aloud on this device")}
        hint={
          room().tableScreen ? t("The table screen is reading.") : t("It voices the AI villagers and the narrator.")
        }
        checked={isOn() && !room().tableScreen}
        disabled={room().tableScreen}
        onChange={toggle}
      />
    </Show>
  );
}

/** Whoever is host as a game begins reads it to the end, though in Classic the host's role passes on at death. */
export function PhoneVoice(): JSX.Element {
  const match = useMatch();
  const { room, game } = match;
  const id = createMemo(() => idOf(match));
  createEffect(on(id, () => voiced() !== null && isHost(match) && choose(id())));
  const reads = (): boolean => room().settings.talk === "aloud" && !room().tableScreen && voiced() === id();
  return (
    <Show when={reads() && game()?.mode} keyed>
      {(mode) => (
        <Suspense>
          <Dynamic component={gameOf(mode).Narrator} />
        </Suspense>
      )}
    </Show>
  );
}
