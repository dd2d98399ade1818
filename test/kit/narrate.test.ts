import { afterEach, beforeEach, expect, test, vi } from "vitest";

const INSTALLED = { lang: "en-GB", localService: true };
const ONLINE = { lang: "en-US", localService: false };

/** A device with these voices. Test machines have none, so the speech engine is a stand-in. */
async function device(voices, { sound = true, touched = true, language = "en" } = {}) {
  const spoken = [];
  const speechSynthesis = { getVoices: () => voices, speak: (line) => spoken.push(line), cancel() {} };
  vi.stubGlobal("window", { speechSynthesis });
  vi.stubGlobal("navigator", { userActivation: { hasBeenActive: touched } });
  vi.stubGlobal(
    "SpeechSynthesisUtterance",
    class {
      constructor(public text) {}
    },
  );
  vi.doMock("../../web/src/sound/sound.ts", () => ({ soundOn: () => sound }));
  vi.doMock("../../web/src/language/current.ts", () => ({ language: () => language }));
  vi.resetModules();
  const { narrate, stopNarrating } = await import("../../web/src/sound/narrate.ts");
  const finished = [];
  const say = (...lines) => Promise.all(lines.map((text) => narrate(text).then(() => finished.push(text))));
  return { spoken, finished, say, stopNarrating, narrate };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a line waits for the one before it", async () => {
  const { say, spoken, finished } = await device([INSTALLED]);
  say("Night falls.", "Seer, wake.");
  await vi.advanceTimersByTimeAsync(0);
  expect(spoken.map((line) => line.text)).toEqual(["Night falls."]);

  spoken[0].onend();
  await vi.advanceTimersByTimeAsync(0);
  expect(finished).toEqual(["Night falls."]);
  expect(spoken.map((line) => line.text)).toEqual(["Night falls.", "Seer, wake."]);
});

test.each([
  ["no voice", [], {}],
  ["only a voice that would send it to a third party", [ONLINE], {}],
  ["the sound off", [INSTALLED], { sound: false }],
  ["no gesture yet", [INSTALLED], { touched: false }],
])("with %s, a line stays for the time it takes to read", async (_, voices, state) => {
  const { say, spoken, finished } = await device(voices, state);
  say("Night falls.");
  await vi.advanceTimersByTimeAsync(1000);
  expect(finished).toEqual([]);
  await vi.advanceTimersByTimeAsync(1000);
  expect(finished).toEqual(["Night falls."]);
  expect(spoken).toEqual([]);
});

test("neither the narrator nor a villager draws a novelty voice, however the browser names it", async () => {
  const voice = (name, voiceURI = name) => ({ ...INSTALLED, name, voiceURI, default: true });
  const { narrate, spoken } = await device([
    voice("Bubbles"),
    voice("Bad News"),
    voice("Grandma (English (United States))"),
    voice("Bouffon", "com.apple.speech.synthesis.voice.Hysterical"),
    voice("Bonnes nouvelles", "com.apple.speech.synthesis.voice.GoodNews"),
    voice("Oma", "com.apple.eloquence.en-US.Grandma"),
    voice("Alex", "com.apple.speech.synthesis.voice.Alex"),
    voice("Microsoft Zira - English (United States)"),
  ]);
  for (const seed of [undefined, 0, 1, 2, 3, 4, 5, 6, 7]) narrate("Good morning.", seed);
  await vi.runAllTimersAsync();
  expect(new Set(spoken.map((line) => line.voice.name.split(" ")[0]))).toEqual(new Set(["Alex", "Microsoft"]));
});

test("only a voice of the reader's language speaks", async () => {
  const { say, spoken } = await device([{ ...INSTALLED, lang: "de-DE", default: true }, INSTALLED]);
  say("Night falls.");
  await vi.runAllTimersAsync();
  expect(spoken.map((line) => line.lang)).toEqual(["en-GB"]);
});

test("a reader of Chinese hears Mandarin, and an English voice for a line that exists only in English", async () => {
  const voices = ["en-GB", "zh-HK", "zh_CN", "es-MX"].map((lang) => ({ ...INSTALLED, lang }));
  const { narrate, spoken } = await device(voices, { language: "zh" });
  narrate("天黑请闭眼。");
  narrate("我是预言家。", 2);
  narrate("I am the Seer.", 2, "en");
  await vi.runAllTimersAsync();
  expect(spoken.map((line) => line.lang)).toEqual(["zh_CN", "zh_CN", "en-GB"]);
});

test("with only an English voice, Chinese is not spoken, and stays for a syllable a character", async () => {
  const { say, spoken, finished } = await device([INSTALLED], { language: "zh" });
  say("天黑了，请大家闭上眼睛。");
  await vi.advanceTimersByTimeAsync(2500);
  expect(finished).toEqual([]);
  await vi.advanceTimersByTimeAsync(1000);
  expect([finished.length, spoken.length]).toEqual([1, 0]);
});

test("a voice that never reports the end of a line does not hold up the night", async () => {
  const { say, finished } = await device([INSTALLED]);
  say("Night falls.", "Seer, wake.");
  await vi.runAllTimersAsync();
  expect(finished).toHaveLength(2);
});

test("stopping drops the waiting lines, and later ones are spoken", async () => {
  const { say, stopNarrating, spoken } = await device([INSTALLED]);
  const night = say("Night falls.", "Seer, wake.");
  await vi.advanceTimersByTimeAsync(0);
  stopNarrating();
  await night;
  say("The sun rises.");
  await vi.advanceTimersByTimeAsync(0);
  expect(spoken.map((line) => line.text)).toEqual(["Night falls.", "The sun rises."]);
});
