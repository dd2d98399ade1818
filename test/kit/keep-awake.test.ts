import { afterEach, expect, test, vi } from "vitest";
import { keepAwake } from "../../web/src/sound/keep-awake.ts";

function tab(navigator) {
  const document = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal("document", document);
  vi.stubGlobal("navigator", navigator);
  return (hidden) => Object.assign(document, { hidden }).dispatchEvent(new Event("visibilitychange"));
}

const answered = () => new Promise(setImmediate);

afterEach(() => vi.unstubAllGlobals());

test("the screen is held again when the tab comes back, and let go when the match is left", async () => {
  const locks = [];
  const request = async () => locks[locks.push({ released: false, release: vi.fn() }) - 1];
  const setHidden = tab({ wakeLock: { request } });
  const release = keepAwake();
  await answered();
  locks[0].released = true;
  setHidden(true);
  setHidden(false);
  expect(locks).toHaveLength(2);

  release();
  await vi.waitFor(() => expect(locks[1].release).toHaveBeenCalled());
  setHidden(false);
  expect(locks).toHaveLength(2);
});

test("a lock that was refused is asked for again on the next tap, and then no more", async () => {
  // As in WebKit's WakeLock.cpp: the first lock is granted only during a gesture.
  let tapping = false;
  const request = vi.fn(async () =>
    tapping ? { released: false, release() {} } : Promise.reject(new Error("Denied")),
  );
  tab({ wakeLock: { request } });
  const release = keepAwake();
  await answered();
  tapping = true;
  for (let taps = 0; taps < 3; taps++) {
    document.dispatchEvent(new Event("click"));
    await answered();
  }
  expect(request.mock.settledResults.map(({ type }) => type)).toEqual(["rejected", "fulfilled"]);
  release();
});

test.each([
  ["has no wake lock", {}],
  ["refuses the wake lock", { wakeLock: { request: () => Promise.reject(new Error("Low battery")) } }],
])("a browser that %s plays on", (_, navigator) => {
  tab(navigator);
  expect(() => keepAwake()()).not.toThrow();
});
