import { type Accessor, createEffect, createMemo, createSignal, on, onCleanup } from "solid-js";
import type { Death } from "../../../../shared/classic/history.ts";
import type { ClassicView } from "../../../../shared/classic/view.ts";
import { t } from "../../language/words.ts";
import { useSeats } from "../../village/seats.ts";
import type { NameOf } from "../../village/sentences.ts";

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

/** How long a death is held up when no dawn or dusk is there to frame it. */
const HELD_UP_MS = 5000;

export const fateOf = ({ cause, day }: Death): string =>
  ({
    night: t("Died night {day}", { day }),
    lynch: t("Lynched day {day}", { day }),
    shot: t("Shot day {day}", { day }),
    card: t("Died day {day}", { day }),
  })[cause];

export function deathSentence({ seat, card, cause, by }: Death, nameOf: NameOf): string {
  const name = nameOf(seat);
  const hunter = by === null ? null : nameOf(by);
  if (card.role === "write-in") {
    const title = card.name;
    return {
      night: t("{name} died in the night, and was the {title}. [title is a card’s typed name]", { name, title }),
      lynch: t("{name} was lynched, and was the {title}. [title is a card’s typed name]", { name, title }),
      shot:
        hunter === null
          ? t("{name} was shot, and was the {title}. [title is a card’s typed name]", { name, title })
          : t("{name} was shot by {hunter}, and was the {title}. [title is a card’s typed name]", {
              name,
              hunter,
              title,
            }),
      card: t("{name} was struck down, and was the {title}. [title is a card’s typed name]", { name, title }),
    }[cause];
  }
  const { role } = card;
  return {
    night: t("{name} died in the night, and was {role, card, a}.", { name, role }),
    lynch: t("{name} was lynched, and was {role, card, a}.", { name, role }),
    shot:
      hunter === null
        ? t("{name} was shot, and was {role, card, a}.", { name, role })
        : t("{name} was shot by {hunter}, and was {role, card, a}.", { name, hunter, role }),
    card: t("{name} was struck down, and was {role, card, a}.", { name, role }),
  }[cause];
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
    if (victims.length > 0) return told(t("A death in the night"), victims);
    if (view.peaceful)
      return {
        ...quiet(t("A neighbor is mourned"), t("The old lamplighter was found dead. Werewolves live among you.")),
        madeUp: true,
      };
    return quiet(t("A quiet night"), t("Every door opens. Nobody died in the night."));
  }
  if (phase.kind === "night") {
    const yesterday = view.days.at(-1);
    if (phase.step?.role !== "dusk" || phase.again || !yesterday) return undefined;
    const lynching = deaths.findIndex(({ seat }) => seat === yesterday.lynched);
    if (lynching >= 0) return told(t("The village has spoken"), deaths.slice(lynching));
    return quiet(
      yesterday.end === "bell" ? t("The bell rings") : t("The day is called off"),
      t("Nobody is lynched today."),
    );
  }
  const last = deaths.at(-1);
  if (last?.day !== day || (phase.kind === "day" && last.cause === "night")) return undefined;
  return told(last.cause === "shot" ? t("A shot rings out") : t("A card is shown"), [last]);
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
