import { type Accessor, createEffect, createMemo, createSignal, on, onCleanup } from "solid-js";
import type { Death } from "../../../../shared/classic/history.ts";
import type { ClassicView } from "../../../../shared/classic/view.ts";
import { useSeats } from "../../village/seats.ts";
import type { NameOf } from "../../village/sentences.ts";
import { cardPhrase } from "./cards.ts";
import { useGame } from "./game.ts";

/** What the village has just been told. All of it is public. */
export interface Announcement {
  title: string;
  sentences: string[];
  /** The cards to show. */
  deaths: Death[];
  /** The first dawn mourns someone who holds no card. */
  madeUp?: boolean;
}

const NEIGHBOR = "The old lamplighter was found dead. Werewolves live among you.";
/** How long a death is held up when no dawn or dusk is there to frame it. */
const HELD_UP_MS = 5000;

const FATES: Record<Death["cause"], string> = {
  night: "Died night",
  lynch: "Lynched day",
  shot: "Shot day",
  card: "Died day",
};

export const fateOf = ({ cause, day }: Death): string => `${FATES[cause]} ${day}`;

export function deathSentence({ seat, card, cause, by }: Death, name: NameOf): string {
  const how: Record<Death["cause"], string> = {
    night: "died in the night",
    lynch: "was lynched",
    shot: by === null ? "was shot" : `was shot by ${name(by)}`,
    card: "was struck down",
  };
  return `${name(seat)} ${how[cause]}, and was ${cardPhrase(card)}.`;
}

export const victimsOf = ({ deaths, day }: ClassicView): Death[] =>
  deaths.filter((death) => death.day === day && death.cause === "night");

/** Whether the night's deaths ended the game, which then has no dawn of its own. A dead Hunter would have had one. */
export function endedAtDawn(view: ClassicView): boolean {
  const isResult = view.phase.kind === "result" && view.deaths.at(-1)?.cause === "night";
  return isResult && victimsOf(view).every(({ card }) => card.role !== "hunter");
}

export function announcementOf(view: ClassicView, name: NameOf): Announcement | undefined {
  const { phase, deaths, day } = view;
  const told = (title: string, dead: Death[]): Announcement => ({
    title,
    deaths: dead,
    sentences: dead.map((death) => deathSentence(death, name)),
  });
  const quiet = (title: string, sentence: string): Announcement => ({ title, deaths: [], sentences: [sentence] });

  if (phase.kind === "dawn" || endedAtDawn(view)) {
    const victims = victimsOf(view);
    if (victims.length > 0) return told("A death in the night", victims);
    if (view.peaceful) return { ...quiet("A neighbor is mourned", NEIGHBOR), madeUp: true };
    return quiet("A quiet night", "Every door opens. Nobody died in the night.");
  }
  if (phase.kind === "night") {
    const yesterday = view.days.at(-1);
    if (phase.step?.role !== "dusk" || phase.again || !yesterday) return undefined;
    const lynching = deaths.findIndex(({ seat }) => seat === yesterday.lynched);
    if (lynching >= 0) return told("The village has spoken", deaths.slice(lynching));
    return quiet(yesterday.end === "bell" ? "The bell rings" : "The day is called off", "Nobody is lynched today.");
  }
  const last = deaths.at(-1);
  if (last?.day !== day || (phase.kind === "day" && last.cause === "night")) return undefined;
  return told(last.cause === "shot" ? "A shot rings out" : "A card is shown", [last]);
}

/** The announcement to hold up now: through dawn and dusk, and at any other time for a few seconds after a death. */
export function useAnnouncement(): Accessor<Announcement | undefined> {
  const game = useGame();
  const seats = useSeats();
  const [fresh, setFresh] = createSignal(false);
  const toll = createMemo(() => game.view().deaths.length);

  function holdUp(): void {
    setFresh(true);
    const timer = setTimeout(() => setFresh(false), HELD_UP_MS);
    onCleanup(() => clearTimeout(timer));
  }
  createEffect(on(toll, holdUp, { defer: true }));

  const isDue = (): boolean => !game.view().hurried && (fresh() || !!game.phase("dawn") || !!game.phase("night"));
  return createMemo(() => (isDue() ? announcementOf(game.view(), seats.isolated) : undefined), undefined, {
    equals: (one, other) => one?.sentences.join() === other?.sentences.join(),
  });
}
