import { For, type JSX, Show } from "solid-js";
import type { SettingsChange } from "../../../../../shared/commands.ts";
import { MODE_NAMES, MODES, type Mode, PLAYERS } from "../../../../../shared/modes.ts";
import { useMatch } from "../../../connection/match.ts";
import { Button } from "../../../kit/Button.tsx";
import { playersHere } from "../../parts/head-count.ts";
import styles from "./Crowd.module.css";

const TWO_VILLAGES_FROM = 16;

/** What to do when there are more people than seats, or than one table can hear. */
export function Crowd(): JSX.Element {
  const { room, send } = useMatch();
  const here = (): number => playersHere(room());
  const most = (): number => PLAYERS[room().settings.mode].max;
  const tooMany = (): boolean => here() > room().players;
  const roomier = (): Mode[] => MODES.filter((mode) => here() > most() && PLAYERS[mode].max > most());
  const configure = (settings: SettingsChange): void => void send({ type: "configure", settings });

  function advice(): string {
    if (!tooMany()) return "With this many, two villages play better than one.";
    if (room().settings.takeTurns) return "You are taking turns: those who watch this game play the next.";
    const choice = room().can.includes("configure") ? "How shall everyone play?" : "The host will choose what to do.";
    return room().people.length >= TWO_VILLAGES_FROM ? `Two villages would play best. ${choice}` : choice;
  }

  return (
    <Show when={tooMany() || room().people.length >= TWO_VILLAGES_FROM}>
      <div class={`on-parchment ${styles.crowd}`}>
        <p role="status">
          <b>
            {here()} people, {room().players} seats.
          </b>{" "}
          {advice()}
        </p>
        <div class={styles.choices}>
          <Show when={tooMany() && room().can.includes("configure")}>
            <Show when={room().players < most()}>
              <Button small tone="quiet" onClick={() => configure({ players: null })}>
                Add seats
              </Button>
            </Show>
            <For each={roomier()}>
              {(mode) => (
                <Button small tone="quiet" onClick={() => configure({ mode, players: null })}>
                  Switch to {MODE_NAMES[mode]}
                </Button>
              )}
            </For>
          </Show>
          <Show when={room().can.includes("split")}>
            <Button small tone="quiet" onClick={() => send({ type: "split" })}>
              Split the village
            </Button>
          </Show>
          <Show when={tooMany() && room().can.includes("configure")}>
            <Button
              small
              tone="quiet"
              icon={room().settings.takeTurns ? "check" : undefined}
              aria-pressed={room().settings.takeTurns}
              onClick={() => configure({ takeTurns: !room().settings.takeTurns })}
            >
              Take turns
            </Button>
          </Show>
        </div>
      </div>
    </Show>
  );
}
