import { number, string } from "valibot";
import { afterEach, expect, test, vi } from "vitest";

function shelf() {
  const items = new Map();
  return {
    items,
    full: false,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (this.full) throw new DOMException("Full", "QuotaExceededError");
      items.set(key, value);
    },
  };
}

/** Loads the page afresh, with only the shelves given: naming any other throws, as in a browser that blocks it. */
function openPage(shelves) {
  vi.resetModules();
  for (const name of ["localStorage", "sessionStorage"]) vi.stubGlobal(name, shelves[name]);
  return import("../../web/src/kit/storage.ts");
}

afterEach(() => vi.unstubAllGlobals());

test("what is written survives a reload, until it is forgotten", async () => {
  const localStorage = shelf();
  (await openPage({ localStorage })).write("name", "Tilda");
  expect([...localStorage.items]).toEqual([["moonhollow:name", '"Tilda"']]);

  const { read, forget } = await openPage({ localStorage });
  expect(read("name", string())).toBe("Tilda");
  forget("name");
  expect(read("name", string())).toBeUndefined();
});

test.each(["{broken", '"seven"'])("a stored %s is no number, and reads as missing", async (text) => {
  const localStorage = shelf();
  localStorage.items.set("moonhollow:players", text);
  expect((await openPage({ localStorage })).read("players", number())).toBeUndefined();
});

test("when local storage fills up, a reload finds the new value and not the old", async () => {
  const shelves = { localStorage: shelf(), sessionStorage: shelf() };
  const { write } = await openPage(shelves);
  write("name", "Tilda");
  shelves.localStorage.full = true;
  write("name", "Wren");
  expect((await openPage(shelves)).read("name", string())).toBe("Wren");
});

test("with all storage blocked, a value lasts as long as the page", async () => {
  const { read, write, forget } = await openPage({});
  write("name", "Tilda");
  expect(read("name", string())).toBe("Tilda");
  forget("name");
  expect(read("name", string())).toBeUndefined();
});
