import "../../../web/src/styles/base.css";
import { createSignal } from "solid-js";
import { render } from "solid-js/web";
import { FlipCard } from "../../../web/src/art/FlipCard.tsx";
import { HousePicture } from "../../../web/src/art/HousePicture.tsx";
import { Board } from "../../../web/src/kit/Board.tsx";
import { Button } from "../../../web/src/kit/Button.tsx";
import { Dialog } from "../../../web/src/kit/Dialog.tsx";
import { Field } from "../../../web/src/kit/Field.tsx";
import { Segmented } from "../../../web/src/kit/Segmented.tsx";
import { Switch } from "../../../web/src/kit/Switch.tsx";
import { loadLanguage, loadParts } from "../../../web/src/language/current.ts";
import { CUES } from "../../../web/src/sound/cues.ts";
import { buildMixer } from "../../../web/src/sound/mixer.ts";
import { ambience, play, soundOn, toggleSound } from "../../../web/src/sound/sound.ts";

/** Renders sounds without a speaker, and returns the loudest sample of the whole and of its last half second. */
async function record(sounds) {
  const rate = 32_000;
  const context = new OfflineAudioContext(1, 7 * rate, rate);
  const mixer = buildMixer(context);
  // The limiter opens over its first moments, as it has long since done in a match.
  context.suspend(0.5).then(() => {
    for (const sound of sounds) sound === "night" ? mixer.setNight(true) : mixer.play(sound);
    context.resume();
  });
  const samples = (await context.startRendering()).getChannelData(0);
  const peak = (part) => part.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return { peak: peak(samples), tail: peak(samples.subarray(-rate / 2)) };
}

Object.assign(window, { record, cues: Object.keys(CUES) });
ambience("night");
play("dusk");

function Page() {
  const secret = new URLSearchParams(location.search);
  const [open, setOpen] = createSignal(false);
  const [knocks, setKnocks] = createSignal(0);
  const [name, setName] = createSignal("");
  const [players, setPlayers] = createSignal(5);
  // The host may not seat fewer than five.
  const choose = (count) => setPlayers(Math.max(count, 5));
  const options = [4, 5, 6].map((value) => ({ value, label: String(value) }));
  return (
    <main style={{ "max-width": "220px", margin: "0 auto" }}>
      <h1>Kit</h1>
      <Board>
        <Segmented label="Players" showLabel options={options} value={players()} onChange={choose} />
        <Switch label="Sound" checked={soundOn()} onChange={toggleSound} />
        <Button onClick={() => setOpen(true)}>Rename</Button>
        <Button onPress={() => setKnocks(knocks() + 1)}>Knocked {knocks()}</Button>
      </Board>
      <Dialog open={open()} title="Your name" onClose={() => setOpen(false)}>
        <Field label="Name" autofocus value={name()} onValue={setName} onEnter={() => setOpen(false)} />
      </Dialog>
      <FlipCard face={secret.get("card") ?? undefined} up />
      <HousePicture
        portrait={3}
        time="night"
        lit={secret.has("chosen")}
        mood={secret.has("chosen") ? "awake" : "asleep"}
      />
    </main>
  );
}

loadLanguage("en")
  .then(() => loadParts("match"))
  .then(() => render(Page, document.body));
