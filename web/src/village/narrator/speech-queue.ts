import { type Accessor, createEffect, createMemo, createSignal, on, onCleanup, untrack } from "solid-js";
import * as v from "valibot";
import { useMatch } from "../../connection/match.ts";
import { remembered } from "../../connection/remembered.ts";
import { language } from "../../language/current.ts";
import { t } from "../../language/words.ts";
import { narrate, stopNarrating } from "../../sound/narrate.ts";
import { wordsOf } from "../said.ts";
import { useSeats } from "../seats.ts";
import { enqueue, inOrder, isStale, reworded, type Script, type Speech } from "./script.ts";

interface SpeechQueue {
  /** What is being said, if anything is. */
  speaking: Accessor<Speech | undefined>;
  /** Says the present script again, after any line that is still owed. */
  repeat(): void;
}

/** Speaks each new script and each new line of an AI villager, one at a time, and has the room wait while it does. */
export function createSpeechQueue(script: Accessor<Script>): SpeechQueue {
  const { lines, room, hint } = useMatch();
  const seats = useSeats();
  const publicLines = createMemo(() => lines().filter(({ audience }) => audience === "all"));
  // Both outlast a reload, so that it neither repeats the script nor loses a line.
  const [told, setTold] = remembered("narrated", v.array(v.string()), []);
  const [readUpTo, setReadUpTo] = remembered("narrated-line", v.nullable(v.number()), null);
  const [speaking, setSpeaking] = createSignal<Speech>();
  let waiting: Speech[] = [];
  let queuedUpTo = untrack(() => readUpTo() ?? publicLines().at(-1)?.n ?? 0);
  let isOpen = true;
  setReadUpTo(queuedUpTo);

  function tellRoom(isSpeaking: boolean): void {
    if (room().stage === "game") hint({ type: "narrate", speaking: isSpeaking });
  }

  async function say(speech: Speech): Promise<void> {
    if (speech.kind !== "line") return narrate(speech.text, undefined, speech.lang);
    const { name, portrait } = seats.of(speech.line.seat);
    // A villager's line that has no remarks was written in English.
    const { text, lang } = wordsOf(speech.line, seats.name);
    await Promise.all([narrate(t("{name} says:", { name })), narrate(text, portrait, lang || "en")]);
    if (isOpen) setReadUpTo(speech.line.n);
  }

  async function sayAll(): Promise<void> {
    for (let speech = waiting.shift(); speech; speech = waiting.shift()) {
      setSpeaking(speech);
      await say(speech);
    }
    setSpeaking();
    tellRoom(false);
  }

  function update(alreadyTold: readonly string[]): void {
    const fresh = publicLines().filter(({ n }) => n > queuedUpTo);
    queuedUpTo = fresh.at(-1)?.n ?? queuedUpTo;
    const spoken = fresh.filter(({ seat, text }) => text !== "" && seats.of(seat).playedBy === "villager");
    const before = waiting.at(-1);
    waiting = enqueue(waiting, spoken, script(), alreadyTold);
    setTold(inOrder(script()));

    const current = speaking();
    if (current && isStale(current, script())) stopNarrating();
    if (waiting.length === 0 || waiting.at(-1) === before) return;
    tellRoom(true);
    if (!current) void sayAll();
  }

  /** The same script has come in another language: what was said is not said again, and what is owed is reworded. */
  function reword(was: string): void {
    const anew = (speech: Speech): Speech => reworded(speech, script(), told(), was);
    waiting = waiting.map(anew);
    setSpeaking((speech) => speech && anew(speech));
    setTold(inOrder(script()));
  }

  // One effect for both, so that a line and the phase that follows it are queued in their order.
  const words = createMemo(() => inOrder(script()).join());
  createEffect(
    on([language, publicLines, words], ([now], before) => {
      if (before && now !== before[0]) reword(before[0]);
      update(told());
    }),
  );

  const release = (): void => speaking() && tellRoom(false);
  addEventListener("pagehide", release);
  onCleanup(() => {
    removeEventListener("pagehide", release);
    isOpen = false;
    waiting = [];
    stopNarrating();
    // Whoever narrates next starts from the present, since another device may have spoken meanwhile.
    setTold([]);
    setReadUpTo(null);
  });

  return {
    speaking,
    repeat() {
      waiting = [speaking(), ...waiting].filter((speech): speech is Speech => speech?.kind === "line");
      stopNarrating();
      update([]);
    },
  };
}
