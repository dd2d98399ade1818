import { For, type JSX, Show } from "solid-js";
import type { SettingsChange } from "../../../../../shared/commands.ts";
import { MODES, type Mode, PLAYERS } from "../../../../../shared/modes.ts";
import { CUSTOM_NIGHT_DEFAULTS } from "../../../../../shared/one-night/options.ts";
import { fixedPlayers } from "../../../../../shared/settings.ts";
import { useMatch } from "../../../connection/match.ts";
import { Button } from "../../../kit/Button.tsx";
import { AskingButton } from "../../../kit/Question.tsx";
import { paragraph, t } from "../../../language/words.ts";
import { modeName } from "../../../village/mode-name.ts";
import { playersHere } from "../../parts/head-count.ts";
import styles from "./Crowd.module.css";

const TWO_VILLAGES_FROM = 16;

/** What to do when there are more people than seats or than one table can hear, or too few to fill the game. */
export function Crowd(): JSX.Element {
  const { room, send } = useMatch();
  const here = (): number => playersHere(room());
  const range = (): { min: number; max: number } => PLAYERS[room().settings.mode];
  const tooMany = (): boolean => here() > room().players;
  const isFew = (): boolean =>
    room().settings.mode !== "custom-night" &&
    here() >= PLAYERS["custom-night"].min &&
    here() < PLAYERS["one-night"].min;
  const isHost = (): boolean => room().can.includes("configure");
  const configure = (settings: SettingsChange): void => void send({ type: "configure", settings });

  /** The games that seat everyone where this one cannot. Classic is offered even if it cannot either. */
  function betterGames(): Mode[] {
    if (isFew()) return ["custom-night"];
    const wanted = Math.min(here(), PLAYERS.classic.max);
    return MODES.filter((mode) => wanted > range().max && wanted <= PLAYERS[mode].max);
  }

  /** Lets the seats follow the head count, which a hand-picked deck would not. */
  function seatEveryone(mode: Mode): void {
    const options = room().settings["custom-night"];
    const seats = fixedPlayers({ ...room().settings, mode, players: null });
    const preset = { "custom-night": { ...options, deck: CUSTOM_NIGHT_DEFAULTS.deck } };
    configure({ mode, players: null, ...(seats !== null && seats !== here() && preset) });
  }

  function advice(): string {
    if (isFew()) return t("For this many, Custom Night needs no AI villagers.");
    if (!tooMany()) return t("With this many, two villages play better than one.");
    if (room().settings.takeTurns) return t("You are taking turns: those who watch this game play the next.");
    const choice = isHost() ? t("How shall everyone play?") : t("The host will choose what to do.");
    return paragraph(room().people.length >= TWO_VILLAGES_FROM && t("Two villages would play best."), choice);
  }

  return (
    <Show when={isFew() || tooMany() || room().people.length >= TWO_VILLAGES_FROM}>
      <div class={`on-parchment ${styles.crowd}`}>
        <p role="status">
          <b>
            {t("{people} people, {seats} seats. [three or more of each]", { people: here(), seats: room().players })}
          </b>{" "}
          {advice()}
        </p>
        <div class={styles.choices}>
          <Show when={isHost()}>
            <For each={betterGames()}>
              {(mode) => (
                <Button small tone="quiet" onClick={() => seatEveryone(mode)}>
                  {t("Switch to {game}", { game: modeName(mode) })}
                </Button>
              )}
            </For>
            <Show when={tooMany() && room().players < range().max}>
              <Button small tone="quiet" onClick={() => seatEveryone(room().settings.mode)}>
                {t("Add seats")}
              </Button>
            </Show>
          </Show>
          <Show when={room().can.includes("split")}>
            <AskingButton
              small
              tone="quiet"
              label={t("Split the village")}
              warning={t("Half of the people, drawn by lot, move to a new match.")}
              onPress={() => send({ type: "split" })}
            />
          </Show>
          <Show when={tooMany() && isHost()}>
            <Button
              small
              tone="quiet"
              icon={room().settings.takeTurns ? "check" : undefined}
              aria-pressed={room().settings.takeTurns}
              onClick={() => configure({ takeTurns: !room().settings.takeTurns })}
            >
              {t("Take turns")}
            </Button>
          </Show>
        </div>
      </div>
    </Show>
  );
}
