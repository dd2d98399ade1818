import { createSignal, For, type JSX, Show } from "solid-js";
import type { Settings } from "../../../../../shared/settings.ts";
import { readName } from "../../../../../shared/text.ts";
import { Portrait } from "../../../art/Portrait.tsx";
import { useMatch } from "../../../connection/match.ts";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { Field } from "../../../kit/Field.tsx";
import { IconButton } from "../../../kit/IconButton.tsx";
import { nameOf } from "../../../village/people.ts";
import type { OptionsProps } from "../../parts.ts";
import { Option } from "./Option.tsx";
import styles from "./Options.module.css";

const MODERATORS: { value: Settings["moderator"]; label: string }[] = [
  { value: "app", label: "The app" },
  { value: "volunteer", label: "Volunteer" },
  { value: "dealt", label: "Dealt" },
];

/** Who runs the game, and the players that a person who does can act for. */
export function Moderator(props: OptionsProps): JSX.Element {
  const { room, send } = useMatch();
  const [adding, setAdding] = createSignal(false);
  const isMe = (): boolean => room().moderator === room().you;
  const phoneless = (): number[] => room().people.flatMap((person) => (person.phoneless ? [person.id] : []));

  function note(): string {
    if (props.settings.moderator === "app") return "The app calls the night, and everyone plays.";
    if (props.settings.moderator === "dealt") return "One of you is dealt the moderator card, and takes no seat.";
    if (room().moderator === null) return "Nobody has volunteered yet. A moderator takes no seat.";
    return `${isMe() ? "You" : nameOf(room(), room().moderator)} will read the script and see every card.`;
  }

  return (
    <>
      <Option
        label="Moderator"
        options={MODERATORS}
        value={props.settings.moderator}
        note={note()}
        disabled={props.disabled}
        onChange={(moderator) => props.change({ moderator })}
      />
      <Show when={props.settings.moderator === "volunteer" && room().can.includes("volunteer")}>
        <Button tone="parchment" small onClick={() => send({ type: "volunteer", willing: !isMe() })}>
          {isMe() ? "Step down as moderator" : "I will moderate"}
        </Button>
      </Show>
      <Show when={phoneless().length > 0}>
        <ul class={styles.rows} aria-label="Players without a phone">
          <For each={phoneless()}>
            {(member) => (
              <li class={styles.row}>
                <Portrait index={room().people.find(({ id }) => id === member)?.portrait ?? 0} />
                <bdi translate="no" class={styles.name}>
                  {nameOf(room(), member)}
                </bdi>
                <Show when={room().can.includes("remove")}>
                  <IconButton
                    icon="cross"
                    label={`Remove ${nameOf(room(), member)}`}
                    onClick={() => send({ type: "remove", member })}
                  />
                </Show>
              </li>
            )}
          </For>
        </ul>
        <Show when={props.settings.moderator === "app"}>
          <p role="alert" class={styles.refusal}>
            Players without a phone need a person as moderator.
          </p>
        </Show>
      </Show>
      <Show when={props.settings.moderator !== "app" && room().can.includes("addPhoneless")}>
        <Button tone="quiet" small icon="plus" onClick={() => setAdding(true)}>
          Add player without a phone
        </Button>
        <Show when={adding()}>
          <AskName onClose={() => setAdding(false)} />
        </Show>
      </Show>
    </>
  );
}

/** It stays open after each name, since a table without phones has many. */
function AskName(props: { onClose(): void }): JSX.Element {
  const { send } = useMatch();
  const [name, setName] = createSignal("");
  const [error, setError] = createSignal<string>();
  const [added, setAdded] = createSignal<string>();

  async function add(): Promise<void> {
    const read = readName(name());
    if (typeof read !== "string") return void setError(read.message);
    setName("");
    const refusal = await send({ type: "addPhoneless", name: read });
    setError(refusal?.message);
    setAdded(refusal ? undefined : read);
  }

  return (
    <Dialog
      open
      title="A player without a phone"
      onClose={props.onClose}
      actions={
        <>
          <Button tone="parchment" onClick={props.onClose}>
            Done
          </Button>
          <Button onClick={add}>Add</Button>
        </>
      }
    >
      <Field
        label="Name"
        hint="The moderator shows them their card, and enters their moves."
        dir="auto"
        autofocus
        value={name()}
        error={error()}
        onValue={setName}
        onEnter={add}
      />
      <p role="status" class={styles.added}>
        <Show when={added()}>
          <bdi translate="no">{added()}</bdi> has a seat. Anyone else?
        </Show>
      </p>
    </Dialog>
  );
}
