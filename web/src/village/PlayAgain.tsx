import { useNavigate } from "@solidjs/router";
import { type ComponentProps, type JSX, Show } from "solid-js";
import { useMatch } from "../connection/match.ts";
import { Button } from "../kit/Button.tsx";

/** Alone it leads back to setup, and in a group back to the same lobby. */
export function PlayAgain(props: Pick<ComponentProps<typeof Button>, "class" | "tone" | "small">): JSX.Element {
  const { room, send } = useMatch();
  const navigate = useNavigate();

  function alone(): boolean {
    const { you, people, seats } = room();
    const members = [...people.map(({ id }) => id), ...seats.map(({ member }) => member ?? you)];
    return you !== null && members.every((member) => member === you);
  }

  return (
    <Show when={alone() || room().can.includes("playAgain")}>
      <Button {...props} onClick={() => (alone() ? navigate("/") : send({ type: "playAgain" }))}>
        Play again
      </Button>
    </Show>
  );
}
