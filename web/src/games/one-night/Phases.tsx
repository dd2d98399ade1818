import { createMemo, type JSX } from "solid-js";
import { nightSteps } from "../../../../shared/one-night/steps.ts";
import { PhaseBar, type Step } from "../../village/PhaseBar.tsx";
import { useGame } from "./game.ts";
import { stepName } from "./roles.ts";

const BY_DAY: Step[] = [
  { label: "Discussion", icon: "sun" },
  { label: "Vote", icon: "hammer" },
];

export function Phases(): JSX.Element {
  const game = useGame();
  const called = createMemo(() => nightSteps(game.view().deck, game.view().night).map(({ name }) => name));
  /** Before the first call, and for those who may not see the calls, the whole night is one step. */
  const night = (): Step[] => {
    if (game.phase("cards")) return [{ label: "Dusk", icon: "moon" }];
    if (game.phase("night")?.step === null) return [{ label: "Night", icon: "moon" }];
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
    return day && `Round ${day.round}`;
  };
  return <PhaseBar steps={[...night(), ...BY_DAY]} current={current()} detail={round()} />;
}
