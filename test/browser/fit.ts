import { join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { settle } from "./audit.ts";
import { untranslated, withLongWords } from "./pseudo-language.ts";

/** A folder in which to save a picture of each screen that is checked. */
const PICTURES = process.env.FIT_PICTURES;

/** A television, a laptop at 400% zoom, and a small phone on its side and upright. */
const EXTREMES = [
  { width: 1920, height: 1080 },
  { width: 320, height: 256 },
  { width: 640, height: 360 },
  { width: 360, height: 640 },
];

/**
 * Whatever scrolls sideways, each control that stays cut off or covered however a player scrolls, and each text that is
 * clipped, broken or spills out of its box. A typed name (`translate="no"`) may be shortened, and so may a text whose
 * `title` gives the whole.
 */
export const fitFaults = (page: Page) =>
  page.evaluate(() => {
    const SLACK = 1.5;
    /** Only a word with more letters than this may be broken over two lines. */
    const WHOLE_WORD = 12;
    const AXES = [
      { overflow: "overflowX", start: "left", end: "right", screen: innerWidth },
      { overflow: "overflowY", start: "top", end: "bottom", screen: innerHeight },
    ] as const;
    type Edges = Record<"left" | "right" | "top" | "bottom", number>;

    const page = document.documentElement;
    const root = [...document.querySelectorAll("dialog:modal")].at(-1) ?? page;
    const style = (element: Element) => getComputedStyle(element);
    const describe = (element: Element) =>
      `${element.localName}.${element.classList[0] ?? ""} "${(element.ariaLabel ?? element.textContent).slice(0, 30)}"`;
    const scrolls = (element: Element, axis: (typeof AXES)[number]) =>
      element === page || /auto|scroll/.test(style(element)[axis.overflow]);
    const frameOf = (box: Element) =>
      box === page ? new DOMRect(0, 0, innerWidth, innerHeight) : box.getBoundingClientRect();

    /** An element and the boxes that it lies in, innermost first. */
    function boxesOf(element: Element): Element[] {
      const parent = element.parentElement;
      const outer = parent && element !== root && style(element).position !== "fixed" ? boxesOf(parent) : [];
      return style(element).display === "contents" ? outer : [element, ...outer];
    }

    const isShown = (element: Element) =>
      boxesOf(element)[0].checkVisibility({ visibilityProperty: true }) &&
      !boxesOf(element).some((box) => style(box).clipPath === "inset(50%)");

    /** What cuts off these edges. Past a box that scrolls up and down, it is that box which must be whole. */
    function cutter(edges: Edges, boxes: Element[]) {
      for (const axis of AXES) {
        let inner = edges;
        const exceeds = (start: number, end: number) =>
          inner[axis.start] < start - SLACK || inner[axis.end] > end + SLACK;
        for (const box of boxes.filter((each) => each === page || style(each)[axis.overflow] !== "visible")) {
          const outer = frameOf(box);
          if (axis.start === "top" && scrolls(box, axis)) {
            if (exceeds(outer.top - box.scrollTop, outer.top - box.scrollTop + box.scrollHeight)) return describe(box);
            if (box.clientHeight < Math.min(inner.bottom - inner.top, 44) - SLACK) return describe(box);
            inner = outer;
          } else if (exceeds(outer[axis.start], outer[axis.end])) return describe(box);
        }
        if (exceeds(0, axis.screen)) return "the screen";
      }
    }

    /** What lies on a control once it is scrolled to. `scrollIntoView` would also move boxes that a player cannot. */
    function cover(control: Element) {
      const scrollers = boxesOf(control).filter((box) => box !== control && scrolls(box, AXES[1]));
      const before = scrollers.map(({ scrollTop }) => scrollTop);
      const middle = ({ top, height }: DOMRect) => top + height / 2;
      for (const box of scrollers) {
        const top = middle(control.getBoundingClientRect()) - middle(frameOf(box));
        box.scrollBy({ top, behavior: "instant" });
      }
      const { left, top, width, height } = control.getBoundingClientRect();
      const reach = Math.min(height * 0.3, 14);
      const onTop = [-1, 0, 1]
        .flatMap((x) => [-1, 0, 1].map((y) => [left + width * (0.5 + 0.3 * x), top + height / 2 + reach * y]))
        .map(([x, y]) => document.elementFromPoint(x, y))
        .find((found) => found && !control.contains(found) && !found.contains(control));
      for (const [index, box] of scrollers.entries()) box.scrollTo({ top: before[index], behavior: "instant" });
      return onTop && describe(onTop.closest("button") ?? onTop);
    }

    function controlFault(control: HTMLInputElement) {
      // A radio button or checkbox is pressed by its label.
      const target = (/radio|checkbox/.test(control.type) && control.labels?.[0]) || control;
      if (control.closest("[inert]") || !isShown(target) || style(target).display === "inline") return;
      const cut = cutter(target.getBoundingClientRect(), boxesOf(target).slice(1));
      if (cut) return `${describe(target)} is cut off by ${cut}`;
      const over = cover(target);
      return over && `${describe(target)} is under ${over}`;
    }

    /** The button or painted box that a text is written on, unless it is hung there by its own position. */
    function ground(boxes: Element[]) {
      for (const box of boxes) {
        const { backgroundColor, position, overflowY } = style(box);
        if (overflowY !== "visible") return;
        if (box.localName === "button" || backgroundColor !== "rgba(0, 0, 0, 0)") return box;
        if (position === "absolute") return;
      }
    }

    function textFault(text: Text) {
      const holder = text.parentElement!;
      const size = Number.parseFloat(style(holder).fontSize);
      if (!text.data.trim() || !size || holder.closest("select, textarea") || !isShown(holder)) return;
      const boxes = boxesOf(holder);
      const shortened =
        holder.closest('[translate="no"], [title]') &&
        boxes
          .map((box) => [box, style(box)] as const)
          .find(
            ([, { textOverflow, webkitLineClamp }]) => textOverflow === "ellipsis" || webkitLineClamp !== "none",
          )?.[0];
      const range = new Range();
      for (const { 0: word, index } of text.data.matchAll(/\p{Script=Latin}+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const [first, ...rest] = range.getClientRects();
        if (word.length <= WHOLE_WORD && rest.some(({ top }) => top > first.top + size / 2))
          return `${describe(holder)} breaks a word`;
      }
      range.selectNode(text);
      const paper = ground(boxes);
      for (const line of shortened ? [shortened.getBoundingClientRect()] : range.getClientRects()) {
        // A line's box is taller than its letters.
        const middle = line.top + line.height / 2;
        const letters = { left: line.left, right: line.right, top: middle - size / 3, bottom: middle + size / 3 };
        const cut = cutter(letters, boxes);
        if (cut) return `${describe(holder)} is cut off by ${cut}`;
        const over = document.elementFromPoint(line.right - size / 2, middle)?.closest("header button");
        if (over && holder.closest("header") && !over.contains(holder))
          return `${describe(holder)} is under ${describe(over)}`;
        const edges = paper?.getBoundingClientRect();
        const spills = ({ start, end }: (typeof AXES)[number]) =>
          edges && (letters[start] < edges[start] - SLACK || letters[end] > edges[end] + SLACK);
        if (paper && AXES.some(spills)) return `${describe(holder)} spills out of ${describe(paper)}`;
      }
    }

    const elements = [root, ...root.querySelectorAll("*")];
    const faults = [
      ...elements
        .filter((element) => scrolls(element, AXES[0]))
        .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
        .map((element) => `${describe(element)} scrolls sideways`),
      ...[...root.querySelectorAll<HTMLInputElement>("button, a[href], input, select, textarea, summary")].map(
        controlFault,
      ),
      ...elements.flatMap(({ childNodes }) => [...childNodes].filter((node) => node instanceof Text).map(textFault)),
    ];
    return [...new Set(faults.filter(Boolean))];
  });

/**
 * Takes a page in the pseudo-language through each size, with short words and long, and leaves it on a phone. A fault
 * fails the test without ending it.
 */
export async function expectFits(page: Page, screen: string) {
  async function check(label: string) {
    expect.soft(await fitFaults(page), label).toEqual([]);
    if (PICTURES) await page.screenshot({ path: join(PICTURES, test.info().title, `${label}.png`) });
  }
  for (const size of EXTREMES) {
    await page.setViewportSize(size);
    await settle(page);
    await check(`${screen} at ${size.width}×${size.height}`);
    await withLongWords(page, () => check(`${screen} in long words at ${size.width}×${size.height}`));
  }
  expect.soft(await untranslated(page), `untranslated on ${screen}`).toEqual([]);
}
