import type { SettingsChange } from "../../shared/commands.ts";
import { PLAYERS } from "../../shared/modes.ts";
import { faultOf } from "../../shared/one-night/deck.ts";
import { type Refusal, refuse } from "../../shared/refusals.ts";
import { fixedPlayers, type Settings } from "../../shared/settings.ts";

/** A number of seats that was left over from another game is dropped; one that was asked for is refused. */
export function changeSettings(settings: Settings, change: SettingsChange): Settings | Refusal {
  const changed = { ...settings, ...change };
  const { deck } = changed["custom-night"];
  const fault = "cards" in deck && faultOf(deck.cards);
  if (fault) return refuse(fault);

  const { min, max } = PLAYERS[changed.mode];
  const { players } = changed;
  const inRange = players === null || (players >= min && players <= max);
  if (players === null || (inRange && players === fixedPlayers(changed))) return changed;
  if (change.players === undefined) return { ...changed, players: null };
  return refuse(inRange ? "deck-size" : "bad-player-count");
}
