import { createEffect, createRoot } from "solid-js";
import { language } from "../language/current.ts";
import { soundOn } from "./sound.ts";

const PAUSE_MS = 600;
const MS_A_LETTER = 60;
/** A Chinese character is a whole syllable. */
const MS_A_CHARACTER = 240;

/** Some engines never report the end of a line. After this many reading times, the queue moves on regardless. */
const TIMEOUT_FACTOR = 3;

const speech: SpeechSynthesis | undefined = window.speechSynthesis;

let queue = Promise.resolve();
let stopper = new AbortController();

// Chrome loads its voices only once they have been asked for.
speech?.getVoices();
createRoot(() => createEffect(() => soundOn() || speech?.cancel()));

/**
 * Apple's sound effects and robots, which it lists as English voices. Safari translates their names and gives an id;
 * Chrome gives only the name. Three have an older name in their id: Deranged, Hysterical and Princess.
 */
const NOVELTY_VOICES =
  /\b(Albert|(Bad|Good) ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox|Fred|Junior|Kathy|Ralph|eloquence|Eddy|Flo|Grand[mp]a|Reed|Rocko|Sandy|Shelley)\b/;

/** Listed under "zh" like Mandarin, which is what our Chinese is written for. */
const CANTONESE = /^zh.(HK|MO)/;

/** Installed voices only: a network voice would send the table's talk to a third party. */
const voices = (tag: string): SpeechSynthesisVoice[] =>
  (speech?.getVoices() ?? []).filter(
    ({ localService, lang, name, voiceURI }) =>
      localService &&
      lang.split(/[-_]/)[0] === tag &&
      !CANTONESE.test(lang) &&
      !NOVELTY_VOICES.test(`${name} ${voiceURI}`),
  );

export const hasVoice = (): boolean => voices(language()).length > 0;

function utter(text: string, voiceSeed: number | undefined, tag: string): SpeechSynthesisUtterance | undefined {
  const choices = voices(tag);
  const narrator = choices.find((voice) => voice.default) ?? choices[0];
  if (!narrator || !soundOn() || navigator.userActivation?.hasBeenActive === false) return undefined;
  const line = new SpeechSynthesisUtterance(text);
  line.voice = voiceSeed === undefined ? narrator : (choices[voiceSeed % choices.length] ?? narrator);
  line.lang = line.voice.lang;
  line.pitch = voiceSeed === undefined ? 0.9 : 0.75 + ((voiceSeed * 3) % 7) * 0.1;
  line.rate = voiceSeed === undefined ? 0.92 : 1.05;
  return line;
}

function say(text: string, voiceSeed: number | undefined, tag: string, stopped: AbortSignal): Promise<void> {
  if (stopped.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const letters = text.replace(/\p{Script=Han}/gu, "").length;
    const readingTime = PAUSE_MS + letters * MS_A_LETTER + (text.length - letters) * MS_A_CHARACTER;
    const line = utter(text, voiceSeed, tag);
    let timer = setTimeout(finish, readingTime * (line ? TIMEOUT_FACTOR : 1));
    stopped.addEventListener("abort", finish);

    function finish(): void {
      clearTimeout(timer);
      stopped.removeEventListener("abort", finish);
      resolve();
    }

    if (!line) return;
    line.onend = finish;
    line.onerror = () => {
      clearTimeout(timer);
      timer = setTimeout(finish, readingTime);
    };
    speech?.speak(line);
  });
}

/**
 * Speaks a line after those before it, as the narrator or in the voice that `voiceSeed` picks. Resolves when the line
 * is done or, with no voice for its language or the sound off, after the time it takes to read.
 */
export function narrate(text: string, voiceSeed?: number, tag: string = language()): Promise<void> {
  const stopped = stopper.signal;
  queue = queue.then(() => say(text, voiceSeed, tag, stopped));
  return queue;
}

/** Stops the line being spoken and drops those waiting. */
export function stopNarrating(): void {
  stopper.abort();
  stopper = new AbortController();
  speech?.cancel();
}
