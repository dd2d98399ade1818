/**
 * Safari lays its keyboard over the page instead of resizing it. This sets `--keyboard` to the height that is covered,
 * and the page and its dialogs keep to the rest.
 */
export function keepAboveKeyboard(viewport: VisualViewport): void {
  const page = document.documentElement;
  viewport.addEventListener("resize", () => {
    const covered = viewport.scale === 1 ? Math.max(0, Math.floor(page.clientHeight - viewport.height)) : 0;
    page.style.setProperty("--keyboard", `${covered}px`);
    if (covered > 0) scrollTo(0, 0);
    if (viewport.scale === 1 && document.activeElement?.matches("input[type=text], textarea")) {
      document.activeElement.scrollIntoView({ block: "nearest" });
    }
  });
}
