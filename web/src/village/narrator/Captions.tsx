import { createSignal, type JSX, onCleanup, Show } from "solid-js";
import { Emblem } from "../../art/Emblem.tsx";
import { useMatch } from "../../connection/match.ts";
import { Button } from "../../kit/Button.tsx";
import { Dock } from "../../kit/Dock.tsx";
import { QrCode } from "../../kit/QrCode.tsx";
import { paragraph, t } from "../../language/words.ts";
import { useMatchLink } from "../Invitation.tsx";
import { SeatFace } from "../SeatName.tsx";
import { wordsOf } from "../said.ts";
import { useSeats } from "../seats.ts";
import styles from "./Captions.module.css";
import { inOrder, type Script } from "./script.ts";
import { createSpeechQueue } from "./speech-queue.ts";

/** Browsers make no sound until the page has had a tap or a key. */
const [touched, setTouched] = createSignal(navigator.userActivation?.hasBeenActive ?? false);

/** The foot of a table screen: every spoken word in writing, and the way in for latecomers. */
export function Captions(props: { script: Script }): JSX.Element {
  const { code, room } = useMatch();
  const seats = useSeats();
  const link = useMatchLink();
  const { speaking, repeat } = createSpeechQueue(() => props.script);
  const villager = (): { seat: number } | undefined => {
    const speech = speaking();
    return speech?.kind === "line" ? speech.line : undefined;
  };
  /** The present script shows at once, after any older words that are still being said. */
  const caption = (): { text: string; lang?: string } => {
    const [speech, script] = [speaking(), inOrder(props.script)];
    if (speech?.kind === "line") return wordsOf(speech.line, seats.isolated);
    return { text: paragraph(speech && !script.includes(speech.text) && speech.text, ...script) };
  };
  const title = (): string => {
    const speaker = villager();
    return speaker ? seats.name(speaker.seat) : props.script.title;
  };

  function allowSound(): void {
    if (!touched()) repeat();
    setTouched(true);
  }
  const listening = new AbortController();
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, allowSound, { signal: listening.signal });
  onCleanup(() => listening.abort());

  return (
    <Dock role="region" aria-label={t("Narrator")} class={styles.captions}>
      <Show when={villager()} fallback={<Emblem face="moderator" class={styles.face} />}>
        {(speaker) => <SeatFace seat={speaker().seat} class={styles.face} />}
      </Show>
      <div class={styles.words} role="status">
        <p class={styles.title}>
          <bdi translate={villager() ? "no" : "yes"}>{title()}</bdi>
        </p>
        <p class={styles.caption} lang={caption().lang}>
          {caption().text}
        </p>
      </div>
      <Show when={!touched()}>
        <Button small icon="sound" class={styles.allow} onClick={allowSound}>
          {t("Tap for sound")}
        </Button>
      </Show>
      <Show when={room().stage === "game"}>
        <div class={styles.join}>
          <p>
            {room().locked ? t("Locked [the match admits nobody new]") : t("Scan to watch")}
            <b translate="no" class={styles.code}>
              {code}
            </b>
          </p>
          <QrCode class={styles.qr} text={link()} label={t("QR code of the match link")} />
        </div>
      </Show>
    </Dock>
  );
}
