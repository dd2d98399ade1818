import { createSignal, For, type JSX } from "solid-js";
import * as v from "valibot";
import { Button } from "../kit/Button.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { IconButton } from "../kit/IconButton.tsx";
import { read, write } from "../kit/storage.ts";
import { toast } from "../kit/Toast.tsx";
import { language, loadLanguage } from "./current.ts";
import { bestLanguage, isLanguage, LANGUAGES, type Language } from "./languages.ts";
import { t } from "./words.ts";

/** index.html reads this too, to fetch the words while the script is still on its way. */
const KEY = "language";

export const readersLanguage = (): Language => bestLanguage([read(KEY, v.string()) ?? "", ...navigator.languages]);

// Outside any screen, so that the dialog stays open while the game moves on beneath it.
const [isChoosing, setChoosing] = createSignal(false);

export function LanguageButton(props: { class?: string }): JSX.Element {
  return <IconButton icon="globe" label={t("Language")} class={props.class} onClick={() => setChoosing(true)} />;
}

async function choose(chosen: Language): Promise<void> {
  write(KEY, chosen);
  try {
    await loadLanguage(chosen);
    setChoosing(false);
  } catch {
    toast(t("That language could not be fetched. Check your connection and reload: your seat is safe."));
  }
}

export function LanguageDialog(): JSX.Element {
  return (
    <Dialog open={isChoosing()} title={t("Language")} onClose={() => setChoosing(false)}>
      <For each={Object.keys(LANGUAGES).filter(isLanguage)}>
        {(tag) => (
          <Button
            lang={tag}
            translate="no"
            tone={tag === language() ? "lantern" : "quiet"}
            aria-pressed={tag === language()}
            onClick={() => choose(tag)}
          >
            {LANGUAGES[tag]}
          </Button>
        )}
      </For>
    </Dialog>
  );
}
