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
    if (view?.mode !== "one-night") return undefined;
    const phase = view.phase.kind === "night" && hidesSteps(room()) ? { ...view.phase, step: null } : view.phase;
    return scriptOf({ ...view, phase }, seats);
  }

  return <Show when={script()}>{(current) => <Narration script={current()} />}</Show>;
}
