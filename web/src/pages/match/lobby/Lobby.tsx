import { createMemo, type JSX, Suspense } from "solid-js";
import { Dynamic } from "solid-js/web";
import type { SettingsChange } from "../../../../../shared/commands.ts";
import { PLAYERS } from "../../../../../shared/modes.ts";
import { CUSTOM_NIGHT_DEFAULTS } from "../../../../../shared/one-night/options.ts";
import { fixedPlayers, type Settings } from "../../../../../shared/settings.ts";
import { Scenery } from "../../../art/Scenery.tsx";
import { useMatch } from "../../../connection/match.ts";
import { gameOf } from "../../../games/games.ts";
import type { OptionsProps } from "../../../games/parts.ts";
import { Board } from "../../../kit/Board.tsx";
import { Scroll } from "../../../kit/Scroll.tsx";
import { Segmented } from "../../../kit/Segmented.tsx";
import { t } from "../../../language/words.ts";
import { takeFocus } from "../../../village/focus.ts";
import { Header } from "../../../village/header/Header.tsx";
import { Invitation } from "../../../village/Invitation.tsx";
import { GameChoices } from "../../parts/GameChoices.tsx";
import { playersHere } from "../../parts/head-count.ts";
import { LobbyHouses } from "../../parts/LobbyHouses.tsx";
import { keepChoices, lastChoices } from "../../parts/last-choices.ts";
import { LobbyModelChoice } from "../../parts/ModelChoice.tsx";
import { VoiceSwitch } from "../PhoneVoice.tsx";
import { Crowd } from "./Crowd.tsx";
import styles from "./Lobby.module.css";
import { StartDock } from "./StartDock.tsx";

const talkOptions = (): { value: Settings["talk"]; label: string }[] => [
  { value: "typed", label: t("Typed [how people talk]") },
  { value: "aloud", label: t("Aloud [how people talk]") },
];

export function Lobby(): JSX.Element {
  let board: HTMLElement | undefined;

  function showSettings(): void {
    board?.focus({ preventScroll: true });
    board?.scrollIntoView();
  }

  return (
    <div class={styles.page}>
      <Scenery time="night" class={styles.scenery} />
      <Header solid />
      <main class={styles.main}>
        <div class={styles.village}>
          <div class={styles.green}>
            <Scroll class={styles.invitation}>
              <h1 ref={takeFocus} tabindex="-1" class={styles.title}>
                {t("Call the neighbors")}
              </h1>
              <Invitation />
            </Scroll>
            <Crowd />
            <LobbyHouses />
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: for all but the host it holds no control, and must still scroll by keyboard */}
          <section ref={board} tabindex="0" aria-label={t("Match settings")} class={styles.settings}>
            <HostSettings />
          </section>
        </div>
        <StartDock onSettings={showSettings} />
      </main>
    </div>
  );
}

function HostSettings(): JSX.Element {
  const { room, send, waiting } = useMatch();

  // The host's changes show at once, and fall back by themselves if they are refused.
  const settings = createMemo<Settings>(() => {
    const changes = waiting().flatMap((command) => (command.type === "configure" ? [command.settings] : []));
    return Object.assign({}, room().settings, ...changes);
  });

  const options: OptionsProps = {
    get settings() {
      return settings();
    },
    get players() {
      const { min, max } = PLAYERS[settings().mode];
      return Math.min(max, Math.max(min, fixedPlayers(settings()) ?? room().players));
    },
    get people() {
      return Math.min(playersHere(room()), room().players);
    },
    get disabled() {
      return !room().can.includes("configure");
    },
    change(changed: SettingsChange) {
      const deck = changed["custom-night"]?.deck;
      if (deck) keepChoices({ "custom-night": { ...CUSTOM_NIGHT_DEFAULTS, ...lastChoices()["custom-night"], deck } });
      send({ type: "configure", settings: changed });
    },
  };

  /** People who talk aloud take no turns, so Standard Night's discussion follows. The host can still change it. */
  function changeTalk(talk: Settings["talk"]): void {
    const discussion = talk === "aloud" ? "open" : "two-rounds";
    options.change({ talk, "one-night": { ...settings()["one-night"], discussion } });
  }

  return (
    <Board class={styles.board}>
      <h2 class={styles.title}>{options.disabled ? t("The host’s settings") : t("Settings")}</h2>
      <GameChoices {...options} />
      <LobbyModelChoice {...options} />
      <Segmented
        label={t("Talk [noun: typed or aloud]")}
        showLabel
        options={talkOptions()}
        value={settings().talk}
        disabled={options.disabled}
        onChange={changeTalk}
      />
      <p class={styles.note}>
        {settings().talk === "aloud"
          ? t("In one room or on a call: people speak for themselves.")
          : t("Everyone types, so you can play from anywhere.")}
      </p>
      <VoiceSwitch />
      <Suspense>
        <Dynamic component={gameOf(settings().mode).Options} {...options} />
      </Suspense>
    </Board>
  );
}
