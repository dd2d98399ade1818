import { type JSX, Show } from "solid-js";
import { useMatch } from "../../connection/match.ts";
import { Captions } from "../../village/narrator/Captions.tsx";
import type { Script } from "../../village/narrator/script.ts";
import { useSeats } from "../../village/seats.ts";
import { scriptOf } from "./script.ts";

export default function Narrator(): JSX.Element {
  const { game } = useMatch();
  const seats = useSeats();
  const script = (): Script | false => {
    const view = game();
    return view?.mode === "one-night" && scriptOf(view, seats);
  };
  return <Show when={script()}>{(current) => <Captions script={current()} />}</Show>;
}
