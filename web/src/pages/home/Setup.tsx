import { createEffect, createSignal, type JSX, Match, onCleanup, Switch } from "solid-js";
import type { Profile, SettingsChange } from "../../../../shared/commands.ts";
import { PLAYERS } from "../../../../shared/modes.ts";
import { DEFAULT_SETTINGS, fixedPlayers, type Settings } from "../../../../shared/settings.ts";
import { Hamlet } from "../../art/Hamlet.tsx";
import { Scenery } from "../../art/Scenery.tsx";
import { Title } from "../../art/Title.tsx";
import { rememberedProfile, rememberProfile } from "../../connection/profile.ts";
import { prefetch } from "../../connection/reload.ts";
import { gameOf } from "../../games/games.ts";
import { Board } from "../../kit/Board.tsx";
import { IconButton } from "../../kit/IconButton.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { LanguageButton } from "../../language/LanguageChoice.tsx";
import { t } from "../../language/words.ts";
import { SoundButton } from "../../village/header/SoundButton.tsx";
import { Inside } from "../match/Visit.tsx";
import { keepChoices, lastChoices } from "../parts/last-choices.ts";
import { RenameDialog } from "../parts/RenameDialog.tsx";
import { RulesDialog } from "../parts/RulesDialog.tsx";
import { Join } from "./Join.tsx";
import { NewMatch } from "./NewMatch.tsx";
import { Resume } from "./Resume.tsx";
import styles from "./Setup.module.css";

type WayIn = "new" | "join" | "resume";

const waysIn = (): { value: WayIn; label: string }[] => [
  { value: "new", label: t("New match") },
  { value: "join", label: t("Join [verb: enter a match]") },
  { value: "resume", label: t("Resume [verb: go back to a match]") },
];

const USUAL_PLAYERS = 7;
/** Long enough for this screen's own pictures to have the line to themselves. */
const PREFETCH_AFTER_MS = 600;

export function Setup(): JSX.Element {
  const [wayIn, setWayIn] = createSignal<WayIn>("new");
  const [dialog, setDialog] = createSignal<"rules" | "rename">();
  const [settings, setSettings] = createSignal<Settings>({ ...DEFAULT_SETTINGS, ...lastChoices() });
  const players = (): number => fixedPlayers(settings()) ?? Math.max(USUAL_PLAYERS, PLAYERS[settings().mode].min);
  const close = (): void => setDialog();

  function change(changed: SettingsChange): void {
    setSettings({ ...settings(), ...changed });
    keepChoices(changed);
  }

  function rename(profile: Profile): void {
    rememberProfile(profile);
    close();
  }

  createEffect(() => {
    const { Screen, Rules } = gameOf(settings().mode);
    const timer = setTimeout(() => prefetch(Inside, Screen, Rules), PREFETCH_AFTER_MS);
    onCleanup(() => clearTimeout(timer));
  });

  return (
    <div class={styles.page}>
      <main class={styles.stage}>
        <Scenery time="night" variant="title" />
        <div class={styles.buttons}>
          <IconButton icon="rules" label={t("Rules")} onClick={() => setDialog("rules")} />
          <IconButton icon="rename" label={t("Rename")} onClick={() => setDialog("rename")} />
          <LanguageButton />
          <SoundButton />
        </div>
        <div class={styles.masthead}>
          <Title class={styles.title} />
          <p class={styles.tagline}>{gameOf(settings().mode).tagline()}</p>
        </div>
        <Hamlet class={styles.hamlet} />
        <div class={styles.posts}>
          <Board class={styles.board}>
            <Segmented class={styles.ways} label={t("Way in")} options={waysIn()} value={wayIn()} onChange={setWayIn} />
            <NewMatch
              settings={settings()}
              players={players()}
              people={null}
              disabled={false}
              change={change}
              hidden={wayIn() !== "new"}
            />
            <Switch>
              <Match when={wayIn() === "join"}>
                <Join />
              </Match>
              <Match when={wayIn() === "resume"}>
                <Resume />
              </Match>
            </Switch>
          </Board>
        </div>
      </main>
      <Switch>
        <Match when={dialog() === "rules"}>
          <RulesDialog settings={settings()} players={players()} onClose={close} />
        </Match>
        <Match when={dialog() === "rename"}>
          <RenameDialog
            profile={rememberedProfile()}
            withStyle={gameOf(settings().mode).huntingStyles}
            onSave={rename}
            onClose={close}
          />
        </Match>
      </Switch>
    </div>
  );
}
