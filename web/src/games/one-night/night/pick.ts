import * as v from "valibot";
import type { Choice } from "../../../../../shared/one-night/actions.ts";
import { isInCenter, picksOf } from "../../../../../shared/one-night/choices.ts";
import { canTell } from "../../../../../shared/one-night/retrace.ts";
import { useMatch } from "../../../connection/match.ts";
import { remembered } from "../../../connection/remembered.ts";
import { t } from "../../../language/words.ts";
import { beforeTimeRunsOut } from "../../../village/countdown.ts";
import { useGame } from "../game.ts";
import { playedBy } from "./findings.ts";

const PickSchema = v.object({
  opened: v.boolean(),
  among: v.picklist(["seat", "center"]),
  picks: v.array(v.number()),
  /** How much the seat had learned by then. Every answer adds to that, so it tells one question from the next. */
  learned: v.optional(v.number()),
});

type Kept = v.InferOutput<typeof PickSchema>;

/** What is picked: houses, or center cards. */
export type Among = Kept["among"];

/** A night action as it is being put together. The legal choices decide its shape, so it knows no role. */
export interface NightPick {
  isOpen(): boolean;
  open(): void;
  /** Both, for a role that may look at either. */
  options(): Among[];
  among(): Among;
  switchTo(among: Among): void;
  /** One for each pick that the action takes, filled in order. */
  slots(): (number | undefined)[];
  canPick(among: Among, index: number): boolean;
  toggle(among: Among, index: number): void;
  /** The word on something picked. */
  tagOn(among: Among, index: number): string | undefined;
  instruction(): string;
  mayDoNothing(): boolean;
  isComplete(): boolean;
  confirm(): void;
}

const amongOf = (choice: Choice): Among => (isInCenter(choice) ? "center" : "seat");

const tags = (): Record<Choice["kind"], string[]> => ({
  check: [t("Check [short tag on a picked house: see its card]")],
  rob: [t("Rob [short tag on a picked house]")],
  swap: [t("1st [short tag on a picked house]"), t("2nd [short tag on a picked house]")],
  peek: [t("Peek [short tag on a picked card]"), t("Peek [short tag on a picked card]")],
  copy: [t("Copy [short tag on a picked house: become its role]")],
  give: [t("Give [short tag on a picked house]")],
  drink: [t("Take [short tag on a picked card]")],
  nothing: [],
});

function instructionFor(choice: Choice | undefined, mustGive: boolean): string {
  switch (choice?.kind) {
    case "check":
      return t("Pick a house, to see its card.");
    case "rob":
      return t("Pick a house, to take its card.");
    case "swap":
      return t("Pick two houses, to swap their cards.");
    case "copy":
      return t("Pick a house, to become its card.");
    case "give":
      return t("Pick who gets that card. It may be you.");
    case "drink":
      return t("Pick a center card, to take it unseen.");
    case "peek":
      if (mustGive) return t("Pick a center card, to see it and then give it.");
      return choice.cards.length === 1 ? t("Pick a center card, to see it.") : t("Pick two center cards, to see them.");
    default:
      return "";
  }
}

export function createNightPick(): NightPick {
  const { room } = useMatch();
  const game = useGame();
  const [stored, store] = remembered("night-pick", PickSchema, { opened: false, among: "seat", picks: [] });
  const learned = (): number | undefined => game.view().own?.learned.length;
  const kept = (): Kept =>
    (stored().learned ?? learned()) === learned() ? stored() : { ...stored(), among: "seat", picks: [] };
  const keep = (pick: Kept): void => store({ ...pick, learned: learned() });

  const legal = (among: Among): Choice[] =>
    game.offer("night")?.choices.filter((choice) => choice.kind !== "nothing" && amongOf(choice) === among) ?? [];
  const options = (): Among[] => (["seat", "center"] as const).filter((among) => legal(among).length > 0);
  const among = (): Among => options().find((option) => option === kept().among) ?? options()[0] ?? "seat";
  const takes = (where: Among): number => Math.max(0, ...legal(where).map((choice) => picksOf(choice).length));
  const isOpen = (): boolean => !!game.offer("night") && (kept().opened || room().clock !== null);

  function chosen(): Choice | undefined {
    const { picks } = kept();
    const choice = legal(among()).find((each) => picksOf(each).every((pick) => picks.includes(pick)));
    const [first, second] = picks;
    const inOrder = choice?.kind === "swap" && first !== undefined && second !== undefined;
    return inOrder ? { kind: "swap", seats: [first, second] } : choice;
  }

  function confirm(): void {
    const choice = chosen();
    if (choice) game.act({ type: "night", choice });
  }

  const isComplete = (): boolean => chosen() !== undefined;
  beforeTimeRunsOut(isComplete, confirm);

  return {
    isOpen,
    open: () => keep({ ...kept(), opened: true }),
    options,
    among,
    switchTo: (next) => next !== among() && keep({ ...kept(), among: next, picks: [] }),
    slots: () => Array.from({ length: takes(among()) }, (_, slot) => kept().picks[slot]),
    canPick: (where, index) => isOpen() && legal(where).some((choice) => picksOf(choice).includes(index)),
    toggle(where, index) {
      const before = where === among() ? kept().picks : [];
      const picks = before.includes(index) ? before.filter((pick) => pick !== index) : [...before, index];
      keep({ ...kept(), among: where, picks: picks.slice(-takes(where)) });
    },
    tagOn(where, index) {
      const [sample] = legal(where);
      return sample && where === among() ? tags()[sample.kind][kept().picks.indexOf(index)] : undefined;
    },
    instruction() {
      const { own } = game.view();
      return instructionFor(legal(among())[0], !!own && canTell(playedBy(own), "gave"));
    },
    mayDoNothing: () => !!game.offer("night")?.choices.some(({ kind }) => kind === "nothing"),
    isComplete,
    confirm,
  };
}
