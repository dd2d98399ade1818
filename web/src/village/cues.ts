import { type Accessor, createEffect, createMemo, on, onCleanup } from "solid-js";
import { useMatch } from "../connection/match.ts";
import { ambience, play } from "../sound/sound.ts";
import { useTurnTitle } from "./turn-title.ts";

/**
 * The sounds of dusk, night and dawn, and the call to act. Being called at night depends on a secret, so where people
 * can hear one another it makes no sound and changes no title.
 */
export function useCues(isNight: Accessor<boolean>, isMyTurn: Accessor<boolean>): void {
  const { room } = useMatch();
  const night = createMemo(isNight);
  const called = createMemo(() => isMyTurn() && !(night() && room().settings.talk === "aloud"));

  createEffect(() => ambience(night() ? "night" : null));
  onCleanup(() => ambience(null));
  createEffect(on(night, (fell) => play(fell ? "dusk" : "dawn"), { defer: true }));
  // Friends who type may still share a sofa, so the night chimes only for someone who plays alone.
  const chimes = createMemo(() => called() && (!night() || room().people.length === 1));
  createEffect(on(chimes, (now) => now && play("turn"), { defer: true }));
  useTurnTitle(called);
}
