import type { JSX } from "solid-js";
import { IconButton } from "../../kit/IconButton.tsx";
import { t } from "../../language/words.ts";
import { soundOn, toggleSound } from "../../sound/sound.ts";

export function SoundButton(): JSX.Element {
  return (
    <IconButton icon={soundOn() ? "sound" : "mute"} label={t("Sound")} aria-pressed={soundOn()} onClick={toggleSound} />
  );
}
