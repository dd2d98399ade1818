import { createSignal, type JSX, onMount, Show } from "solid-js";
import type { Profile } from "../../../../../shared/commands.ts";
import type { DoorView } from "../../../../../shared/views.ts";
import { HousePicture } from "../../../art/HousePicture.tsx";
import type { Connection } from "../../../connection/connection.ts";
import { rememberedProfile } from "../../../connection/profile.ts";
import { pathOf } from "../../../connection/saved-match.ts";
import { navigate } from "../../../kit/address.ts";
import { Button } from "../../../kit/Button.tsx";
import { paragraph, t } from "../../../language/words.ts";
import { modeName } from "../../../village/mode-name.ts";
import { createNickname, NicknameField, PortraitChoice } from "../../parts/Nickname.tsx";
import styles from "./Welcome.module.css";

function describe({ mode, headCount, playing }: DoorView): string {
  return paragraph(
    t("{game}, with {count, plural, one {# person} other {# people}} here.", {
      game: modeName(mode),
      count: headCount,
    }),
    playing && t("A game is under way: you will watch it, and can play the next."),
  );
}

interface WelcomeProps {
  door: DoorView | null;
  connection: Connection;
  returning: boolean;
  onJoin(profile: Profile): void;
}

export function Welcome(props: WelcomeProps): JSX.Element {
  const { waiting } = props.connection;
  const remembered = rememberedProfile();
  const nickname = createNickname(remembered?.name);
  const [portrait, setPortrait] = createSignal(remembered?.portrait);
  let form: HTMLDivElement | undefined;
  // A phone's keyboard would cover the offer of a lost seat, and the portraits would push it out of sight.
  const hasLostSeats = (): boolean => !!props.door?.claimable.some(({ dead }) => !dead);
  onMount(() => !hasLostSeats() && form?.querySelector<HTMLElement>("[autocomplete]")?.focus());

  function join(): void {
    const name = nickname.submit();
    if (name) props.onJoin({ ...remembered, name, portrait: portrait() });
  }

  function greeting(): string {
    if (props.door?.released) return t("Welcome back");
    return props.returning ? t("This device is signed out") : t("Come in, neighbor");
  }

  return (
    <div ref={form} class={styles.welcome}>
      <div class={styles.greeting}>
        <HousePicture portrait={portrait() ?? 0} time="dawn" class={styles.house} />
        <div>
          <h2 class={styles.title}>{greeting()}</h2>
          <p class={styles.facts}>{props.door ? describe(props.door) : t("You are invited to a game of Werewolf.")}</p>
        </div>
      </div>
      <Show when={remembered?.portrait === undefined && !hasLostSeats()}>
        <PortraitChoice blank={!props.door} value={portrait()} onChange={setPortrait} onEnter={join} />
      </Show>
      <NicknameField nickname={nickname} onEnter={join} />
      <Button aria-disabled={waiting().length > 0} onClick={join}>
        {t("Join [verb: enter a match]")}
      </Button>
      <UseAsTable connection={props.connection} />
    </div>
  );
}

export function UseAsTable(props: { connection: Connection }): JSX.Element {
  const { code, saved, send } = props.connection;
  return (
    <Button
      tone="link"
      icon="screen"
      onClick={() => (saved.use === "table" ? send({ type: "showTable" }) : navigate(pathOf(code, "table")))}
    >
      {t("Use as table screen")}
    </Button>
  );
}
