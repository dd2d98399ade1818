import { type JSX, Show } from "solid-js";
import { useMatch } from "../../connection/match.ts";
import { hidesSteps, Narration } from "../../village/narrator/Narration.tsx";
import type { Script } from "../../village/narrator/script.ts";
import { useSeats } from "../../village/seats.ts";
import { scriptOf } from "./script.ts";

export default function Narrator(): JSX.Element {
  const { game, room } = useMatch();
  const seats = useSeats();

  function script(): Script | undefined {
    const view = game();
    if (view?.mode !== "classic") return undefined;
    const isHidden = hidesSteps(room()) && view.phase.kind === "night" && view.phase.step?.role !== "dusk";
    const phase = isHidden ? ({ kind: "night", step: null } as const) : view.phase;
    return scriptOf({ ...view, phase }, seats.isolated, room().moderator !== null);
  }

  return <Show when={script()}>{(current) => <Narration script={current()} />}</Show>;
}
