import { createSignal, For, type JSX, Show } from "solid-js";
import type { Refusal } from "../../../../../shared/refusals.ts";
import type { Settings } from "../../../../../shared/settings.ts";
import { readName } from "../../../../../shared/text.ts";
import { Portrait } from "../../../art/Portrait.tsx";
import { useMatch } from "../../../connection/match.ts";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { Field } from "../../../kit/Field.tsx";
import { IconButton } from "../../../kit/IconButton.tsx";
import { explain, rich, t } from "../../../language/words.ts";
import { nameOf } from "../../../village/people.ts";
import type { OptionsProps } from "../../parts.ts";
import { Option } from "./Option.tsx";
import styles from "./Options.module.css";

const moderators = (): { value: Settings["moderator"]; label: string }[] => [
  { value: "app", label: t("The app") },
  { value: "volunteer", label: t("Volunteer [noun: who moderates]") },
  { value: "dealt", label: t("Dealt [the moderator is chosen by a dealt card]") },
];

/** Who runs the game, and the players that a person who does can act for. */
export function Moderator(props: OptionsProps): JSX.Element {
  const { room, send } = useMatch();
  const [adding, setAdding] = createSignal(false);
  const isMe = (): boolean => room().moderator === room().you;
  const phoneless = (): number[] => room().people.flatMap((person) => (person.phoneless ? [person.id] : []));

  function note(): string {
    if (props.settings.moderator === "app") return t("The app calls the night, and everyone plays.");
    if (props.settings.moderator === "dealt") return t("One of you is dealt the moderator card, and takes no seat.");
    if (room().moderator === null) return t("Nobody has volunteered yet. A moderator takes no seat.");
    return isMe()
      ? t("You will read the script and see every card.")
      : t("{name} will read the script and see every card.", { name: nameOf(room(), room().moderator) });
  }

  return (
    <>
      <Option
        label={t("Moderator")}
        options={moderators()}
        value={props.settings.moderator}
        note={note()}
        disabled={props.disabled}
        onChange={(moderator) => props.change({ moderator })}
      />
      <Show when={props.settings.moderator === "volunteer" && room().can.includes("volunteer")}>
        <Button tone="parchment" small onClick={() => send({ type: "volunteer", willing: !isMe() })}>
          {isMe() ? t("Step down as moderator") : t("I will moderate")}
        </Button>
      </Show>
      <Show when={phoneless().length > 0}>
        <ul class={styles.rows} aria-label={t("Players without a phone")}>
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
                    label={t("Remove {name}", { name: nameOf(room(), member) })}
                    onClick={() => send({ type: "remove", member })}
                  />
                </Show>
              </li>
            )}
          </For>
        </ul>
        <Show when={props.settings.moderator === "app"}>
          <p role="alert" class={styles.refusal}>
            {t("Players without a phone need a person as moderator.")}
          </p>
        </Show>
      </Show>
      <Show when={props.settings.moderator !== "app" && room().can.includes("addPhoneless")}>
        <Button tone="quiet" small icon="plus" onClick={() => setAdding(true)}>
          {t("Add player without a phone")}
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
  const [refused, setRefused] = createSignal<Refusal | null>();
  const [added, setAdded] = createSignal<string>();
  const error = (): string | undefined => {
    const refusal = refused();
    return refusal ? explain(refusal) : undefined;
  };

  async function add(): Promise<void> {
    const read = readName(name());
    if (typeof read !== "string") return void setRefused(read);
    setName("");
    const refusal = await send({ type: "addPhoneless", name: read });
    setRefused(refusal);
    setAdded(refusal ? undefined : read);
  }

  return (
    <Dialog
      open
      title={t("A player without a phone")}
      onClose={props.onClose}
      actions={
        <>
          <Button tone="parchment" onClick={props.onClose}>
            {t("Done")}
          </Button>
          <Button onClick={add}>{t("Add")}</Button>
        </>
      }
    >
      <Field
        label={t("Name")}
        hint={t("The moderator shows them their card, and enters their moves.")}
        dir="auto"
        autofocus
        value={name()}
        error={error()}
        onValue={setName}
        onEnter={add}
      />
      <p role="status" class={styles.added}>
        <Show when={added()}>
          {rich("{name} has a seat. Anyone else?", { name: <bdi translate="no">{added()}</bdi> })}
        </Show>
      </p>
    </Dialog>
  );
}
