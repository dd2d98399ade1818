import type { JSX } from "solid-js";
import { at, type Seat } from "../../../../shared/seats.ts";
import { Portrait } from "../../art/Portrait.tsx";
import type { Mood } from "../../art/sheets.ts";
import { useCast } from "./cast.ts";

export function Face(props: { seat: Seat; mood?: Mood; class?: string }): JSX.Element {
  const { players } = useCast();
  return <Portrait index={at(players, props.seat).portrait} mood={props.mood} class={props.class} />;
}
