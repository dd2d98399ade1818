import { type ComponentProps, type JSX, Show } from "solid-js";
import type { RoomView } from "../../../shared/views.ts";
import { useMatch } from "../connection/match.ts";
import { navigate } from "../kit/address.ts";
import { Button } from "../kit/Button.tsx";
import { t } from "../language/words.ts";

function isAlone({ you, people, seats }: RoomView): boolean {
  const members = [...people.map(({ id }) => id), ...seats.map(({ member }) => member ?? you)];
  return you !== null && members.every((member) => member === you);
}

/** Alone it leads back to setup, and in a group back to the same lobby. */
export function PlayAgain(props: Pick<ComponentProps<typeof Button>, "class" | "tone" | "small">): JSX.Element {
  const { room, send } = useMatch();
  return (
    <Show when={isAlone(room()) || room().can.includes("playAgain")}>
      <Button {...props} onClick={() => (isAlone(room()) ? navigate("/") : send({ type: "playAgain" }))}>
        {t("Play again")}
      </Button>
    </Show>
  );
}

/** The ways on from a result. Alone, Deal again starts another game with the same settings. */
export function NextGame(): JSX.Element {
  const { room, send, waiting } = useMatch();
  const canDeal = (): boolean => isAlone(room()) && room().can.includes("start");
  const isDealing = (): boolean => waiting().some(({ type }) => type === "start");
  return (
    <>
      <PlayAgain tone={canDeal() ? "quiet" : "lantern"} />
      <Show when={canDeal()}>
        <Button aria-disabled={isDealing()} onClick={() => isDealing() || send({ type: "start" })}>
          {t("Deal again")}
        </Button>
      </Show>
    </>
  );
}
