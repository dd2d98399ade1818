import { hear } from "../../../shared/claims/hear.ts";
import type { Level } from "../../../shared/modes.ts";
import type { OneNightAction } from "../../../shared/one-night/actions.ts";
import { deckFor } from "../../../shared/one-night/deck.ts";
import type { Learned } from "../../../shared/one-night/learned.ts";
import { ONE_NIGHT_DEFAULTS } from "../../../shared/one-night/options.ts";
import { ONE_NIGHT_ROLES, type OneNightRole } from "../../../shared/one-night/roles/index.ts";
import type { OneNightView } from "../../../shared/one-night/view.ts";
import { at, otherSeats } from "../../../shared/seats.ts";
import { oneNightRules } from "../../../worker/rules/one-night/index.ts";
import { oneNightVillager } from "../../../worker/villagers/one-night/index.ts";
import { blankNotes, note, type OneNightNotes } from "../../../worker/villagers/one-night/notes.ts";
import { suspicion } from "../../../worker/villagers/one-night/suspicion.ts";
import type { Mind } from "../../../worker/villagers/villager.ts";
import { playOut } from "../../arena/table.ts";
import { seeded, seededStreams } from "../../seeded.ts";

type OneNightMind = Mind<OneNightView, OneNightNotes>;

const NAMES = ["Ines", "Jory", "Kit", "Lotte", "Milo", "Noor", "Otto"];
export const [INES, JORY, KIT, LOTTE, MILO] = [0, 1, 2, 3, 4] as const;

export type Said = readonly (readonly [seat: number, text: string])[];

/** A table at which these things have been said. */
export function scene(said: Said, { players = 5, people = [] as number[], level = "sharp" as Level } = {}) {
  const names = NAMES.slice(0, players);
  const deck = deckFor(players);
  const heard = (speaker: number, text: string) => hear(text, { names, speaker, roles: ONE_NIGHT_ROLES });
  const lines = said.map(([seat, text]) => ({ seat, text, facts: heard(seat, text) }));
  const notes = lines.reduce(note, blankNotes(players));

  function villager(seat: number, dealt: OneNightRole, ...learned: Learned[]) {
    const mind = (view: Pick<OneNightView, "phase" | "offer">): OneNightMind => ({
      seat,
      view: { mode: "one-night", deck, own: { seat, dealt, learned, unread: 0, ballot: null }, ...view },
      notes,
      names,
      people,
      persona: seat,
      level,
      aloud: false,
    });
    const speaking = mind({
      phase: { kind: "day", round: at(notes.seats, seat).turns + 1, speaker: seat },
      offer: { type: "speak" },
    });
    const voting = mind({
      phase: { kind: "vote", pinned: [] },
      offer: { type: "vote", targets: otherSeats(players, seat) },
    });
    return {
      speaking,
      voting,
      suspects: () => suspicion({ deck, players, lines, people, own: { seat, dealt, learned } }),
      says(seed = 1) {
        const [action] = oneNightVillager.decide(speaking, seeded(seed));
        if (action?.type !== "speak") throw new Error("The villager did not speak");
        return { text: action.text, facts: heard(seat, action.text) };
      },
      votes() {
        const [action] = oneNightVillager.decide(voting, seeded(1));
        return action?.type === "vote" ? action.target : null;
      },
    };
  }
  return { notes, villager, onlooker: () => suspicion({ deck, players, lines, people }) };
}

interface Casting {
  level?: Level;
  /** What the person in seat 0 types in each round. Without it, a villager has that seat too. */
  typed?: (round: number, names: readonly string[]) => string;
}

/** A whole game, with every mind that was asked to speak or vote. */
export function wholeGame(seed: string | number, players: number, { level = "sharp", typed }: Casting = {}) {
  const minds: OneNightMind[] = [];
  const decide: typeof oneNightVillager.decide = (asked, random): OneNightAction[] => {
    const { phase, own } = asked.view;
    const mind = { ...asked, people: typed && asked.seat !== 0 ? [0] : [] };
    if (own?.unread || (phase.kind !== "day" && phase.kind !== "vote")) return oneNightVillager.decide(mind, random);
    if (typed && mind.seat === 0 && phase.kind === "day") {
      const text = typed(phase.round, mind.names);
      return [text ? { type: "speak", text } : { type: "pass" }];
    }
    minds.push(mind);
    return oneNightVillager.decide(mind, random);
  };
  const villager = { ...oneNightVillager, decide };
  const game = playOut({
    rules: oneNightRules,
    villager,
    options: ONE_NIGHT_DEFAULTS,
    players,
    level,
    random: seededStreams(seed),
  });
  const { phase } = oneNightRules.view(game.state, { kind: "spectator" });
  if (phase.kind !== "result") throw new Error("The game has no result");
  return { ...game, minds, result: phase };
}
