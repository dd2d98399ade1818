import { CUES, type Cue } from "./cues.ts";
import { startNight } from "./night.ts";
import { noise } from "./voices.ts";

export interface Mixer {
  play(cue: Cue): void;
  setNight(audible: boolean): void;
  setMuted(muted: boolean): void;
}

const ECHO_SECONDS = 1.6;
const VOLUME = 0.85;

/** Every sound passes through a little echo and one limiter. */
export function buildMixer(context: BaseAudioContext): Mixer {
  const master = new GainNode(context, { gain: VOLUME });
  master.connect(context.destination);
  const limiter = new DynamicsCompressorNode(context, { threshold: -6, knee: 3, ratio: 20, attack: 0.001 });
  limiter.connect(master);

  const input = new GainNode(context);
  input.connect(limiter);
  input
    .connect(new ConvolverNode(context, { buffer: noise(context, ECHO_SECONDS, (share) => (1 - share) ** 4) }))
    .connect(new BiquadFilterNode(context, { type: "lowpass", frequency: 3000 }))
    .connect(new GainNode(context, { gain: 0.5 }))
    .connect(limiter);

  let stopNight: (() => void) | undefined;
  return {
    play: (cue) => CUES[cue](input),
    setMuted: (muted) => master.gain.setTargetAtTime(muted ? 0 : VOLUME, context.currentTime, 0.02),
    setNight(audible) {
      if (audible) {
        stopNight ??= startNight(input);
        return;
      }
      stopNight?.();
      stopNight = undefined;
    },
  };
}
