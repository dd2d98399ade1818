import { type Accessor, createEffect, createMemo, createSignal, on, onCleanup, untrack } from "solid-js";
import * as v from "valibot";
import type { Seat } from "../../../../shared/seats.ts";
import { useMatch } from "../../connection/match.ts";
import { remembered } from "../../connection/remembered.ts";
import { hush, narrate } from "../../sound/narrate.ts";
import { useSeats } from "../seats.ts";
import { inOrder, type Script } from "./script.ts";

type Cue = { text: string } & ({ kind: "call" | "news" } | { kind: "villager"; seat: Seat });

/** The voice must keep up with the game, so only the latest cues of each kind wait their turn. */
const MOST_WAITING: Record<Cue["kind"], number> = { call: 1, news: 4, villager: 2 };

const latest = (cues: readonly Cue[]): Cue[] =>
  cues.filter(
    ({ kind }, index) => cues.slice(index).filter((later) => later.kind === kind).length <= MOST_WAITING[kind],
  );

interface Narration {
  /** What is being said, if anything is. */
  speaking: Accessor<Cue | undefined>;
  /** Starts the present script afresh. */
  repeat(): void;
}

/** Speaks each new script and each new line of an AI villager, one at a time. */
export function createNarration(script: Accessor<Script>): Narration {
  const { lines } = useMatch();
  const seats = useSeats();
  const [told, setTold] = remembered("narrated", v.array(v.string()), []);
  const [speaking, setSpeaking] = createSignal<Cue>();
  let waiting: Cue[] = [];
  let heard = untrack(lines).findLast(({ audience }) => audience === "all")?.n ?? 0;

  async function speakAll(): Promise<void> {
    for (let cue = waiting.shift(); cue; cue = waiting.shift()) {
      setSpeaking(cue);
      await narrate(cue.text, cue.kind === "villager" ? seats.of(cue.seat).portrait : undefined);
    }
    setSpeaking();
  }

  function add(cues: Cue[]): void {
    waiting = latest([...waiting, ...cues]);
    if (!speaking()) void speakAll();
  }

  function tell(texts: string[]): void {
    add(texts.map((text) => ({ text, kind: text === script().call ? "call" : "news" })));
  }

  // The Minutes come first: a villager's last words belong before the phase that they ended.
  createEffect(
    on(lines, (all) => {
      const fresh = all.filter(({ audience, n }) => audience === "all" && n > heard);
      heard = fresh.at(-1)?.n ?? heard;
      const spoken = fresh.filter(({ seat, text }) => text !== "" && seats.of(seat).playedBy === "villager");
      add(spoken.slice(-MOST_WAITING.villager).map(({ seat, text }) => ({ kind: "villager", seat, text })));
    }),
  );

  const texts = createMemo(() => inOrder(script()), undefined, {
    equals: (one, other) => one.join() === other.join(),
  });
  createEffect(
    on(texts, (now) => {
      const before = told();
      setTold(now);
      // A call is stale one phase later, and news two.
      waiting = waiting.filter(
        ({ kind, text }) => kind === "villager" || now.includes(text) || (kind === "news" && before.includes(text)),
      );
      if (script().urgent) {
        waiting = waiting.filter(({ kind }) => kind !== "villager");
        if (speaking()?.kind === "villager") hush();
      }
      tell(now.filter((text) => !before.includes(text)));
    }),
  );

  function silence(): void {
    waiting = [];
    hush();
  }
  onCleanup(silence);

  return {
    speaking,
    repeat() {
      silence();
      tell(texts());
    },
  };
}
