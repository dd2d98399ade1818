import type { Choice } from "../../../shared/one-night/actions.ts";
import { isInCenter, picksOf } from "../../../shared/one-night/choices.ts";
import { cardOf } from "../../../shared/one-night/roles/index.ts";
import type { OwnCard } from "../../../shared/one-night/view.ts";
import { pick, type Random } from "../../../shared/random.ts";

/** How often a seat keeps a good center card that it must hand to someone. */
const KEEPS_GIFT = 0.4;

/** A card that is not the Village's goes to someone else, where the giver can point at it. */
function isSensibleGift(target: number, { seat, learned }: OwnCard, keeps: boolean): boolean {
  const card = learned.findLast((news) => news.kind === "center");
  return (target === seat) === (keeps && card !== undefined && cardOf(card.role).team === "village");
}

/** A second look at a card tells nothing new. */
const isKnown = (choice: Choice, { learned }: OwnCard): boolean =>
  !isInCenter(choice) && learned.some((news) => "seat" in news && picksOf(choice).includes(news.seat));

/**
 * Always acts, and samples nothing: this runs inside the event that opens a step. The kind of action is drawn first,
 * so that a seat which may look at either looks at the center as often as at a player.
 */
export function chooseAtNight(choices: readonly Choice[], own: OwnCard, random: Random): Choice {
  const keeps = random() < KEEPS_GIFT;
  const actions = choices.filter(({ kind }) => kind !== "nothing");
  const sensible = actions.filter((choice) =>
    choice.kind === "give" ? isSensibleGift(choice.seat, own, keeps) : !isKnown(choice, own),
  );
  const among = [sensible, actions].find(({ length }) => length > 0) ?? choices;
  const kind = pick(random, [...new Set(among.map((choice) => choice.kind))]);
  return pick(
    random,
    among.filter((choice) => choice.kind === kind),
  );
}
