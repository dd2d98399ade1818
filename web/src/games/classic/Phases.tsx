import { createMemo, type JSX } from "solid-js";
import { isSameCard } from "../../../../shared/classic/deck.ts";
import type { NightStep } from "../../../../shared/classic/view.ts";
import { fits } from "../../../../shared/text.ts";
import { useMatch } from "../../connection/match.ts";
import { roleName, t } from "../../language/words.ts";
import { PhaseBar, type Step } from "../../village/PhaseBar.tsx";
import { callsOf, stepName } from "./cards.ts";
import { useGame } from "./game.ts";

const LONGEST_LABEL = 10;

const asStep = (step: NightStep): Step =>
  step.role === "write-in" || step.role === "dusk"
    ? {
        label:
          step.role === "dusk" || fits(stepName(step), LONGEST_LABEL)
            ? stepName(step)
            : t("Write-in [a card that the players write themselves]"),
        icon: "rename",
      }
    : { label: stepName(step), card: step.role };

/** One night and the day after it. A covered desk does not tell when the bell will ring. */
export function Phases(props: { covered?: boolean }): JSX.Element {
  const { room } = useMatch();
  const game = useGame();
  const calls = createMemo(() => callsOf(game.view(), room().moderator !== null));

  const steps = (): Step[] => {
    const day = Math.max(1, game.view().day);
    const last: Step = game.phase("shot")
      ? { label: roleName("hunter"), card: "hunter" }
      : { label: t("Day {day}", { day }), icon: "hammer" };
    const first: Step = { label: game.phase("cards") ? t("Cards") : t("Night {day}", { day }), icon: "moon" };
    return [first, ...calls().map(asStep), { label: t("Dawn"), icon: "sun" }, last];
  };

  function current(): number {
    const { phase } = game.view();
    if (phase.kind === "cards") return 0;
    if (phase.kind !== "night") return calls().length + (phase.kind === "dawn" ? 1 : 2);
    return calls().findIndex((call) => phase.step && isSameCard(call, phase.step)) + 1;
  }

  const alive = (): string | undefined =>
    game.phase("day") && t("{count, plural, other {# alive}}", { count: game.view().living.length });
  // Nobody has anything to do at dusk or dawn, so a red countdown would be a false alarm.
  const isTwilight = (): boolean => !!game.phase("dawn") || game.phase("night")?.step?.role === "dusk";
  return <PhaseBar steps={steps()} current={current()} detail={alive()} hideTime={props.covered || isTwilight()} />;
}
