import { type JSX, Show } from "solid-js";
import { type Purse, priceOf, type Shortfall, shortfallOf } from "../../../../shared/drops.ts";
import { createPurse } from "../../connection/purse.ts";
import type { OptionsProps } from "../../games/parts.ts";
import { Switch } from "../../kit/Switch.tsx";
import { paragraph, t } from "../../language/words.ts";

/** The switch for livelier villagers, on a site that has a model. Whoever can throw it is the one who pays. */
export function ModelChoice(props: OptionsProps & { purse: Purse | null }): JSX.Element {
  function hint(purse: Purse): string {
    if (props.disabled) return t("If on, names and public statements go to it. The host’s drops pay.");
    const price = priceOf(props.settings.mode, props.players);
    const shortfall = shortfallOf(purse, price);
    const { drops } = purse;
    if (!shortfall)
      return t(
        "Livelier talk for {price} of your {drops, plural, one {# drop} other {# drops}} today. Your words go to it.",
        { price, drops },
      );
    const reasons: Record<Shortfall, string> = {
      "no-model": t("This site has no language model."),
      resting: t("The language model is not answering."),
      "no-drops": t("Needs {price, plural, one {# drop} other {# drops}}, and you have {drops}.", { price, drops }),
      "site-spent": t("The site has used up today’s drops."),
    };
    return paragraph(reasons[shortfall], t("Built-in villagers play."));
  }

  return (
    <Show when={props.purse}>
      {(purse) => (
        <Switch
          label={t("Language model")}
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
