import type { JSX } from "solid-js";
import type { SpeechContext } from "../../../../../shared/claims/facts.ts";
import { rolesIn } from "../../../../../shared/classic/deck.ts";
import type { Audience } from "../../../../../shared/minutes.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { t } from "../../../language/words.ts";
import { Composer } from "../../../village/Composer.tsx";
import { useSeats } from "../../../village/seats.ts";
import { useGame } from "../game.ts";
import { claimsFor } from "./quick-claim.ts";

const placeholders = (): Record<Audience, string> => ({
  all: t("What do you tell the village?"),
  pack: t("Only the pack hears this"),
  dead: t("Only the dead hear this"),
});

interface SpeakingProps {
  seat: Seat;
  /** Remount when it changes: each channel has a draft of its own. */
  to: Audience;
  tools?: JSX.Element;
  onChipsToggle?(open: boolean): void;
}

export function Speaking(props: SpeakingProps): JSX.Element {
  const game = useGame();
  const seats = useSeats();
  const context = (): SpeechContext => ({
    names: seats.names(),
    speaker: props.seat,
    roles: rolesIn(game.view().deck),
    game: "classic",
  });
  const isPublic = props.to === "all";
  return (
    <Composer
      draftKey={`draft-${props.to}-${props.seat}`}
      audience={props.to}
      context={context()}
      quickClaim={isPublic ? () => claimsFor(game.view(), context()) : undefined}
      open
      placeholder={isPublic && game.isAloud() ? t("A claim for the AI villagers") : placeholders()[props.to]}
      verb={isPublic ? t("Speak") : t("Whisper [verb]")}
      onSpeak={(said) => game.act({ type: "speak", to: props.to, ...said }, props.seat)}
      onChipsToggle={props.onChipsToggle}
      tools={props.tools}
    />
  );
}
