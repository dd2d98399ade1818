import { canTell } from "../../../../shared/one-night/retrace.ts";
import { CARDS, cardOf, type OneNightRole } from "../../../../shared/one-night/roles/index.ts";
import type { OneNightTeam } from "../../../../shared/one-night/roles/role.ts";
import type { StepName } from "../../../../shared/one-night/steps.ts";
import { teamOf } from "../../../../shared/one-night/verdict.ts";
import { at } from "../../../../shared/seats.ts";
import { roleName, t } from "../../language/words.ts";

interface Words {
  power: string;
  /**
   * What the narrator says in its step, if it has one. It must fit into the shortest step. Phones do the waking, so
   * nobody is told to close their eyes.
   */
  summons?: string;
}

/** The only place where the screens name a role. All else is written for a verb, a trait or a team. */
const wordsByRole = (): Record<OneNightRole, Words> => ({
  doppelganger: {
    power: t("Look at another player’s card, and become that role."),
    summons: t("Doppelgänger, wake. You may copy another player’s card, and do as it does."),
  },
  werewolf: {
    power: t("See who the other wolves are. If you are alone, look at one center card."),
    summons: t("Werewolves, wake and know one another."),
  },
  "dream-wolf": { power: t("Sleep. The other wolves are shown who you are, but you are not shown them.") },
  "mystic-wolf": {
    power: t("Wake with the wolves. Then look at another player’s card."),
    summons: t("Mystic Wolf, wake. You may look at another player’s card."),
  },
  minion: {
    power: t("See who the wolves are. They do not see you. You win with them, even if you fall."),
    summons: t("Minion, wake and see whom you serve."),
  },
  mason: {
    power: t("Meet the other Mason, or learn that there is none."),
    summons: t("Masons, wake and know one another."),
  },
  seer: {
    power: t("Look at one other player’s card, or at two center cards."),
    summons: t("Seer, wake. Look at one player’s card, or two in the center."),
  },
  "apprentice-seer": {
    power: t("Look at one center card."),
    summons: t("Apprentice Seer, wake. You may look at one card in the center."),
  },
  robber: {
    power: t("Swap cards with another player, and see the one you took."),
    summons: t("Robber, wake. You may take another player’s card."),
  },
  witch: {
    power: t("Look at one center card. If you do, you must exchange it with any player’s, even your own."),
    summons: t("Witch, wake. You may look at a center card, and must then give it to a player."),
  },
  troublemaker: {
    power: t("Swap two other players’ cards, unseen."),
    summons: t("Troublemaker, wake. You may swap two other players’ cards."),
  },
  drunk: {
    power: t("You must exchange your card with a center card, unseen."),
    summons: t("Drunk, wake. Exchange your card with one in the center."),
  },
  insomniac: {
    power: t("Wake last, and see which card you ended with."),
    summons: t("Insomniac, wake and see your card."),
  },
  hunter: { power: t("Sleep. If you are eliminated, the player you voted for goes with you.") },
  tanner: { power: t("Sleep. You win only by being eliminated.") },
  villager: { power: t("Sleep through the night. By day, listen for the lie.") },
});

export const wordsOf = (role: OneNightRole): Words => wordsByRole()[role];

/** The card that stands for a team: the one of which the box holds most. */
export function emblemOf(team: OneNightTeam): OneNightRole {
  const cards = CARDS.filter((card) => card.team === team).toSorted((one, other) => other.copies - one.copies);
  return at(cards, 0).name;
}

const teamLines = (): Record<OneNightTeam, string> => ({
  village: t("Village team, unless your card moves tonight."),
  wolves: t("Wolf team, unless your card moves tonight."),
  tanner: t("On your own, unless your card moves tonight."),
});

export const teamLine = (card: OneNightRole): string =>
  canTell(card, "copied") ? t("The team of the card you copy, unless yours moves tonight.") : teamLines()[teamOf(card)];

export const callsSeveral = (step: StepName): boolean => step !== "everyone" && cardOf(step).copies > 1;

/** A night step is named after whoever it calls. */
export function stepName(step: StepName): string {
  if (step === "everyone") return t("Everyone");
  return roleName(step, callsSeveral(step) ? "plural" : "name");
}
