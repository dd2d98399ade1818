import { createMemo, createSignal, For, Index, type JSX, onCleanup, onMount, Show } from "solid-js";
import { at } from "../../../../../shared/seats.ts";
import { Emblem } from "../../../art/Emblem.tsx";
import { Garland } from "../../../art/Garland.tsx";
import { Square } from "../../../art/Square.tsx";
import { Stump } from "../../../art/Stump.tsx";
import type { Time } from "../../../art/sheets.ts";
import { useMatch } from "../../../connection/match.ts";
import { t } from "../../../language/words.ts";
import { Bubble } from "../../../village/Bubble.tsx";
import { useSeats } from "../../../village/seats.ts";
import { TurningCard } from "../../../village/TurningCard.tsx";
import { skyOver, useGame } from "../game.ts";
import { Home, type HomeProps } from "./Home.tsx";
import { planFor } from "./plan.ts";
import styles from "./Streets.module.css";

const CARDS_ON_STUMP = 3;
const px = (length: number): string => `${Math.round(length)}px`;

/** Seven to eighteen houses, as large as the room allows. */
export function Streets(props: Omit<HomeProps, "seat" | "time" | "small">): JSX.Element {
  const { lines } = useMatch();
  const game = useGame();
  const seats = useSeats();
  const [size, setSize] = createSignal({ width: 0, height: 0 });
  const players = createMemo(() => seats.all().length);
  const plan = createMemo(() => planFor(players(), size().width, size().height));
  const time = (): Time => skyOver(game.view());
  const lastWords = createMemo(() => {
    const line = game.phase("day") && lines().findLast(({ audience }) => audience === "all");
    return line?.round === game.view().day && line;
  });
  const lastShown = (): number[] =>
    game
      .view()
      .deaths.slice(-CARDS_ON_STUMP)
      .map(({ seat }) => seat);
  let frame: HTMLDivElement | undefined;

  onMount(() => {
    const measure = (): void => void setSize({ width: frame?.clientWidth ?? 0, height: frame?.clientHeight ?? 0 });
    const resized = new ResizeObserver(measure);
    if (frame) resized.observe(frame);
    measure();
    onCleanup(() => resized.disconnect());
  });

  return (
    <div
      ref={frame}
      class={styles.streets}
      style={{
        "--cell": px(plan().cell),
        "--house-width": px(plan().picture),
        "--square": px(plan().square),
        "--row": px(plan().row),
        "--floor": px(plan().places.at(-1)?.y ?? 0),
      }}
    >
      <Show when={plan().square > 0}>
        <div class={styles.green}>
          <Square time={time()} class={styles.square} />
          <Garland time={time()} class={styles.garland} />
          <Stump time={time()} class={styles.stump}>
            <For each={lastShown()} fallback={<Emblem face="back" />}>
              {(seat) => <TurningCard face={game.deathOf(seat)?.card.role ?? "back"} />}
            </For>
          </Stump>
          <Show when={lastWords()} keyed>
            {(line) => <Bubble line={line} class={styles.bubble} />}
          </Show>
        </div>
      </Show>
      <ul class={styles.houses} aria-label={t("Houses")}>
        <Index each={seats.all()}>
          {(_, seat) => (
            <li
              class={styles.place}
              style={{ "--x": px(at(plan().places, seat).x), "--y": px(at(plan().places, seat).y) }}
            >
              <Home {...props} seat={seat} time={time()} small={plan().small} />
            </li>
          )}
        </Index>
      </ul>
    </div>
  );
}
