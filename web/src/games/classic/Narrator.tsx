import { type JSX, Show } from "solid-js";
import { useMatch } from "../../connection/match.ts";
import { Captions } from "../../village/narrator/Captions.tsx";
import type { Script } from "../../village/narrator/script.ts";
import { useSeats } from "../../village/seats.ts";
import { scriptOf } from "./script.ts";

export default function Narrator(): JSX.Element {
  const { game, room } = useMatch();
  const seats = useSeats();
  const script = (): Script | undefined => {
    const view = game();
    return view?.mode === "classic" ? scriptOf(view, seats.isolated, room().moderator !== null) : undefined;
  };
  return <Show when={script()}>{(current) => <Captions script={current()} />}</Show>;
}
