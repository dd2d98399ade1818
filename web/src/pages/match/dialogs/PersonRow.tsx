import { createMemo, createSignal, type JSX, Show } from "solid-js";
import type { MemberId, Person } from "../../../../../shared/views.ts";
import { Portrait } from "../../../art/Portrait.tsx";
import { useMatch } from "../../../connection/match.ts";
import { Button } from "../../../kit/Button.tsx";
import { Tag } from "../../../kit/Tag.tsx";
import { isAway, nameOf } from "../../../village/people.ts";
import styles from "./PersonRow.module.css";

export function PersonRow(props: { id: MemberId }): JSX.Element {
  const { room, now, send } = useMatch();
  const [removing, setRemoving] = createSignal(false);
  const person = createMemo(() => room().people.find(({ id }) => id === props.id));
  const seat = createMemo(() => room().seats.findIndex(({ member }) => member === props.id));
  const name = (): string => nameOf(room(), props.id);
  const canRemove = (): boolean => room().removable.includes(props.id);
  const canHandOver = (): boolean =>
    room().can.includes("handOver") && room().overdue.some((late) => late.seat === seat() && now() >= late.from);

  function standing({ phoneless, wins, games }: Person): string {
    const facts = [
      phoneless ? "No phone" : isAway(room(), props.id) ? "Disconnected" : "Here",
      room().moderator === props.id ? "Moderator" : seat() >= 0 ? `Seat ${seat() + 1}` : "",
      room().seats[seat()]?.playedBy === "villager" && "AI is playing",
      games > 0 && `Won ${wins} of ${games}`,
    ];
    return facts.filter(Boolean).join(" · ");
  }

  return (
    <Show when={person()}>
      {(shown) => (
        <li class={styles.row}>
          <Portrait index={shown().portrait} mood={isAway(room(), props.id) ? "asleep" : "awake"} class={styles.face} />
          <div class={styles.who}>
            <p class={styles.name}>
              <bdi translate="no">{name()}</bdi>
              <Show when={props.id === room().you}>
                <Tag tone="lantern">You</Tag>
              </Show>
              <Show when={props.id === room().host}>
                <Tag icon="crown">Host</Tag>
              </Show>
            </p>
            <p class={styles.standing}>{standing(shown())}</p>
          </div>
          <Show when={canRemove()}>
            <Button
              small
              tone="link"
              aria-label={removing() ? `Keep ${name()}` : `Remove ${name()}`}
              onClick={() => setRemoving(!removing())}
            >
              {removing() ? "Keep" : "Remove"}
            </Button>
            <Show when={removing()}>
              <Button
                small
                tone="danger"
                class={styles.wide}
                onClick={() => send({ type: "remove", member: props.id })}
              >
                Remove from the match
              </Button>
            </Show>
          </Show>
          <Show when={canHandOver()}>
            <Button small tone="quiet" class={styles.wide} onClick={() => send({ type: "handOver", seat: seat() })}>
              Hand seat {seat() + 1} to an AI villager
            </Button>
          </Show>
        </li>
      )}
    </Show>
  );
}
