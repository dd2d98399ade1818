import { createMemo, createSignal, type JSX, Show } from "solid-js";
import type { MemberId, Person } from "../../../../../shared/views.ts";
import { Portrait } from "../../../art/Portrait.tsx";
import { useMatch } from "../../../connection/match.ts";
import { Button } from "../../../kit/Button.tsx";
import { Tag } from "../../../kit/Tag.tsx";
import { t } from "../../../language/words.ts";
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
      phoneless ? t("No phone") : isAway(room(), props.id) ? t("Disconnected") : t("Here [a person is connected]"),
      room().moderator === props.id ? t("Moderator") : seat() >= 0 ? t("Seat {number}", { number: seat() + 1 }) : "",
      room().seats[seat()]?.playedBy === "villager" && t("AI is playing"),
      games > 0 && t("Won {wins} of {games}", { wins, games }),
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
                <Tag tone="lantern">{t("You")}</Tag>
              </Show>
              <Show when={props.id === room().host}>
                <Tag icon="crown">{t("Host")}</Tag>
              </Show>
            </p>
            <p class={styles.standing}>{standing(shown())}</p>
          </div>
          <Show when={canRemove()}>
            <Button
              small
              tone="link"
              aria-label={
                removing()
                  ? t("Keep {name} [in the match]", { name: name() })
                  : t("Remove {name} [from the match]", { name: name() })
              }
              onClick={() => setRemoving(!removing())}
            >
              {removing() ? t("Keep [a person in the match]") : t("Remove [a person from the match]")}
            </Button>
            <Show when={removing()}>
              <Button
                small
                tone="danger"
                class={styles.wide}
                onClick={() => send({ type: "remove", member: props.id })}
              >
                {t("Remove from the match")}
              </Button>
            </Show>
          </Show>
          <Show when={canHandOver()}>
            <Button small tone="quiet" class={styles.wide} onClick={() => send({ type: "handOver", seat: seat() })}>
              {t("Hand seat {number} to an AI villager", { number: seat() + 1 })}
            </Button>
          </Show>
        </li>
      )}
    </Show>
  );
}
