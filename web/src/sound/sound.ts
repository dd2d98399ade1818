import { createSignal } from "solid-js";
import { boolean } from "valibot";
import { read, write } from "../kit/storage.ts";
import type { Cue } from "./cues.ts";
import type { Mixer } from "./mixer.ts";

declare global {
  interface Navigator {
    audioSession?: { type: string };
  }
}

const [soundOn, setSoundOn] = createSignal(read("sound", boolean()) ?? true);

export { soundOn };

let context: AudioContext | undefined;
let mixer: Promise<Mixer | undefined> | undefined;
let wanted: "night" | null = null;
let speechAllowed = false;

/** iOS drops every line, without an error, until one has been spoken during a tap or key press. An empty one will do. */
function allowSpeech(): void {
  if (speechAllowed || navigator.userActivation?.isActive === false) return;
  speechAllowed = true;
  window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
}

/** Runs inside every gesture: only there may Safari start audio, or start it again after a phone call. */
function wake(): void {
  if (!soundOn() || !("AudioContext" in window) || navigator.userActivation?.hasBeenActive === false) return;
  // "Ambient" mixes with another app's music, and obeys the silent switch. WebKit ignores the setting on a page whose
  // Permissions-Policy forbids the microphone, so `_headers` must not.
  if (navigator.audioSession) navigator.audioSession.type = "ambient";
  allowSpeech();
  context ??= new AudioContext();
  if (context.state !== "running") void context.resume();
  mixer ??= load(context);
}

async function load(audio: AudioContext): Promise<Mixer | undefined> {
  try {
    const { buildMixer } = await import("./mixer.ts");
    const built = buildMixer(audio);
    built.setNight(isNightAudible());
    return built;
  } catch {
    // Offline. The game goes on in silence, and the next gesture tries again.
    mixer = undefined;
    return undefined;
  }
}

const isNightAudible = (): boolean => wanted === "night" && soundOn() && !document.hidden;

function settle(): void {
  void mixer?.then((built) => {
    built?.setMuted(!soundOn());
    built?.setNight(isNightAudible());
  });
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake, { capture: true });
document.addEventListener("visibilitychange", settle);

/** A cue asked for before the first gesture is dropped, not kept for later. */
export function play(cue: Cue): void {
  if (soundOn()) void mixer?.then((built) => built?.play(cue));
}

export function ambience(scene: "night" | null): void {
  wanted = scene;
  settle();
}

export function toggleSound(): void {
  write("sound", setSoundOn(!soundOn()));
  wake();
  settle();
  play("tap");
}
