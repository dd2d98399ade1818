import { createSignal, type JSX, Show } from "solid-js";
import * as v from "valibot";
import { FlipCard } from "../art/FlipCard.tsx";
import { Garland } from "../art/Garland.tsx";
import { Scenery } from "../art/Scenery.tsx";
import type { CardFace } from "../art/sheets.ts";
import { useMatch } from "../connection/match.ts";
import { remembered } from "../connection/remembered.ts";
import { Button } from "../kit/Button.tsx";
import { Dock } from "../kit/Dock.tsx";
import { rich, t } from "../language/words.ts";
import { play } from "../sound/sound.ts";
import { takeFocus } from "./focus.ts";
import { Header } from "./header/Header.tsx";
import styles from "./IdentityCard.module.css";
import { Countdown } from "./PhaseBar.tsx";

interface IdentityCardProps {
  player: string;
  face: CardFace;
  name: string;
  power: string;
  /** Whose side the card is on. */
  team: string;
  /** The device is a moderator's, held out to this player, so the card starts face down each time. */
  lent?: boolean;
  onEnter(): void;
}

export function IdentityCard(props: IdentityCardProps): JSX.Element {
  const { room } = useMatch();
  const [revealed, setRevealed] = props.lent ? createSignal(false) : remembered("revealed", v.boolean(), false);
  const leave = (): string => (props.lent ? t("Hide my card") : t("Enter the village"));
  const player = (): JSX.Element => <bdi translate="no">{props.player}</bdi>;

  function reveal(): void {
    if (!revealed()) play("flip");
    setRevealed(true);
  }

  return (
    <div class={styles.screen}>
      <Scenery time="night" />
      <Header />
      <main class={styles.main}>
        <div class={styles.table}>
          <Garland time="night" class={styles.garland} />
          <h1 class={styles.title}>
            {revealed()
              ? rich("{name}, you were dealt [the card is shown beneath]", { name: player() })
              : rich("{name}, here is your card", { name: player() })}
          </h1>
          {/* A tap on the card is a shortcut to the button beneath it. */}
          <div class={styles.place} aria-hidden="true" onClick={reveal}>
            <FlipCard
              face={revealed() ? props.face : undefined}
              up={revealed()}
              label={props.name}
              class={styles.card}
            />
          </div>
        </div>
        <Dock class={styles.dock}>
          <div role="status" class={styles.words}>
            <Show when={revealed()}>
              <span class="visually-hidden">{t("Your card: {name}.", { name: props.name })}</span>
            </Show>
            <p class={styles.power}>{revealed() ? props.power : t("This card is for your eyes only.")}</p>
            <p>{revealed() ? props.team : t("Shield your screen from the neighbors.")}</p>
          </div>
          <Show when={room().clock && !props.lent}>
            <p class={styles.clock}>{rich("Until night falls: {time}", { time: <Countdown /> })}</p>
          </Show>
          <Button ref={takeFocus} onPress={() => (revealed() ? props.onEnter() : reveal())}>
            {revealed() ? leave() : t("Reveal my card")}
          </Button>
        </Dock>
      </main>
    </div>
  );
}
