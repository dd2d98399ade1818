import { useNavigate } from "@solidjs/router";
import { type JSX, onMount } from "solid-js";
import { MODE_NAMES } from "../../../../../shared/modes.ts";
import type { DoorView } from "../../../../../shared/views.ts";
import { HousePicture } from "../../../art/HousePicture.tsx";
import type { Connection } from "../../../connection/connection.ts";
import { rememberedProfile, rememberProfile } from "../../../connection/profile.ts";
import { pathOf } from "../../../connection/saved-match.ts";
import { Button } from "../../../kit/Button.tsx";
import { createNickname, NicknameField } from "../../parts/Nickname.tsx";
import styles from "./Welcome.module.css";

function describe({ mode, headCount, playing }: DoorView): string {
  const company = `${MODE_NAMES[mode]}, with ${headCount} ${headCount === 1 ? "person" : "people"} here.`;
  return playing ? `${company} A game is under way: you will watch it, and can play the next.` : company;
}

export function Welcome(props: { door: DoorView | null; connection: Connection; returning: boolean }): JSX.Element {
  const { send, waiting } = props.connection;
  const nickname = createNickname(rememberedProfile()?.name);
  let form: HTMLDivElement | undefined;
  // A phone's keyboard would cover the offer of a lost seat.
  onMount(() => !props.door?.claimable.length && form?.querySelector("input")?.focus());

  function join(): void {
    const name = nickname.submit();
    if (!name) return;
    const profile = { ...rememberedProfile(), name };
    rememberProfile(profile);
    send({ type: "join", profile });
  }

  return (
    <div ref={form} class={styles.welcome}>
      <div class={styles.greeting}>
        <HousePicture portrait={0} time="dawn" class={styles.house} />
        <div>
          <h2 class={styles.title}>{props.returning ? "This device is signed out" : "Come in, neighbor"}</h2>
          <p class={styles.facts}>{props.door ? describe(props.door) : "You are invited to a game of Werewolf."}</p>
        </div>
      </div>
      <NicknameField nickname={nickname} onEnter={join} />
      <Button aria-disabled={waiting().length > 0} onClick={join}>
        Join
      </Button>
      <UseAsTable connection={props.connection} />
    </div>
  );
}

export function UseAsTable(props: { connection: Connection }): JSX.Element {
  const { code, saved, send } = props.connection;
  const navigate = useNavigate();
  return (
    <Button
      tone="link"
      icon="screen"
      onClick={() => (saved.use === "table" ? send({ type: "showTable" }) : navigate(pathOf(code, "table")))}
    >
      Use as table screen
    </Button>
  );
}
