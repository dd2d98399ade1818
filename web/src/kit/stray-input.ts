import { isSubmitKey } from "./submit-key.ts";

/*
 * Input that was meant for one control must not land on the control that takes its place. This watches the whole page,
 * so no component has to ask for it.
 *
 * No press that reaches a control is discarded. For a moment the new control takes no pointer events and is not given
 * the focus, which a script that drives the page can see and wait for.
 */

/** The usual limit for a double click, and about as long as a finger takes to stop. */
const REACTION_MS = 500;
/** Someone who looks at their keys types on for a while, with gaps, after the field has gone. */
const TYPING_MS = 3000;
/** How far the second tap of a pair may stray from the first, in pixels. */
const SLOP = 16;
/** A control may still be sliding into place. */
const RECHECK_MS = 50;

const CONTROLS = "button, a[href], label, input, select, textarea, summary";

type Input = "tap" | "key" | "typing";

type Box = Pick<DOMRect, "left" | "top" | "right" | "bottom">;

interface Control {
  box: Box;
  /** A button that changes its words is another control. A toggle is not, nor is one that only counts. */
  words: string;
  /** The `data-step` around it. Next in one step is not Next in the one after. */
  step: string | null | undefined;
}

/** A part of the screen where a tap may be on its way, and the controls that the player saw there. */
interface Aim {
  box: Box;
  seen: Map<Element, Control>;
}

let controls = new Map<Element, Control>();
let layer: Element | undefined;
const aims = new Set<Aim>();
let tapped: Element | null = null;
/** What the player did within the last `REACTION_MS`. */
let justNow: Input | undefined;
let isTyping = false;
let inputTimers: number[] = [];
let focusNow: (() => void) | undefined;
let recheck: number | undefined;

const overlap = (one: Box, other: Box): boolean =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

const around = ({ clientX: x, clientY: y }: MouseEvent, reach: number): Box => ({
  left: x - reach,
  top: y - reach,
  right: x + reach,
  bottom: y + reach,
});

const areKeysComing = (): boolean => isTyping || justNow === "key";

function note(input: Input | undefined): void {
  justNow = input;
  isTyping = input === "typing";
  inputTimers.forEach(clearTimeout);
  inputTimers = [setTimeout(() => (justNow = undefined), REACTION_MS), setTimeout(() => (isTyping = false), TYPING_MS)];
}

/** What is within reach: the top dialog, if one is open. */
export const topLayer = (): Element => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

function survey(): Map<Element, Control> {
  const describe = (element: Element): Control => ({
    box: element.getBoundingClientRect(),
    words: element.matches("[aria-pressed], select")
      ? ""
      : (element.getAttribute("aria-label") ?? element.textContent).replace(/\d/g, ""),
    step: element.closest("[data-step]")?.getAttribute("data-step"),
  });
  return new Map([...topLayer().querySelectorAll(CONTROLS)].map((element) => [element, describe(element)]));
}

function addAim(box: Box, ms = REACTION_MS): void {
  const seen = new Map([...controls].filter(([, control]) => overlap(control.box, box)));
  const aim = { box, seen };
  aims.add(aim);
  setTimeout(() => aims.delete(aim), ms);
}

function update(): void {
  const current = survey();
  for (const [element, before] of controls) {
    const now = current.get(element);
    const isReplaced = now?.words !== before.words;
    if (isReplaced && element.matches("input, textarea") && justNow === "typing") {
      // A phone's keyboard goes with its field, and the thumbs then fall on whatever it covered.
      addAim(new DOMRect(0, 0, innerWidth, screen.height), 2 * REACTION_MS);
    } else if (isReplaced && (element === tapped || !justNow)) {
      // What the player's own input has just changed is no surprise, except under the finger.
      addAim(before.box);
    }
    if (now && (isReplaced || now.step !== before.step)) holdFocus(element);
    if (!now) element.removeAttribute("data-guarded");
  }
  // A dialog that closes hands the focus back to the button that opened it.
  if (layer instanceof HTMLDialogElement && !layer.open) holdFocus(document.activeElement);
  controls = current;
  layer = topLayer();

  for (const [element, { box, words, step }] of controls) {
    const isUnexpected = (aim: Aim): boolean => {
      const seen = aim.seen.get(element);
      return overlap(aim.box, box) && (seen?.words !== words || seen.step !== step);
    };
    element.toggleAttribute("data-guarded", [...aims].some(isUnexpected));
  }
  clearTimeout(recheck);
  if (aims.size > 0) recheck = setTimeout(update, RECHECK_MS);
}

/** Whether a press on something that is no control, such as a backdrop, may have been meant for one. */
export const mayBeStray = (press: MouseEvent): boolean => [...aims].some(({ box }) => overlap(box, around(press, 0)));

/**
 * Focuses a control once the keys have stopped, or at the next Tab, since any key until then was meant for something
 * else. It gives way if the focus has moved in the meantime.
 */
export function focusAfterKeys(element: HTMLElement): void {
  const holder = document.activeElement;
  const isWanted = (): boolean => element.isConnected && [holder, document.body].includes(document.activeElement);
  function focus(): void {
    focusNow = undefined;
    if (isWanted()) element.focus({ preventScroll: true });
  }
  function attempt(): void {
    if (focusNow !== focus) return;
    if (areKeysComing() && element.matches(CONTROLS)) setTimeout(attempt, RECHECK_MS);
    else focus();
  }
  focusNow = focus;
  attempt();
}

/** Takes the focus off a button for as long as keys are coming. */
function holdFocus(element: Element | null): void {
  if (!(element instanceof HTMLButtonElement) || element !== document.activeElement || !areKeysComing()) return;
  element.blur();
  if (!focusNow) focusAfterKeys(element);
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, target } = event;
  if (key === "Tab") {
    note(undefined);
    const before = document.activeElement;
    focusNow?.();
    if (document.activeElement !== before) event.preventDefault();
  } else if (key === "Escape") {
    note(undefined);
  } else if (key === "Enter" && event.repeat) {
    event.preventDefault();
    event.stopPropagation();
  }
  const isLetter = /^\S$/u.test(key) && !event.ctrlKey && !event.metaKey;
  if (!isLetter && key !== " " && !isSubmitKey(event)) return;
  if (isLetter) {
    note("typing");
    holdFocus(document.activeElement);
  } else if (target !== document.body) {
    note("key");
  } else if (isTyping) {
    // With the focus nowhere, Space and Enter are the rest of what was being typed.
    note("typing");
  }
}

function onClick(click: MouseEvent): void {
  const byKeyboard = click.detail === 0;
  if (byKeyboard || !(click.target instanceof Element)) return;
  update();
  note("tap");
  tapped = click.target.closest(CONTROLS);
  addAim(around(click, SLOP));
  recheck = setTimeout(update, RECHECK_MS);
}

export function guardAgainstStrayInput(): void {
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("beforeinput", () => note("typing"), true);
  for (const move of ["scroll", "resize"]) addEventListener(move, update, true);
  new MutationObserver(update).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open", "aria-label", "data-step"],
  });
}
