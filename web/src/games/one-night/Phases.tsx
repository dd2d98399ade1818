import { createMemo, type JSX } from "solid-js";
import { nightSteps } from "../../../../shared/one-night/steps.ts";
import { t } from "../../language/words.ts";
import { PhaseBar, type Step } from "../../village/PhaseBar.tsx";
import { useGame } from "./game.ts";
import { stepName } from "./roles.ts";

const byDay = (): Step[] => [
  { label: t("Discussion"), icon: "sun" },
  { label: t("Vote [noun: the phase]"), icon: "hammer" },
];

export function Phases(): JSX.Element {
  const game = useGame();
  const called = createMemo(() => nightSteps(game.view().deck, game.view().night).map(({ name }) => name));
  /** Before the first call, and for those who may not see the calls, the whole night is one step. */
  const night = (): Step[] => {
    if (game.phase("cards")) return [{ label: t("Dusk"), icon: "moon" }];
    if (game.phase("night")?.step === null) return [{ label: t("Night"), icon: "moon" }];
    return called().map((step) =>
      step === "everyone" ? { label: stepName(step), icon: "moon" } : { label: stepName(step), card: step },
    );
  };
  const current = (): number => {
    const { phase } = game.view();
    if (phase.kind === "cards") return 0;
    if (phase.kind === "night") return phase.step ? called().indexOf(phase.step) : 0;
    return called().length + (game.isDay() ? 0 : 1);
  };
  const round = (): string | undefined => {
    const day = game.phase("day");
    return day && t("Round {round}", { round: day.round });
  };
  return <PhaseBar steps={[...night(), ...byDay()]} current={current()} detail={round()} />;
}
