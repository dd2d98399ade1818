/*
 * Chrome's page translation swaps each text node for a <font> element. Solid goes on writing to the nodes that it made,
 * and inserts beside them, so the page would go stale or throw. Each is therefore put back, blank, beside its
 * translation. When Solid next changes that element it gets its own words back, and the browser translates them anew.
 */

/** Not empty, or Solid would skip writing an empty string as no change. */
const BLANK = " ";

interface Translation {
  fonts: Set<Node>;
  originals: Map<Node, string | null>;
}

const translations = new WeakMap<Node, Translation>();

const isFont = (node: Node): boolean => node.nodeName === "FONT";

function undo(parent: Node, { fonts, originals }: Translation, records: MutationRecord[]): void {
  // Only Show original takes the translations and leaves our nodes. Any copies that it brings would double them.
  if ([...fonts].every((font) => !font.parentNode) && [...originals.keys()].every((text) => text.parentNode)) {
    for (const added of records.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (added instanceof Text && added.parentNode === parent && !originals.has(added)) added.remove();
    }
  }
  for (const font of fonts) if (font.parentNode === parent) parent.removeChild(font);
  for (const [text, words] of originals) if (text.nodeValue === BLANK) text.nodeValue = words;
  translations.delete(parent);
}

/** Whether this is the page's own change to an element that has been translated. */
function outdates({ type, addedNodes, removedNodes }: MutationRecord, { fonts, originals }: Translation): boolean {
  return (
    type === "characterData" ||
    [...addedNodes].some((node) => !isFont(node)) ||
    [...removedNodes].some((node) => fonts.has(node) || originals.has(node))
  );
}

function putBack(text: Text, { target, previousSibling: previous }: MutationRecord): void {
  target.insertBefore(text, previous?.parentNode === target ? previous.nextSibling : target.firstChild);
  text.data = BLANK;
}

function reconcile(records: MutationRecord[], observer: MutationObserver): void {
  for (const record of records) {
    const parent = record.type === "characterData" ? record.target.parentNode : record.target;
    const translation = parent && translations.get(parent);
    if (parent && translation && outdates(record, translation)) undo(parent, translation, records);
  }

  const fresh = new Map<Node, Translation>();
  for (const { target, addedNodes } of records) {
    for (const font of [...addedNodes].filter(isFont)) {
      const translation = translations.get(target) ?? { fonts: new Set(), originals: new Map() };
      translation.fonts.add(font);
      translations.set(target, translation);
      fresh.set(target, translation);
    }
  }

  // Last first, so that each node finds the neighbor that it had.
  for (const record of records.toReversed()) {
    const translation = fresh.get(record.target);
    if (!translation) continue;
    for (const text of [...record.removedNodes].reverse()) {
      if (!(text instanceof Text) || text.parentNode) continue;
      translation.originals.set(text, text.data);
      putBack(text, record);
    }
  }
  // Solid writes an element's only text through `firstChild`.
  for (const [parent, { originals }] of fresh) {
    const first = [...parent.childNodes].find((node) => !isFont(node));
    if (first && originals.has(first)) parent.insertBefore(first, parent.firstChild);
  }
  observer.takeRecords();
}

export function keepTranslatedTextLive(): void {
  new MutationObserver(reconcile).observe(document.body, { subtree: true, childList: true, characterData: true });
}
