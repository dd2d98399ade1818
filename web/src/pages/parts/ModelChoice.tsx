import { type JSX, Show } from "solid-js";
import { type Purse, priceOf, shortfallOf } from "../../../../shared/drops.ts";
import { createPurse, SHORTFALLS } from "../../connection/purse.ts";
import type { OptionsProps } from "../../games/parts.ts";
import { Switch } from "../../kit/Switch.tsx";

/** The switch for livelier villagers, on a site that has a model. Whoever can throw it is the one who pays. */
export function ModelChoice(props: OptionsProps & { purse: Purse | null }): JSX.Element {
  function hint(purse: Purse): string {
    if (props.disabled) return "If on, names and public statements go to it. The host's drops pay.";
    const price = priceOf(props.settings.mode, props.players);
    const shortfall = shortfallOf(purse, price);
    if (shortfall === "no-drops") return `Needs ${price} drops, and you have ${purse.drops}. Built-in villagers play.`;
    if (shortfall) return `${SHORTFALLS[shortfall]}. Built-in villagers play.`;
    return `Livelier talk for ${price} of your ${purse.drops} drops today. Your words go to it.`;
  }

  return (
    <Show when={props.purse}>
      {(purse) => (
        <Switch
          label="Language model"
          hint={hint(purse())}
          checked={props.settings.model}
          disabled={props.disabled}
          onChange={(model) => props.change({ model })}
        />
      )}
    </Show>
  );
}

/** For the lobby, which has no other use for the balance. It is asked for anew after each game. */
export function LobbyModelChoice(props: OptionsProps): JSX.Element {
  const purse = createPurse();
  return <ModelChoice {...props} purse={purse()} />;
}
